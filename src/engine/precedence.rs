//! One mistake gives one finding, from the most specific rule.

use std::sync::LazyLock;

use foldhash::HashSet;

use super::merge::RawFinding;
use crate::finding::{Finding, Label, Severity};
use crate::rules;

/// Rules that state in general terms what a rule of `values` may say better, most general last.
const GENERAL: [&str; 4] = ["api-refuses", "invalid-value", "wrong-type", "missing-field"];

/// Rules that also fire when a field only seems to be missing, because it is misspelt or misplaced.
const MISS_FIELDS: [&str; 3] = ["api-refuses", "mount-invalid", "name-format"];

/// `None` for a rule that takes no part. A repeated key says nothing about the value that wins.
fn generality(rule: &str) -> Option<usize> {
    static VALUES: LazyLock<HashSet<&str>> =
        LazyLock::new(|| rules::named("values").map(|it| it.id).collect());
    let is_of_values = || rule != "duplicate-key" && VALUES.contains(rule);
    GENERAL.iter().position(|id| *id == rule).map(|position| position + 1).or(is_of_values().then_some(0))
}

/// An object that is applied before its operator is ready gets the finding that ranks first.
fn wait_rank(finding: &Finding) -> Option<usize> {
    match (finding.rule.as_str(), finding.severity) {
        ("crd-not-ready", Severity::Note) => Some(2),
        ("crd-not-ready", _) => Some(0),
        ("webhook-not-ready", _) => Some(1),
        _ => None,
    }
}

fn spot(label: &Label) -> (String, usize) {
    (label.location.source.name(), label.location.span.start)
}

pub fn keep_most_specific(raw_findings: &mut Vec<RawFinding>) {
    let key = |raw: &RawFinding| raw.object.as_ref().map(|object| object.key());
    let (mut fields, mut spots, mut undecodable) =
        (HashSet::default(), HashSet::default(), HashSet::default());
    let (mut waiting, mut explained) = (HashSet::default(), HashSet::default());
    for raw in raw_findings.iter() {
        let finding = &raw.finding;
        if let Some(generality) = generality(&finding.rule) {
            fields.insert((key(raw), finding.occurrences[0].field.clone(), generality));
            spots.insert(spot(&finding.primary));
        }
        explained.extend(raw.explains.iter().map(|field| (key(raw), field.clone())));
        waiting.extend(wait_rank(finding).map(|rank| (key(raw), rank)));
        if finding.rule == "unknown-field" {
            undecodable.insert(key(raw));
        }
    }
    raw_findings.retain(|raw| {
        let (finding, rule) = (&raw.finding, raw.finding.rule.as_str());
        let is_said_better =
            |better| fields.contains(&(key(raw), finding.occurrences[0].field.clone(), better));
        // The server, too, reports missing fields only if the object has no unknown ones.
        let may_follow =
            MISS_FIELDS.contains(&rule) && raw.points_at_a_collection && undecodable.contains(&key(raw));
        // A syntax finding has no object, so only the text can tell that it is the same mistake.
        let repeats_syntax = rule == "syntax" && spots.contains(&spot(&finding.primary));
        let waits_anyway =
            (0..wait_rank(finding).unwrap_or_default()).any(|it| waiting.contains(&(key(raw), it)));
        let field = finding.occurrences[0].field.as_str();
        let is_explained = !explained.is_empty()
            && raw.explains.is_empty()
            && [Some(field), field.rsplit_once('.').map(|(parent, _)| parent)]
                .into_iter()
                .flatten()
                .any(|field| explained.contains(&(key(raw), field.to_owned())));
        !(may_follow
            || is_explained
            || waits_anyway
            || repeats_syntax
            || (0..generality(rule).unwrap_or_default()).any(is_said_better))
    });
}
