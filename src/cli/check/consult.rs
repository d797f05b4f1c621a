//! Manifests that are consulted but never linted: facts, policies and the previous version.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::targets;
use crate::load::{self, Files, Input, Options};
use crate::manifest::{Bundle, Object};
use crate::secrets::Secrets;

/// Loads `path` whole, or fails: half of the facts would give wrong answers.
pub fn input(path: &Path, files: &Files, options: Options) -> Result<Input> {
    let targets = [targets::one(path, files.workdir())?];
    let input = load::load(&targets, files, options);
    if let Some(flaw) = input.flaws.first() {
        let masked = Secrets::default().mask([&flaw.location]).masked(&flaw.message);
        bail!("{}: {}", flaw.location, masked.as_ref().unwrap_or(&flaw.message));
    }
    if let Some(broken) = input.broken.iter().find(|broken| broken.cause.is_some()) {
        bail!("{} does not build: {}", broken.name, broken.message);
    }
    if let Some(failure) = input.unchecked.iter().find(|unchecked| unchecked.code.is_failure()) {
        bail!("{}: {}", failure.file, failure.reason);
    }
    if !input.covers(&targets[0]) {
        bail!("{} holds no Kubernetes objects", path.display());
    }
    Ok(input)
}

/// The objects of all of `paths`.
pub fn objects<'p>(
    paths: impl IntoIterator<Item = &'p PathBuf>,
    files: &Files,
    options: Options,
) -> Result<Vec<Object>> {
    let mut objects = Vec::new();
    for path in paths {
        objects.extend(input(path, files, options)?.bundles.iter().flat_map(Bundle::objects).cloned());
    }
    Ok(objects)
}
