//! The paths of the command line.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use foldhash::HashMap;

use crate::config::Workdir;
use crate::load::{Input, Repository, Target};
use crate::manifest::Contents;
use crate::source::{self, Source, SourceKind};

/// The targets that can be read, and what is wrong with the others.
pub fn all(paths: &[PathBuf], workdir: &Workdir) -> (Vec<Target>, Vec<String>) {
    if paths.is_empty() {
        return (vec![Target::Path(workdir.path().to_owned())], Vec::new());
    }
    let (mut targets, mut failures) = (Vec::new(), Vec::new());
    for path in paths {
        match one(path, workdir) {
            Ok(target) => targets.push(target),
            Err(error) => failures.push(format!("{error:#}")),
        }
    }
    (targets, failures)
}

pub fn one(path: &Path, workdir: &Workdir) -> Result<Target> {
    let stream = |name: PathBuf, bytes| {
        Target::Stream(Arc::new(Contents::read(Source::decode(name, SourceKind::Stdin, bytes))))
    };
    if path == Path::new("-") {
        return Ok(stream(
            "<stdin>".into(),
            source::read_limited(io::stdin()).context("cannot read standard input")?,
        ));
    }
    let cannot_read = || format!("cannot read {}", path.display());
    let metadata = path.metadata().with_context(cannot_read)?;
    if metadata.is_file() || metadata.is_dir() {
        Ok(Target::Path(workdir.absolute(path)))
    } else {
        Ok(stream(path.to_owned(), source::read_file(path).with_context(cannot_read)?))
    }
}

/// The one git repository that holds the targets.
pub fn repository(targets: &[Target], workdir: &Workdir, flag: &str) -> Result<Repository> {
    let paths: Vec<_> = targets.iter().filter_map(Target::on_disk).collect();
    let first = paths.first().copied().unwrap_or(workdir.path());
    let repository = Repository::around(first);
    let repository = repository
        .with_context(|| format!("{flag} needs git, but {} is in no repository", workdir.show(first)))?;
    if let Some(outside) = paths.iter().find(|path| !path.starts_with(&repository.root)) {
        bail!("{flag} works on one repository, and {} is outside it", workdir.show(outside));
    }
    Ok(repository)
}

/// A complaint for each target under which nothing could be checked.
pub fn unchecked(targets: &[Target], input: &Input, workdir: &Workdir) -> Vec<String> {
    // Reversed, so that a file's first reason is the one that stays.
    let reasons: HashMap<_, _> =
        input.unchecked.iter().rev().map(|it| (it.file.as_str(), it.reason.as_str())).collect();
    let complaints = targets.iter().filter(|target| !input.covers(target)).map(|target| {
        let name =
            target.on_disk().map_or_else(|| target.path().display().to_string(), |path| workdir.show(path));
        let is_below = |file: &&str| workdir.absolute(Path::new(file)).starts_with(target.path());
        let reason = match reasons.get(name.as_str()) {
            Some(own) => own,
            None if reasons.keys().any(is_below) => {
                "it holds no manifest that can be checked (--verbose says why)"
            }
            None => "it holds no YAML or JSON file that isn't hidden, ignored or excluded",
        };
        format!("nothing to check in {name}: {reason}")
    });
    complaints.collect()
}
