//! `# kubehazard: ignore[rule-id] reason`, and the lines that each such comment covers.

use std::sync::{Arc, LazyLock};

use foldhash::HashMap;
use regex::Regex;

use crate::source::{Location, Source};
use crate::yaml::{self, Node, Span};

static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)(?:^|[ \t])(#[ \t]*kubehazard:[ \t]*ignore\b(?:[ \t]*\[([^\]\n]*)\])?)")
        .expect("the pattern is valid")
});

struct Comment {
    ids: Vec<String>,
    span: Span,
    /// The line that it applies to: its own if it follows code, else the next that is not blank or a comment.
    line: usize,
    /// The document that it applies to as a whole, if it stands at the top of one.
    document: Option<Span>,
    /// Text in a string may be an inline patch, or somebody else's file.
    is_in_string: bool,
}

struct InFile {
    /// In the order of their lines.
    all: Vec<Comment>,
    /// Each document that a comment opens, in order, with that comment's position.
    openers: Vec<(Span, usize)>,
}

/// The comments of each file, read when first needed.
#[derive(Default)]
pub struct Comments(HashMap<String, InFile>);

impl Comments {
    fn of(&mut self, source: &Source) -> &InFile {
        self.0.entry(source.title()).or_insert_with(|| {
            let all = read(source);
            let openers =
                all.iter().enumerate().filter_map(|(position, it)| Some((it.document?, position))).collect();
            InFile { all, openers }
        })
    }

    /// The ids that cover `location` through its document, or also `by_line`.
    pub fn covering(&mut self, location: &Location, by_line: bool) -> Vec<(String, Location)> {
        let at = location.span.start;
        let InFile { all, openers } = self.of(&location.source);
        let openers = &openers[openers.partition_point(|(document, _)| document.end <= at)..];
        let of_document =
            openers.iter().take_while(|(document, _)| document.start <= at).map(|(_, it)| &all[*it]);
        let line = (by_line && !all.is_empty()).then(|| location.start().line);
        let from_line = &all[all.partition_point(|comment| Some(comment.line) < line)..];
        let of_line = from_line.iter().take_while(|comment| Some(comment.line) == line);
        ids(of_document.chain(of_line), &location.source)
    }

    pub fn all_in(&mut self, source: &Arc<Source>) -> Vec<(String, Location)> {
        ids(self.of(source).all.iter().filter(|comment| !comment.is_in_string), source)
    }
}

fn ids<'a>(comments: impl Iterator<Item = &'a Comment>, source: &Arc<Source>) -> Vec<(String, Location)> {
    let located = |comment: &'a Comment| {
        comment.ids.iter().map(|id| (id.clone(), Location { source: source.clone(), span: comment.span }))
    };
    comments.flat_map(located).collect()
}

pub fn may_be_in(source: &Source) -> bool {
    source.text().contains("kubehazard:")
}

fn read(source: &Source) -> Vec<Comment> {
    let text = source.text();
    if !may_be_in(source) {
        return Vec::new();
    }
    let (pieces, trees) = (yaml::pieces(text), yaml::parse(text));
    let roots: Vec<_> = trees.iter().flatten().map(|tree| tree.root()).collect();
    let is_blank = |line: &str| {
        let line = line.strip_prefix("---").unwrap_or(line).trim();
        line.is_empty() || line.starts_with('#')
    };
    let is_blank_at = |line: &usize| is_blank(source.line_span(*line).of(text));
    let comments = COMMENT.captures_iter(text).filter_map(|found| {
        let span = found.get(1).map(|whole| Span::new(whole.start(), whole.end()))?;
        let listed = found.get(2).map_or("", |ids| ids.as_str());
        let own_line = source.position(span.start).line;
        let line = (own_line..=source.line_count()).find(|line| !is_blank_at(line)).unwrap_or(own_line);
        let start = source.line_span(line).start;
        let piece = pieces.get(pieces.partition_point(|piece| piece.end <= start));
        let opens = |piece: &&Span| {
            line > own_line && text.get(piece.start..start).is_some_and(|above| above.lines().all(is_blank))
        };
        let root = roots.get(roots.partition_point(|root| root.span().end <= span.start));
        Some(Comment {
            ids: listed.split(',').map(|id| id.trim().to_owned()).collect(),
            span,
            line,
            document: piece.filter(opens).copied(),
            is_in_string: root.is_some_and(|root| is_in_scalar(*root, span.start)),
        })
    });
    comments.collect()
}

fn is_in_scalar(node: Node, offset: usize) -> bool {
    let children = || node.items().chain(node.entries().map(|(_, value)| value));
    let holds = node.span().start <= offset && offset < node.span().end;
    holds && (node.as_str().is_some() || children().any(|child| is_in_scalar(child, offset)))
}
