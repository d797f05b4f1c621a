//! A ValidatingPolicy, after `pkg/cel/policies/vpol` and `pkg/cel/autogen`.

use std::borrow::Cow;

use serde_json::json;

use super::autogen::{Programs, template_of};
use crate::kube::admission::Request;
use crate::kube::cel::{Dialect, Resources};
use crate::kube::policy::evaluation::Evaluation;
use crate::kube::policy::program::{Program, Sources};
use crate::kube::policy::{Action, Binding, Judgement, Submission};
use crate::manifest::{Answer, Object};

const CONTROLLERS: [&str; 6] =
    ["daemonsets", "deployments", "replicasets", "statefulsets", "jobs", "cronjobs"];

pub struct Validating {
    programs: Programs,
    /// The resources that autogen extends the policy to.
    controllers: Vec<&'static str>,
    action: Action,
}

impl Validating {
    pub fn compile(policy: &Object) -> Self {
        let spec = policy.at("spec");
        let listed = spec.at("autogen.podControllers.controllers");
        let is_wanted = |name: &&str| !listed.is_set() || listed.strings().any(|it| it == *name);
        let is_only_scanned = spec.at("evaluation.admission.enabled").bool() == Some(false);
        let action = Action::strongest(spec.get("validationActions")).unwrap_or(Action::Deny);
        Self {
            programs: Programs::compile(Sources::of(spec), Dialect::Kyverno),
            controllers: CONTROLLERS
                .into_iter()
                .filter(is_wanted)
                .filter(|_| is_about_all_pods(policy))
                .collect(),
            action: if is_only_scanned { Action::Audit } else { action },
        }
    }

    pub fn program(&self) -> &Program {
        &self.programs.own
    }

    fn template_of(&self, submission: &Submission) -> Option<&'static str> {
        template_of(submission).filter(|_| self.controllers.contains(&&*submission.request.resource.plural))
    }

    /// A controller is matched as if it were a pod.
    pub fn as_matched<'r, 'a>(
        &self,
        submission: &Submission,
        request: &'r Request<'a>,
    ) -> Cow<'r, Request<'a>> {
        let mut request = Cow::Borrowed(request);
        if self.template_of(submission).is_some() {
            let pod = request.to_mut();
            (pod.group, pod.version, pod.resource.plural) = ("", "v1", "pods".to_owned());
        }
        request
    }

    pub fn judge<'a>(
        &'a self,
        binding: &Binding<'a>,
        submission: &Submission<'a>,
        cluster: &dyn Resources,
    ) -> Judgement<'a> {
        let mut evaluation =
            Evaluation { stops_early: true, ..Evaluation::of(submission, binding.policy.fails_closed()) };
        // Whatever the failure policy, a validation that can't run refuses the object.
        evaluation.validations_fail_closed = true;
        evaluation.scope.resources = Some(cluster);
        let (mut is_exempt, mut is_unsure) = (Answer::No, false);
        let (mut images, mut values) = (Vec::new(), Vec::new());
        for exception in &binding.exceptions {
            let (applies, spec) = (exception.holds_in(&evaluation.scope), exception.object.at("spec"));
            let [own_images, own_values] =
                ["images", "allowedValues"].map(|key| spec.get(key).strings().collect::<Vec<_>>());
            if own_images.is_empty() && own_values.is_empty() {
                is_exempt = is_exempt.or(applies);
            } else if applies.is_yes() {
                images.extend(own_images);
                values.extend(own_values);
            } else {
                is_unsure |= !applies.is_no();
            }
        }
        if is_exempt.is_yes() {
            return Judgement::default();
        }
        evaluation.scope.bind("exceptions", &json!({"allowedImages": images, "allowedValues": values}));
        let sources = Sources::of(binding.policy.object.at("spec"));
        let judgement = evaluation.run(self.programs.for_template(self.template_of(submission), sources));
        let applies = if is_unsure { Answer::Unknown } else { !is_exempt };
        judgement.with_action(self.action).provided(applies, "a PolicyException may cover it")
    }
}

/// Whether the policy's constraints name pods and nothing else, and pick none by name or by label.
fn is_about_all_pods(policy: &Object) -> bool {
    let constraints = policy.at("spec.matchConstraints");
    let rules: Vec<_> = constraints.get("resourceRules").items().collect();
    let [rule] = rules[..] else { return false };
    let narrowing = ["objectSelector.matchLabels", "objectSelector.matchExpressions", "excludeResourceRules"];
    narrowing
        .iter()
        .map(|path| constraints.at(path))
        .chain([rule.get("resourceNames")])
        .all(|it| !it.is_empty().is_no())
        && [("apiGroups", ""), ("apiVersions", "v1"), ("resources", "pods")]
            .iter()
            .all(|(key, only)| rule.get(key).strings().eq([*only]))
}
