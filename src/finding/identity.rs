//! What makes two findings the same one, for `--new-only`, baselines and fingerprints alike.

use foldhash::HashMap;

use super::{Finding, Occurrence};
use crate::text;

/// It holds no path, line or position in a list, so it outlives moves, renames and reordering.
/// Several occurrences may share one, and are then told apart by their number.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FindingId {
    pub rule: String,
    pub cluster: Option<String>,
    pub object: Option<String>,
    pub field: String,
}

impl FindingId {
    pub fn of(finding: &Finding, occurrence: &Occurrence) -> Self {
        Self {
            rule: finding.rule.clone(),
            cluster: occurrence.cluster.clone(),
            object: occurrence.object.as_ref().map(ToString::to_string),
            field: occurrence.lasting_field.clone(),
        }
    }
}

/// Gives each finding a fingerprint: a digest of its id, and of how many before it have that id.
pub fn fingerprint_all(findings: &mut [Finding]) {
    const DIGITS: usize = 32;
    let mut counts = HashMap::default();
    for finding in findings {
        // A finding has one fingerprint, however many clusters it is found in.
        let FindingId { rule, object, field, .. } = FindingId::of(finding, &finding.occurrences[0]);
        let parts = [rule, object.unwrap_or_default(), field];
        let count = counts.entry(parts.clone()).and_modify(|count| *count += 1).or_insert(1_usize);
        finding.fingerprint = text::digest(parts.into_iter().chain([count.to_string()]))[..DIGITS].to_owned();
    }
}
