//! Feature gates that the facts show to be on, although they are off by default.

use super::Surroundings;
use crate::kube::features::Feature;
use crate::schema;

impl Surroundings<'_> {
    /// Whether an object that was read from the cluster holds a field that the closed gate would drop.
    pub fn shows_open_gate(&self, gate: Feature) -> bool {
        let open = self.cluster.caches.open_gates.get_or_init(|| {
            let version = self.likely_version().nearest_known();
            let live = self.cluster.facts.objects().iter().filter(|object| object.is_live());
            live.flat_map(|object| schema::gates_needed_by(object, version)).collect()
        });
        open.contains(&gate)
    }
}
