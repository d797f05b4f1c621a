//! One line a finding, in the form that editors and problem matchers know.

use std::io::{self, Write};

use super::plain;
use crate::finding::{Finding, Outcome};
use crate::source::Position;

pub fn write(outcome: &Outcome, out: &mut dyn Write) -> io::Result<()> {
    for Finding { rule, severity, message, primary, .. } in &outcome.findings {
        let file = primary.location.source.title();
        let Position { line, column } = primary.location.start();
        writeln!(out, "{}", plain(&format!("{file}:{line}:{column}: {severity}[{rule}]: {message}")))?;
    }
    Ok(())
}
