//! Runs a program's conditions and validations on one request.

use serde_json::Value;

use super::program::{Code, Program, Validation};
use super::{Judgement, Submission, Violation};
use crate::kube::cel::{Evaluated, Scope};
use crate::manifest::{Answer, Step, is_placeholder};
use crate::text::on_one_line;

pub(super) const NEEDS_PLACEHOLDER: &str = "it needs the value of a placeholder";

pub(super) struct Evaluation<'s, 'a> {
    pub submission: &'s Submission<'a>,
    pub scope: Scope<'s>,
    /// Whether a condition that can't run refuses the object.
    pub conditions_fail_closed: bool,
    /// Whether a validation that can't run refuses the object.
    pub validations_fail_closed: bool,
    /// Whether the object or the parameters are a Secret.
    pub is_given_a_secret: bool,
    /// The message for a validation that has none of its own.
    pub message: Option<&'s str>,
    /// Kyverno stops at the first validation that fails, so a later one may rely on it.
    pub stops_early: bool,
}

/// Why an expression gave neither true nor false.
pub(super) enum Undecided {
    Error(String),
    Unknown(String),
}

pub(super) fn truth(evaluated: Evaluated) -> Result<bool, Undecided> {
    match value(evaluated)? {
        Value::Bool(holds) => Ok(holds),
        Value::String(text) if is_placeholder(&text) => Err(Undecided::Unknown(NEEDS_PLACEHOLDER.to_owned())),
        _ => Err(Undecided::Error("its result is not true or false".to_owned())),
    }
}

pub(super) fn value(evaluated: Evaluated) -> Result<Value, Undecided> {
    match evaluated {
        Evaluated::Value(value) => Ok(value),
        Evaluated::Error(message) => Err(Undecided::Error(message)),
        Evaluated::Unknown(what) => Err(Undecided::Unknown(format!("it needs {what}"))),
        Evaluated::OverBudget => Err(Undecided::Unknown("it may pass the server's cost limit".to_owned())),
    }
}

pub(super) fn evaluate(code: &Code, scope: &Scope) -> Evaluated {
    code.compiled
        .as_ref()
        .map_or_else(|_| Evaluated::Unknown("an expression that compiles".into()), |it| scope.evaluate(it))
}

/// Whether all of `conditions` hold. A false one wins over an unknown one, and that over an error.
pub(super) fn all_hold<'c>(conditions: &'c [Code], scope: &Scope) -> Result<bool, (&'c Code, Undecided)> {
    let mut result = Ok(true);
    for code in conditions {
        match (truth(evaluate(code, scope)), &result) {
            (Ok(false), _) => return Ok(false),
            (Err(why), Ok(_)) | (Err(why @ Undecided::Unknown(_)), _) => result = Err((code, why)),
            _ => {}
        }
    }
    result
}

impl<'s, 'a> Evaluation<'s, 'a> {
    pub fn of(submission: &'s Submission<'a>, fails_closed: bool) -> Self {
        Self {
            submission,
            scope: submission.scope(),
            conditions_fail_closed: fails_closed,
            validations_fail_closed: fails_closed,
            is_given_a_secret: submission.kind() == "Secret",
            message: None,
            stops_early: false,
        }
    }

    pub fn run(self, program: &'a Program) -> Judgement<'a> {
        if !program.compiles() {
            return Judgement::unknown("the policy doesn't compile");
        }
        let evaluation = Self { scope: program.within(self.scope), ..self };
        match all_hold(&program.conditions, &evaluation.scope) {
            Ok(true) => evaluation.validate(program),
            Err((_, Undecided::Unknown(why))) => evaluation.validate(program).provided(Answer::Unknown, &why),
            Err((code, Undecided::Error(_))) if evaluation.conditions_fail_closed => {
                Judgement { violations: evaluation.violations(code, None), unknown: None }
            }
            _ => Judgement::default(),
        }
    }

    fn validate(&self, program: &'a Program) -> Judgement<'a> {
        let mut judgement = Judgement::default();
        for validation in &program.validations {
            let may_be_unreached = self.stops_early && !judgement.violations.is_empty();
            let counts_errors = self.validations_fail_closed && !may_be_unreached;
            match truth(evaluate(&validation.test, &self.scope)) {
                Ok(true) => {}
                Err(Undecided::Error(_)) if !counts_errors => {}
                Err(Undecided::Unknown(why)) => _ = judgement.unknown.get_or_insert(why),
                _ => {
                    let found = self.violations(&validation.test, Some(validation));
                    judgement.violations.extend(found.into_iter().filter(|it| counts_errors || !it.is_error));
                }
            }
        }
        judgement
    }

    /// The violations behind `code`, which is false or fails.
    fn violations(&self, code: &'a Code, validation: Option<&Validation>) -> Vec<Violation<'a>> {
        let Some(blame) = code.compiled.as_ref().ok().and_then(|it| self.scope.blame(it, "object")) else {
            return Vec::new();
        };
        // Text that an expression makes of a Secret may hold its values.
        let is_secret =
            || self.is_given_a_secret || self.scope.resources.is_some_and(|it| it.has_given_a_secret());
        let violation = |path: &[Step], message, is_error| {
            let admitted = self.submission.admitted();
            Violation {
                is_error,
                whole: admitted.field_at(&blame.whole),
                may_be_of_the_old: !admitted.old.is_null() && admitted.leaves_out_of_old(path),
                ..Violation::new(&code.place, message, admitted.field_at(path))
            }
        };
        let culprits = blame.culprits.iter().map(|culprit| match truth(culprit.outcome.clone()) {
            Err(Undecided::Error(message)) => {
                violation(&culprit.path, if is_secret() { "an error".to_owned() } else { message }, true)
            }
            _ => {
                let expression = validation.and_then(|it| it.message_expression.as_ref());
                let computed =
                    expression.and_then(|code| culprit.scope.message(code.compiled.as_ref().ok()?));
                let computed = computed.filter(|_| !is_secret());
                violation(
                    &culprit.path,
                    computed.unwrap_or_else(|| self.written_message(code, validation)),
                    false,
                )
            }
        });
        culprits.collect()
    }

    fn written_message(&self, code: &Code, validation: Option<&Validation>) -> String {
        let written = validation.and_then(|it| it.message.as_deref()).or(self.message);
        match written.filter(|text| !text.trim().is_empty()) {
            Some(text) => on_one_line(text),
            None => format!("failed expression: {}", on_one_line(code.source())),
        }
    }
}
