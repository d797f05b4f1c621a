//! GitHub Actions' workflow commands, which annotate the lines of a pull request.

use std::io::{self, Write};

use super::{Root, plain, prose};
use crate::finding::{Outcome, Severity};

pub fn write(outcome: &Outcome, root: &Root, out: &mut dyn Write) -> io::Result<()> {
    for finding in &outcome.findings {
        let command = match finding.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "notice",
        };
        write!(out, "::{command} title={}", property(&format!("kubehazard {}", finding.rule)))?;
        let ci_location = root.locate(&finding.primary.location);
        if ci_location.is_file {
            let (start, end) = (ci_location.start, ci_location.end);
            write!(out, ",file={},line={},endLine={}", property(&ci_location.name), start.line, end.line)?;
            // The runner accepts columns only within one line.
            if start.line == end.line {
                write!(out, ",col={},endColumn={}", start.column, end.column)?;
            }
        }
        writeln!(out, "::{}", data(&prose::text(finding, root)))?;
    }
    Ok(())
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    plain(&data(text).replace(':', "%3A").replace(',', "%2C")).into_owned()
}
