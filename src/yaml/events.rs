//! Reads one YAML document from libyaml's events.

use std::{
    io::{BufReader, Read},
    panic,
};

use libyaml_safer::{Encoding, Error, EventData, MappingStyle, Mark, Parser, ScalarStyle, SequenceStyle};

use super::{
    Span, Tree, Value,
    builder::{Builder, Collection},
    problem::Problem,
    scalar,
    split::BYTE_ORDER_MARK,
    stand_ins::Patched,
};

/// libyaml widens all that it is handed to four bytes a character, so it gets a little at a time.
const CHUNK_BYTES: usize = 8 << 10;
const STANDARD_TAG_PREFIX: &str = "tag:yaml.org,2002:";

/// Reads the first document in `piece`. Like kubectl, it ignores whatever follows that.
pub fn read(text: &str, piece: Span) -> Result<Option<Tree>, Problem> {
    let body = piece.of(text).trim_start_matches(BYTE_ORDER_MARK);
    let start = piece.end - body.len();
    // libyaml-safer has assertions where the original returns errors.
    panic::catch_unwind(|| {
        Reader {
            text: &text[..piece.end],
            start,
            patched: Patched::new(body),
            builder: Builder::new(piece),
            flow_depth: 0,
        }
        .run()
    })
    .unwrap_or_else(|_| Err(Problem::at("the YAML parser cannot read this document", text, start)))
}

struct Reader<'a> {
    /// The whole text up to the document's end.
    text: &'a str,
    start: usize,
    patched: Patched<'a>,
    builder: Builder,
    flow_depth: usize,
}

impl Reader<'_> {
    fn run(mut self) -> Result<Option<Tree>, Problem> {
        let body = self.patched.text.clone();
        // kubectl ends the last line, which shows in a block scalar.
        let line_end: &[u8] = if body.ends_with('\n') { b"" } else { b"\n" };
        let mut parser = Parser::new();
        parser.set_encoding(Encoding::Utf8);
        parser.set_input(BufReader::with_capacity(
            CHUNK_BYTES.min(body.len() + 1),
            body.as_bytes().chain(line_end),
        ));
        loop {
            let event = parser.parse().map_err(|error| self.explain(&error))?;
            let span = Span::new(self.offset(event.start_mark), self.offset(event.end_mark));
            match event.data {
                EventData::StreamStart { .. } | EventData::DocumentStart { .. } => {}
                EventData::DocumentEnd { .. } | EventData::StreamEnd => {
                    return Ok(self.builder.finish());
                }
                EventData::Alias { anchor } => self.builder.alias(&anchor, span)?,
                EventData::Scalar { anchor, tag, value, style, .. } => {
                    self.scalar(value, style, tag.as_deref(), anchor, span)?;
                }
                EventData::SequenceStart { anchor, style, .. } => {
                    self.flow_depth += usize::from(style == SequenceStyle::Flow);
                    self.builder.open(Collection::Seq, span, anchor)?;
                }
                EventData::MappingStart { anchor, style, .. } => {
                    self.flow_depth += usize::from(style == MappingStyle::Flow);
                    self.builder.open(Collection::Map, span, anchor)?;
                }
                EventData::SequenceEnd => self.close("]", span)?,
                EventData::MappingEnd => self.close("}", span)?,
            }
        }
    }

    fn close(&mut self, bracket: &str, span: Span) -> Result<(), Problem> {
        self.flow_depth = self.flow_depth.saturating_sub(1);
        self.builder.close((span.of(self.text) == bracket).then_some(span.end))
    }

    fn scalar(
        &mut self,
        text: String,
        style: ScalarStyle,
        tag: Option<&str>,
        anchor: Option<String>,
        mut span: Span,
    ) -> Result<(), Problem> {
        match style {
            ScalarStyle::Plain => self.check_plain(&text, span)?,
            ScalarStyle::DoubleQuoted => self.check_escapes(span)?,
            ScalarStyle::Literal | ScalarStyle::Folded => span = self.trim_block(&text, span),
            _ => {}
        }
        let mut text = self.patched.restore(text, style == ScalarStyle::DoubleQuoted);
        let is_implicit = tag.is_none() && style == ScalarStyle::Plain;
        let tag = tag.and_then(|tag| tag.strip_prefix(STANDARD_TAG_PREFIX));
        if text == "<<" && (is_implicit || tag == Some("merge")) && self.builder.expects_key() {
            self.builder.merge_key();
            return Ok(());
        }
        let mismatch = |tag| Problem::new(format!("this value is not a valid !!{tag}"), span);
        if tag == Some("binary") {
            text = scalar::binary(&text).ok_or_else(|| mismatch("binary"))?;
        }
        let value = match tag {
            Some(tag) => scalar::tagged(tag, &text).ok_or_else(|| mismatch(tag))?,
            None if is_implicit => scalar::untagged(&text),
            None => Value::Str(&text),
        };
        self.builder.scalar(value, span, anchor)
    }

    fn check_plain(&self, text: &str, span: Span) -> Result<(), Problem> {
        if self.patched.is_hidden_tag(text) {
            return Err(Problem::new("a `!` starts a tag, which cannot hold a comma: quote the value", span));
        }
        if self.flow_depth > 0 && text.contains('?') {
            return Err(Problem::new(
                "inside `[ ]` or `{ }`, kubectl needs quotes round a value that holds `?`",
                span,
            ));
        }
        Ok(())
    }

    fn check_escapes(&self, span: Span) -> Result<(), Problem> {
        let written = span.of(self.text).as_bytes();
        let mut escaped = None;
        for at in memchr::memchr_iter(b'\\', written) {
            if escaped == Some(at) {
                continue;
            }
            escaped = Some(at + 1);
            if written.get(at + 1) == Some(&b'/') {
                let escape = Span::new(span.start + at, span.start + at + 2);
                return Err(Problem::new("kubectl accepts the escape `\\/` only in JSON: write `/`", escape));
            }
        }
        Ok(())
    }

    /// libyaml's span runs on through the blank lines after a block scalar.
    fn trim_block(&self, value: &str, span: Span) -> Span {
        let mut written = span.of(self.text);
        if value.trim_ascii().is_empty() {
            written = written.split('#').next().unwrap_or(written);
        }
        Span::new(span.start, span.start + written.trim_ascii_end().len())
    }

    fn offset(&self, mark: Mark) -> usize {
        self.start + self.patched.original_offset(mark.index as usize)
    }

    fn explain(&self, error: &Error) -> Problem {
        let body = &self.text[self.start..];
        let Some(mark) = error.problem_mark() else {
            // Only a refused character comes without a position.
            let refused = |c: char| {
                (c.is_control() && !matches!(c, '\t' | '\n' | '\r' | '\u{85}'))
                    || matches!(c, '\u{fffe}' | '\u{ffff}')
            };
            return Problem::at(error.problem(), self.text, self.start + body.find(refused).unwrap_or(0));
        };
        // An error at the very end belongs on the last line with text, not on the next separator.
        let found = match self.offset(mark) {
            end if end == self.text.len() => self.start + body.trim_ascii_end().len(),
            found => found,
        };
        let opened = error.context_mark().map_or(found, |mark| self.offset(mark));
        Problem::from_parser(error, self.text, found, opened)
    }
}
