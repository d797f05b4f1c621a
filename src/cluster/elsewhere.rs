//! Goes through the cluster's objects that a bundle doesn't define.

use super::Surroundings;
use crate::kube::{LabelledObjects, Labels};
use crate::manifest::{Object, Positions};

impl Surroundings<'_> {
    /// The items at `lists`, which come from `objects`' index, less those that the bundle defines. The
    /// length of each run of the bundle's own objects is cached, so later calls jump over it.
    pub(super) fn defined_elsewhere<'s>(
        &'s self,
        objects: &'s LabelledObjects,
        lists: Vec<Positions>,
    ) -> impl Iterator<Item = &'s (Object, Labels)> {
        let is_own =
            |position: &usize| self.bundle.definitions_of(&objects.all[*position].0).next().is_some();
        lists.into_iter().flat_map(move |list| {
            let mut at = 0;
            std::iter::from_fn(move || {
                if is_own(list.get(at)?) {
                    let length = || list[at..].iter().take_while(|position| is_own(position)).count();
                    at += self.caches.own_runs.get((list.clone(), at), length);
                }
                at += 1;
                Some(&objects.all[*list.get(at - 1)?])
            })
        })
    }
}
