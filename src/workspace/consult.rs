//! Manifests that are consulted but never linted: facts, policies and the previous version.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::targets;
use crate::config::Config;
use crate::deploy::{self, Blame, Graph, Options, State};
use crate::discover;
use crate::manifest::{Bundle, Object};
use crate::secrets::Secrets;
use crate::vfs::Files;

/// Loads `path` whole, or fails: half of the facts would give wrong answers.
pub fn graph(path: &Path, files: &Files, options: Options) -> Result<Graph> {
    let targets = [targets::one(path, files)?];
    let graph = deploy::build(&targets, files, options);
    if let Some(flaw) = graph.flaws.first() {
        let masked = Secrets::default().mask([&flaw.location]).masked(&flaw.message);
        bail!("{}: {}", flaw.location, masked.as_ref().unwrap_or(&flaw.message));
    }
    for deployment in &graph.deployments {
        if let State::Failed(failure) = &deployment.state
            && failure.blame == Blame::Wanted
        {
            bail!("{} does not build: {}", deployment.name, failure.message);
        }
    }
    if let Some(failure) = graph.unchecked().find(|unchecked| unchecked.code.is_failure()) {
        bail!("{}: {}", failure.file, failure.reason);
    }
    if !graph.covers(targets[0].path()) {
        bail!("{} holds no Kubernetes objects", path.display());
    }
    Ok(graph)
}

/// The same, without `cases` and the folders that hold tests for Kyverno's own tools.
pub fn graph_of_policies(path: &Path, cases: &[PathBuf], files: &Files, options: Options) -> Result<Graph> {
    let config = Config::excluding(&files.real(path), &["**/.kyverno-test", "**/.chainsaw-test*"]);
    let discover =
        discover::Options { reserved: cases, overrules_opt_outs: true, ..discover::Options::plain(&config) };
    graph(path, files, Options { discover, ..options })
}

/// The objects of all of `paths`, to which no config applies.
pub fn objects<'p>(
    paths: impl IntoIterator<Item = &'p PathBuf>,
    files: &Files,
    options: Options,
) -> Result<Vec<Object>> {
    let no_config = Config::default();
    let discover =
        discover::Options { as_facts: options.discover.as_facts, ..discover::Options::plain(&no_config) };
    let options = Options { discover, ..options };
    let mut objects = Vec::new();
    for path in paths {
        objects.extend(graph(path, files, options)?.bundles.iter().flat_map(Bundle::objects).cloned());
    }
    Ok(objects)
}
