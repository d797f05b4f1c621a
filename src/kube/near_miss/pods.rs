//! Guesses the workload that a selector which matches no pod was written for.

use foldhash::HashMap;

use crate::kube::workload::{Pods, Workload, WorkloadKind};
use crate::kube::{LabelIndex, Labels, Requirement, Selector};
use crate::manifest::{Object, Positions};
use crate::memo::Memo;

/// Endings that tell an object's kind, and so aren't part of the name that it shares.
const KIND_SUFFIXES: [&str; 6] = ["-svc", "-service", "-headless", "-pdb", "-deployment", "-deploy"];

/// Words in the keys of labels that a program gives its pods as it runs.
const RUN_TIME_KEYS: [&str; 10] =
    ["role", "leader", "master", "primary", "active", "standby", "ready", "status", "state", "pod"];

/// Admission may copy a node's labels with this prefix to the pods that are bound to it.
const COPIED_FROM_THE_NODE: &str = "topology.kubernetes.io/";

/// Words in the values of labels that are set at run time, or that name a track which may have no pods today.
const RUN_TIME_VALUES: [&str; 12] = [
    "leader", "master", "primary", "replica", "active", "standby", "true", "blue", "green", "canary",
    "preview", "stable",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// The selector matches the labels of the workload itself, which pods don't inherit.
    OuterLabels,
    /// The workload has the owner's name, and its pods fail one requirement.
    Name,
    /// The pods match, in another namespace.
    OtherNamespace,
}

#[derive(Clone)]
pub struct NearMiss<'c, 'a> {
    pub workload: &'c Workload<'a>,
    pub evidence: Evidence,
    /// The first requirement that the pods fail. `None` for [`Evidence::OtherNamespace`].
    pub unmet: Option<Requirement>,
}

/// A selector, its namespace, and its candidates by the workloads' own labels and by their pods' labels.
type Search<'a> = (Selector, Option<&'a str>, [Vec<Positions>; 2]);

/// The workloads of one bundle, by what may show that a selector means them.
pub struct NearMisses<'c, 'a> {
    pods: Pods<'c, 'a>,
    by_outer_labels: LabelIndex,
    by_name: HashMap<(Option<&'a str>, &'a str), Positions>,
    by_labels_alone: Memo<Search<'a>, Option<NearMiss<'c, 'a>>>,
}

impl<'c, 'a> NearMisses<'c, 'a> {
    pub fn among(pods: Pods<'c, 'a>) -> Self {
        let labels: Vec<_> = pods.workloads.iter().map(outer_labels).collect();
        let namespaces = pods.workloads.iter().map(|workload| workload.object.namespace());
        let by_outer_labels = LabelIndex::new(namespaces.zip(&labels));
        let mut by_name: HashMap<_, Positions> = HashMap::default();
        for (position, workload) in pods.workloads.iter().enumerate() {
            if let Some(name) = shared_name(workload.object) {
                by_name.entry((workload.object.namespace(), name)).or_default().push(position);
            }
        }
        Self { pods, by_outer_labels, by_name, by_labels_alone: Memo::default() }
    }

    pub fn namesake(&self, owner: &'a Object) -> Option<&'c Workload<'a>> {
        self.namesakes(owner).next()
    }

    /// For a selector that picks no pod of `owner`'s namespace.
    pub fn of(&self, selector: &Selector, owner: &'a Object) -> Option<NearMiss<'c, 'a>> {
        let by_name = self.namesakes(owner).find_map(|workload| by_labels(selector, workload, true));
        by_name.or_else(|| self.by_labels_alone(selector, owner))
    }

    fn by_labels_alone(&self, selector: &Selector, owner: &'a Object) -> Option<NearMiss<'c, 'a>> {
        let (pods, namespace) = (self.pods, owner.namespace());
        let lists =
            [self.by_outer_labels.certain_in(selector, namespace), pods.index.labels.certain(selector)];
        let lists = lists.map(|lists| pods.all_applied_with(owner, lists));
        self.by_labels_alone.get((selector.clone(), namespace, lists.clone()), || {
            let [by_outer_labels, mut by_pod_labels] =
                lists.map(|lists| pods.at(lists).filter(|workload| may_be_meant(workload)));
            let mut nearby = by_outer_labels.filter(|workload| workload.object.is_in(namespace).is_yes());
            nearby.find_map(|workload| by_labels(selector, workload, false)).or_else(|| {
                let workload = by_pod_labels.find(|workload| {
                    workload.object.is_in(namespace).is_no()
                        && selector.matches(workload.pod_labels()).is_yes()
                })?;
                Some(NearMiss { workload, evidence: Evidence::OtherNamespace, unmet: None })
            })
        })
    }

    fn namesakes(&self, owner: &'a Object) -> impl Iterator<Item = &'c Workload<'a>> {
        let list = shared_name(owner).and_then(|name| self.by_name.get(&(owner.namespace(), name)));
        let list = self.pods.applied_with(owner, list.cloned().unwrap_or_default());
        self.pods.selection(list).iter().filter(|workload| may_be_meant(workload))
    }
}

fn may_be_meant(workload: &Workload) -> bool {
    !workload.kind.runs_to_completion()
        && workload.kind != WorkloadKind::KnativeService
        && !workload.is_idle()
        && !workload.object.is_fragment()
}

/// For a workload of the selector's own namespace. `has_name` says that it has the name of
/// the selector's owner.
fn by_labels<'c, 'a>(
    selector: &Selector,
    workload: &'c Workload<'a>,
    has_name: bool,
) -> Option<NearMiss<'c, 'a>> {
    let labels = workload.pod_labels();
    let unmet: Vec<_> = selector.0.iter().filter(|it| !it.matches(labels).is_yes()).collect();
    if unmet.iter().any(|it| !it.matches(labels).is_no() || may_come_later(it, workload)) {
        return None;
    }
    let evidence = if selector.matches(&outer_labels(workload)).is_yes() {
        Evidence::OuterLabels
    } else if has_name && unmet.len() == 1 {
        Evidence::Name
    } else {
        return None;
    };
    Some(NearMiss { workload, evidence, unmet: Some((*unmet.first()?).clone()) })
}

fn outer_labels(workload: &Workload) -> Labels {
    Labels::of(workload.object.at("metadata.labels")).closed()
}

fn shared_name(object: &Object) -> Option<&str> {
    let name = object.name()?;
    Some(KIND_SUFFIXES.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name))
}

/// Whether pods may come to satisfy `requirement` with no change to the selector being due.
fn may_come_later(requirement: &Requirement, workload: &Workload) -> bool {
    let has_any = |text: &str, words: &[&str]| {
        text.split(['-', '_', '.']).any(|word| words.iter().any(|it| it.eq_ignore_ascii_case(word)))
    };
    let key = requirement.key.as_str();
    let strategies = workload.object.at("spec.strategy").entries();
    // An Argo Rollout labels its pods by their part in a rollout.
    let mut parts = strategies.flat_map(|(_, strategy)| strategy.entries());
    key.starts_with(COPIED_FROM_THE_NODE)
        || has_any(key.rsplit('/').next().unwrap_or(key), &RUN_TIME_KEYS)
        || requirement.allowed_values().into_iter().flatten().any(|value| has_any(value, &RUN_TIME_VALUES))
        || parts.any(|(_, part)| part.get("labels").get(key).is_set())
}
