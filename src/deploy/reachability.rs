//! How to treat a root or a file that no deployer reaches.

use foldhash::HashSet;

use super::follow::Followed;
use super::plan::Built;
use crate::manifest::{BundleKind, Object};

pub const MAY_BE_PATCHED: &str =
    "no deployer reaches it, and those here patch such objects, so missing fields are not reported";

pub struct Reachability {
    /// Whether we know all that is reached: the repository has deployers, and every set was expanded in full.
    pub is_known: bool,
    /// The kinds that deployers patch wholesale, as many do to give every HelmRelease an `interval`.
    patched_kinds: HashSet<String>,
}

impl Reachability {
    pub fn of(followed: &Followed) -> Self {
        let is_open = |(_, output): &Built| output.kind == BundleKind::Generated && output.failure.is_some();
        let is_known = !followed.built.is_empty() && !followed.built.iter().any(is_open);
        let deployers = followed.built.iter().filter_map(|(plan, _)| plan.deployer.as_ref());
        let targets =
            deployers.flat_map(|deployer| deployer.at("spec.patches").items()).map(|it| it.get("target"));
        let kinds =
            targets.filter(|target| !target.get("name").is_set()).filter_map(|it| it.get("kind").raw());
        Self { is_known, patched_kinds: kinds.map(str::to_owned).collect() }
    }

    /// Marks the objects that a deployer's patch would complete as fragments. Returns whether there were any.
    pub fn mark_fragments(&self, objects: &mut [Object]) -> bool {
        let patched = objects.iter_mut().filter(|object| self.patched_kinds.contains(object.kind()));
        patched.map(|object| *object = object.clone().into_fragment()).count() > 0
    }
}
