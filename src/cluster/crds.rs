//! The CRD that a custom resource will meet.

use std::collections::HashMap;

use super::{Known, Surroundings};
use crate::kube::kinds;
use crate::manifest::{Bundle, Found, Object};
use crate::schema::Definition;

/// A bundle's CRDs, by the group and kind that each defines.
#[derive(Default)]
pub(super) struct Crds(HashMap<(String, String), Vec<Object>>);

impl Crds {
    pub fn of(bundle: &Bundle) -> Self {
        let mut all = Self::default();
        for object in bundle.of_kind(kinds::CRD) {
            if let Some((group, kind)) = Definition(object).defines() {
                all.0.entry((group.to_owned(), kind.to_owned())).or_default().push(object.clone());
            }
        }
        all
    }

    /// Copies that differ only in their metadata, as a source and its bundle do, count as one.
    fn find(&self, object: &Object) -> Found<'_> {
        let candidates =
            self.0.get(&(object.group().to_owned(), object.kind().to_owned())).map_or(&[][..], Vec::as_slice);
        let own_file = candidates.iter().find(|crd| crd.shares_file_with(object));
        match (own_file, candidates) {
            (Some(crd), _) => Found::One(crd),
            (None, []) => Found::Nothing,
            (None, [first, rest @ ..])
                if rest
                    .iter()
                    .all(|other| other.at("spec.versions").same_value(first.at("spec.versions"))) =>
            {
                Found::One(first)
            }
            (None, _) => Found::Unsure,
        }
    }
}

impl Surroundings<'_> {
    /// From the bundle, else the facts, else the only candidate elsewhere in the input.
    pub fn definition_of(&self, object: &Object) -> Option<Known<Definition<'_>>> {
        let own = self.caches.crds.get_or_init(|| Crds::of(self.bundle));
        let [facts, input] =
            self.cluster.caches.crds.get_or_init(|| self.cluster.facts_and_input().map(Crds::of));
        match own.find(object).or_else(|| facts.find(object)) {
            Found::Nothing => {
                input.find(object).one().map(|crd| Known::from_elsewhere(Definition(crd), crd, "the CRD"))
            }
            found => found.one().map(|crd| Known::certain(Definition(crd))),
        }
    }
}
