//! What puts a policy in force: for which requests, with which parameters, and to what effect.

use foldhash::HashMap;

use super::definition::Body;
use super::evaluation::Evaluation;
use super::matching::Matcher;
use super::{Action, Exception, Judgement, Policy, Submission};
use crate::kube::admission::Request;
use crate::kube::cel::Resources;
use crate::kube::defaults::stored;
use crate::kube::resources::is_namespaced;
use crate::kube::{Labels, Selector, kinds};
use crate::manifest::{Answer, Field, Object};

/// The namespaces that Kyverno's chart excludes by default.
const SPARED_BY_KYVERNO: [&str; 4] = ["kube-system", "kube-public", "kube-node-lease", "kyverno"];

pub(super) const UNSURE_MATCH: &str = "whether it applies depends on who applies it, or on its namespace or labels (--facts or --namespace may tell)";

/// Where a policy comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PolicySource {
    /// `--policy`, or the config.
    Named,
    /// The bundle itself.
    Own,
    /// Another bundle that is deployed to the cluster.
    Peer,
    Live,
}

pub struct Binding<'a> {
    pub policy: &'a Policy,
    pub standing: PolicySource,
    /// `None` for a policy that needs none, as it is Kyverno's or the user named it.
    pub object: Option<&'a Object>,
    pub exceptions: Vec<&'a Exception>,
    matchers: Vec<Matcher<'a>>,
    /// The parameters that the binding picks for a request in any namespace.
    shared_parameters: Vec<&'a Object>,
    parameters_by_namespace: HashMap<Option<&'a str>, Vec<&'a Object>>,
}

impl<'a> Binding<'a> {
    /// `candidates` are the known objects of the policy's `paramKind`.
    pub fn new(
        policy: &'a Policy,
        standing: PolicySource,
        object: Option<&'a Object>,
        candidates: &[&'a Object],
    ) -> Self {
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
        Self {
            policy,
            standing,
            object,
            exceptions: Vec::new(),
            matchers,
            shared_parameters,
            parameters_by_namespace,
        }
    }

    pub fn actions(&self) -> Option<Field<'a>> {
        self.object.map(|object| object.at("spec.validationActions"))
    }

    /// The action of a ValidatingAdmissionPolicy's binding. Kyverno's policies state their own.
    pub fn action(&self) -> Option<Action> {
        self.actions().map_or(Some(Action::Deny), Action::strongest)
    }

    /// Whether the selectors and resource rules match `request`. That is `submission`'s own,
    /// or a variant of it.
    pub fn covers(&self, submission: &Submission, request: &Request) -> Answer {
        let of_own = match &self.policy.body {
            // Policies don't apply to policies and bindings, so that those can always be repaired.
            Body::Program(_)
                if kinds::ADMISSION_POLICY.groups.contains(&request.group)
                    && request.resource.plural.contains("admissionpolic") =>
            {
                Answer::No
            }
            Body::Rules(rules) => rules.covers(submission, request),
            _ if !self.policy.object.at("spec.matchConstraints.resourceRules").is_empty().is_no() => {
                Answer::No
            }
            Body::Validating(policy) => self.matchers[0].covers(&policy.as_matched(submission, request)),
            Body::Program(_) => {
                return Answer::all(self.matchers.iter().map(|matcher| matcher.covers(request)));
            }
        };
        if of_own.is_no() {
            return Answer::No;
        }
        let is_spared = self.standing != PolicySource::Named
            && SPARED_BY_KYVERNO.iter().any(|it| submission.is_in(it).is_yes());
        let in_its_namespace = match self.policy.namespace() {
            Some(_) if request.resource.namespaced.is_no() => Answer::No,
            // A policy without a namespace lands in whichever one it is applied to.
            Some(None) if self.standing == PolicySource::Named => Answer::Yes,
            Some(namespace) => submission.object.is_in(namespace),
            None => Answer::Yes,
        };
        of_own.and(in_its_namespace).and(if is_spared { Answer::Unknown } else { Answer::Yes })
    }

    /// Runs the policy on a request that the binding [covers](Self::covers), or may cover.
    pub fn judge(
        &self,
        submission: &Submission<'a>,
        applies: Answer,
        cluster: &dyn Resources,
    ) -> Judgement<'a> {
        let judgement = match &self.policy.body {
            Body::Validating(policy) => policy.judge(self, submission, cluster),
            Body::Rules(rules) => rules.judge(self, submission),
            Body::Program(program) => {
                let Some(action) = self.action() else { return Judgement::default() };
                let Some(all) = self.parameters_for(submission.object) else {
                    return Judgement::unknown("its parameters are not in the input or the facts");
                };
                let mut judgement = Judgement::default();
                for parameters in all {
                    let mut evaluation = Evaluation::of(submission, self.policy.fails_closed());
                    evaluation.is_given_a_secret |= parameters.is_some_and(|it| it.is(kinds::SECRET));
                    evaluation.scope.bind("params", &parameters.map(stored).unwrap_or_default());
                    let mut own = evaluation.run(program);
                    own.violations.iter_mut().for_each(|violation| violation.parameters = parameters);
                    judgement.add(own);
                }
                judgement.with_action(action)
            }
        };
        judgement.provided(applies, UNSURE_MATCH)
    }

    /// The parameter object for each run of the policy. `None` if it needs parameters and we can't find any.
    pub(super) fn parameters_for(&self, subject: &'a Object) -> Option<Vec<Option<&'a Object>>> {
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
