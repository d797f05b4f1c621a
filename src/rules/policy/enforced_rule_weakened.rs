use std::collections::{BTreeMap, BTreeSet};

use crate::finding::{Attempt, Means, Report, Severity};
use crate::text;

pub fn check(attempts: &[Attempt], report: &mut Report) {
    let mut by_line = BTreeMap::new();
    for attempt in attempts {
        let line = (attempt.location.source.name(), attempt.location.span);
        by_line.entry(line).or_insert((attempt, BTreeSet::new())).1.insert(&attempt.id);
    }
    for (Attempt { means, location, .. }, ids) in by_line.into_values() {
        let (what, verb) = match means {
            Means::Level => ("this level", "lower"),
            Means::Exclude => ("this exclusion", "keep a file from"),
            Means::Ignore => ("this ignore", "hide a finding of"),
            Means::Baseline => ("a baseline", "accept a finding of"),
            Means::Exception => ("this PolicyException", "exempt anything from"),
        };
        report
            .add(Severity::Warning, format!("{what} can't {verb} what is enforced: {}", text::some_of(ids)))
            .at(location, "it has no effect on that")
            .help("fix the finding, or ask for an exception under `ignore` in the enforced config");
    }
}
