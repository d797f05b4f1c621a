//! Pods that other bundles, or the facts, put in the cluster.

use super::{Cluster, Surroundings};
use crate::kube::workload::Workload;
use crate::kube::{LabelledObjects, Selector};
use crate::manifest::Object;

fn all_templates(cluster: &Cluster) -> LabelledObjects {
    let layers = [&cluster.input, &cluster.facts].into_iter();
    let workloads =
        layers.flat_map(|layer| layer.objects().iter().filter_map(move |object| Workload::of(object, layer)));
    LabelledObjects::without_copies(
        workloads.map(|workload| (workload.object, workload.pod_labels().clone())),
    )
}

impl Surroundings<'_> {
    /// The workloads of any bundle whose pods `selector` certainly matches. With a `namespace`,
    /// some that are certainly in another may be left out.
    pub fn matched_anywhere(
        &self,
        selector: &Selector,
        namespace: Option<&str>,
    ) -> impl Iterator<Item = &Object> {
        let templates = self.pod_templates();
        let searches = [templates.index.certain(selector), templates.index.possible(selector, namespace)];
        let fewest = searches.into_iter().min_by_key(|lists| lists.iter().map(|it| it.len()).sum::<usize>());
        let candidates = templates.at(fewest.unwrap_or_default());
        candidates.filter(|(_, labels)| selector.matches(labels).is_yes()).map(|(object, _)| object)
    }

    /// Whether `owner`'s selector may pick the pods of a workload that the bundle doesn't define.
    pub fn may_select_elsewhere(&self, selector: &Selector, owner: &Object) -> bool {
        let (templates, namespace) = (self.pod_templates(), owner.namespace());
        self.caches.selects_elsewhere.get((selector.clone(), namespace.map(str::to_owned)), || {
            self.defined_elsewhere(templates, templates.index.possible(selector, namespace))
                .any(|(object, labels)| !object.is_in(namespace).and(selector.matches(labels)).is_no())
        })
    }

    pub(super) fn pod_templates(&self) -> &LabelledObjects {
        self.cluster.caches.pods.get_or_init(|| all_templates(self.cluster))
    }
}
