//! The paths of the command line.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::config::Workdir;
use crate::finding::Unchecked;
use crate::load::{Input, Target};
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

/// A complaint for each target under which nothing could be checked.
pub fn unchecked(targets: &[Target], input: &Input, workdir: &Workdir) -> Vec<String> {
    let complaints = targets.iter().filter(|target| !input.covers(target)).map(|target| {
        let name =
            target.on_disk().map_or_else(|| target.path().display().to_string(), |path| workdir.show(path));
        let own = input.unchecked.iter().find(|unchecked| unchecked.file == name);
        let is_below =
            |unchecked: &Unchecked| workdir.absolute(Path::new(&unchecked.file)).starts_with(target.path());
        let in_general = if input.unchecked.iter().any(is_below) {
            "it holds no manifest that can be checked (--verbose says why)"
        } else {
            "it holds no YAML or JSON file that isn't hidden, ignored or excluded"
        };
        let reason = own.map_or(in_general, |own| &own.reason);
        format!("nothing to check in {name}: {reason}")
    });
    complaints.collect()
}
