//! Findings in each output format, and the closing summary.

mod ci_location;
pub mod diff;
mod escape;
mod github;
mod gitlab;
mod json;
mod junit;
mod markdown;
mod markup;
mod page;
mod paint;
mod pretty;
mod prose;
mod recognise;
mod sarif;
mod short;
mod summary;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::str::FromStr;

pub use ci_location::Root;
pub use escape::plain;
pub use markup::{code as markdown_code, text as markdown_text};
pub use prose::occurrences;
pub use recognise::is_report;
pub use summary::write_summary;

use crate::diff::Diff;
use crate::finding::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pretty,
    Short,
    Json,
    Github,
    Sarif,
    Gitlab,
    Junit,
    Markdown,
}

const FORMATS: [(&str, Format); 8] = [
    ("pretty", Format::Pretty),
    ("short", Format::Short),
    ("json", Format::Json),
    ("github", Format::Github),
    ("sarif", Format::Sarif),
    ("gitlab", Format::Gitlab),
    ("junit", Format::Junit),
    ("markdown", Format::Markdown),
];

impl FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = FORMATS.iter().find(|(known, _)| *known == name);
        found.map(|&(_, format)| format).ok_or_else(|| {
            let known = FORMATS.map(|(known, _)| known).join(", ");
            format!("unknown format `{}`: choose one of {known}", plain(name))
        })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub color: bool,
    /// The terminal's width. Without one, no prose is wrapped.
    pub width: Option<usize>,
}

/// The parts of the Markdown summary other than the findings.
#[derive(Clone, Copy, Default)]
pub struct Review<'a> {
    pub verdict: Verdict,
    /// What could not be done as asked.
    pub failures: &'a [String],
    pub diff: Option<&'a Diff>,
}

#[derive(Clone, Copy, Default)]
pub enum Verdict {
    Passed,
    #[default]
    Failed,
    Incomplete,
}

impl Verdict {
    fn in_words(self) -> &'static str {
        match self {
            Self::Passed => "Passed.",
            Self::Failed => "Failed.",
            Self::Incomplete => "Incomplete.",
        }
    }
}

/// Writes the findings. The summary is separate, because it goes to stderr.
pub fn write(
    format: Format,
    outcome: &Outcome,
    review: Review,
    style: Style,
    root: &Root,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        Format::Pretty => pretty::write(outcome, style, out),
        Format::Short => short::write(outcome, out),
        Format::Json => json::write(outcome, out),
        Format::Github => github::write(outcome, root, out),
        Format::Sarif => sarif::write(outcome, root, out),
        Format::Gitlab => gitlab::write(outcome, root, out),
        Format::Junit => junit::write(outcome, root, out),
        Format::Markdown => markdown::write(outcome, review, root, out),
    }
}
