//! The CRD that a custom resource will meet.

use std::sync::OnceLock;

use foldhash::HashMap;

use super::{Known, Surroundings};
use crate::kube::kinds;
use crate::manifest::{Bundle, Found, Object};
use crate::schema::Definition;

/// A bundle's CRDs, by the group and kind that each defines.
#[derive(Default)]
pub(super) struct Crds(HashMap<String, HashMap<String, Copies>>);

#[derive(Default)]
struct Copies {
    crds: Vec<Object>,
    /// Comparing schemas is slow.
    are_alike: OnceLock<bool>,
}

impl Crds {
    pub fn of(bundle: &Bundle) -> Self {
        let mut all = Self::default();
        for object in bundle.of_kind(kinds::CRD) {
            if let Some((group, kind)) = Definition(object).defines() {
                let copies = all.0.entry(group.to_owned()).or_default().entry(kind.to_owned()).or_default();
                copies.crds.push(object.clone());
            }
        }
        all
    }

    /// Copies that differ only in their metadata, as a source and its bundle do, count as one.
    fn find(&self, object: &Object) -> Found<'_> {
        let Some(Copies { crds, are_alike }) =
            self.0.get(object.group()).and_then(|kinds| kinds.get(object.kind()))
        else {
            return Found::Nothing;
        };
        let are_alike = || {
            *are_alike.get_or_init(|| {
                crds[1..]
                    .iter()
                    .all(|other| other.at("spec.versions").same_value(crds[0].at("spec.versions")))
            })
        };
        let own_file = crds.iter().find(|crd| crd.shares_file_with(object));
        own_file.or_else(|| are_alike().then(|| &crds[0])).map_or(Found::Unsure, Found::One)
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
