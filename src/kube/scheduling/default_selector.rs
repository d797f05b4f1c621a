//! The node selector that admission merges into every pod of a namespace.

use std::sync::LazyLock;

use regex::Regex;

use super::{Demand, Node, Placement};
use crate::kube::{Lookup, Requirement};
use crate::manifest::{Answer, Place};

static PAIR: LazyLock<Regex> = LazyLock::new(|| {
    let name = "[A-Za-z0-9](?:[A-Za-z0-9._-]{0,61}[A-Za-z0-9])?";
    Regex::new(&format!(r"^ *((?:[a-z0-9.-]+/)?{name}) *= *({name})? *$")).expect("the pattern is valid")
});

/// The admission plugin that applies the selector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plugin {
    OpenShift,
    Upstream,
}

impl Plugin {
    /// The Namespace annotation that replaces the cluster's default, even when it is empty.
    pub fn annotation(self) -> &'static str {
        match self {
            Self::OpenShift => "openshift.io/node-selector",
            Self::Upstream => "scheduler.alpha.kubernetes.io/node-selector",
        }
    }
}

#[derive(Clone)]
pub struct DefaultSelector {
    pub text: String,
    pub requirements: Vec<Requirement>,
    /// An invalid one gets every pod refused.
    pub is_valid: bool,
    pub plugin: Plugin,
    /// Whether it is a Namespace's own, rather than the cluster's.
    pub of_namespace: bool,
    pub place: Place,
}

impl DefaultSelector {
    /// Only `key=value` pairs are allowed.
    pub fn parse(text: &str) -> Option<Vec<Requirement>> {
        let pair = |pair| {
            let parts = PAIR.captures(pair)?;
            Some(Requirement::equals(&parts[1], parts.get(2).map_or("", |value| value.as_str())))
        };
        if text.is_empty() { Some(Vec::new()) } else { text.split(',').map(pair).collect() }
    }

    /// `None` for an empty one, which means no default.
    pub fn new(text: &str, plugin: Plugin, of_namespace: bool, place: Place) -> Option<Self> {
        let requirements = Self::parse(text);
        (!text.trim().is_empty()).then(|| Self {
            text: text.to_owned(),
            is_valid: requirements.is_some(),
            requirements: requirements.unwrap_or_default(),
            plugin,
            of_namespace,
            place,
        })
    }

    pub fn allows(&self, node: &Node) -> Answer {
        Answer::all(self.requirements.iter().map(|requirement| requirement.matches(&node.labels)))
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.requirements.iter().any(|requirement| requirement.key == key)
    }

    /// The `nodeSelector` entry that gets the pod refused, by giving a key another value.
    pub fn clash<'p, 'a>(&self, placement: &'p Placement<'a>) -> Option<&'p Demand<'a>> {
        placement.selector().iter().find(|demand| {
            let same_key = self.requirements.iter().filter(|r| r.key == demand.requirement.key);
            let mut values = same_key.filter_map(Requirement::allowed_values).flatten();
            values.any(|value| demand.requirement.accepts(Lookup::Set(value)).is_no())
        })
    }

    /// Whether the pod already requires every label of the selector, so that adding it changes nothing.
    pub fn is_repeated_by(&self, placement: &Placement) -> bool {
        self.requirements.iter().all(|own| placement.demand(|other| other == own).is_some())
    }

    /// A finding's label for the line that declares the selector.
    pub fn label(&self) -> (Place, String) {
        let scope = if self.of_namespace {
            "of this namespace"
        } else {
            "whose namespace has no selector of its own"
        };
        (self.place.clone(), format!("admission adds {} to every pod {scope}", self.text))
    }
}
