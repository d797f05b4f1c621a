//! Pods that other bundles, or the facts, put in the cluster.

use super::{Cluster, Surroundings};
use crate::kube::workload::Workload;
use crate::kube::{LabelledObjects, Labels, Selector};
use crate::manifest::Object;

fn all_templates(cluster: &Cluster) -> LabelledObjects {
    let layers = [&cluster.input, &cluster.facts].into_iter();
    let workloads =
        layers.flat_map(|layer| layer.objects().iter().filter_map(move |object| Workload::of(object, layer)));
    LabelledObjects::new(workloads.map(|workload| (workload.object, workload.pod_labels().clone())))
}

impl Surroundings<'_> {
    /// The workloads of any bundle whose pods `selector` certainly matches.
    pub fn matched_anywhere(&self, selector: &Selector) -> impl Iterator<Item = &Object> {
        let candidates = self.pod_templates(selector, None);
        candidates.filter(|(_, labels)| selector.matches(labels).is_yes()).map(|(object, _)| object)
    }

    /// Whether `owner`'s selector may pick the pods of a workload that the bundle doesn't define.
    pub fn may_select_elsewhere(&self, selector: &Selector, owner: &Object) -> bool {
        self.pod_templates(selector, owner.namespace()).any(|(object, labels)| {
            !object.is_in(owner.namespace()).is_no()
                && !selector.matches(labels).is_no()
                && self.bundle.definitions_of(object).next().is_none()
        })
    }

    pub(super) fn pod_templates(
        &self,
        selector: &Selector,
        namespace: Option<&str>,
    ) -> impl Iterator<Item = &(Object, Labels)> {
        self.cluster.caches.pods.get_or_init(|| all_templates(self.cluster)).candidates(selector, namespace)
    }
}
