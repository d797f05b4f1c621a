//! Findings as diagnostics.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};
use url::Url;

use super::analysis::{Analysis, Documents};
use super::positions::{Position, Range};
use crate::finding::{Finding, Label, Severity};
use crate::{report, rules};

/// The diagnostics by URI, and the messages that belong to no line. `pages` is a folder with the page of each
/// rule.
pub fn all(
    analysis: &Analysis,
    documents: &Documents,
    pages: &Path,
) -> (BTreeMap<String, Vec<Value>>, Vec<String>) {
    let (mut by_uri, mut messages) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    let outcome = &analysis.checked.outcome;
    for finding in &outcome.findings {
        let mut labels = [&finding.primary].into_iter().chain(&finding.related);
        match labels.find_map(|label| Some((documents.uri_of(&label.location)?, label))) {
            Some((uri, label)) => {
                by_uri.entry(uri).or_default().push(of_finding(finding, label, documents, pages))
            }
            None => messages.push(finding.message.clone()),
        }
    }
    for failure in &analysis.failures {
        match of_failure(failure, documents) {
            Some((uri, diagnostic)) => by_uri.entry(uri).or_default().push(diagnostic),
            None => messages.push(failure.clone()),
        }
    }
    let mut unchecked = outcome.unchecked.iter().filter(|it| it.code.always_shown());
    if let Some(first) = unchecked.next() {
        let more = if unchecked.next().is_some() { " (`kubehazard check` lists more)" } else { "" };
        messages.push(format!("not checked: {}: {}{more}", first.file, first.reason));
    }
    (by_uri, messages)
}

fn of_finding(finding: &Finding, shown: &Label, documents: &Documents, pages: &Path) -> Value {
    let remarks = [
        ("condition", finding.condition.clone()),
        ("found in", report::occurrences(finding)),
        ("help", finding.help.clone()),
    ];
    let remarks = remarks.into_iter().filter_map(|(title, remark)| Some(format!("\n{title}: {}", remark?)));
    let message: String = [finding.message.clone()].into_iter().chain(remarks).collect();
    let related = finding.related.iter().filter_map(|label| {
        Some(json!({"location": documents.location(&label.location)?, "message": label.message}))
    });
    let mut diagnostic = json!({
        "range": Range::of(&shown.location),
        "severity": number_of(finding.severity),
        "source": "kubehazard",
        "code": finding.rule,
        "message": message.lines().map(report::plain).collect::<Vec<_>>().join("\n"),
        "relatedInformation": related.collect::<Vec<_>>(),
    });
    let rule = rules::named(&finding.rule).next();
    if let Some(page) = rule.and_then(|rule| Url::from_file_path(pages.join(format!("{}.md", rule.id))).ok())
    {
        diagnostic["codeDescription"] = json!({"href": page.as_str()});
    }
    diagnostic
}

/// A diagnostic for a failure that names a line of an open file, as a mistake in the config does.
fn of_failure(failure: &str, documents: &Documents) -> Option<(String, Value)> {
    static PLACE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?s)(?:^|: )([^:]+):(\d+)(?::\d+)?: (.*)").expect("the pattern is valid")
    });
    let parts = PLACE.captures(failure)?;
    let (document, line) = (documents.get(Path::new(&parts[1]))?, parts[2].parse::<usize>().ok()?);
    let range = Range {
        start: Position { line: line.checked_sub(1)?, character: 0 },
        end: Position { line, character: 0 },
    };
    let message = report::plain(&parts[3]);
    Some((
        document.uri.clone(),
        json!({"range": range, "severity": number_of(Severity::Error), "source": "kubehazard", "message": message}),
    ))
}

fn number_of(severity: Severity) -> u8 {
    match severity {
        Severity::Error => 1,
        Severity::Warning => 2,
        Severity::Note => 3,
    }
}
