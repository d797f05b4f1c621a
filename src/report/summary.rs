//! The closing lines: what was found, what was checked, and what was not.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use super::{Style, paint::Ink, plain};
use crate::finding::{Hidden, Outcome, Severity, UncheckedCode};

pub fn write_summary(outcome: &Outcome, verbose: bool, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let mut any_unlisted = false;
    let mut missing_programs = BTreeSet::new();
    for unchecked in &outcome.unchecked {
        if !verbose && unchecked.code == UncheckedCode::NeedsProgram {
            let reason = unchecked.reason.rsplit(") ").next().unwrap_or_default();
            if missing_programs.insert(reason) {
                writeln!(out, "{reason}")?;
            }
        } else if verbose || unchecked.code.always_shown() {
            let parts = ["not checked", &unchecked.file, &unchecked.reason];
            let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
            writeln!(out, "{}", plain(&parts.join(": ")))?;
        } else {
            any_unlisted = true;
        }
    }
    write!(out, "{}{}", tally(outcome, style), fixable(outcome))?;
    if !outcome.unchecked.is_empty() {
        let hint = if any_unlisted { " (see --verbose)" } else { "" };
        write!(out, " Not checked: {}{hint}.", not_checked(outcome))?;
    }
    writeln!(out)
}

/// What was found, in how much.
pub fn tally(outcome: &Outcome, style: Style) -> String {
    if outcome.files == 0 && outcome.findings.is_empty() {
        return style.paint(Ink::Bold, "Nothing was checked.");
    }
    let objects = counted(outcome.objects, ("object", "objects"));
    let files = counted(outcome.files, ("file", "files"));
    format!("{} in {objects} from {files}.{}", found(outcome, style), not_shown(outcome.hidden))
}

fn fixable(outcome: &Outcome) -> String {
    let fixes = || outcome.findings.iter().flat_map(|finding| &finding.fix);
    match (fixes().filter(|fix| fix.is_safe).count(), fixes().filter(|fix| !fix.is_safe).count()) {
        (0, 0) => String::new(),
        (safe, 0) => format!(" --fix mends {safe}."),
        (0, choices) => format!(" --fix --unsafe-fixes mends {choices}."),
        (safe, choices) => format!(" --fix mends {safe}, and {choices} more with --unsafe-fixes."),
    }
}

fn not_shown(hidden: Hidden) -> String {
    let reasons =
        [(hidden.ignored, "ignored"), (hidden.in_baseline, "in the baseline"), (hidden.not_new, "not new")];
    let counts: Vec<_> =
        reasons.iter().filter(|(count, _)| *count > 0).map(|(count, why)| format!("{count} {why}")).collect();
    if counts.is_empty() { String::new() } else { format!(" Not shown: {}.", counts.join(", ")) }
}

fn found(outcome: &Outcome, style: Style) -> String {
    if outcome.findings.is_empty() {
        return style.paint(Ink::Success, "No findings");
    }
    let severities = [
        (Severity::Error, ("error", "errors")),
        (Severity::Warning, ("warning", "warnings")),
        (Severity::Note, ("note", "notes")),
    ];
    let counts = severities.into_iter().filter_map(|(severity, nouns)| {
        let count = outcome.count(severity);
        (count > 0).then(|| style.paint(Ink::Severity(severity), &counted(count, nouns)))
    });
    counts.collect::<Vec<_>>().join(", ")
}

pub fn not_checked(outcome: &Outcome) -> String {
    let mut counts = BTreeMap::new();
    for unchecked in &outcome.unchecked {
        *counts.entry(unchecked.code).or_insert(0) += 1;
    }
    let counts = counts.into_iter().map(|(code, count)| counted(count, code.nouns()));
    counts.collect::<Vec<_>>().join(", ")
}

pub fn counted(count: usize, (one, several): (&str, &str)) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}
