//! Decides which of a finding's labels share an excerpt, and the order of the excerpts.

use std::iter;
use std::sync::Arc;

use crate::finding::Finding;
use crate::source::{Location, Source, SourceKind};

/// Labels that are further apart get separate excerpts.
const MAX_LINES_APART: usize = 6;

pub struct Mark<'a> {
    pub location: &'a Location,
    pub line: usize,
    pub message: &'a str,
    /// Its place in the finding's own order, where 0 is the line at fault.
    pub rank: usize,
}

/// Each group is in the order of its text, and the one with the line at fault comes first.
pub fn groups(finding: &Finding, line_bytes: usize) -> Vec<Vec<Mark<'_>>> {
    let labelled = iter::once(&finding.primary).chain(&finding.related).flat_map(|label| {
        let rendered = label.rendered.iter().map(|location| (location, "as rendered"));
        iter::once((&label.location, label.message.as_str())).chain(rendered)
    });
    let mut marks: Vec<_> = labelled
        .enumerate()
        .map(|(rank, (location, message))| Mark { location, line: location.start().line, message, rank })
        .collect();
    marks.sort_by_key(|mark| (text_identity(&mark.location.source), mark.location.span));

    let mut groups: Vec<Vec<Mark>> = Vec::new();
    for mark in marks {
        match groups.last_mut() {
            Some(group) if belongs(&mark, group, line_bytes) => group.push(mark),
            _ => groups.push(vec![mark]),
        }
    }
    groups.sort_by_key(|group| group.iter().map(|mark| mark.rank).min());
    groups
}

/// Tells whether two sources are the same text. Files are compared by path, as one may be read twice. Renders
/// are compared by address, as one chart may have several.
fn text_identity(source: &Arc<Source>) -> (&std::path::Path, &SourceKind, Option<*const Source>) {
    let rendering = (source.kind == SourceKind::Rendered).then_some(Arc::as_ptr(source));
    (&source.path, &source.kind, rendering)
}

fn belongs(mark: &Mark, group: &[Mark], line_bytes: usize) -> bool {
    let source = &mark.location.source;
    let is_near = group.last().is_some_and(|last| {
        text_identity(&last.location.source) == text_identity(source)
            && mark.line.abs_diff(last.line) <= MAX_LINES_APART
    });
    // A long line is clipped around its first mark, so this mark must be close enough to that one to show.
    let line = source.line_span(mark.line);
    let first_on_line = group.iter().rev().take_while(|other| other.line == mark.line).last();
    is_near
        && first_on_line.is_none_or(|first| {
            line.end - line.start <= line_bytes
                || mark.location.span.start - first.location.span.start < line_bytes / 2
        })
}
