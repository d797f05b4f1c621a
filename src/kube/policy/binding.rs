//! What puts a policy in force: for which requests, with which parameters, and to what effect.

use super::Policy;
use super::matching::Matcher;
use crate::kube::admission::Request;
use crate::kube::resources::is_namespaced;
use crate::kube::{Labels, Selector, kinds};
use crate::manifest::{Answer, Field, Object, same_text};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Audit,
    Warn,
    Deny,
}

pub struct Binding<'a> {
    pub policy: &'a Policy,
    /// `None` for a policy that applies because the user named it.
    pub object: Option<&'a Object>,
    matchers: Vec<Matcher<'a>>,
    /// The objects in view that are of the policy's `paramKind`.
    parameters: Vec<&'a Object>,
}

impl<'a> Binding<'a> {
    pub fn new(policy: &'a Policy, object: Option<&'a Object>, parameters: Vec<&'a Object>) -> Self {
        let fields = object.map(|it| it.at("spec.matchResources")).into_iter();
        let matchers = fields.chain([policy.object.at("spec.matchConstraints")]).map(Matcher::of).collect();
        Self { policy, object, matchers, parameters }
    }

    pub fn actions(&self) -> Option<Field<'a>> {
        self.object.map(|object| object.at("spec.validationActions"))
    }

    /// The strongest of them.
    pub fn action(&self) -> Option<Action> {
        let Some(actions) = self.actions() else { return Some(Action::Deny) };
        let known = [("Deny", Action::Deny), ("Warn", Action::Warn), ("Audit", Action::Audit)];
        known.into_iter().find(|(name, _)| actions.strings().any(|it| it == *name)).map(|(_, action)| action)
    }

    pub fn covers(&self, request: &Request) -> Answer {
        // No policy can keep another from being repaired.
        let is_exempt = kinds::ADMISSION_POLICY.groups.contains(&request.group)
            && request.resource.plural.contains("admissionpolic");
        let names_nothing = !self.policy.object.at("spec.matchConstraints.resourceRules").is_empty().is_no();
        if is_exempt || names_nothing {
            return Answer::No;
        }
        Answer::all(self.matchers.iter().map(|matcher| matcher.covers(request)))
    }

    /// What the policy runs with, once for each. `None` if it needs parameters that aren't in view.
    pub fn parameters_for(&self, subject: &Object) -> Option<Vec<Option<&'a Object>>> {
        let reference = self.object.map(|object| object.at("spec.paramRef"));
        if !self.policy.object.at("spec.paramKind").is_set() || reference.is_some_and(|it| !it.is_set()) {
            return Some(vec![None]);
        }
        let is_meant = |candidate: &&Object| reference.is_none_or(|it| refers_to(it, candidate, subject));
        let found: Vec<_> = self.parameters.iter().copied().filter(is_meant).map(Some).collect();
        (!found.is_empty()).then_some(found)
    }
}

fn refers_to(reference: Field, candidate: &Object, subject: &Object) -> bool {
    let namespace = reference.get("namespace").raw().or(subject.namespace());
    let has_no_namespace = candidate.namespace().is_none() && !is_namespaced(candidate).is_yes();
    let is_picked = match (reference.get("name").raw(), Selector::of(reference.get("selector"))) {
        (Some(name), _) => same_text(name, candidate.name().unwrap_or_default()),
        (_, Some(selector)) => selector.matches(&Labels::of(candidate.at("metadata.labels"))),
        _ => Answer::No,
    };
    is_picked.is_yes() && (has_no_namespace || candidate.is_in(namespace).is_yes())
}
