//! SARIF 2.1.0, with all that GitHub's code scanning requires.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Root, ci_location::CiLocation, escape, plain, prose};
use crate::finding::{Finding, Fix, Label, Outcome, Unchecked};
use crate::rules::{self, Family, Rule};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// Code scanning's limit, in characters.
const MAX_DESCRIPTION: usize = 1024;

pub fn write(outcome: &Outcome, root: &Root, out: &mut dyn Write) -> io::Result<()> {
    let mut log = json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": "kubehazard",
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": Value::from_iter(rules::all().map(descriptor).chain(policies(outcome))),
            }},
            "columnKind": "unicodeCodePoints",
            "results": [],
            "invocations": [{
                "executionSuccessful": !outcome.unchecked.iter().any(|unchecked| unchecked.code.is_failure()),
                "toolExecutionNotifications": Value::from_iter(outcome.unchecked.iter().map(notification)),
            }],
        }],
    });
    // The macro would copy them.
    log["runs"][0]["results"] =
        Value::Array(outcome.findings.par_iter().map(|finding| result(finding, root)).collect());
    writeln!(out, "{}", escape::json(&log)?)
}

fn descriptor((family, rule): (&Family, &Rule)) -> Value {
    json!({
        "id": rule.id,
        "shortDescription": {"text": rule.summary()},
        "fullDescription": {"text": full_description(rule)},
        "help": {"text": rule.page, "markdown": rule.page},
        "properties": {"tags": [family.name]},
    })
}

fn policies(outcome: &Outcome) -> impl Iterator<Item = Value> {
    let ids = outcome
        .findings
        .iter()
        .map(|finding| &finding.rule)
        .filter(|id| id.starts_with(rules::POLICY_PREFIX));
    let general =
        rules::all().find(|(_, rule)| rule.id == rules::POLICY_RULE).map(descriptor).unwrap_or_default();
    BTreeSet::from_iter(ids).into_iter().map(move |id| {
        let mut own = general.clone();
        own["id"] = id.as_str().into();
        own
    })
}

/// The summary, and the whole sentences of the first paragraph of "What breaks" that fit.
fn full_description(rule: &Rule) -> String {
    let section = rule.page.lines().skip_while(|line| *line != "## What breaks").skip(2);
    let paragraph = section.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
    let mut description = rule.summary().to_owned();
    for sentence in paragraph.split_inclusive(". ").map(str::trim_end) {
        if !sentence.ends_with('.') || description.len() + sentence.len() >= MAX_DESCRIPTION {
            break;
        }
        description = format!("{description} {sentence}");
    }
    description
}

fn result(finding: &Finding, root: &Root) -> Value {
    let related = finding.related.iter().zip(1..).map(|(label, id)| related(label, id, root));
    let mut result = json!({
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": message(&prose::text(finding, root)),
        // Code scanning refuses a result with no physical location, so even stdin gets one.
        "locations": [{"physicalLocation": physical(&root.locate(&finding.primary.location))}],
        "relatedLocations": Value::from_iter(related),
        "partialFingerprints": {"kubehazard/v1": finding.fingerprint},
    });
    if let Some(fix) = finding.printable_fix() {
        result["fixes"] = json!([self::fix(fix, root)]);
    }
    result
}

fn fix(fix: &Fix, root: &Root) -> Value {
    let mut by_file: BTreeMap<_, (Value, Vec<_>)> = BTreeMap::new();
    for edit in &fix.edits {
        let place = physical(&root.locate(&edit.location));
        let file = by_file
            .entry(edit.location.source.name())
            .or_insert((place["artifactLocation"].clone(), Vec::new()));
        file.1.push(json!({"deletedRegion": place["region"], "insertedContent": {"text": edit.text}}));
    }
    let changes =
        by_file.into_values().map(|(file, all)| json!({"artifactLocation": file, "replacements": all}));
    json!({
        "description": message(&plain(&fix.title)),
        "artifactChanges": Value::from_iter(changes),
        "properties": {"safe": fix.is_safe},
    })
}

fn related(label: &Label, id: usize, root: &Root) -> Value {
    let ci_location = root.locate(&label.location);
    json!({"id": id, "physicalLocation": physical(&ci_location), "message": message(&plain(&label.message))})
}

fn physical(ci_location: &CiLocation) -> Value {
    let mut location = json!({"artifactLocation": {"uri": uri(&ci_location.name)}});
    if ci_location.is_file {
        location["artifactLocation"]["uriBaseId"] = "%SRCROOT%".into();
        location["region"] = json!({
            "startLine": ci_location.start.line,
            "startColumn": ci_location.start.column,
            "endLine": ci_location.end.line,
            "endColumn": ci_location.end.column,
        });
    }
    location
}

fn notification(unchecked: &Unchecked) -> Value {
    json!({
        "descriptor": {"id": unchecked.code},
        "level": if unchecked.code.is_failure() { "error" } else { "note" },
        "message": message(&format!("not checked: {}", prose::unchecked(unchecked))),
    })
}

/// Braces would be placeholders (§3.11.5). Brackets are literal unless they can form a link (§3.11.6).
fn message(text: &str) -> Value {
    let mut text = text.replace('{', "{{").replace('}', "}}");
    if text.contains("](") {
        text = text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    }
    json!({"text": text})
}

fn uri(path: &str) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b'/');
    utf8_percent_encode(path, ESCAPED).to_string()
}
