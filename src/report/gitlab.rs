//! GitLab's Code Quality report.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Root, escape, prose};
use crate::finding::{Finding, Outcome, Severity};

pub fn write(outcome: &Outcome, root: &Root, out: &mut dyn Write) -> io::Result<()> {
    let issues: Vec<_> = outcome.findings.iter().map(|finding| issue(finding, root)).collect();
    writeln!(out, "{}", escape::json(&issues)?)
}

fn issue(finding: &Finding, root: &Root) -> Value {
    let ci_location = root.locate(&finding.primary.location);
    let severity = match finding.severity {
        Severity::Error => "critical",
        Severity::Warning => "major",
        Severity::Note => "info",
    };
    json!({
        "check_name": finding.rule,
        "description": prose::text(finding, root),
        "fingerprint": finding.fingerprint,
        "severity": severity,
        "location": {"path": ci_location.name, "lines": {"begin": ci_location.start.line, "end": ci_location.end.line}},
    })
}
