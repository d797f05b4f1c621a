//! Objects that a change takes out of the input, as against those that it moves.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::slot::Slot;
use crate::deploy::{Graph, State};
use crate::discover::names::is_candidate;
use crate::finding::UncheckedCode;
use crate::kube::gitops::sources_of;
use crate::kube::kinds;
use crate::manifest::{Bundle, BundleKind, ClusterKey, Field, Object};
use crate::source::Source;
use crate::vfs::Files;

/// For each old bundle, the new one whose deploy may prune it: its counterpart under the same
/// deployer, or else the one that its deployer has been pointed to.
pub fn successors(old: &[Bundle], new: &[Bundle], counterparts: &[Option<usize>]) -> HashMap<usize, usize> {
    let deployer =
        |bundle: &Bundle| (bundle.deployed_by.as_ref().map(Object::cluster_key), bundle.clusters.clone());
    let mut successors = HashMap::default();
    let mut unpaired: HashMap<_, (Vec<_>, Vec<_>)> = HashMap::default();
    for (index, bundle) in new.iter().enumerate() {
        match counterparts[index].filter(|paired| deployer(&old[*paired]).0 == deployer(bundle).0) {
            Some(paired) => drop(successors.insert(paired, index)),
            None => unpaired.entry(deployer(bundle)).or_default().1.push(index),
        }
    }
    for (index, bundle) in old.iter().enumerate().filter(|(index, _)| !successors.contains_key(index)) {
        unpaired.entry(deployer(bundle)).or_default().0.push(index);
    }
    for ((deployer, _), (olds, news)) in unpaired {
        if let (Some(_), [from], [to]) = (deployer, &olds[..], &news[..]) {
            successors.insert(*from, *to);
        }
    }
    for (from, _, to) in by_entry_point(old, new) {
        successors.entry(from).or_insert(to);
    }
    // An Application is one apply, so a source that stays prunes for one that has gone.
    let of_applications = new
        .iter()
        .zip(0..)
        .filter(|(it, _)| it.deployed_by.as_ref().is_some_and(|it| it.is(kinds::ARGO_APPLICATION)));
    let staying: HashMap<_, usize> =
        of_applications.map(|(bundle, index)| (deployer(bundle), index)).collect();
    for (index, bundle) in old.iter().enumerate().filter(|_| !staying.is_empty()) {
        let successor = staying
            .get(&deployer(bundle))
            .filter(|successor| has_only_lost_sources(bundle, &new[**successor]));
        successor.into_iter().for_each(|successor| _ = successors.entry(index).or_insert(*successor));
    }
    successors
}

/// Clusters may each have a deployer of one name, which only their entry points tell apart. For each that has
/// one bundle in both versions: the old position, the entry point and the new position.
fn by_entry_point<'a>(old: &'a [Bundle], new: &'a [Bundle]) -> Vec<(usize, &'a PathBuf, usize)> {
    let [old, new] = [old, new].map(|bundles| {
        let mut positions: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, bundle) in bundles.iter().enumerate() {
            deployers(bundle).for_each(|deployer| positions.entry(deployer).or_default().push(index));
        }
        positions
    });
    let pair = |(deployer, from): (&(ClusterKey, &'a PathBuf), &Vec<usize>)| match (
        &from[..],
        &new.get(deployer)?[..],
    ) {
        ([from], [to]) => Some((*from, deployer.1, *to)),
        _ => None,
    };
    old.iter().filter_map(pair).collect()
}

/// Clusters that deploy one folder alike share a bundle. Gives the objects that one of them loses as it turns to
/// another folder, each with the position of the new bundle that prunes it.
pub fn lost_by_one_cluster(
    old: &[Bundle],
    new: &[Bundle],
    successors: &HashMap<usize, usize>,
) -> Vec<(Slot, usize)> {
    let mut lost = Vec::new();
    for (from, lineage, to) in by_entry_point(old, new) {
        if old[from].lineages.len() > 1 && successors.get(&from) != Some(&to) {
            let in_cluster: Vec<_> = new.iter().filter(|it| it.lineages.contains(lineage)).collect();
            let is_gone =
                |object: &Object| in_cluster.iter().all(|it| it.definitions_of(object).next().is_none());
            let gone = old[from].objects().iter().enumerate().filter(|(_, object)| is_gone(object));
            lost.extend(gone.map(|(position, _)| ((from, position), to)));
        }
    }
    lost
}

/// The deployer of `bundle`, with each entry point that leads to it.
pub fn deployers(bundle: &Bundle) -> impl Iterator<Item = (ClusterKey, &PathBuf)> {
    bundle.deployed_by.iter().flat_map(|it| bundle.lineages.iter().map(|lineage| (it.cluster_key(), lineage)))
}

fn has_only_lost_sources(old: &Bundle, new: &Bundle) -> bool {
    let [before, after] = [old, new].map(|it| it.deployed_by.as_ref().map(sources_of).unwrap_or_default());
    let is_old = |source: &Field| {
        before.iter().any(|old| {
            ["repoURL", "path", "chart"].iter().all(|key| old.get(key).same_value(source.get(key)))
        })
    };
    after.len() < before.len() && after.iter().all(is_old)
}

/// The parts of a version that went unchecked. An object that seems to be removed may be in one of them.
pub struct UncheckedInput<'a> {
    /// The directories of the roots and charts that weren't rendered, and of the folders that weren't read.
    gaps: HashSet<&'a Path>,
    /// The files that don't parse whole.
    flawed: HashSet<&'a Path>,
    /// The text of those, and of the new and edited files that weren't checked.
    unchecked: Vec<Arc<Source>>,
}

impl<'a> UncheckedInput<'a> {
    pub fn of(new: &'a Graph, differing: &BTreeSet<PathBuf>, files: &Files) -> Self {
        // The graph keeps no flaws of the files outside the checked paths.
        let is_read_whole = |path: &Path| {
            new.files.contains(path)
                || (new.has_loaded(path) && files.read(path).is_ok_and(|it| it.flaws.is_empty()))
        };
        let is_unchecked = |path: &&PathBuf| is_candidate(path) && !is_read_whole(path);
        let texts = differing.iter().filter(is_unchecked).filter_map(|path| files.source(path).ok());
        let mut flawed = HashSet::default();
        let unparsed = new.flaws.iter().map(|flaw| &flaw.location.source);
        let unparsed = unparsed.filter(|source| flawed.insert(source.path.as_path())).cloned();
        let unrendered = new.deployments.iter().filter(|it| !matches!(it.state, State::Rendered));
        let unread = new.skipped.iter().filter(|gap| gap.code == UncheckedCode::Unreadable);
        let gaps =
            unrendered.filter_map(|it| it.home.path.as_deref()).chain(unread.map(|gap| Path::new(&gap.file)));
        Self { unchecked: texts.chain(unparsed).collect(), gaps: gaps.collect(), flawed }
    }

    pub fn may_still_exist(&self, object: &Object, old_bundle: &Bundle) -> bool {
        let mentions =
            |text: &str| text.contains(object.kind()) && text.contains(object.name().unwrap_or_default());
        self.went_unchecked(old_bundle) || self.unchecked.iter().any(|source| mentions(source.text()))
    }

    /// Whether the root or chart of `bundle`, old or new, has given no objects this time, or not all.
    pub fn went_unchecked(&self, bundle: &Bundle) -> bool {
        let directory = bundle.home.as_ref().and_then(|home| home.path.as_deref());
        let has_flawed_file = || bundle.sources.iter().any(|source| self.flawed.contains(&*source.path));
        self.gaps.contains(directory.unwrap_or(Path::new(&bundle.name)))
            || (bundle.kind != BundleKind::Loose && !self.flawed.is_empty() && has_flawed_file())
    }
}
