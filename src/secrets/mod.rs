//! Finds the secrets of the input, and keeps them out of all that is printed.
//!
//! An excerpt is masked by position: [`document`] says which text of a file is secret. A message
//! has no positions, so it is searched for the values themselves. It may quote any part of a value
//! that is written near its subject ([`quotes`]), and the whole of one that a template or a patch
//! carried there from anywhere in the input ([`known`]).

mod credential;
mod derived;
mod document;
mod forms;
mod known;
mod parsed;
mod quotes;
mod render;
mod unparsed;

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;

pub use credential::{is_credential, names_credential};
pub use render::RenderInputs;

use self::document::{Hidden, merged};
use self::known::Known;
use self::quotes::Quotes;
use crate::source::{Location, Source, SourceKind};
use crate::yaml::{self, Node, Span};

/// Always the same length, so that not even a value's length shows.
pub const MASK: &str = "********";

/// How many values on each side of a finding's line count as near. Without a limit, each finding
/// in a long List would be compared with all of its secrets.
const NEAR_VALUES: usize = 4;
/// The same for the text that is written in the open.
const NEAR_BYTES: usize = 4096;

/// The secrets of one run.
#[derive(Default)]
pub struct Secrets {
    known: Known,
    /// A document is examined when it is first quoted, and only then. The key is a source's address.
    sources: Mutex<HashMap<usize, Arc<Pieces>>>,
}

struct Pieces {
    /// Keeps its address from being reused.
    source: Arc<Source>,
    /// What is hidden is relative to the piece.
    all: Vec<(Span, OnceLock<Hidden>)>,
}

impl Pieces {
    fn at(&self, offset: usize) -> Option<(Span, &Hidden)> {
        let (span, hidden) = self.all.get(self.all.partition_point(|(span, _)| span.end <= offset))?;
        let examine = || Hidden::in_document(span.of(self.source.text()));
        (span.start <= offset).then(|| (*span, hidden.get_or_init(examine)))
    }
}

/// Masks the texts that are about one subject.
pub struct Mask<'a> {
    known: &'a Known,
    near: Quotes,
    /// What a build copied out of a Secret. It stays secret where it has become a name or a label.
    copied: Quotes,
}

impl Mask<'_> {
    /// `None` if `text` quotes no secret.
    pub fn masked(&self, text: &str) -> Option<String> {
        let mut spans = self.known.spans_in(text, self.near.clear_text());
        spans.extend(self.near.spans_in(text, |word| self.known.is_name(word)));
        spans.extend(self.copied.spans_in(text, |_| false));
        (!spans.is_empty()).then(|| replace(text, spans))
    }

    pub fn apply(&self, text: &mut String) {
        if let Some(masked) = self.masked(text) {
            *text = masked;
        }
    }
}

impl Secrets {
    /// Each of `objects` comes with the text that it is written in. `values` are those of charts.
    pub fn of(objects: &[(Node, &str)], values: &[&Arc<Source>]) -> Self {
        Self { known: Known::of(objects, values), sources: Mutex::default() }
    }

    fn pieces(&self, source: &Arc<Source>) -> Arc<Pieces> {
        let split = || {
            let all = yaml::pieces(source.text()).into_iter().map(|span| (span, OnceLock::new()));
            Arc::new(Pieces { source: source.clone(), all: all.collect() })
        };
        let mut sources = self.sources.lock().unwrap_or_else(PoisonError::into_inner);
        sources.entry(Arc::as_ptr(source).addr()).or_insert_with(split).clone()
    }

    /// For the texts of a finding that points at `locations`.
    pub fn mask<'l>(&self, locations: impl IntoIterator<Item = &'l Location>) -> Mask<'_> {
        let (mut near, mut copied) = (Quotes::default(), Quotes::default());
        for Location { source, span } in locations {
            let path = source.name();
            near.add_clear(&path, Span::new(0, path.len()), &[]);
            for copy in source.copied_secrets_in(*span) {
                copied.add(copy.of(source.text()).trim_matches(['"', '\'']), true);
            }
            let pieces = self.pieces(source);
            // A parser may stop at the very end of the text.
            let Some((piece, hidden)) =
                pieces.at(span.start).or_else(|| pieces.at(span.start.checked_sub(1)?))
            else {
                continue;
            };
            let text = piece.of(source.text());
            let (start, end) = (span.start - piece.start, span.end.saturating_sub(piece.start));
            let window = Span::new(start.saturating_sub(NEAR_BYTES), text.len().min(start + NEAR_BYTES));
            let next = hidden.values.partition_point(|(at, _)| at.end < start);
            for (at, value) in hidden.values[next.saturating_sub(NEAR_VALUES)..].iter().take(2 * NEAR_VALUES)
            {
                near.add(value, at.start <= end && start <= at.end);
            }
            // What a renderer printed in the clear may still have come from a secret.
            if source.kind != SourceKind::Rendered && !(near.is_empty() && self.known.is_empty()) {
                near.add_clear(text, window, &hidden.spans);
            }
        }
        Mask { known: &self.known, near, copied }
    }

    /// `text`, without what a template has made of any secret.
    pub fn without_derived(&self, text: &str) -> String {
        replace(text, self.known.derived_spans_in(text))
    }

    /// Whether anything is masked on the lines of `location`, or within `lines` of them.
    pub fn are_near(&self, location: &Location, lines: usize) -> bool {
        let source = &location.source;
        let first = location.start().line.saturating_sub(lines).max(1);
        let last = source.line_count().min(location.end().line + lines);
        (first..=last).any(|line| !self.within(source, source.line_span(line)).is_empty())
    }

    /// What to mask of `shown`, a part of one line: in order, disjoint, and without outer spaces.
    pub fn within(&self, source: &Arc<Source>, shown: Span) -> Vec<Span> {
        let text = source.text();
        let pieces = self.pieces(source);
        let mut spans: Vec<_> = source.copied_secrets_in(shown).collect();
        if let Some((piece, hidden)) = pieces.at(shown.start) {
            let first = hidden.spans.partition_point(|span| piece.start + span.end <= shown.start);
            let moved = hidden.spans[first..].iter().map(|span| shift(*span, piece.start));
            spans.extend(moved.take_while(|span| span.start < shown.end));
        }
        // A value may begin before the part that is shown, or end after it.
        let around = widened(text, shown, known::MAX_BYTES);
        let clear = if source.kind == SourceKind::Rendered { "" } else { around.of(text) };
        spans.extend(
            self.known.spans_in(around.of(text), clear).into_iter().map(|it| shift(it, around.start)),
        );
        spans.extend(credential::in_other_syntaxes(around.of(text)).map(|it| shift(it, around.start)));
        let overlapping = merged(spans).into_iter().filter(|it| it.start < shown.end && shown.start < it.end);
        overlapping
            .filter_map(|span| trimmed(text, Span::new(shown.start.max(span.start), shown.end.min(span.end))))
            .collect()
    }
}

/// Shows nothing of what it knows.
impl fmt::Debug for Secrets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secrets")
    }
}

fn replace(text: &str, spans: Vec<Span>) -> String {
    let mut masked = text.to_owned();
    merged(spans).iter().rev().for_each(|span| masked.replace_range(span.start..span.end, MASK));
    masked
}

fn shift(span: Span, by: usize) -> Span {
    Span::new(span.start + by, span.end + by)
}

/// `span`, with about `bytes` more of its line on each side.
fn widened(text: &str, span: Span, bytes: usize) -> Span {
    let goes_on = |(at, character): &(usize, char)| *character != '\n' && *at < bytes;
    let width = |(_, character): (usize, char)| character.len_utf8();
    let before: usize = text[..span.start].chars().rev().enumerate().take_while(goes_on).map(width).sum();
    let after: usize = text[span.end..].chars().enumerate().take_while(goes_on).map(width).sum();
    Span::new(span.start - before, span.end + after)
}

fn trimmed(text: &str, span: Span) -> Option<Span> {
    let rest = span.of(text).trim_ascii_start();
    let start = span.end - rest.len();
    (!rest.is_empty()).then(|| Span::new(start, start + rest.trim_ascii_end().len()))
}
