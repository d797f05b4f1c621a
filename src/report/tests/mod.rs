mod ci;
mod formats;
mod guards;
mod secrets;

use std::sync::Arc;

use super::{Format, Root, Style, write};
use crate::finding::{Finding, Label, Outcome, Severity};
use crate::source::{Location, Source, SourceKind};
use crate::yaml::Span;

fn file(name: &str, text: &str) -> Arc<Source> {
    Source::new(name.into(), SourceKind::Disk, text.to_owned())
}

fn label_at(source: &Arc<Source>, span: Span, message: &str) -> Label {
    Label { location: Location { source: source.clone(), span }, message: message.to_owned(), rendered: None }
}

/// A label on the first occurrence of `needle`.
fn label(source: &Arc<Source>, needle: &str, message: &str) -> Label {
    let start = source.text().find(needle).unwrap();
    label_at(source, Span::new(start, start + needle.len()), message)
}

fn finding(primary: Label) -> Finding {
    Finding {
        rule: "some-rule".to_owned(),
        severity: Severity::Error,
        message: "it breaks".to_owned(),
        primary,
        related: Vec::new(),
        condition: None,
        help: None,
        fix: None,
        object: None,
        occurrences: Vec::new(),
        common_cause: None,
        fingerprint: "0123abcd".to_owned(),
    }
}

fn outcome(findings: Vec<Finding>) -> Outcome {
    Outcome { findings, ..Outcome::default() }
}

fn written(format: Format, outcome: &Outcome, style: Style) -> String {
    let mut out = Vec::new();
    write(format, outcome, Default::default(), style, &Root::new("/repository".as_ref(), None), &mut out)
        .unwrap();
    String::from_utf8(out).unwrap()
}

fn pretty(findings: Vec<Finding>) -> String {
    written(Format::Pretty, &outcome(findings), Style::default())
}
