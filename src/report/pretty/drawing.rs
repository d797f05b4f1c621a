//! Has miette draw one excerpt. miette sees only that excerpt, so the cost doesn't grow with the file.

use std::{error::Error, fmt, io};

use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents,
    SourceCode, SourceSpan, SpanContents,
};

use super::excerpt::{Excerpt, Underline};
use super::{GUTTER_WIDTH, wrap::wrap};
use crate::finding::Severity;
use crate::report::Style;

const MIN_LABEL_WIDTH: usize = 30;

pub struct ExcerptRenderer {
    theme: GraphicalTheme,
    width: Option<usize>,
}

impl ExcerptRenderer {
    pub fn new(style: Style) -> Self {
        let theme = if style.color { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
        Self { theme, width: style.width }
    }

    pub fn draw(&self, excerpt: &Excerpt, severity: Severity) -> io::Result<String> {
        let diagnostic = ExcerptDiagnostic {
            header: &excerpt.header,
            first_line: excerpt.first_line,
            text: &excerpt.text,
            labels: excerpt.underlines.iter().map(|underline| self.label(excerpt, underline)).collect(),
        };
        let mut drawn = String::new();
        GraphicalReportHandler::new_themed(self.theme_for(excerpt, severity))
            .without_primary_span_start()
            .with_wrap_lines(false)
            .render_report(&mut drawn, &diagnostic)
            .map_err(io::Error::other)?;
        // miette opens with a line for its own headline, which is empty here.
        Ok(drawn.lines().skip(1).flat_map(|line| [line.trim_end(), "\n"]).collect())
    }

    /// The line at fault has the colour of its severity, and the others share a neutral one.
    fn theme_for(&self, excerpt: &Excerpt, severity: Severity) -> GraphicalTheme {
        let mut theme = self.theme.clone();
        let styles = &mut theme.styles;
        let primary = match severity {
            Severity::Error => styles.error,
            Severity::Warning => styles.warning,
            Severity::Note => styles.advice,
        };
        let related = styles.highlights[0];
        styles.highlights = excerpt
            .underlines
            .iter()
            .map(|underline| if underline.is_primary { primary } else { related })
            .collect();
        theme
    }

    fn label(&self, excerpt: &Excerpt, underline: &Underline) -> LabeledSpan {
        let span = underline.span;
        let line_start = excerpt.text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
        // miette starts a label's text below the middle of its underline.
        let indent = GUTTER_WIDTH + 2 + span.start.midpoint(span.end) - line_start;
        let width = self.width.map(|width| width.saturating_sub(indent).max(MIN_LABEL_WIDTH));
        let messages = underline.messages.iter().filter(|message| !message.is_empty());
        let lines: Vec<_> = messages.flat_map(|message| wrap(message, width, 0)).collect();
        LabeledSpan::new((!lines.is_empty()).then(|| lines.join("\n")), span.start, span.end - span.start)
    }
}

#[derive(Debug)]
struct ExcerptDiagnostic<'a> {
    header: &'a str,
    first_line: usize,
    text: &'a str,
    labels: Vec<LabeledSpan>,
}

impl fmt::Display for ExcerptDiagnostic<'_> {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

impl Error for ExcerptDiagnostic<'_> {}

impl Diagnostic for ExcerptDiagnostic<'_> {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }
}

impl SourceCode for ExcerptDiagnostic<'_> {
    /// Every span gets the whole excerpt, which makes miette put all labels in one frame.
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        Ok(Box::new(MietteSpanContents::new_named(
            self.header.to_owned(),
            self.text.as_bytes(),
            (0, self.text.len()).into(),
            self.first_line - 1,
            0,
            self.text.lines().count(),
        )))
    }
}
