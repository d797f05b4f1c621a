//! Finds a bundle's objects by parts of their identity, with no copy of any name.

use std::hash::BuildHasher;
use std::num::NonZeroU32;
use std::sync::OnceLock;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::Object;

/// A kind, a name and a namespace.
type Key<'a> = (&'a str, Option<&'a str>, Option<&'a str>);

/// It is built when it is first asked, and must always be asked about the same objects.
#[derive(Clone)]
pub struct Index {
    key_of: fn(&Object) -> Key<'_>,
    chains: OnceLock<Chains>,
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
        Self { key_of, chains: OnceLock::new() }
    }

    /// The positions of the objects that have `key`, in order.
    pub fn find<'a>(&'a self, objects: &[Object], key: Key) -> impl Iterator<Item = usize> + Clone + use<'a> {
        let Chains { hasher, first, next } = self.chains.get_or_init(|| self.build(objects));
        let first = first.find(hasher.hash_one(key), |at| (self.key_of)(&objects[*at as usize]) == key);
        std::iter::successors(first.map(|at| *at as usize), |at| next[*at].map(|next| next.get() as usize))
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
