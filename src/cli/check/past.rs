//! What is deployed now: `--base` and `--previous`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Arguments, facts, repository};
use crate::load::{self, Files, History, Input, Options, Target};
use crate::manifest::Bundle;

pub fn history(
    arguments: &Arguments,
    targets: &[Target],
    input: &Input,
    files: &Files,
    options: Options,
) -> Result<Option<History>> {
    match (&arguments.base, &arguments.previous) {
        (Some(name), _) => at_revision(name, targets, input, files, options).map(Some),
        (_, Some(path)) => from_manifests(path, targets, input, files, options).map(Some),
        _ => Ok(None),
    }
}

fn at_revision(
    name: &str,
    targets: &[Target],
    input: &Input,
    files: &Files,
    options: Options,
) -> Result<History> {
    let revision = repository(targets, files.workdir(), "--base")?.revision(name)?;
    let past = Files::at(&revision, files);
    let on_disk: Vec<_> = targets.iter().filter(|target| target.on_disk().is_some()).cloned().collect();
    let mut old = load::load(&on_disk, &past, options);
    old.bundles.extend(History::departures(&past, files, |path| old.files.contains(path), options));
    let key = |bundle: &Bundle| (bundle.name.clone(), bundle.kind, bundle.clusters.clone());
    let positions: HashMap<_, _> =
        old.bundles.iter().enumerate().map(|(index, bundle)| (key(bundle), index)).collect();
    Ok(History::pair(old.bundles, &input.bundles, |bundle| positions.get(&key(bundle)).copied()))
}

fn from_manifests(
    path: &Path,
    targets: &[Target],
    input: &Input,
    files: &Files,
    options: Options,
) -> Result<History> {
    let workdir = files.workdir();
    let options = Options { only: None, reserved: &[], ..options };
    let old = facts::consult(path, files, options).context("cannot use --previous")?;
    // Bundles pair by where they lie below their own side's path.
    let below = |bundle: &Bundle, top: &Path| -> Option<PathBuf> {
        Some(workdir.absolute(Path::new(&bundle.name)).strip_prefix(top).ok()?.to_owned())
    };
    let top = workdir.absolute(path);
    let positions =
        old.bundles.iter().enumerate().filter_map(|(index, bundle)| Some((below(bundle, &top)?, index)));
    let positions: HashMap<_, _> = positions.collect();
    let one_each = old.bundles.len() == 1 && input.bundles.len() == 1;
    let one_top = targets.first().filter(|_| targets.len() == 1).and_then(Target::on_disk);
    Ok(History::pair(old.bundles, &input.bundles, |bundle| {
        if one_each { Some(0) } else { positions.get(&below(bundle, one_top?)?).copied() }
    }))
}
