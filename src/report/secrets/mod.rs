//! Finds the text that no excerpt may show: Secrets' values, wherever they are written.

mod parsed;
mod unparsed;

use std::cell::OnceCell;
use std::sync::Arc;

use foldhash::HashMap;

use crate::source::{Location, Source};
use crate::yaml::{self, Span};

/// Examines a document when it is first quoted, and only then.
#[derive(Default)]
pub struct Secrets {
    /// The `Arc` keeps the address that is the key from being reused.
    sources: HashMap<*const Source, (Arc<Source>, Vec<Piece>)>,
}

struct Piece {
    span: Span,
    /// Sorted, disjoint, and relative to the piece.
    hidden: OnceCell<Vec<Span>>,
}

impl Secrets {
    /// Whether anything is masked on the lines of `location`, or within `lines` of them.
    pub fn are_near(&mut self, location: &Location, lines: usize) -> bool {
        let source = &location.source;
        let first = location.start().line.saturating_sub(lines).max(1);
        let last = source.line_count().min(location.end().line + lines);
        (first..=last).any(|line| !self.within(source, source.line_span(line)).is_empty())
    }

    /// What to mask of `shown`, a part of one line: in order, disjoint, and without outer spaces.
    pub(super) fn within(&mut self, source: &Arc<Source>, shown: Span) -> Vec<Span> {
        let text = source.text();
        let (_, pieces) = self.sources.entry(Arc::as_ptr(source)).or_insert_with(|| {
            let pieces = yaml::pieces(text).into_iter().map(|span| Piece { span, hidden: OnceCell::new() });
            (source.clone(), pieces.collect())
        });
        let piece = pieces.get(pieces.partition_point(|piece| piece.span.end <= shown.start));
        let Some(piece) = piece.filter(|piece| piece.span.start <= shown.start) else {
            return Vec::new();
        };
        let base = piece.span.start;
        let hidden = piece.hidden.get_or_init(|| merged(hidden_in(piece.span.of(text))));
        hidden[hidden.partition_point(|span| base + span.end <= shown.start)..]
            .iter()
            .take_while(|span| base + span.start < shown.end)
            .filter_map(|span| {
                trimmed(text, Span::new(shown.start.max(base + span.start), shown.end.min(base + span.end)))
            })
            .collect()
    }
}

/// A CRD may run to a megabyte, and is only a schema. A second `kind` is another object.
fn is_one_definition(text: &str) -> bool {
    let starts = memchr::memmem::find_iter(text.as_bytes(), "\nkind:").map(|line_end| line_end + 1);
    let starts = text.starts_with("kind:").then_some(0).into_iter().chain(starts);
    let mut kinds = starts.filter_map(|start| text[start..].lines().next());
    kinds.next().is_some_and(|line| line.trim_end() == "kind: CustomResourceDefinition")
        && kinds.next().is_none()
}

fn hidden_in(text: &str) -> Vec<Span> {
    if is_one_definition(text) {
        return Vec::new();
    }
    let mut hidden = Vec::new();
    let mut covered = 0;
    let mut after_secret = false;
    for tree in yaml::parse(text).iter().flatten() {
        let root = tree.root();
        // A lost `---` lets one object's keys override another's, and then the tree misleads.
        let lost_kind = tree.overridden().any(|value| parsed::names_secret(Some(value)));
        if lost_kind || !(root.is_map() || root.is_seq()) {
            continue;
        }
        hidden.extend(unparsed::hidden_in(text, Span::new(covered, root.span().start), after_secret));
        let values = parsed::hidden_in(text, tree);
        after_secret = !values.is_empty();
        hidden.extend(values);
        covered = root.span().end;
    }
    hidden.extend(unparsed::hidden_in(text, Span::new(covered, text.len()), after_secret));
    hidden
}

fn merged(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_unstable();
    spans.dedup_by(|next, kept| {
        let overlaps = next.start <= kept.end;
        if overlaps {
            kept.end = kept.end.max(next.end);
        }
        overlaps
    });
    spans
}

fn trimmed(text: &str, span: Span) -> Option<Span> {
    let rest = span.of(text).trim_ascii_start();
    let start = span.end - rest.len();
    (!rest.is_empty()).then(|| Span::new(start, start + rest.trim_ascii_end().len()))
}

/// Suppression comments stay readable, because findings point at them.
fn is_directive(comment: &str) -> bool {
    comment.strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with("kubehazard:"))
}
