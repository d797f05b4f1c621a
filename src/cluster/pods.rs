//! Pods that other bundles, or the facts, put in the cluster.

use super::{Cluster, Surroundings};
use crate::kube::workload::Workload;
use crate::kube::{LabelIndex, Labels, Selector};
use crate::manifest::Object;

pub(super) struct AllPods {
    templates: Vec<(Object, Labels)>,
    index: LabelIndex,
}

impl AllPods {
    fn of(cluster: &Cluster) -> Self {
        let workloads = [&cluster.input, &cluster.facts]
            .into_iter()
            .flat_map(|layer| layer.objects().iter().filter_map(move |object| Workload::of(object, layer)));
        let templates: Vec<_> = workloads.map(|it| (it.object.clone(), it.pod_labels().clone())).collect();
        let index = LabelIndex::new(templates.iter().map(|(object, labels)| (object.namespace(), labels)));
        Self { templates, index }
    }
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
        let all = self.cluster.pods.get_or_init(|| AllPods::of(self.cluster));
        all.index.candidates(selector, namespace).into_iter().map(|position| &all.templates[position])
    }
}
