//! A finding in words. It quotes no source lines, so no Secret needs masking.

use std::iter;

use foldhash::HashSet;

use super::{Root, plain};
use crate::finding::{Finding, Occurrence, Severity, Unchecked};

const MAX_OCCURRENCES_NAMED: usize = 10;

/// The headline, each place, the condition and the help, as inert lines.
pub fn text(finding: &Finding, root: &Root) -> String {
    let mut lines = vec![finding.message.clone()];
    for label in iter::once(&finding.primary).chain(&finding.related) {
        lines.push(joined(&[&root.locate(&label.location).to_string(), &label.message]));
    }
    lines.extend(finding.condition.iter().map(|condition| format!("condition: {condition}")));
    lines.extend(occurrences(finding).map(|bundles| format!("found in: {bundles}")));
    if let Some(help) = &finding.help {
        lines.extend(format!("help: {help}").lines().map(str::to_owned));
    }
    lines.iter().map(|line| plain(line)).collect::<Vec<_>>().join("\n")
}

pub fn unchecked(unchecked: &Unchecked) -> String {
    plain(&joined(&[&unchecked.file, &unchecked.reason])).into_owned()
}

fn joined(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
}

/// Where the finding occurs, unless its file already says so.
pub fn occurrences(finding: &Finding) -> Option<String> {
    let mut seen = HashSet::default();
    let distinct: Vec<_> = finding
        .occurrences
        .iter()
        .filter(|occurrence| seen.insert((&occurrence.bundle, &occurrence.cluster)))
        .collect();
    if distinct.len() < 2 && !distinct.iter().any(|occurrence| occurrence.rendered) {
        return None;
    }
    let named = distinct.iter().take(MAX_OCCURRENCES_NAMED);
    let named = named.map(|occurrence| describe(occurrence, finding.severity)).collect::<Vec<_>>().join(", ");
    Some(match distinct.len().saturating_sub(MAX_OCCURRENCES_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    })
}

fn describe(occurrence: &Occurrence, worst: Severity) -> String {
    let mut text = occurrence.bundle.clone();
    if let Some(cluster) = &occurrence.cluster {
        text += &format!(" on cluster {cluster}");
    }
    if occurrence.severity < worst {
        text += &format!(" (as a {})", occurrence.severity);
    }
    text
}
