//! The resources that an API group is known to have: built in, from a CRD, or from the catalogue.

use super::Surroundings;
use crate::kube::catalogue;
use crate::kube::resources::conventional_plural;
use crate::schema::groups;
use crate::schema::typo::is_typo;

pub struct KnownResource<'a> {
    pub kind: &'a str,
    pub plural: String,
}

impl KnownResource<'_> {
    /// Whether `written` is this resource's singular, or its plural with a typo.
    pub fn is_meant_by(&self, written: &str) -> bool {
        let singular = written.strip_suffix('s').unwrap_or(written);
        [written, singular].iter().any(|name| name.eq_ignore_ascii_case(self.kind))
            || conventional_plural(written) == self.plural
            // A difference in the first two letters is no typo: `vmagents` and `vlagents` both exist.
            || (written.get(..2) == self.plural.get(..2) && is_typo(written, &self.plural))
            || written.eq_ignore_ascii_case(&self.plural)
    }
}

impl Surroundings<'_> {
    /// The known resources of `group`. A group that is not built in may have more.
    pub fn resources_of(&self, group: &str) -> Vec<KnownResource<'_>> {
        let built_in = groups::kinds_ever_in(group).map(|kind| (kind, None));
        let defined = self
            .crds_of(group)
            .into_iter()
            .filter_map(|crd| Some((crd.at("spec.names.kind").raw()?, crd.at("spec.names.plural").raw())));
        let listed = catalogue::kinds_of(group).iter().map(|kind| (kind.name, kind.plural));
        let known = |(kind, plural): (_, Option<&str>)| KnownResource {
            kind,
            plural: plural.map_or_else(|| conventional_plural(kind), str::to_owned),
        };
        let defined: Vec<_> = defined.map(known).collect();
        let others: Vec<_> = built_in
            .chain(listed)
            .filter(|(kind, _)| defined.iter().all(|it| it.kind != *kind))
            .map(known)
            .collect();
        defined.into_iter().chain(others).collect()
    }
}
