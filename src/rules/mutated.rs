//! Shows the rules a bundle as the MutatingAdmissionPolicies leave it.

use foldhash::{HashMap, HashSet};

use super::stored::identity;
use super::{Context, POLICY_PREFIX, submissions};
use crate::finding::{Draft, Report};
use crate::kube::policy::{Binding, Mutation, PolicySource, Submission};
use crate::manifest::{Bundle, Object, Place};
use crate::schema::merging;

/// Which form of the objects a family of rules is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// As the deploy tool sends them.
    Sent,
    Stored,
    /// With each workload's template as its pods will be.
    Running,
}

pub struct Mutated {
    pub(super) stored: Bundle,
    pub(super) running: Bundle,
    /// By [`Object::key`].
    effects: HashMap<usize, Effect>,
}

/// The effect of the policies on one object and on its pods.
#[derive(Default)]
pub(super) struct Effect {
    /// The policies that change the object.
    mutators: Vec<Object>,
    /// Whether one of those may not apply after all.
    is_in_doubt: bool,
    /// Each policy whose effect we can't work out, and why.
    pub unknown: Vec<(String, String)>,
    refusals: Vec<Refusal>,
    /// The object's position in the bundle.
    position: usize,
}

struct Refusal {
    policy: String,
    message: String,
    subject: Place,
    code: Place,
    is_of_a_peer: bool,
}

pub(super) const SAME_CLUSTER: &str = "the policy is in force in the same cluster (--facts would settle it)";

impl Mutated {
    /// `None` if no mutating policy is in force, as in nearly every cluster.
    pub fn of(cx: &Context) -> Option<Self> {
        let bindings =
            Some(cx.cluster.policy_bindings(cx.cluster_bundles, true)).filter(|it| !it.is_empty())?;
        let mut effects: HashMap<_, Effect> = HashMap::default();
        let whole = cx.bundle.objects().iter().enumerate().filter(|(_, object)| !object.is_fragment());
        effects
            .extend(whole.map(|(position, object)| (object.key(), Effect { position, ..Effect::default() })));
        let mut mutate = |object: &Object, of_pods: bool| {
            let submission =
                if of_pods { submissions::of_pods(cx, object) } else { Some(submissions::own(cx, object)) };
            let changed = submission
                .zip(effects.get_mut(&object.key()))
                .and_then(|(it, effect)| effect.add(cx, &it, &bindings));
            changed.unwrap_or_else(|| object.clone())
        };
        let stored = cx.bundle.with_each(|object| mutate(object, false));
        let running = stored.with_each(|object| mutate(object, true));
        Some(Self { stored, running, effects })
    }

    pub(super) fn effect_on(&self, object: &Object) -> Option<&Effect> {
        self.effects.get(&object.key())
    }

    /// The object with its template as its pods will be.
    pub(super) fn running<'m>(&'m self, object: &'m Object) -> &'m Object {
        self.effect_on(object).map_or(object, |effect| &self.running.objects()[effect.position])
    }

    pub(super) fn is_wholly_known(&self) -> bool {
        self.effects.values().all(|effect| effect.unknown.is_empty())
    }

    /// The names of the policies that change something.
    pub fn mutators(&self) -> impl Iterator<Item = &str> {
        self.effects.values().flat_map(|effect| &effect.mutators).filter_map(Object::name)
    }

    /// Runs a rule on the mutated objects. `unchanged` holds its findings on the objects without the
    /// policies.
    pub fn check(
        &self,
        rule: fn(&Context, &mut Report),
        cx: &Context,
        unchanged: Report,
        report: &mut Report,
    ) {
        rule(cx, report);
        let after: HashSet<_> = report.drafts.iter().map(identity).collect();
        let (anyway, corrected): (Vec<_>, Vec<_>) =
            unchanged.drafts.into_iter().partition(|it| after.contains(&identity(it)));
        let before: HashSet<_> = anyway.iter().map(identity).collect();
        for draft in report.drafts.iter_mut().filter(|draft| !before.contains(&identity(draft))) {
            let Some((policy, is_in_doubt)) = self.mutator_of(draft) else { continue };
            draft.also(policy, "after this policy has changed what is written").fix(None);
            draft.only_if(is_in_doubt.then(|| format!("{policy} applies to it")));
        }
        for mut draft in corrected {
            if let Some((policy, true)) = self.mutator_of(&draft) {
                draft.only_if([format!("{policy} doesn't apply, and correct it")]);
                report.drafts.push(draft);
            }
        }
    }

    /// The first policy that changes an object of the finding, and whether it may not apply.
    fn mutator_of(&self, draft: &Draft) -> Option<(&Object, bool)> {
        let effects = draft.labels.iter().filter_map(|(spot, _)| self.effect_on(spot.place()?.object()));
        effects.filter_map(|effect| Some((effect.mutators.first()?, effect.is_in_doubt))).next()
    }
}

impl Effect {
    /// Runs the policies on `submission`, and returns the object if they change it.
    fn add<'a>(
        &mut self,
        cx: &Context,
        submission: &Submission<'a>,
        bindings: &'a [Binding<'a>],
    ) -> Option<Object> {
        let object = submission.object;
        let shape = |path: &[&str]| match submission.workload {
            Some(_) => merging::in_pod(path),
            None => merging::in_object(object, cx.cluster.definition_of(object).map(|it| it.value), path),
        };
        let mutation = Mutation::of(submission, bindings, &shape);
        self.mutators.extend(mutation.changed_by.iter().map(|policy| policy.object.clone()));
        self.is_in_doubt |= mutation.is_in_doubt;
        self.unknown
            .extend(mutation.unknown.into_iter().map(|(policy, why)| (policy.name().to_owned(), why)));
        self.refusals.extend(mutation.refusals.into_iter().map(|(binding, code, error)| Refusal {
            policy: binding.policy.name().to_owned(),
            message: format!(
                "{} will be refused: the mutation can't run: {error}",
                submissions::in_words(submission)
            ),
            subject: submission.root().place(),
            code: code.place.clone(),
            is_of_a_peer: binding.standing == PolicySource::Peer,
        }));
        mutation.object
    }

    pub(super) fn report_refusals(&self, report: &mut Report) {
        for refusal in &self.refusals {
            let draft = report
                .breaks(&refusal.message)
                .at(&refusal.subject, "a mutating policy applies to this")
                .also(&refusal.code, "and this fails to run on it")
                .only_if(refusal.is_of_a_peer.then_some(SAME_CLUSTER))
                .help("set the field that the mutation needs, or guard it with a match condition");
            draft.rule = Some(format!("{POLICY_PREFIX}{}", refusal.policy));
        }
    }
}
