//! A diff for the terminal.

use std::io::{self, Write};

use super::{lines, words};
use crate::diff::{Action, Diff};
use crate::report::paint::Ink;
use crate::report::{Style, plain};
use crate::text::count;

const NAMES_IN_AN_EFFECT: usize = 20;
const LINES_OF_AN_ADDED_OBJECT: usize = 60;

pub fn write(diff: &Diff, style: Style, out: &mut dyn Write) -> io::Result<()> {
    for line in words::totals(diff).iter().map(String::as_str).chain(words::no_change(diff)) {
        writeln!(out, "{}", style.paint(Ink::Bold, &plain(line)))?;
    }
    let first = [
        ("Not compared", diff.not_compared.iter().map(words::gap).collect()),
        ("Refused", diff.refusals.iter().map(|it| it.what.clone()).collect()),
    ];
    for (title, items) in
        first.into_iter().chain(words::effects(diff, NAMES_IN_AN_EFFECT)).filter(|it| !it.1.is_empty())
    {
        writeln!(out, "\n{}", style.paint(Ink::Bold, title))?;
        items.iter().try_for_each(|item| writeln!(out, "  {}", plain(item)))?;
    }
    for change in &diff.changes {
        writeln!(out, "\n{}", style.paint(Ink::Bold, &plain(&words::heading(change, usize::MAX))))?;
        let most = if change.action == Action::Added { LINES_OF_AN_ADDED_OBJECT } else { usize::MAX };
        for line in lines::of(change, most) {
            match line.chars().next() {
                Some('-') => writeln!(out, "{}", style.paint(Ink::Removed, &line))?,
                Some('+') => writeln!(out, "{}", style.paint(Ink::Added, &line))?,
                _ => writeln!(out, "{line}")?,
            }
        }
    }
    let findings = (diff.other_findings > 0).then(|| {
        format!(
            "`kubehazard check` with this --base has {}.",
            count(diff.other_findings, "other new finding")
        )
    });
    words::folded(diff).into_iter().chain(findings).try_for_each(|line| writeln!(out, "\n{}", plain(&line)))
}
