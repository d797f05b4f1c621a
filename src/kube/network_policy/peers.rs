//! The workloads that a rule's peers name.

use super::Rule;
use crate::kube::workload::{Pods, Selected};
use crate::kube::{Labels, NAMESPACE_NAME, Selector};
use crate::manifest::{Answer, Object, Positions};
use crate::memo::Memo;

pub struct Peers<'c, 'a> {
    pods: Pods<'c, 'a>,
    /// By the selectors of namespaces and of pods, and the candidates.
    across_namespaces: Memo<(Selector, Selector, Vec<Positions>), Option<Positions>>,
}

impl<'c, 'a> Peers<'c, 'a> {
    pub fn among(pods: Pods<'c, 'a>) -> Self {
        Self { pods, across_namespaces: Memo::default() }
    }

    /// What each peer selects. `None` if one selects nothing, or may mean other workloads too.
    pub fn of(&self, rule: Rule) -> Option<Vec<Selected<'c, 'a>>> {
        let mut all = Vec::new();
        for peer in rule.peers.items() {
            let (selector, policy) = (Selector::of(peer.get("podSelector"))?, peer.object());
            let namespaces = peer.get("namespaceSelector");
            let selected = if namespaces.is_absent().is_yes() {
                (!self.pods.may_select_more(&selector, policy))
                    .then(|| self.pods.selected_by(&selector, policy))
            } else {
                self.across(&Selector::of(namespaces)?, &selector, policy)
            };
            all.push(selected.filter(|selected| !selected.is_empty())?);
        }
        Some(all)
    }

    fn across(
        &self,
        namespaces: &Selector,
        selector: &Selector,
        policy: &Object,
    ) -> Option<Selected<'c, 'a>> {
        let pods = self.pods;
        let only_namespace = namespaces.0.iter().find_map(|requirement| match requirement.allowed_values() {
            Some([name]) if requirement.key == NAMESPACE_NAME => Some(name.as_str()),
            _ => None,
        });
        let certain_among = |lists: Vec<Positions>| {
            self.across_namespaces.get((namespaces.clone(), selector.clone(), lists.clone()), || {
                let mut certain = Positions::default();
                for position in Positions::merged(lists) {
                    let workload = &pods.workloads[position];
                    let in_namespace = namespaces.matches(&namespace_labels(workload.object.namespace()));
                    match in_namespace.and(selector.matches(workload.pod_labels())) {
                        Answer::Yes => certain.push(position),
                        Answer::Unknown => return None,
                        Answer::No => {}
                    }
                }
                Some(certain)
            })
        };
        // The first try uses the whole bundle, so that policies share its cached result. It fails only if
        // some workload may or may not match.
        let lists = pods.index.labels.possible(selector, only_namespace);
        match certain_among(lists.clone()) {
            Some(positions) => Some(pods.selection_for(policy, positions)),
            None => certain_among(pods.all_applied_with(policy, lists)).map(|it| pods.selection(it)),
        }
    }
}

/// What is known of a namespace's labels from its name alone.
fn namespace_labels(name: Option<&str>) -> Labels {
    let mut labels = Labels::unknown();
    name.into_iter().for_each(|name| labels.set_default(NAMESPACE_NAME, name));
    labels
}
