//! The format for people: a headline, labelled excerpts, and what to do about it.

mod drawing;
mod excerpt;
mod grouping;
mod wrap;

use std::io::{self, Write};

use rayon::prelude::*;

use super::{Style, paint::Ink, plain, prose::occurrences};
use crate::finding::{Finding, Outcome, Severity};
use crate::secrets::Secrets;
use drawing::ExcerptRenderer;
use excerpt::Excerpt;
use wrap::wrap;

/// In a narrower terminal, overflowing reads better than fitting.
const MIN_WIDTH: usize = 60;
const MAX_LINE_BYTES: usize = 160;
/// What a line number, the frame and two ellipses take from a line.
const GUTTER_WIDTH: usize = 11;
/// Fewer findings aren't worth another thread.
const FINDINGS_PER_TASK: usize = 20;

pub fn write(outcome: &Outcome, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let style = Style { width: style.width.map(|width| width.max(MIN_WIDTH)), ..style };
    let drawn = outcome.findings.par_chunks(FINDINGS_PER_TASK).map(|findings| {
        let mut text = Vec::new();
        write_findings(findings, &outcome.secrets, style, &mut text).map(|()| text)
    });
    drawn.collect::<Vec<_>>().into_iter().try_for_each(|text| out.write_all(&text?))
}

fn write_findings(
    findings: &[Finding],
    secrets: &Secrets,
    style: Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    let line_bytes = style.width.map_or(MAX_LINE_BYTES, |width| MAX_LINE_BYTES.min(width - GUTTER_WIDTH));
    let renderer = ExcerptRenderer::new(style);
    for finding in findings {
        write_headline(finding, style, out)?;
        for group in grouping::groups(finding, line_bytes) {
            let excerpt = Excerpt::cut(&group, line_bytes, secrets);
            out.write_all(renderer.draw(&excerpt, finding.severity)?.as_bytes())?;
        }
        write_remark("condition", finding.condition.as_deref(), style, out)?;
        write_remark("found in", occurrences(finding).as_deref(), style, out)?;
        write_remark("help", finding.help.as_deref(), style, out)?;
        let fix = finding.fix.as_ref().map(|fix| {
            format!("{} will {}", if fix.is_safe { "--fix" } else { "--fix --unsafe-fixes" }, fix.title)
        });
        write_remark("fix", fix.as_deref(), style, out)?;
        writeln!(out)?;
    }
    Ok(())
}

fn write_headline(finding: &Finding, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let tag = format!("{}[{}]", finding.severity, plain(&finding.rule));
    let mut lead = style.paint(Ink::Severity(finding.severity), &tag) + ": ";
    for line in wrap(&finding.message, style.width.map(|width| width - 2), tag.len()) {
        writeln!(out, "{lead}{}", style.paint(Ink::Bold, &line))?;
        lead = "  ".to_owned();
    }
    Ok(())
}

/// Only the first line is wrapped: those after it are there to be copied.
fn write_remark(title: &str, text: Option<&str>, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let mut lines = text.unwrap_or_default().lines();
    let Some(prose) = lines.next() else {
        return Ok(());
    };
    let indent = "  : ".len() + title.len();
    let mut wrapped = wrap(prose, style.width.map(|width| width - indent), 0).into_iter();
    let title = style.paint(Ink::Severity(Severity::Note), title);
    writeln!(out, "  {title}: {}", wrapped.next().unwrap_or_default())?;
    for line in wrapped.chain(lines.map(|line| plain(line).into_owned())) {
        writeln!(out, "{}", format!("{:indent$}{line}", "").trim_end())?;
    }
    Ok(())
}
