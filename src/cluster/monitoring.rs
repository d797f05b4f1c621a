//! What a ServiceMonitor or PodMonitor may select outside its own bundle.

use super::Surroundings;
use crate::kube::monitor::{Monitor, labelled_services};
use crate::manifest::Object;

impl Surroundings<'_> {
    /// The Services or workloads that `monitor` may select, and that the bundle doesn't define.
    pub fn monitored_elsewhere(&self, monitor: &Monitor) -> impl Iterator<Item = &Object> {
        let objects = if monitor.selects_pods() {
            self.pod_templates()
        } else {
            let layers = [&self.cluster.input, &self.cluster.facts];
            self.cluster
                .caches
                .labelled_services
                .get_or_init(|| labelled_services(&layers, "metadata.labels"))
        };
        let candidates = self.defined_elsewhere(objects, monitor.possible(&objects.index));
        candidates
            .filter(|(object, labels)| !monitor.selects(object, labels).is_no())
            .map(|(object, _)| object)
    }
}
