//! The JSON format. Its shape is a contract, so it has types of its own.

use std::io::{self, Write};

use serde::Serialize;

use super::escape;
use crate::finding::{self, Outcome, Severity, Unchecked};
use crate::manifest::Identity;
use crate::source::{Location, SourceKind};

const VERSION: u32 = 1;

pub fn write(outcome: &Outcome, out: &mut dyn Write) -> io::Result<()> {
    let report = Report {
        version: VERSION,
        findings: outcome.findings.iter().map(Finding::from).collect(),
        unchecked: &outcome.unchecked,
        summary: Summary {
            files: outcome.files,
            objects: outcome.objects,
            errors: outcome.count(Severity::Error),
            warnings: outcome.count(Severity::Warning),
            notes: outcome.count(Severity::Note),
        },
    };
    writeln!(out, "{}", escape::json(&report)?)
}

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    findings: Vec<Finding<'a>>,
    unchecked: &'a [Unchecked],
    summary: Summary,
}

#[derive(Serialize)]
struct Finding<'a> {
    rule: &'a str,
    severity: Severity,
    message: &'a str,
    help: Option<&'a str>,
    #[serde(flatten)]
    region: Region<'a>,
    object: Option<&'a Identity>,
    occurrences: Vec<Occurrence<'a>>,
    related: Vec<Related<'a>>,
    condition: Option<&'a str>,
    fix: Option<Fix<'a>>,
    fingerprint: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Region<'a> {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<&'a str>,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

#[derive(Serialize)]
struct Occurrence<'a> {
    bundle: &'a str,
    cluster: Option<&'a str>,
    object: Option<&'a Identity>,
    severity: Severity,
}

#[derive(Serialize)]
struct Related<'a> {
    #[serde(flatten)]
    region: Region<'a>,
    message: &'a str,
}

#[derive(Serialize)]
struct Fix<'a> {
    title: &'a str,
    safe: bool,
    edits: Vec<Edit<'a>>,
}

#[derive(Serialize)]
struct Edit<'a> {
    #[serde(flatten)]
    region: Region<'a>,
    text: &'a str,
}

#[derive(Serialize)]
struct Summary {
    files: usize,
    objects: usize,
    errors: usize,
    warnings: usize,
    notes: usize,
}

impl<'a> From<&'a finding::Finding> for Finding<'a> {
    fn from(finding: &'a finding::Finding) -> Self {
        let occurrences = finding.occurrences.iter().map(|occurrence| Occurrence {
            bundle: &occurrence.bundle,
            cluster: occurrence.cluster.as_deref(),
            object: occurrence.object.as_ref(),
            severity: occurrence.severity,
        });
        let related = finding
            .related
            .iter()
            .map(|label| Related { region: Region::from(&label.location), message: &label.message });
        Self {
            rule: &finding.rule,
            severity: finding.severity,
            message: &finding.message,
            help: finding.help.as_deref(),
            region: Region::from(&finding.primary.location),
            object: finding.object.as_ref(),
            occurrences: occurrences.collect(),
            related: related.collect(),
            condition: finding.condition.as_deref(),
            fix: finding.printable_fix().map(Fix::from),
            fingerprint: &finding.fingerprint,
        }
    }
}

impl<'a> From<&'a finding::Fix> for Fix<'a> {
    fn from(fix: &'a finding::Fix) -> Self {
        let edits =
            fix.edits.iter().map(|edit| Edit { region: Region::from(&edit.location), text: &edit.text });
        Self { title: &fix.title, safe: fix.is_safe, edits: edits.collect() }
    }
}

impl<'a> From<&'a Location> for Region<'a> {
    fn from(location: &'a Location) -> Self {
        let (start, end) = (location.start(), location.end());
        Self {
            file: location.source.name(),
            revision: match &location.source.kind {
                SourceKind::Revision(revision) => Some(revision),
                _ => None,
            },
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
        }
    }
}
