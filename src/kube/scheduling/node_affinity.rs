//! Required node affinity: a node must satisfy all of any one term.

use k8s_openapi::api::core::v1::{NodeSelector, NodeSelectorRequirement};

use super::Node;
use crate::kube::{Lookup, Requirement};
use crate::manifest::{Answer, Field};

pub(super) struct NodeAffinity<'a> {
    pub field: Field<'a>,
    pub terms: Vec<NodeTerm>,
}

pub(super) struct NodeTerm {
    pub on_labels: Vec<Requirement>,
    /// `matchFields`, whose only key is `metadata.name`.
    pub on_name: Vec<Requirement>,
}

impl<'a> NodeAffinity<'a> {
    /// `None` if there is none, or it is unreadable and so rules nothing out.
    pub fn of(spec: Field<'a>) -> Option<Self> {
        let field = spec.at("affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution");
        let selector: NodeSelector = field.deserialize()?;
        let compile = |list: Option<Vec<NodeSelectorRequirement>>| {
            let list = list.unwrap_or_default().into_iter();
            list.map(|r| Requirement::expression(r.key, &r.operator, r.values)).collect()
        };
        let terms = selector.node_selector_terms.into_iter().map(|term| NodeTerm {
            on_labels: compile(term.match_expressions),
            on_name: compile(term.match_fields),
        });
        let terms: Vec<_> = terms.collect();
        (!terms.is_empty()).then_some(Self { field, terms })
    }

    pub fn matches(&self, node: &Node) -> Answer {
        Answer::any(self.terms.iter().map(|term| term.matches(node)))
    }
}

impl NodeTerm {
    /// Unlike an empty label selector, an empty term matches nothing.
    pub fn is_empty(&self) -> bool {
        self.on_labels.is_empty() && self.on_name.is_empty()
    }

    pub fn requirements(&self) -> impl Iterator<Item = &Requirement> {
        self.on_labels.iter().chain(&self.on_name)
    }

    fn matches(&self, node: &Node) -> Answer {
        let labels = self.on_labels.iter().map(|r| r.matches(&node.labels));
        let name = self.on_name.iter().map(|r| r.accepts(Lookup::Set(&node.name)));
        Answer::from(!self.is_empty()).and(Answer::all(labels.chain(name)))
    }
}
