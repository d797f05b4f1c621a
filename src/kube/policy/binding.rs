//! What puts a policy in force: for which requests, with which parameters, and to what effect.

use foldhash::HashMap;

use super::Policy;
use super::matching::Matcher;
use crate::kube::admission::Request;
use crate::kube::resources::is_namespaced;
use crate::kube::{Labels, Selector, kinds};
use crate::manifest::{Answer, Field, Object};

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
    /// The parameters that it picks for a request in any namespace.
    shared_parameters: Vec<&'a Object>,
    parameters_by_namespace: HashMap<Option<&'a str>, Vec<&'a Object>>,
}

impl<'a> Binding<'a> {
    /// `candidates` are the objects in view that are of the policy's `paramKind`.
    pub fn new(policy: &'a Policy, object: Option<&'a Object>, candidates: &[&'a Object]) -> Self {
        let fields = object.map(|it| it.at("spec.matchResources")).into_iter();
        let matchers = fields.chain([policy.object.at("spec.matchConstraints")]).map(Matcher::of).collect();
        let reference = object.map(|object| object.at("spec.paramRef"));
        let (mut shared_parameters, mut parameters_by_namespace) =
            (Vec::new(), HashMap::<_, Vec<_>>::default());
        for &candidate in
            candidates.iter().filter(|it| reference.is_none_or(|reference| picks(reference, it)))
        {
            if reference.is_none() || (candidate.namespace().is_none() && !is_namespaced(candidate).is_yes())
            {
                shared_parameters.push(candidate);
            } else {
                parameters_by_namespace.entry(candidate.namespace()).or_default().push(candidate);
            }
        }
        Self { policy, object, matchers, shared_parameters, parameters_by_namespace }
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
    pub fn parameters_for(&self, subject: &'a Object) -> Option<Vec<Option<&'a Object>>> {
        let reference = self.object.map(|object| object.at("spec.paramRef"));
        if !self.policy.object.at("spec.paramKind").is_set() || reference.is_some_and(|it| !it.is_set()) {
            return Some(vec![None]);
        }
        let namespace = reference.and_then(|it| it.get("namespace").raw()).or(subject.namespace());
        let local = self.parameters_by_namespace.get(&namespace).into_iter().flatten();
        let found: Vec<_> = self.shared_parameters.iter().chain(local).copied().map(Some).collect();
        (!found.is_empty()).then_some(found)
    }
}

fn picks(reference: Field, candidate: &Object) -> bool {
    match reference.get("name").raw() {
        Some(name) => candidate.name() == Some(name),
        None => Selector::of(reference.get("selector"))
            .is_some_and(|selector| selector.matches(&Labels::of(candidate.at("metadata.labels"))).is_yes()),
    }
}
