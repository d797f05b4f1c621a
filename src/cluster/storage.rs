//! Finds the volumes and classes behind a claim, in the bundle, the facts and the input.

use super::{Cluster, Surroundings};
use crate::kube::kinds;
use crate::kube::reclaim::Reclaiming;
use crate::kube::storage::{Backing, Claim, StaticVolume, Storage};
use crate::kube::workload::Workload;
use crate::manifest::Bundle;

impl<'a> Surroundings<'a> {
    /// The claim that `workload` means by `name`: its bundle's, or else the cluster's.
    pub fn claim(&self, workload: &Workload, name: &str) -> Option<Claim<'a>> {
        self.own_or_live(kinds::PERSISTENT_VOLUME_CLAIM, name, workload.object).map(Claim)
    }

    /// The volume of the claim's `volumeName`: its bundle's, or else the cluster's.
    pub fn volume_named_by(&self, claim: Claim) -> Option<StaticVolume<'a>> {
        let name = claim.0.at("spec.volumeName").raw()?;
        let known = self.cluster_wide(&[kinds::PERSISTENT_VOLUME], name, claim.0);
        known.value.first().copied().filter(|_| known.doubts.is_empty()).map(StaticVolume)
    }

    /// The reclaim policies that held for the claims of the old bundle `old`.
    pub fn reclaiming(&self, old: &'a Bundle) -> Reclaiming<'a> {
        Reclaiming::of(&[&self.cluster.facts, old, &self.cluster.input])
    }

    /// Volumes and classes of other bundles can show that the claim needs no attach, but never that it does.
    pub fn backing(&self, claim: Claim) -> Backing {
        let Cluster { facts, input, caches, .. } = self.cluster;
        let [facts, input] = caches
            .storage
            .get_or_init(|| [Storage::of(facts), Storage::of(input).without_classless_volumes()]);
        let own = self.caches.storage.get_or_init(|| Storage::of(self.bundle));
        let known = own.backing(claim).into_iter().chain(facts.backing(claim)).reduce(Backing::or);
        match (known, input.backing(claim)) {
            (_, Some(Backing::NotAttached)) => Backing::NotAttached,
            (None, None) if claim.class_suggests_no_disk() => Backing::NotAttached,
            (known, _) => known.unwrap_or(Backing::Unknown),
        }
    }
}
