//! Finds the CRD that a custom resource will be validated against.

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};

use super::known::may_describe;
use super::{Known, Surroundings, crd_age};
use crate::kube::kinds;
use crate::manifest::{Bundle, Found, Object};
use crate::schema::Definition;

/// A bundle's CRDs, by the group and kind that each defines.
#[derive(Default)]
pub(super) struct Crds {
    by_group: HashMap<String, HashMap<String, Copies>>,
    outdated: OnceLock<HashSet<usize>>,
}

#[derive(Default)]
struct Copies {
    crds: Vec<Object>,
    /// The position of the first copy in each file.
    by_file: HashMap<usize, usize>,
    /// Whether all copies have the same `spec.versions`. Cached, as comparing schemas is slow.
    are_alike: OnceLock<bool>,
}

impl Crds {
    pub fn of(bundle: &Bundle) -> Self {
        let mut all = Self::default();
        for object in bundle.of_kind(kinds::CRD) {
            if let Some((group, kind)) = Definition(object).defines() {
                let copies =
                    all.by_group.entry(group.to_owned()).or_default().entry(kind.to_owned()).or_default();
                copies.by_file.entry(object.file_key()).or_insert(copies.crds.len());
                copies.crds.push(object.clone());
            }
        }
        all
    }

    /// Copies that differ only in their metadata, as a source and its bundle do, count as one.
    fn find(&self, object: &Object) -> Found<'_> {
        let Some(Copies { crds, by_file, are_alike }) =
            self.by_group.get(object.group()).and_then(|kinds| kinds.get(object.kind()))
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
        let own_file = by_file.get(&object.file_key()).map(|position| &crds[*position]);
        own_file.or_else(|| are_alike().then(|| &crds[0])).map_or(Found::Unsure, Found::One)
    }

    /// Whether `bundle`, which holds these CRDs, shows `crd` to be an old copy.
    fn is_outdated(&self, crd: &Object, bundle: &Bundle) -> bool {
        let uses = bundle.objects().iter().filter_map(|object| Some((object, self.find(object).one()?)));
        self.outdated.get_or_init(|| crd_age::outdated(uses)).contains(&crd.key())
    }
}

impl Surroundings<'_> {
    /// Whether the bundle, the facts or the input has a CRD for the object's kind, even a
    /// conflicting or outdated one.
    pub fn has_crd_for(&self, object: &Object) -> bool {
        let mut layers = self.cluster.facts_and_input().into_iter().chain([self.bundle]);
        layers.any(|layer| layer.crd_for(kinds::CRD, object).is_some())
    }

    /// One CRD for each kind that the bundle, the facts or the rest of the input defines in `group`.
    pub(super) fn crds_of(&self, group: &str) -> Vec<&Object> {
        let mut crds: Vec<_> = Vec::new();
        for kinds in self.crd_layers().into_iter().filter_map(|layer| layer.by_group.get(group)) {
            crds.extend(kinds.iter().map(|(kind, copies)| (kind, &copies.crds[0])));
        }
        crds.sort_by_key(|(kind, _)| *kind);
        crds.dedup_by_key(|(kind, _)| *kind);
        crds.into_iter().map(|(_, crd)| crd).collect()
    }

    /// The CRDs of the bundle, of the facts and of the whole input.
    fn crd_layers(&self) -> [&Crds; 3] {
        let [facts, input] =
            self.cluster.caches.crds.get_or_init(|| self.cluster.facts_and_input().map(Crds::of));
        [self.caches.crds.get_or_init(|| Crds::of(self.bundle)), facts, input]
    }

    /// The CRD for `object`: the bundle's, else the facts', else the only candidate elsewhere in the input.
    pub fn definition_of(&self, object: &Object) -> Option<Known<Definition<'_>>> {
        let [own, facts, input] = self.crd_layers();
        match own.find(object).or_else(|| facts.find(object)) {
            Found::Nothing => {
                // In a deployed bundle, an outdated CRD may well be the one that is installed.
                let may_be_installed = |crd: &&Object| {
                    self.bundle.deployed_by.is_some() || !input.is_outdated(crd, &self.cluster.input)
                };
                let crd = input
                    .find(object)
                    .one()
                    .filter(|crd| may_describe(crd, self.bundle))
                    .filter(may_be_installed)?;
                Some(Known::from_elsewhere(Definition(crd), crd, "the CRD"))
            }
            found => found.one().map(|crd| Known::certain(Definition(crd))),
        }
    }

    /// Whether `object` is namespaced according to its CRD. `None` if we have no CRD for it.
    pub fn is_namespaced_by_crd(&self, object: &Object) -> Option<bool> {
        let crd =
            self.cluster.facts_and_input().into_iter().find_map(|layer| layer.crd_for(kinds::CRD, object))?;
        Some(crd.at("spec.scope").text()? == "Namespaced")
    }
}
