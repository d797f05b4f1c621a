//! What a monitor may find outside its own bundle.

use super::Surroundings;
use crate::kube::monitor::{LabelledServices, Monitor};
use crate::manifest::Object;

impl Surroundings<'_> {
    /// The Services or workloads that it may select, and that the bundle doesn't define.
    pub fn monitored_elsewhere(&self, monitor: &Monitor) -> Vec<&Object> {
        let mut objects: Vec<_> = if monitor.selects_pods() {
            let templates = self.pod_templates(&monitor.selector, monitor.only_namespace());
            let selected = templates.filter(|(object, labels)| !monitor.selects(object, labels).is_no());
            selected.map(|(object, _)| object).collect()
        } else {
            let layers = [&self.cluster.input, &self.cluster.facts];
            let services = self
                .cluster
                .caches
                .labelled_services
                .get_or_init(|| LabelledServices::new(&layers, "metadata.labels"));
            services.selected_by(monitor).into_iter().map(|(object, _)| object).collect()
        };
        objects.retain(|object| self.bundle.definitions_of(object).next().is_none());
        objects
    }
}
