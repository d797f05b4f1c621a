//! The pods that the whole input makes, which can excuse a selector that finds none in its bundle.

use super::Surroundings;
use crate::kube::workload::{Pods, Workload};
use crate::kube::{LabelIndex, Labels, Selector};
use crate::manifest::{Bundle, Object};

pub(super) struct InputPods {
    list: Vec<(Object, Labels)>,
    index: LabelIndex,
}

impl InputPods {
    fn of(input: &Bundle) -> Self {
        let workloads = Workload::all(input);
        let list = workloads.iter().map(|it| (it.object.clone(), it.pod_labels().clone())).collect();
        Self { list, index: Pods::index_of(&workloads) }
    }
}

impl Surroundings<'_> {
    /// The workloads of any bundle whose pods `selector` certainly matches.
    pub fn matched_in_input(&self, selector: &Selector) -> impl Iterator<Item = &Object> {
        let pods = self.cluster.pods.get_or_init(|| InputPods::of(&self.cluster.input));
        let candidates =
            pods.index.candidates(selector, None).into_iter().map(|position| &pods.list[position]);
        candidates.filter(|(_, labels)| selector.matches(labels).is_yes()).map(|(object, _)| object)
    }
}
