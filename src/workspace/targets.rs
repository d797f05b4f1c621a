//! The paths that the user names.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use foldhash::HashMap;

use crate::deploy::Graph;
use crate::discover::Target;
use crate::discover::names::{CHART_FILE, is_kustomization};
use crate::manifest::Contents;
use crate::source::{Source, SourceKind};
use crate::vfs::{self, Files, Kind, Workdir};

/// The targets that can be read, and what is wrong with the others.
pub fn open_targets(paths: &[PathBuf], files: &Files) -> (Vec<Target>, Vec<String>) {
    if paths.is_empty() {
        return (vec![Target::Path(files.workdir().path().to_owned())], Vec::new());
    }
    let (mut targets, mut failures) = (Vec::new(), Vec::new());
    for path in paths {
        match one(path, files) {
            Ok(target) => targets.push(target),
            Err(error) => failures.push(format!("{error:#}")),
        }
    }
    (targets, failures)
}

pub fn one(path: &Path, files: &Files) -> Result<Target> {
    let stream = |name: PathBuf, bytes| {
        Target::Stream(Arc::new(Contents::read(Source::decode(name, SourceKind::Stdin, bytes))))
    };
    if path == Path::new("-") {
        return Ok(stream(
            "<stdin>".into(),
            vfs::read_limited(io::stdin()).context("cannot read standard input")?,
        ));
    }
    let cannot_read = || format!("cannot read {}", path.display());
    match files.kind(path) {
        Some(Kind::File | Kind::Directory) => Ok(Target::Path(files.real(path))),
        _ => Ok(stream(path.to_owned(), vfs::read_file(path).with_context(cannot_read)?)),
    }
}

/// A complaint for each target under which nothing could be checked.
pub fn unchecked(targets: &[Target], graphs: &[Graph], workdir: &Workdir) -> Vec<String> {
    // Reversed, so that a file's first reason is the one that stays.
    let all: Vec<_> = graphs.iter().flat_map(Graph::unchecked).collect();
    let reasons: HashMap<_, _> = all.iter().rev().map(|it| (it.file.as_str(), it.reason.as_str())).collect();
    let complaints = targets
        .iter()
        .filter(|target| !graphs.iter().any(|graph| graph.covers(target.path())))
        .map(|target| {
            let name = target
                .on_disk()
                .map_or_else(|| target.path().display().to_string(), |path| workdir.show(path));
            let is_below = |file: &&str| workdir.absolute(Path::new(file)).starts_with(target.path());
            // An unchecked root or chart is listed under its folder.
            let folder = target
                .path()
                .parent()
                .filter(|_| is_kustomization(target.path()) || name.ends_with(CHART_FILE));
            let reason =
                match reasons.get(folder.map_or(name.clone(), |folder| workdir.show(folder)).as_str()) {
                    Some(own) => own,
                    None if reasons.keys().any(is_below) => {
                        "it holds no manifest that can be checked (--verbose says why)"
                    }
                    None => "it holds no YAML or JSON file that git would commit",
                };
            format!("nothing to check in {name}: {reason}")
        });
    complaints.collect()
}
