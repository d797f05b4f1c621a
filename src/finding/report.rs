//! Where a rule puts its findings, and what it could not check.

use super::{Draft, Severity, Spot, Unchecked, UncheckedCode};
use crate::manifest::Object;

/// What one rule has to say about one bundle.
#[derive(Default)]
pub struct Report {
    pub drafts: Vec<Draft>,
    /// What the rule would have needed to say more.
    pub lacked: Vec<(UncheckedCode, &'static str)>,
    pub unchecked: Vec<Unchecked>,
    /// The names of the mutating policies that changed something.
    pub mutators: Vec<String>,
    /// Whether its findings hold only if both versions are deployed as we rendered them.
    pub compares_versions: bool,
}

/// A finding that still needs its line.
#[must_use]
pub struct Unplaced<'a> {
    report: &'a mut Report,
    severity: Severity,
    message: String,
}

impl Report {
    pub fn add(&mut self, severity: Severity, message: impl Into<String>) -> Unplaced<'_> {
        Unplaced { report: self, severity, message: message.into() }
    }

    /// Something breaks. It is an error until [`Draft::only_if`] gives it a condition.
    pub fn breaks(&mut self, message: impl Into<String>) -> Unplaced<'_> {
        self.add(Severity::Error, message)
    }

    pub fn lacks_facts(&mut self, what: &'static str) {
        self.lacks(UncheckedCode::NeedsFacts, what);
    }

    pub fn lacks_schema(&mut self, object: &Object) {
        let file = object.written_at().source.name();
        let reason = format!("no schema is known for {object} ({})", object.identity().api_version);
        self.unchecked.push(Unchecked { code: UncheckedCode::NoSchema, file, reason });
    }

    pub fn not_evaluated(&mut self, object: &Object, reason: String) {
        let file = object.written_at().source.name();
        self.unchecked.push(Unchecked { code: UncheckedCode::NotEvaluated, file, reason });
    }

    pub fn absorb(&mut self, other: Self) {
        self.drafts.extend(other.drafts);
        self.unchecked.extend(other.unchecked);
        other.lacked.into_iter().for_each(|(code, what)| self.lacks(code, what));
    }

    pub fn lacks_previous(&mut self) {
        self.lacks(UncheckedCode::NeedsPrevious, "the old version (--base or --previous)");
    }

    fn lacks(&mut self, code: UncheckedCode, what: &'static str) {
        if !self.lacked.contains(&(code, what)) {
            self.lacked.push((code, what));
        }
    }
}

impl<'a> Unplaced<'a> {
    pub fn at(self, place: impl Into<Spot>, label: impl Into<String>) -> &'a mut Draft {
        let drafts = &mut self.report.drafts;
        let position = drafts.len();
        drafts.push(Draft {
            rule: None,
            severity: self.severity,
            message: self.message,
            labels: vec![(place.into(), label.into())],
            conditions: Vec::new(),
            help: None,
            remedy: None,
            bundle: None,
            cause: None,
            common_cause: None,
            explains: Vec::new(),
            whole: None,
        });
        &mut drafts[position]
    }
}
