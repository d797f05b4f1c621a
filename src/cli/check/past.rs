//! What is deployed now: `--base` and `--previous`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use foldhash::{HashMap, HashSet};

use super::{Arguments, consult, targets};
use crate::load::{self, Cause, Files, History, Input, Options, Revision, Survivals, Target};
use crate::manifest::{Bundle, BundleKind};

pub enum Past {
    Revision(Revision),
    /// Read once, as they may come down a pipe.
    Manifests {
        top: PathBuf,
        input: Input,
    },
}

impl Past {
    /// The old version that the flags ask for, and whether only new findings are wanted.
    pub fn chosen(
        arguments: &Arguments,
        targets: &[Target],
        files: &Files,
        options: Options,
    ) -> Result<(Option<Self>, bool)> {
        let repository = || targets::repository(targets, files.workdir(), "--base");
        let (past, is_under_review) = match (arguments.base.as_deref(), &arguments.previous) {
            (Some("auto"), _) => {
                let (revision, is_under_review) = repository()?.likely_deployed()?;
                (Self::Revision(revision), is_under_review)
            }
            (Some(name), _) => (Self::Revision(repository()?.revision(name)?), false),
            (None, Some(path)) => (Self::of_manifests(path, files, options)?, false),
            (None, None) => return Ok((None, false)),
        };
        Ok((Some(past), arguments.new_only || (is_under_review && arguments.write_baseline.is_none())))
    }

    fn of_manifests(path: &Path, files: &Files, options: Options) -> Result<Self> {
        let options = Options { only: None, reserved: &[], ..options };
        let input = consult::input(path, files, options).context("cannot use --previous")?;
        Ok(Self::Manifests { top: files.workdir().absolute(path), input })
    }

    /// The old version of `targets`, and its pairing with `input`.
    pub fn load(
        &self,
        targets: &[Target],
        input: &mut Input,
        files: &Files,
        options: Options,
    ) -> (Input, History) {
        match self {
            Self::Revision(revision) => {
                let (old, history) = at_revision(revision, targets, input, files, options);
                blame_the_change(input, &old);
                (old, history)
            }
            Self::Manifests { top, input: old } => {
                (old.clone(), pair_by_path(old, top, targets, input, files))
            }
        }
    }
}

/// A root or chart that wasn't broken before is no dead corner.
fn blame_the_change(input: &mut Input, old: &Input) {
    let was_broken: HashSet<_> = old.broken.iter().map(|broken| &broken.name).collect();
    for broken in input.broken.iter_mut().filter(|broken| !was_broken.contains(&broken.name)) {
        broken.cause.get_or_insert(Cause::Changed);
    }
}

fn at_revision(
    revision: &Revision,
    targets: &[Target],
    input: &Input,
    files: &Files,
    options: Options,
) -> (Input, History) {
    let past = Files::at(revision, files);
    let on_disk: Vec<_> = targets.iter().filter(|target| target.on_disk().is_some()).cloned().collect();
    let mut old = load::load(&on_disk, &past, options);
    old.bundles.extend(History::departures(&past, files, |path| old.files.contains(path), options));
    let key =
        |bundle: &Bundle| (bundle.name.clone(), bundle.kind == BundleKind::Loose, bundle.clusters.clone());
    let positions: HashMap<_, _> =
        old.bundles.iter().enumerate().map(|(index, bundle)| (key(bundle), index)).collect();
    let mut history =
        History::pair(old.bundles.clone(), &input.bundles, |bundle| positions.get(&key(bundle)).copied());
    if history.has_removals() {
        let survivals = Survivals::of(input, Some(&past), files);
        history.forget_removals(|old| survivals.may_include(old.object, old.bundle));
        history.forget_dropped(|bundle| survivals.went_unchecked(&input.bundles[bundle]));
    }
    (old, history)
}

/// Bundles pair by where they lie below their own side's path.
fn pair_by_path(old: &Input, top: &Path, targets: &[Target], input: &Input, files: &Files) -> History {
    let below = |bundle: &Bundle, top: &Path| -> Option<PathBuf> {
        Some(files.workdir().absolute(Path::new(&bundle.name)).strip_prefix(top).ok()?.to_owned())
    };
    let positions =
        old.bundles.iter().enumerate().filter_map(|(index, bundle)| Some((below(bundle, top)?, index)));
    let positions: HashMap<_, _> = positions.collect();
    let one_each = old.bundles.len() == 1 && input.bundles.len() == 1;
    let one_top = targets.first().filter(|_| targets.len() == 1).and_then(Target::on_disk);
    let mut history = History::pair(old.bundles.clone(), &input.bundles, |bundle| {
        if one_each { Some(0) } else { positions.get(&below(bundle, one_top?)?).copied() }
    });
    // A folder, or a cluster, holds more than the files that are checked against it.
    let is_partial = top.is_dir() && targets.iter().filter_map(Target::on_disk).any(Path::is_file);
    let survivals = Survivals::of(input, None, files);
    history.forget_removals(|old| {
        is_partial || old.object.is_live() || survivals.may_include(old.object, old.bundle)
    });
    history.forget_dropped(|bundle| survivals.went_unchecked(&input.bundles[bundle]));
    history
}
