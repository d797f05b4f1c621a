//! Leaves out the findings that are already known, occurrence by occurrence.

use foldhash::HashMap;

use crate::finding::{Finding, Occurrence, Outcome, Severity};

/// What an occurrence is about, with no line in it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Subject {
    rule: String,
    cluster: Option<String>,
    object: String,
    field: String,
}

impl Subject {
    fn of(finding: &Finding, occurrence: &Occurrence) -> Self {
        let object =
            occurrence.object.as_ref().map_or_else(|| occurrence.bundle.clone(), ToString::to_string);
        Self {
            rule: finding.rule.clone(),
            cluster: occurrence.cluster.clone(),
            object,
            field: occurrence.field.clone(),
        }
    }
}

/// Keeps what `old` lacks, or had only at a lower severity. An old occurrence that is gone from
/// its own bundle covers one in another, as its object has moved.
pub fn keep_new(outcome: &mut Outcome, old: &Outcome) {
    let mut known: HashMap<Subject, Vec<(&str, Severity)>> = HashMap::default();
    for finding in &old.findings {
        for occurrence in &finding.occurrences {
            known
                .entry(Subject::of(finding, occurrence))
                .or_default()
                .push((&occurrence.bundle, occurrence.severity));
        }
    }
    let before = outcome.findings.len();
    for in_any_bundle in [false, true] {
        outcome.retain_occurrences(|finding, occurrence| {
            let Some(olds) = known.get_mut(&Subject::of(finding, occurrence)) else { return true };
            let covers = |(bundle, severity): &(&str, Severity)| {
                *severity >= occurrence.severity && (in_any_bundle || *bundle == occurrence.bundle)
            };
            olds.iter().position(covers).map(|position| olds.swap_remove(position)).is_none()
        });
    }
    outcome.hidden.not_new = before - outcome.findings.len();
}
