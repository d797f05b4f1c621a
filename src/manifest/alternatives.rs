//! Files of one bundle that define the same things, and so are never both applied.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Bundle, Object, Positions};
use crate::memo::Memo;

/// Up to this many exceptions to a list are cheaper to carry than a list without them. The unit
/// tests have small inputs, and must reach both ways.
const FEW: usize = if cfg!(test) { 6 } else { 32 };

/// Files that redefine the same identities are of one class.
#[derive(Clone)]
pub(super) struct Alternatives {
    /// A file that redefines nothing has no class.
    class_of_file: HashMap<usize, usize>,
    /// For each class its identities, each as the position of its first definition.
    identities: Vec<BTreeSet<usize>>,
    classes_of_identity: HashMap<usize, Vec<usize>>,
    overlaps: Memo<(usize, usize), bool>,
    few_overlapping: Memo<usize, Option<Positions>>,
}

impl Alternatives {
    /// Many files of one apply repeat their Namespace, so that proves nothing.
    pub fn among(objects: &[Object]) -> Self {
        let mut first_positions = HashMap::default();
        let mut by_file: HashMap<_, BTreeSet<_>> = HashMap::default();
        for (position, object) in objects.iter().enumerate() {
            let identity = (object.group(), object.kind(), object.namespace(), object.name());
            let first = *first_positions.entry(identity).or_insert(position);
            if object.name().is_some() && object.kind() != "Namespace" && first != position {
                for definition in [object, &objects[first]] {
                    by_file.entry(definition.file_key()).or_default().insert(first);
                }
            }
        }
        let (mut classes, mut identities) = (HashMap::default(), Vec::new());
        let class_of_file = by_file.into_iter().map(|(file, redefined)| {
            let class = classes.entry(redefined).or_insert_with_key(|redefined| {
                identities.push(redefined.clone());
                identities.len() - 1
            });
            (file, *class)
        });
        let class_of_file = class_of_file.collect();
        let mut classes_of_identity: HashMap<_, Vec<_>> = HashMap::default();
        for (class, redefined) in identities.iter().enumerate() {
            redefined
                .iter()
                .for_each(|identity| classes_of_identity.entry(*identity).or_default().push(class));
        }
        Self {
            class_of_file,
            identities,
            classes_of_identity,
            overlaps: Memo::default(),
            few_overlapping: Memo::default(),
        }
    }

    pub fn class_of(&self, object: &Object) -> Option<usize> {
        self.class_of_file.get(&object.file_key()).copied()
    }

    /// Whether `object`'s file redefines an identity that the files of `class` redefine too.
    pub fn overlap(&self, class: usize, object: &Object) -> bool {
        /// Smaller sets are quicker to compare than to look up.
        const WORTH_REMEMBERING: usize = 16;
        let Some(other) = self.class_of(object) else { return false };
        let (ours, theirs) = (&self.identities[class], &self.identities[other]);
        let compare = || !ours.is_disjoint(theirs);
        if ours.len().min(theirs.len()) < WORTH_REMEMBERING {
            compare()
        } else {
            self.overlaps.get((class, other), compare)
        }
    }

    /// The classes that share an identity with `class`, itself included, unless they are many.
    fn few_overlapping(&self, class: usize) -> Option<Positions> {
        self.few_overlapping.get(class, || {
            let mut found = BTreeSet::new();
            for other in
                self.identities[class].iter().flat_map(|identity| &self.classes_of_identity[identity])
            {
                if found.insert(*other) && found.len() > FEW {
                    return None;
                }
            }
            Some(found.into_iter().collect())
        })
    }
}

/// Takes from a list the objects that are never applied with some other object. Files of one
/// class share the work, so that it doesn't grow with the number of copies of a file.
#[derive(Clone, Default)]
pub struct AppliedWith {
    /// By list and class: what goes with every file of that class.
    by_class: Memo<(Positions, usize), Positions>,
    parts_by_file: Memo<Positions, Arc<HashMap<usize, Positions>>>,
    by_file: Memo<(Positions, usize), Positions>,
    parts_by_class: Memo<Positions, Arc<HashMap<usize, Positions>>>,
}

impl AppliedWith {
    /// What [`Self::filter`] would take from `list`, in order, unless that may be much. Most files
    /// have one or two alternatives, and this takes no longer for a long list than for a short one.
    pub fn few_left_out<'o>(
        &self,
        bundle: &Bundle,
        owner: &Object,
        list: &Positions,
        object_at: impl Fn(usize) -> &'o Object,
    ) -> Option<Vec<usize>> {
        let alternatives = bundle.alternatives();
        let Some(class) = alternatives.class_of(owner) else { return Some(Vec::new()) };
        let classes = alternatives.few_overlapping(class)?;
        let parts = self
            .parts_by_class
            .get(list.clone(), || parts_of(list, |at| alternatives.class_of(object_at(at))));
        let parts: Vec<_> = classes.iter().filter_map(|class| parts.get(class)).cloned().collect();
        (parts.iter().map(|part| part.len()).sum::<usize>() <= FEW)
            .then(|| Positions::merged(parts).filter(|at| !object_at(*at).shares_file_with(owner)).collect())
    }

    /// The part of `list` that [`Bundle::are_alternatives`] doesn't set apart from `owner`.
    pub fn filter<'o>(
        &self,
        bundle: &Bundle,
        owner: &Object,
        list: Positions,
        object_at: impl Fn(usize) -> &'o Object,
    ) -> Positions {
        let alternatives = bundle.alternatives();
        let loses_nothing =
            || self.few_left_out(bundle, owner, &list, &object_at).is_some_and(|it| it.is_empty());
        let Some(class) = alternatives.class_of(owner).filter(|_| !loses_nothing()) else { return list };
        let common = self.by_class.get((list.clone(), class), || {
            let kept = list.iter().copied().filter(|at| !alternatives.overlap(class, object_at(*at)));
            Some(kept.collect::<Positions>()).filter(|kept| kept.len() < list.len()).unwrap_or(list.clone())
        });
        let parts =
            self.parts_by_file.get(list.clone(), || parts_of(&list, |at| Some(object_at(at).file_key())));
        let Some(own) = parts.get(&owner.file_key()) else { return common };
        self.by_file.get((list, owner.file_key()), || Positions::merged(vec![common, own.clone()]).collect())
    }
}

fn parts_of(list: &Positions, key_at: impl Fn(usize) -> Option<usize>) -> Arc<HashMap<usize, Positions>> {
    let mut parts: HashMap<_, Positions> = HashMap::default();
    for (key, at) in list.iter().filter_map(|at| Some((key_at(*at)?, *at))) {
        parts.entry(key).or_default().push(at);
    }
    Arc::new(parts)
}
