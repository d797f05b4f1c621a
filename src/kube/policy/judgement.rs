//! The result of running a policy on one request.

use crate::manifest::{Answer, Field, Object, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Audit,
    Warn,
    Deny,
}

impl Action {
    /// The strongest of a list of `validationActions`.
    pub fn strongest(actions: Field) -> Option<Self> {
        let known = [("Deny", Self::Deny), ("Warn", Self::Warn), ("Audit", Self::Audit)];
        known.into_iter().find(|(name, _)| actions.strings().any(|it| it == *name)).map(|(_, action)| action)
    }
}

#[derive(Default)]
pub struct Judgement<'a> {
    pub violations: Vec<Violation<'a>>,
    /// Why some part of the policy could not be evaluated.
    pub unknown: Option<String>,
}

pub struct Violation<'a> {
    /// The expression or the rule that is violated.
    pub cause: &'a Place,
    pub message: String,
    /// Whether the expression failed to run, rather than came out false.
    pub is_error: bool,
    /// The field of the object that caused the violation, or the nearest that is written.
    pub field: Field<'a>,
    /// The field that decided the expression, with all its violations taken together.
    pub whole: Field<'a>,
    /// Whether the violation may be about something that only the live object has.
    pub may_be_of_the_old: bool,
    pub action: Action,
    pub parameters: Option<&'a Object>,
}

impl<'a> Violation<'a> {
    pub fn new(cause: &'a Place, message: String, field: Field<'a>) -> Self {
        let (is_error, may_be_of_the_old) = (false, false);
        Self {
            cause,
            message,
            is_error,
            field,
            whole: field,
            may_be_of_the_old,
            action: Action::Deny,
            parameters: None,
        }
    }
}

impl<'a> Judgement<'a> {
    pub fn unknown(why: &str) -> Self {
        Self { violations: Vec::new(), unknown: Some(why.to_owned()) }
    }

    pub fn add(&mut self, other: Self) {
        self.violations.extend(other.violations);
        self.unknown = self.unknown.take().or(other.unknown);
    }

    /// Makes the result depend on whether the policy `applies`. If that is unknown, a pass is still a
    /// pass, and violations become unknown for the reason `why`.
    pub fn provided(self, applies: Answer, why: &str) -> Self {
        match applies {
            Answer::No => Self::default(),
            Answer::Unknown if !self.violations.is_empty() => Self::unknown(why),
            _ => self,
        }
    }

    pub fn with_action(mut self, action: Action) -> Self {
        self.violations.iter_mut().for_each(|violation| violation.action = action);
        self
    }
}
