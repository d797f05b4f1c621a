//! What follows for a root or a file from the deployers not reaching it.

use foldhash::HashSet;

use super::follow::Followed;
use crate::discover::Inventory;
use crate::kube::kinds;
use crate::manifest::Object;

pub const MAY_BE_PATCHED: &str =
    "no deployer reaches it, and those here patch such objects, so missing fields are not reported";

pub struct Reach {
    /// Whether the repository has deployers, and all are of a kind that we follow.
    pub is_known: bool,
    /// The kinds that they patch wholesale, as many do to give every HelmRelease an `interval`.
    patched_kinds: HashSet<String>,
}

impl Reach {
    pub fn of(inventory: &Inventory, followed: &Followed) -> Self {
        let written = inventory.manifests().flat_map(|(_, manifest)| &manifest.objects);
        let built =
            followed.built.iter().chain(&followed.entry_roots).flat_map(|(_, output)| &output.objects);
        let is_known =
            !followed.built.is_empty() && !written.chain(built).any(|it| it.is(kinds::ARGO_APPLICATION_SET));
        let deployers = followed.built.iter().filter_map(|(plan, _)| plan.deployer.as_ref());
        let targets =
            deployers.flat_map(|deployer| deployer.at("spec.patches").items()).map(|it| it.get("target"));
        let kinds =
            targets.filter(|target| !target.get("name").is_set()).filter_map(|it| it.get("kind").raw());
        Self { is_known, patched_kinds: kinds.map(str::to_owned).collect() }
    }

    /// Makes fragments of those that a deployer would complete, and tells whether there were any.
    pub fn leave_open(&self, objects: &mut [Object]) -> bool {
        let patched = objects.iter_mut().filter(|object| self.patched_kinds.contains(object.kind()));
        patched.map(|object| *object = object.clone().into_fragment()).count() > 0
    }
}
