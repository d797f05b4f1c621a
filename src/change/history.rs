//! Pairs each object with the version of it that is deployed now.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use super::slot::{NewKey, Slot};
use super::{live, removals};
use crate::deploy::is_repeat;
use crate::discover::objects::is_deployer;
use crate::manifest::{Bundle, ClusterKey, Object, Standing, is_random};

/// An old object, and the bundle that it was applied in.
#[derive(Clone, Copy)]
pub struct Old<'a> {
    pub object: &'a Object,
    pub bundle: &'a Bundle,
}

/// The objects of one identity that have no partner in their bundle's counterpart.
#[derive(Default)]
struct LeftOver {
    gone: Vec<Slot>,
    appeared: Vec<NewKey>,
}

pub struct History {
    bundles: Vec<Bundle>,
    pairs: HashMap<NewKey, Slot>,
    /// Old objects that no new one stands for, by name.
    removed: BTreeMap<String, Vec<Slot>>,
    /// The same, by the position of the new bundle that is applied in place of theirs.
    dropped: HashMap<usize, BTreeSet<Slot>>,
}

impl History {
    /// Pairs bundles as `counterpart` says, and then objects by identity. An object counts as moved if
    /// exactly one of its identity is left over on each side.
    pub fn pair(old: Vec<Bundle>, new: &[Bundle], counterpart: impl Fn(&Bundle) -> Option<usize>) -> Self {
        let counterparts: Vec<_> = new.iter().map(counterpart).collect();
        let mut pairs = HashMap::default();
        let left_over = pair_within_bundles(&old, new, &counterparts, &mut pairs);
        let mut removed: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let clusters: HashSet<_> = new.iter().flat_map(|it| &it.inferred_clusters).collect();
        for ((.., name), LeftOver { gone, appeared }) in left_over {
            let Some(name) = name else { continue };
            // To move to another cluster is to leave this one, unless that was only renamed.
            let has_left = |(position, _): &Slot| {
                let bundle = &old[*position];
                let stays = bundle.deployed_by.is_some()
                    && bundle.inferred_clusters.iter().all(|it| clusters.contains(it));
                appeared.iter().all(|(to, _)| stays && !bundle.may_meet(&new[*to]))
            };
            match (&gone[..], &appeared[..]) {
                ([from], [to]) if !has_left(from) => drop(pairs.insert(*to, *from)),
                _ if gone.iter().any(has_left) => {
                    removed.entry(name).or_default().extend(gone.into_iter().filter(has_left))
                }
                _ => {}
            }
        }
        let successors = removals::successors(&old, new, &counterparts);
        let mut dropped: HashMap<_, BTreeSet<_>> = HashMap::default();
        for slot in removed.values().flatten() {
            if let Some(successor) = successors.get(&slot.0) {
                dropped.entry(*successor).or_default().insert(*slot);
            }
        }
        for (slot, successor) in removals::lost_by_one_cluster(&old, new, &successors) {
            let Some(name) = old[slot.0].objects()[slot.1].name() else { continue };
            removed.entry(name.to_owned()).or_default().push(slot);
            dropped.entry(successor).or_default().insert(slot);
        }
        for slots in removed.values_mut() {
            slots.sort_unstable();
            slots.dedup();
        }
        live::pair_the_rest(&old, new, &mut pairs);
        Self { bundles: old, pairs, removed, dropped }
    }

    pub fn has_removals(&self) -> bool {
        !self.removed.is_empty()
    }

    pub fn forget_removals(&mut self, is_doubtful: impl Fn(Old) -> bool) {
        let mut removed = std::mem::take(&mut self.removed);
        removed.values_mut().for_each(|slots| slots.retain(|slot| !is_doubtful(self.at(*slot))));
        let left: HashSet<_> = removed.values().flatten().collect();
        self.dropped.values_mut().for_each(|slots| slots.retain(|slot| left.contains(slot)));
        self.removed = removed;
    }

    /// Forgets what was dropped from the new bundles that are incomplete, as those may lack objects for
    /// another reason.
    pub fn forget_dropped(&mut self, is_incomplete: impl Fn(usize) -> bool) {
        self.dropped.retain(|bundle, _| !is_incomplete(*bundle));
    }

    /// What the new bundle at this position no longer has, and no other has taken over.
    pub fn dropped_from(&self, bundle: usize) -> impl Iterator<Item = Old<'_>> + use<'_> {
        self.dropped.get(&bundle).into_iter().flatten().map(|slot| self.at(*slot))
    }

    /// The old bundles that the old object `deployer` deployed.
    pub fn deployed_by(&self, deployer: &Object) -> Vec<&Bundle> {
        let is_it = |other: &Object| other.is_same(deployer) || is_repeat(other, deployer);
        let bundles = if is_deployer(deployer) { &self.bundles[..] } else { &[] };
        bundles.iter().filter(|bundle| bundle.deployed_by.as_ref().is_some_and(is_it)).collect()
    }

    pub fn removed_named(&self, name: &str) -> impl Iterator<Item = Old<'_>> + use<'_> {
        self.removed.get(name).into_iter().flatten().map(|slot| self.at(*slot))
    }

    fn at(&self, (index, position): Slot) -> Old<'_> {
        let bundle = &self.bundles[index];
        Old { object: &bundle.objects()[position], bundle }
    }

    pub fn old_version(&self, bundle: usize, object: &Object) -> Option<Old<'_>> {
        self.pairs.get(&(bundle, object.key())).map(|slot| self.at(*slot))
    }
}

fn pair_within_bundles(
    old: &[Bundle],
    new: &[Bundle],
    counterparts: &[Option<usize>],
    pairs: &mut HashMap<NewKey, Slot>,
) -> HashMap<ClusterKey, LeftOver> {
    let mut left_over: HashMap<_, LeftOver> = HashMap::default();
    // Under a name that is made at random, each deploy makes a new object.
    let lasts = |object: &Object| !object.name().is_some_and(is_random);
    // An object that nothing deploys is never updated or removed, and no other object can have moved there.
    let is_deployed = |(_, bundle): &(usize, &Bundle)| bundle.standing != Standing::Unlisted;
    for (index, bundle) in new.iter().enumerate().filter(is_deployed) {
        for object in bundle.objects().iter().filter(|object| lasts(object)) {
            let key = (index, object.key());
            match counterparts[index].and_then(|paired| Some((paired, within(object, bundle, &old[paired])?)))
            {
                Some(slot) => drop(pairs.insert(key, slot)),
                None => left_over.entry(object.cluster_key()).or_default().appeared.push(key),
            }
        }
    }
    let taken: HashSet<_> = pairs.values().collect();
    for (index, bundle) in old.iter().enumerate().filter(is_deployed) {
        for (position, object) in bundle.objects().iter().enumerate() {
            if !taken.contains(&(index, position)) && lasts(object) {
                left_over.entry(object.cluster_key()).or_default().gone.push((index, position));
            }
        }
    }
    left_over
}

/// The position of `object`'s old version. If several files define it, the file's name decides.
fn within(object: &Object, new: &Bundle, old: &Bundle) -> Option<usize> {
    let olds: Vec<_> = old.definitions_of(object).collect();
    if let [only] = olds[..]
        && new.definitions_of(object).count() == 1
    {
        return Some(only);
    }
    let in_same_file = |position: &&usize| {
        old.objects()[**position].source().path.file_name() == object.source().path.file_name()
    };
    // Of repeats in one file, the last was applied last.
    olds.iter().rfind(in_same_file).copied()
}
