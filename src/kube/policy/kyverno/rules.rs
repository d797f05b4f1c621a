//! The `validate` rules of a ClusterPolicy or a Policy, after `pkg/engine` and `pkg/autogen`.

use serde_json::Value;

use super::autogen::{Programs, is_about_pods, may_generate, template_of};
use super::pattern::{Match, Pattern};
use super::pod_security;
use super::selection::Target;
use crate::kube::admission::Request;
use crate::kube::cel::Dialect;
use crate::kube::policy::binding::UNSURE_MATCH;
use crate::kube::policy::engines::rules_of;
use crate::kube::policy::evaluation::{Evaluation, NEEDS_PLACEHOLDER};
use crate::kube::policy::program::{Program, Sources};
use crate::kube::policy::{Action, Binding, Judgement, PolicySource, Submission, Violation};
use crate::kube::workload::Workload;
use crate::manifest::{Answer, Field, Object, Place, Step};
use crate::text::on_one_line;

const AUTOGEN: &str = "pod-policies.kyverno.io/autogen-controllers";

pub struct Rules {
    rules: Vec<Rule>,
    /// The rules that we can't run, and why.
    pub unrun: Vec<(Place, String)>,
}

struct Rule {
    place: Place,
    /// The field that says what must hold.
    cause: Place,
    test: Test,
    /// Whether autogen extends the rule to the controllers of pods.
    is_generated: bool,
}

enum Test {
    Cel(Box<Programs>),
    /// One of them must hold.
    Patterns(Vec<Pattern>),
    PodSecurity,
}

fn sources(rule: Field<'_>) -> Sources<'_> {
    let cel = rule.at("validate.cel");
    Sources { holder: cel, conditions: rule.get("celPreconditions"), validations: cel.get("expressions") }
}

impl Rules {
    pub fn compile(policy: &Object) -> Self {
        let (mut rules, mut unrun) = (Vec::new(), Vec::new());
        let may_generate = may_generate(policy);
        for rule in rules_of(policy) {
            match Test::of(rule) {
                Ok((cause, test)) => {
                    let is_generated = may_generate && is_about_pods(rule);
                    rules.push(Rule { place: rule.place(), cause: cause.place(), test, is_generated });
                }
                Err(what) => {
                    let name = rule.get("name").raw().unwrap_or_default();
                    unrun.push((rule.place(), format!("its rule {name} uses {what}")));
                }
            }
        }
        Self { rules, unrun }
    }

    pub fn programs(&self) -> impl Iterator<Item = &Program> {
        self.rules
            .iter()
            .filter_map(|rule| if let Test::Cel(programs) = &rule.test { Some(&programs.own) } else { None })
    }

    pub fn covers(&self, submission: &Submission, request: &Request) -> Answer {
        // Never unknown here: `judge` takes each rule's own doubt into account.
        self.rules.iter().any(|rule| !rule.covers(submission, request).0.is_no()).into()
    }

    pub fn judge<'a>(&'a self, binding: &Binding<'a>, submission: &Submission<'a>) -> Judgement<'a> {
        let policy = &binding.policy.object;
        let takes_only_one = policy.at("spec.applyRules").raw() == Some("One");
        let mut judgement = Judgement::default();
        let mut is_first = true;
        for rule in &self.rules {
            let (applies, template) = rule.covers(submission, &submission.request);
            if applies.is_no() {
                continue;
            }
            let own = rule.judge(binding, submission, template).provided(applies, UNSURE_MATCH);
            let is_sure = !takes_only_one || (self.unrun.is_empty() && is_first);
            judgement.add(own.provided(
                if is_sure { Answer::Yes } else { Answer::Unknown },
                "an earlier rule may apply in its place",
            ));
            is_first = false;
        }
        judgement
    }
}

impl Test {
    /// The rule's test and the field that states it. The error names the feature that we can't run.
    fn of(rule: Field<'_>) -> Result<(Field<'_>, Self), String> {
        let validate = rule.get("validate");
        let mut lacking =
            ["mutate", "generate", "verifyImages", "context"].map(|key| (key, rule.get(key))).to_vec();
        lacking.extend(["deny", "foreach", "manifests", "assert"].map(|key| (key, validate.get(key))));
        lacking.push(("paramKind", validate.at("cel.paramKind")));
        if let Some((key, _)) = lacking.iter().find(|(_, field)| field.is_set()) {
            return Err(format!("`{key}`"));
        }
        if ["CREATE", "UPDATE"].iter().any(|operation| preconditions_hold(rule, operation).is_none()) {
            return Err("`preconditions`".to_owned());
        }
        let (one, any) = (validate.get("pattern"), validate.get("anyPattern"));
        if validate.get("podSecurity").is_set() {
            Ok((validate.get("podSecurity"), Self::PodSecurity))
        } else if validate.get("cel").is_set() {
            Ok((validate.get("cel"), Self::Cel(Programs::compile(sources(rule), Dialect::Kubernetes).into())))
        } else if !one.or(any).is_set() {
            Err("no test that we know".to_owned())
        } else if ["{{", "$("].iter().any(|opening| one.or(any).canonical().contains(opening)) {
            Err("variables in its pattern".to_owned())
        } else {
            let written = if one.is_set() { vec![one] } else { any.items().collect() };
            let compile = |it: &Field| Pattern::of(&it.deserialize::<Value>().unwrap_or_default(), ["", ""]);
            Ok((one.or(any), Self::Patterns(written.iter().map(compile).collect())))
        }
    }
}

/// `None` unless the preconditions test only `request.operation`. Anything else needs JMESPath.
fn preconditions_hold(rule: Field, operation: &str) -> Option<bool> {
    let holds = |condition: Field| {
        let key: String = condition.get("key").raw()?.split_whitespace().collect();
        key.strip_prefix("{{request.operation").filter(|rest| ["}}", "||'BACKGROUND'}}"].contains(rest))?;
        let value = condition.get("value");
        let is_listed = value.strings().chain(value.raw()).any(|it| it == operation);
        match condition.get("operator").raw()? {
            "Equals" | "In" | "AnyIn" | "AllIn" => Some(is_listed),
            "NotEquals" | "NotIn" | "AnyNotIn" | "AllNotIn" => Some(!is_listed),
            _ => None,
        }
    };
    let conditions = rule.get("preconditions");
    let all =
        conditions.items().chain(conditions.get("all").items()).map(holds).collect::<Option<Vec<_>>>()?;
    let any = conditions.get("any").items().map(holds).collect::<Option<Vec<_>>>()?;
    Some(!all.contains(&false) && (any.is_empty() || any.contains(&true)))
}

impl Rule {
    /// Whether the rule applies. If it does so through autogen, also gives the path of the pod's template.
    fn covers(&self, submission: &Submission, request: &Request) -> (Answer, Option<&'static str>) {
        let rule = self.place.field();
        let picks = |is_taken_for_a_pod| {
            let target = Target { submission, request, is_taken_for_a_pod };
            let is_matched = target.is_picked_by(rule.get("match"));
            if is_matched.is_no() || preconditions_hold(rule, request.operation()) == Some(false) {
                return Answer::No;
            }
            is_matched.and(!target.is_picked_by(rule.get("exclude")))
        };
        let is_wanted = |_: &&str| {
            let listed = self.place.object().annotation(AUTOGEN).raw();
            self.is_generated
                && listed.is_none_or(|listed| listed.split(',').any(|kind| kind == submission.kind()))
        };
        match (picks(false), template_of(submission).filter(is_wanted)) {
            (Answer::No, template @ Some(_)) => (picks(true), template),
            (own, _) => (own, None),
        }
    }

    fn judge<'a>(
        &'a self,
        binding: &Binding<'a>,
        submission: &Submission<'a>,
        template: Option<&'static str>,
    ) -> Judgement<'a> {
        let (rule, target) = (
            self.place.field(),
            Target { submission, request: &submission.request, is_taken_for_a_pod: false },
        );
        let name = rule.get("name").raw().unwrap_or_default();
        let prefix = template
            .map_or("", |_| if submission.kind() == "CronJob" { "autogen-cronjob-" } else { "autogen-" });
        let mut exclusions: Vec<_> = rule.at("validate.podSecurity.exclude").items().collect();
        let mut is_exempt = Answer::No;
        for exception in &binding.exceptions {
            let controls = exception.object.at("spec.podSecurity");
            match exception.covers(binding.policy, &format!("{prefix}{name}"), target) {
                Answer::Yes if controls.is_set() && matches!(self.test, Test::PodSecurity) => {
                    exclusions.extend(controls.items())
                }
                covers => is_exempt = is_exempt.or(covers),
            }
        }
        let message = rule.at("validate.message").raw().filter(|text| !text.trim().is_empty());
        let judgement = match &self.test {
            _ if is_exempt.is_yes() => Judgement::default(),
            Test::Cel(programs) => Evaluation { message, ..Evaluation::of(submission, true) }
                .run(programs.for_template(template, sources(rule))),
            Test::Patterns(patterns) => {
                let message = message
                    .map_or_else(|| format!("it doesn't fit the pattern of the rule {name}"), on_one_line);
                self.judge_patterns(patterns, submission, template, &message)
            }
            Test::PodSecurity => self.judge_pod_security(submission, &exclusions),
        };
        if judgement.violations.is_empty() {
            return judgement;
        }
        let (action, is_sure) = self.action(target);
        let is_old =
            binding.standing != PolicySource::Named && self.failed_before(submission, template, &exclusions);
        let judgement = judgement.with_action(if is_old { Action::Audit } else { action });
        judgement.provided(is_sure, UNSURE_MATCH).provided(!is_exempt, "a PolicyException may cover it")
    }

    /// Kyverno admits an update to an object that broke the rule already.
    fn failed_before(&self, submission: &Submission, template: Option<&str>, exclusions: &[Field]) -> bool {
        let validate = self.place.field().get("validate");
        let Some(old) =
            submission.old.filter(|_| validate.get("allowExistingViolations").bool() != Some(false))
        else {
            return false;
        };
        match &self.test {
            Test::Cel(_) => false,
            Test::Patterns(patterns) => {
                matches!(best_match(patterns, &submission.admitted().old, template), Match::Fails(_))
            }
            Test::PodSecurity => Workload::alone(old).is_some_and(|old| {
                pod_security::violations(self.cause.field(), exclusions, old.pod)
                    .iter()
                    .any(|(_, it)| !it.is_yes())
            }),
        }
    }

    /// The rule's failure action, and whether that is certain. It isn't if an override for some
    /// namespaces may apply.
    fn action(&self, target: Target) -> (Action, Answer) {
        let (validate, spec) = (self.place.field().get("validate"), self.place.object().at("spec"));
        let overrides =
            validate.get("failureActionOverrides").or(spec.get("validationFailureActionOverrides"));
        let picks = |entry: Field| {
            let given = ["namespaces", "namespaceSelector"].into_iter().filter(|key| entry.get(key).is_set());
            Answer::all(given.map(|key| target.has(key, entry.get(key))))
        };
        let (stated, is_sure) =
            match overrides.items().map(|it| (it.get("action"), picks(it))).find(|it| !it.1.is_no()) {
                Some(found) => found,
                None => (validate.get("failureAction").or(spec.get("validationFailureAction")), Answer::Yes),
            };
        let action = match stated.raw() {
            _ if spec.get("admission").bool() == Some(false) => Action::Audit,
            Some("Enforce" | "enforce") => Action::Deny,
            _ if spec.get("emitWarning").bool() == Some(true) => Action::Warn,
            _ => Action::Audit,
        };
        (action, is_sure)
    }

    fn judge_patterns<'a>(
        &'a self,
        patterns: &[Pattern],
        submission: &Submission<'a>,
        template: Option<&str>,
        message: &str,
    ) -> Judgement<'a> {
        let admitted = submission.admitted();
        match best_match(patterns, &admitted.value, template) {
            Match::Fails(paths) => {
                let violation = |inner: Vec<Step>| {
                    let outer = template
                        .into_iter()
                        .flat_map(|it| it.split('.'))
                        .map(|key| Step::Key(key.to_owned()));
                    let path: Vec<_> = outer.chain(inner.into_iter().rev()).collect();
                    Violation::new(&self.cause, message.to_owned(), admitted.field_at(&path))
                };
                Judgement { violations: paths.into_iter().map(violation).collect(), unknown: None }
            }
            Match::Unknown => Judgement::unknown(NEEDS_PLACEHOLDER),
            Match::Holds | Match::Skipped { .. } => Judgement::default(),
        }
    }

    fn judge_pod_security<'a>(&'a self, submission: &Submission<'a>, exclusions: &[Field]) -> Judgement<'a> {
        let Some(workload) = Workload::alone(submission.object) else {
            return Judgement::unknown("it makes no pods");
        };
        let mut judgement = Judgement::default();
        for (found, is_excused) in pod_security::violations(self.cause.field(), exclusions, workload.pod) {
            let own = Judgement {
                violations: vec![Violation::new(&self.cause, found.problem, found.field)],
                unknown: None,
            };
            judgement.add(own.provided(!is_excused, "an exclusion may allow it"));
        }
        judgement
    }
}

/// If none of `patterns` holds, the failure of the one that comes nearest.
fn best_match(patterns: &[Pattern], object: &Value, template: Option<&str>) -> Match {
    let value = template.into_iter().flat_map(|it| it.split('.')).fold(object, |value, key| &value[key]);
    let rank = |result: &Match| match result {
        Match::Holds => (0, 0),
        Match::Unknown => (1, 0),
        Match::Fails(paths) => (2, paths.len()),
        Match::Skipped { .. } => (3, 0),
    };
    patterns.iter().map(|pattern| pattern.against(value)).min_by_key(rank).unwrap_or(Match::Holds)
}
