//! JUnit XML: a test case for each finding, and for each thing that went unchecked.

use std::io::{self, Write};

use super::{Root, plain, prose, summary};
use crate::finding::{Finding, Outcome, Severity, Unchecked};

pub fn write(outcome: &Outcome, root: &Root, out: &mut dyn Write) -> io::Result<()> {
    let failures = outcome.findings.len() - outcome.count(Severity::Note);
    let errors = outcome.unchecked.iter().filter(|unchecked| unchecked.code.is_failure()).count();
    let skipped = outcome.unchecked.len() - errors;
    let tests = outcome.findings.len().max(1) + outcome.unchecked.len();
    let totals = format!(r#"name="kubehazard" tests="{tests}" failures="{failures}" errors="{errors}""#);
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, "<testsuites {totals}>")?;
    writeln!(out, r#"  <testsuite {totals} skipped="{skipped}">"#)?;
    if outcome.findings.is_empty() {
        // Jenkins fails a report that has no test case.
        let tally = format!("<system-out>{}</system-out>", xml(&summary::tally(outcome, Default::default())));
        write_case("kubehazard", "check", &tally, out)?;
    }
    for finding in &outcome.findings {
        write_finding(finding, root, out)?;
    }
    for unchecked in &outcome.unchecked {
        write_unchecked(unchecked, out)?;
    }
    writeln!(out, "  </testsuite>\n</testsuites>")
}

fn write_finding(finding: &Finding, root: &Root, out: &mut dyn Write) -> io::Result<()> {
    let ci_location = root.locate(&finding.primary.location);
    let text = xml(&prose::text(finding, root));
    let body = match finding.severity {
        Severity::Note => format!("<system-out>{text}</system-out>"),
        severity => {
            format!(r#"<failure type="{severity}" message="{}">{text}</failure>"#, line(&finding.message))
        }
    };
    // Readers merge cases of one name, and several findings can share a place.
    let name = format!("{ci_location} ({})", finding.fingerprint.get(..8).unwrap_or(&finding.fingerprint));
    write_case(&finding.rule, &name, &body, out)
}

fn write_unchecked(unchecked: &Unchecked, out: &mut dyn Write) -> io::Result<()> {
    let element = if unchecked.code.is_failure() { "error" } else { "skipped" };
    let body = format!(r#"<{element} message="{}"/>"#, line(&unchecked.reason));
    write_case("not-checked", &prose::unchecked(unchecked), &body, out)
}

fn write_case(class: &str, name: &str, body: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, r#"    <testcase classname="{}" name="{}">"#, line(class), line(name))?;
    writeln!(out, "      {body}\n    </testcase>")
}

fn line(text: &str) -> String {
    xml(&plain(text))
}

/// For text that is already free of control characters.
fn xml(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    // XML can't hold these two, even as references.
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
