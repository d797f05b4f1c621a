//! All that follows from two versions of the input.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::history::History;
use super::removals::UncheckedInput;
use super::unchecked::{self, UncheckedChange, digest_of};
use super::unlisted::{self, Unlisted};
use super::{blame, departures, orphans};
use crate::deploy::Graph;
use crate::discover::Target;
use crate::manifest::{Bundle, BundleKind};
use crate::vfs::Files;

pub struct ChangeSet {
    pub history: History,
    pub unchecked: Vec<UncheckedChange>,
    /// The files that no kustomization lists, and that the change adds or edits.
    pub edited_unlisted: BTreeSet<PathBuf>,
    /// Those of them that are new, and that the author seems to have forgotten to list.
    pub unlisted: Vec<Unlisted>,
}

impl ChangeSet {
    /// For two versions of one repository, in which the paths that aren't `differing` are the same.
    /// The new graph learns which of its failures the change has caused, and both learn what only the
    /// other deploys.
    pub fn of_revisions(
        (old, past): (&mut Graph, &Files),
        (new, present): (&mut Graph, &Files),
        differing: &BTreeSet<PathBuf>,
        namespace: Option<&str>,
    ) -> Self {
        blame::for_failures(new, old);
        blame::for_idle_entries(new, old);
        blame::for_lost_paths(new, old, present);
        blame::for_unparsed_files((new, present), (old, past), differing);
        let [old_orphans, new_orphans] = orphans::mark(old, new, present.workdir());

        let elsewhere = differing.iter().filter(|path| !old.has_loaded(path));
        let old_bundles =
            [old.bundles.clone(), departures::from(elsewhere, [past, present], namespace)].concat();
        let key = |it: &Bundle| (it.name.clone(), it.kind == BundleKind::Loose, it.clusters.clone());
        let positions: HashMap<_, _> = old.bundles.iter().enumerate().map(|(at, it)| (key(it), at)).collect();
        let mut history = History::pair(old_bundles, &new.bundles, |it| positions.get(&key(it)).copied());
        if history.has_removals() {
            let unchecked_input = UncheckedInput::of(new, differing, present);
            history.forget_removals(|old| unchecked_input.may_still_exist(old.object, old.bundle));
            history.forget_dropped(|bundle| unchecked_input.went_unchecked(&new.bundles[bundle]));
        }

        let mut unchecked = unchecked::deployments((old, past), (new, present));
        unchecked.extend(unchecked::releases(old, new));
        unchecked.extend(unchecked::templates((old, past), (new, present)));
        let known: HashSet<_> = old.unlisted.iter().map(|file| digest_of(file, past)).collect();
        let is_edited = |file: &&PathBuf| {
            let digest = digest_of(file, present);
            !known.contains(&digest) && digest_of(file, past) != digest
        };
        let edited_unlisted = new.unlisted.iter().filter(is_edited).cloned().collect();
        let unlisted = unlisted::new_manifests(&edited_unlisted, past, (new, present));
        old.unlisted.extend(old_orphans);
        // An edit suggests that the file is deployed after all, in some way that we don't see.
        new.unlisted.extend(new_orphans.into_iter().filter(|file| !differing.contains(file)));
        Self { history, unchecked, edited_unlisted, unlisted }
    }

    /// For old manifests that lie under `top`. Bundles pair by where they lie below their own side's path.
    pub fn of_folders(old: &Graph, top: &Path, new: &Graph, targets: &[Target], files: &Files) -> Self {
        let below = |bundle: &Bundle, top: &Path| -> Option<PathBuf> {
            Some(files.workdir().absolute(Path::new(&bundle.name)).strip_prefix(top).ok()?.to_owned())
        };
        let positions =
            old.bundles.iter().enumerate().filter_map(|(at, bundle)| Some((below(bundle, top)?, at)));
        let positions: HashMap<_, _> = positions.collect();
        let one_each = old.bundles.len() == 1 && new.bundles.len() == 1;
        let one_top = targets.first().filter(|_| targets.len() == 1).and_then(Target::on_disk);
        let mut history = History::pair(old.bundles.clone(), &new.bundles, |bundle| {
            if one_each { Some(0) } else { positions.get(&below(bundle, one_top?)?).copied() }
        });
        // A folder, or a cluster, holds more than the files that are checked against it.
        let is_partial =
            files.is_dir(top) && targets.iter().filter_map(Target::on_disk).any(|it| files.is_file(it));
        let unchecked_input = UncheckedInput::of(new, &BTreeSet::new(), files);
        history.forget_removals(|old| {
            is_partial || old.object.is_live() || unchecked_input.may_still_exist(old.object, old.bundle)
        });
        history.forget_dropped(|bundle| unchecked_input.went_unchecked(&new.bundles[bundle]));
        Self {
            history,
            unchecked: unchecked::releases(old, new),
            edited_unlisted: BTreeSet::new(),
            unlisted: Vec::new(),
        }
    }
}
