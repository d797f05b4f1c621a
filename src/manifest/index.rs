//! Finds a bundle's objects by parts of their identity, with no copy of any name.

use std::hash::BuildHasher;
use std::num::NonZeroU32;
use std::sync::OnceLock;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::{Found, Kind, Object};
use crate::memo::Memo;

/// A kind, a name, a namespace and a file. Each index leaves out the parts that it doesn't go by.
type Key<'a> = (&'a str, Option<&'a str>, Option<&'a str>, Option<usize>);

/// A hash index that is built on first use. Every call must pass the same objects.
#[derive(Clone)]
pub struct Index {
    key_of: fn(&Object) -> Key<'_>,
    chains: OnceLock<Chains>,
    /// Whether the definitions of one key are equal, by the first of them and the kind asked for.
    are_equal: Memo<(usize, Option<Kind>), bool>,
}

#[derive(Clone)]
struct Chains {
    hasher: RandomState,
    /// The position of the first object of each key.
    first: HashTable<u32>,
    /// For each object, the position of the next one with its key.
    next: Vec<Option<NonZeroU32>>,
}

impl Index {
    pub fn by(key_of: fn(&Object) -> Key<'_>) -> Self {
        Self { key_of, chains: OnceLock::new(), are_equal: Memo::default() }
    }

    /// The positions of the objects that have `key`, in order.
    pub fn find<'a>(&'a self, objects: &[Object], key: Key) -> impl Iterator<Item = usize> + Clone + use<'a> {
        let Chains { hasher, first, next } = self.chains.get_or_init(|| self.build(objects));
        let first = first.find(hasher.hash_one(key), |at| (self.key_of)(&objects[*at as usize]) == key);
        std::iter::successors(first.map(|at| *at as usize), |at| next[*at].map(|next| next.get() as usize))
    }

    /// [`Found::among`] the objects of `key` that are of `kind`. Copies are compared only once.
    pub fn find_one<'a>(&self, objects: &'a [Object], key: Key, kind: Kind) -> Found<'a> {
        self.one_of(objects, self.find(objects, key).filter(|at| objects[*at].is(kind)), Some(kind))
    }

    /// The same for `positions`: all of one key that are of `kind`, or else of the first one's group.
    pub fn one_of<'a>(
        &self,
        objects: &'a [Object],
        positions: impl Iterator<Item = usize>,
        kind: Option<Kind>,
    ) -> Found<'a> {
        let mut positions = positions.peekable();
        let Some(first) = positions.next() else { return Found::Nothing };
        let is_settled = positions.peek().is_none()
            || self.are_equal.get((first, kind), || {
                Found::among([first].into_iter().chain(positions).map(|at| &objects[at])).one().is_some()
            });
        if is_settled { Found::One(&objects[first]) } else { Found::Unsure }
    }

    fn build(&self, objects: &[Object]) -> Chains {
        let hasher = RandomState::default();
        let (mut first, mut next) = (HashTable::with_capacity(objects.len()), vec![None; objects.len()]);
        let key_at = |at: &u32| (self.key_of)(&objects[*at as usize]);
        for at in (0..objects.len() as u32).rev() {
            let key = key_at(&at);
            let entry =
                first.entry(hasher.hash_one(key), |it| key_at(it) == key, |it| hasher.hash_one(key_at(it)));
            let later = std::mem::replace(entry.or_insert(at).into_mut(), at);
            next[at as usize] = NonZeroU32::new(later).filter(|_| later != at);
        }
        Chains { hasher, first, next }
    }
}
