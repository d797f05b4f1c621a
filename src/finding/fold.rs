//! One cause is one finding, however many lines it shows on.

use foldhash::HashMap;

use super::{Finding, Outcome};
use crate::text;

impl Outcome {
    /// Folds the findings that share a cause into the first of them. It comes last, so that each
    /// can be ignored, accepted or new on its own.
    pub fn fold_by_cause(&mut self) {
        let mut folded: Vec<(Finding, usize)> = Vec::new();
        let mut positions = HashMap::default();
        for mut finding in self.findings.drain(..) {
            let cause = finding.common_cause.as_ref().map(|cause| (cause.source.name(), cause.span));
            let key = cause.map(|cause| (finding.rule.clone(), finding.severity, cause));
            let position = key.map_or(folded.len(), |key| *positions.entry(key).or_insert(folded.len()));
            match folded.get_mut(position) {
                Some((first, others)) => {
                    first.occurrences.append(&mut finding.occurrences);
                    *others += 1;
                }
                None => folded.push((finding, 0)),
            }
        }
        for (finding, others) in folded.iter_mut().filter(|(_, others)| *others > 0) {
            let noun = if finding.occurrences[0].object.is_some() { "other object" } else { "other line" };
            finding.message += &format!(" (likewise {})", text::count(*others, noun));
        }
        self.findings = folded.into_iter().map(|(finding, _)| finding).collect();
    }
}
