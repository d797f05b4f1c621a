//! Gives one warning for all the weaknesses that a rule finds in one object.

use crate::finding::{Report, Severity};
use crate::manifest::Field;
use crate::text::distinct;

/// More lines than this would bury the finding; the help still covers them all.
const LINES_SHOWN: usize = 8;

pub struct Lapse<'a> {
    pub field: Field<'a>,
    pub problem: String,
    pub remedy: String,
}

impl<'a> Lapse<'a> {
    pub fn new(field: Field<'a>, problem: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { field, problem: problem.into(), remedy: remedy.into() }
    }
}

/// Reports nothing if there is no weakness.
pub fn advise<'a>(report: &mut Report, headline: String, lapses: impl IntoIterator<Item = Lapse<'a>>) {
    let lapses: Vec<_> = lapses.into_iter().collect();
    let Some((first, others)) = lapses.split_first() else { return };
    report
        .add(Severity::Warning, headline)
        .at(first.field, &first.problem)
        .also_each(others.iter().take(LINES_SHOWN).map(|other| (other.field.place(), other.problem.clone())))
        .help(distinct(lapses.iter().map(|lapse| lapse.remedy.as_str())).join("\n"));
}
