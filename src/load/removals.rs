//! Objects that a change takes out of the input, as against those that it moves.

use std::path::Path;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::history::identity;
use super::{Files, Input, walk};
use crate::manifest::{Bundle, BundleKind, Object};
use crate::source::Source;

/// For each old bundle, the new one whose deploy may prune it: its counterpart under the same
/// deployer, or else the one that its deployer has been pointed to.
pub fn heirs(old: &[Bundle], new: &[Bundle], counterparts: &[Option<usize>]) -> HashMap<usize, usize> {
    let deployer = |bundle: &Bundle| (bundle.deployed_by.as_ref().map(identity), bundle.clusters.clone());
    let mut heirs = HashMap::default();
    let mut unpaired: HashMap<_, (Vec<_>, Vec<_>)> = HashMap::default();
    for (index, bundle) in new.iter().enumerate() {
        match counterparts[index].filter(|paired| deployer(&old[*paired]).0 == deployer(bundle).0) {
            Some(paired) => drop(heirs.insert(paired, index)),
            None => unpaired.entry(deployer(bundle)).or_default().1.push(index),
        }
    }
    for (index, bundle) in old.iter().enumerate().filter(|(index, _)| !heirs.contains_key(index)) {
        unpaired.entry(deployer(bundle)).or_default().0.push(index);
    }
    for ((deployer, _), (olds, news)) in unpaired {
        if let (Some(_), [from], [to]) = (deployer, &olds[..], &news[..]) {
            heirs.insert(*from, *to);
        }
    }
    heirs
}

/// What could make an object look removed although it is still deployed.
pub struct Survivals<'a> {
    /// The names of the roots and charts that don't build.
    broken: HashSet<&'a str>,
    /// The directories of those that weren't rendered.
    gaps: HashSet<&'a Path>,
    /// The files that don't parse whole.
    flawed: HashSet<&'a Path>,
    /// Those, and the new and edited files that weren't checked.
    unchecked: Vec<Arc<Source>>,
}

impl<'a> Survivals<'a> {
    /// `past` is the revision, if the old version came from one.
    pub fn of(input: &'a Input, past: Option<&Files>, present: &Files) -> Self {
        let newer = past.and_then(Files::revision).map(|revision| revision.newer_files()).unwrap_or_default();
        let is_unchecked = |path: &Path| walk::is_candidate(path) && !input.files.contains(path);
        let texts =
            newer.iter().filter(|path| is_unchecked(path)).filter_map(|path| present.source(path).ok());
        let mut flawed = HashSet::default();
        let unparsed = input.flaws.iter().map(|flaw| &flaw.location.source);
        let unparsed = unparsed.filter(|source| flawed.insert(source.path.as_path())).cloned();
        let gaps = input.unchecked.iter().filter(|gap| gap.code.leaves_a_bundle_out());
        Self {
            unchecked: texts.chain(unparsed).collect(),
            broken: input.broken.iter().map(|broken| broken.name.as_str()).collect(),
            gaps: gaps.map(|gap| Path::new(&gap.file)).collect(),
            flawed,
        }
    }

    pub fn may_include(&self, object: &Object, old_bundle: &Bundle) -> bool {
        let mentions =
            |text: &str| text.contains(object.kind()) && text.contains(object.name().unwrap_or_default());
        self.went_unchecked(old_bundle) || self.unchecked.iter().any(|source| mentions(source.text()))
    }

    /// Whether the root or chart of `bundle`, old or new, has given no objects this time, or not all.
    pub fn went_unchecked(&self, bundle: &Bundle) -> bool {
        let directory = bundle.home.as_ref().and_then(|home| home.path.as_deref());
        let has_flawed_file = || bundle.sources.iter().any(|source| self.flawed.contains(&*source.path));
        self.broken.contains(bundle.name.as_str())
            || self.gaps.contains(directory.unwrap_or(Path::new(&bundle.name)))
            || (bundle.kind != BundleKind::Loose && !self.flawed.is_empty() && has_flawed_file())
    }
}
