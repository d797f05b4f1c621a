//! The Services outside a bundle that it shares the cluster's node ports with.

use super::Surroundings;
use crate::kube::gitops::syncs_automatically;
use crate::kube::kinds;
use crate::manifest::{Bundle, Object, Standing};

impl<'a> Surroundings<'a> {
    /// The Services of the facts that the input doesn't define anew.
    pub fn other_live_services(&self) -> impl Iterator<Item = &'a Object> + use<'a> {
        let cluster = self.cluster;
        cluster.facts.of_kind(kinds::SERVICE).filter(move |live| {
            let name = live.name().unwrap_or_default();
            cluster.input.named_in(kinds::SERVICE, name, live.namespace()).next().is_none()
        })
    }

    /// Whether this bundle and `other` both go to the cluster, as the config's `paths` or a shared entry
    /// point shows. Without that evidence they may be two environments.
    pub fn is_deployed_beside(&self, other: &Bundle) -> bool {
        let own = self.bundle;
        let is_listed = self.cluster.settings.is_some_and(|settings| !settings.paths.is_empty());
        let has_one_entry_point =
            [own, other].iter().all(|it| it.deployed_by.as_ref().is_some_and(syncs_automatically))
                && !own.lineages.is_disjoint(&other.lineages)
                && own.may_meet(other);
        (is_listed || has_one_entry_point) && [own, other].iter().all(|it| it.standing != Standing::Unlisted)
    }
}
