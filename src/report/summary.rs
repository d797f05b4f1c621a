//! The closing lines: what was found, what was checked, and what was not.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use super::{Style, paint::Ink, prose};
use crate::finding::{Hidden, Outcome, Severity, UncheckedCode};
use crate::text;

pub fn write_summary(outcome: &Outcome, verbose: bool, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let mut any_unlisted = false;
    let mut missing_programs = BTreeSet::new();
    for unchecked in &outcome.unchecked {
        if !verbose && unchecked.code == UncheckedCode::NeedsProgram {
            // Print this once for each program, so drop the "(variant) " that a reason may start with.
            let reason = unchecked.reason.rsplit(") ").next().unwrap_or_default();
            if missing_programs.insert(reason) {
                writeln!(out, "{reason}")?;
            }
        } else if verbose || unchecked.code.always_shown() {
            writeln!(out, "not checked: {}", prose::unchecked(unchecked))?;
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
    let objects = text::count(outcome.objects, "object");
    let files = text::count(outcome.files, "file");
    format!("{} in {objects} from {files}.{}", found(outcome, style), not_shown(outcome.hidden))
}

fn fixable(outcome: &Outcome) -> String {
    let fixes = || outcome.findings.iter().flat_map(|finding| &finding.fix);
    match (fixes().filter(|fix| fix.is_safe).count(), fixes().filter(|fix| !fix.is_safe).count()) {
        (0, 0) => String::new(),
        (safe, 0) => format!(" --fix corrects {safe}."),
        (0, choices) => format!(" --fix --unsafe-fixes corrects {choices}."),
        (safe, choices) => format!(" --fix corrects {safe}, and {choices} more with --unsafe-fixes."),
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
    let counts = [Severity::Error, Severity::Warning, Severity::Note].into_iter().filter_map(|severity| {
        let count = outcome.count(severity);
        (count > 0).then(|| style.paint(Ink::Severity(severity), &text::count(count, &severity.to_string())))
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

/// For nouns whose plural takes more than an `s` at the end.
pub fn counted(count: usize, (one, several): (&str, &str)) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}
