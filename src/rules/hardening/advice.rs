//! Gives one warning for all the weaknesses that a rule finds in one object.

use crate::finding::{Report, Severity};
use crate::manifest::Field;
use crate::text::distinct;

/// More lines than this would bury the finding; the help still covers them all.
const LINES_SHOWN: usize = 8;

pub struct Weakness<'a> {
    pub field: Field<'a>,
    pub problem: String,
    pub remedy: String,
}

impl<'a> Weakness<'a> {
    pub fn new(field: Field<'a>, problem: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { field, problem: problem.into(), remedy: remedy.into() }
    }
}

/// Reports nothing if there is no weakness.
pub fn advise<'a>(report: &mut Report, headline: String, weaknesses: impl IntoIterator<Item = Weakness<'a>>) {
    let weaknesses: Vec<_> = weaknesses.into_iter().collect();
    let Some((first, others)) = weaknesses.split_first() else { return };
    report
        .add(Severity::Warning, headline)
        .at(first.field, &first.problem)
        .also_each(others.iter().take(LINES_SHOWN).map(|other| (other.field.place(), other.problem.clone())))
        .help(distinct(weaknesses.iter().map(|weakness| weakness.remedy.as_str())).join("\n"));
}
