//! Cuts the lines round a group of marks, and makes them safe to show: clipped, masked, escaped.

use std::ops::RangeInclusive;

use super::grouping::Mark;
use crate::report::{escape, plain};
use crate::secrets::{MASK, Secrets};
use crate::source::{Position, Source};
use crate::yaml::Span;

const LINES_BEFORE: usize = 2;
const LINES_AFTER: usize = 1;

pub struct Excerpt<'a> {
    /// `file:line:column` of the mark that matters most.
    pub header: String,
    pub first_line: usize,
    pub text: String,
    pub underlines: Vec<Underline<'a>>,
}

pub struct Underline<'a> {
    /// In the excerpt's text, and within one line of it.
    pub span: Span,
    /// Marks on one spot share an underline.
    pub messages: Vec<&'a str>,
    pub is_primary: bool,
}

impl<'a> Excerpt<'a> {
    /// `marks` is a group: not empty, of one source, and in the order of its text.
    pub fn cut(marks: &[Mark<'a>], line_bytes: usize, secrets: &Secrets) -> Self {
        let lead = marks.iter().min_by_key(|mark| mark.rank).unwrap_or(&marks[0]).location;
        let source = &lead.source;
        let Position { line, column } = lead.start();
        let lines = with_context(source, marks[0].line, marks[marks.len() - 1].line);
        let mut excerpt = Self {
            header: plain(&format!("{}:{line}:{column}", source.title())).into_owned(),
            first_line: *lines.start(),
            text: String::new(),
            underlines: Vec::new(),
        };
        let mut remaining = marks;
        for line in lines {
            let (marks, later) = remaining.split_at(remaining.partition_point(|mark| mark.line <= line));
            remaining = later;
            let whole = source.line_span(line);
            let shown = clip(source.text(), whole, marks.first().map(|mark| mark.location.span), line_bytes);
            if shown.start > whole.start {
                excerpt.text.push('…');
            }
            let offsets = excerpt.copy(source.text(), shown, &secrets.within(source, shown));
            for mark in marks {
                excerpt.underline(mark, &offsets);
            }
            excerpt.text.push_str(if shown.end < whole.end { "…\n" } else { "\n" });
        }
        excerpt
    }

    /// Appends the `shown` part of `text`.
    fn copy(&mut self, text: &str, shown: Span, hidden: &[Span]) -> Offsets {
        let mut offsets = Vec::with_capacity(shown.end - shown.start + 1);
        let mut hidden = hidden.iter().peekable();
        let mut at = shown.start;
        while let Some(character) = text[at..shown.end].chars().next() {
            offsets.push((at, self.text.len()));
            if let Some(secret) = hidden.next_if(|secret| secret.start <= at) {
                self.text.push_str(MASK);
                at = secret.end;
                continue;
            }
            match character {
                '\t' => self.text.push('\t'),
                _ => escape::push_plain(&mut self.text, character),
            }
            at += character.len_utf8();
        }
        offsets.push((shown.end, self.text.len()));
        Offsets(offsets)
    }

    fn underline(&mut self, mark: &Mark<'a>, offsets: &Offsets) {
        let span = offsets.translate(mark.location.span);
        let is_primary = mark.rank == 0;
        match self.underlines.last_mut() {
            Some(same) if same.span == span => {
                same.is_primary |= is_primary;
                if !same.messages.contains(&mark.message) {
                    same.messages.push(mark.message);
                }
            }
            _ => self.underlines.push(Underline { span, messages: vec![mark.message], is_primary }),
        }
    }
}

/// For each character or mask of a line, and for its end: the offsets in source and excerpt.
struct Offsets(Vec<(usize, usize)>);

impl Offsets {
    /// Widens a span to whole characters and masks, and ends it with the line.
    fn translate(&self, span: Span) -> Span {
        let start = self.0.partition_point(|&(source, _)| source <= span.start).saturating_sub(1);
        let end = self.0.partition_point(|&(source, _)| source < span.end).clamp(start, self.0.len() - 1);
        Span::new(self.0[start].1, self.0[end].1)
    }
}

/// Context stops at a blank line or a separator, beyond which it would be about something else.
fn with_context(source: &Source, first: usize, last: usize) -> RangeInclusive<usize> {
    let is_context = |&line: &usize| {
        let text = source.line_span(line).of(source.text());
        !text.trim_start().is_empty() && !text.starts_with("---")
    };
    let before = (1..first).rev().take(LINES_BEFORE).take_while(is_context).count();
    let after = (last + 1..=source.line_count()).take(LINES_AFTER).take_while(is_context).count();
    first - before..=last + after
}

/// At most `limit` bytes of a line: its start, unless that would cut `focus` off.
fn clip(text: &str, line: Span, focus: Option<Span>, limit: usize) -> Span {
    let boundary = |offset: usize| (0..=offset).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let wanted = focus.map_or(0, |focus| focus.start.saturating_sub(limit / 2));
    let start = wanted.min(line.end.saturating_sub(limit)).max(line.start);
    Span::new(boundary(start), boundary(line.end.min(start + limit)))
}
