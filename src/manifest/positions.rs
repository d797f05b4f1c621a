//! A shared list of positions, which can stand for all of its items as the key of a memo.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

/// Ascending positions in some list. Two are equal if one is a clone of the other, or both are
/// empty, so comparing and hashing take no longer for a long list than for a short one.
#[derive(Clone, Debug, Default)]
pub struct Positions(Option<Arc<Vec<usize>>>);

impl Positions {
    pub fn push(&mut self, position: usize) {
        Arc::make_mut(self.0.get_or_insert_default()).push(position);
    }

    /// The positions of all the lists, in order and each once. It does no work ahead of its reader.
    pub fn merged(lists: Vec<Self>) -> impl Iterator<Item = usize> {
        let head = |lists: &[Self], list: usize, at: usize| Some(Reverse((*lists[list].get(at)?, list, at)));
        let mut heads: BinaryHeap<_> = (0..lists.len()).filter_map(|list| head(&lists, list, 0)).collect();
        let mut last = None;
        std::iter::from_fn(move || {
            loop {
                let Reverse((position, list, at)) = heads.pop()?;
                heads.extend(head(&lists, list, at + 1));
                if last.replace(position) != Some(position) {
                    return last;
                }
            }
        })
    }

    fn address(&self) -> Option<usize> {
        self.0.as_ref().map(|list| Arc::as_ptr(list).addr())
    }
}

impl Deref for Positions {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        self.0.as_ref().map_or(&[], |list| list)
    }
}

impl FromIterator<usize> for Positions {
    fn from_iter<I: IntoIterator<Item = usize>>(positions: I) -> Self {
        let list: Vec<_> = positions.into_iter().collect();
        Self((!list.is_empty()).then(|| Arc::new(list)))
    }
}

impl PartialEq for Positions {
    fn eq(&self, other: &Self) -> bool {
        self.address() == other.address()
    }
}

impl Eq for Positions {}

impl Hash for Positions {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.address().hash(state);
    }
}
