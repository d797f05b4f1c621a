//! Quick fixes, and the action that adds an ignore comment.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::analysis::{Document, Documents};
use super::positions::Range;
use super::worker::Finished;
use crate::finding::{Edit, Finding};
use crate::manifest::{Contents, FlawKind};
use crate::report;
use crate::source::{Location, Source};
use crate::yaml::Span;

/// Each fix is tried on its own, so a large selection gets only its first few.
const MAX_FIXES: usize = 5;

/// The code actions for the findings on the lines of `range`. A fix that fails its trial is left out, unless
/// the editor `shows_disabled` actions with their reasons.
pub fn at(
    finished: &Finished,
    documents: &Documents,
    (document, range): (&Document, Range),
    shows_disabled: bool,
) -> Vec<Value> {
    let analysis = &finished.analysis;
    let is_there = |finding: &&Finding| {
        let (source, own) = (&finding.primary.location.source, Range::of(&finding.primary.location));
        source.path == document.source.path
            && own.start.line <= range.end.line
            && range.start.line <= own.end.line
    };
    let findings = analysis.checked.outcome.findings.iter().filter(is_there);
    let fixes = findings.clone().filter_map(|finding| {
        let fix = finding.printable_fix()?;
        Some((finding, action(&fix.title, &fix.edits, fix.is_safe, documents)?))
    });
    let fixes = fixes.take(MAX_FIXES).filter_map(|(finding, action)| match finished.objection_to(finding) {
        None => Some(action),
        Some(reason) => shows_disabled.then(|| {
            json!({"title": action["title"], "kind": "quickfix", "disabled": {"reason": report::plain(&reason)}})
        }),
    });
    let ignores =
        findings.filter(|finding| !analysis.enforced.contains(&finding.rule)).filter_map(|finding| {
            action(&format!("ignore {} here", finding.rule), &[ignore_comment(finding)?], false, documents)
        });
    let mut actions: Vec<_> = fixes.chain(ignores).collect();
    actions.dedup();
    actions
}

/// `None` if a file has been edited since the check.
fn action(title: &str, edits: &[Edit], is_preferred: bool, documents: &Documents) -> Option<Value> {
    let mut changes: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for Edit { location, text, .. } in edits {
        let uri = documents.uri_of(location).filter(|_| documents.is_current(&location.source))?;
        changes.entry(uri).or_default().push(json!({"range": Range::of(location), "newText": text}));
    }
    Some(
        json!({"title": title, "kind": "quickfix", "isPreferred": is_preferred, "edit": {"changes": changes}}),
    )
}

/// Inserts an ignore comment above the finding's line. `None` where it would be no comment: in JSON, or
/// inside a multi-line string.
fn ignore_comment(finding: &Finding) -> Option<Edit> {
    let source = &finding.primary.location.source;
    let (text, line) = (source.text(), source.line_span(finding.primary.location.start().line));
    let indent: String = line.of(text).chars().take_while(|it| *it == ' ').collect();
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let comment = format!("{indent}# kubehazard: ignore[{}]{ending}", finding.rule);
    let edited = [&text[..line.start], &comment, &text[line.start..]].concat();
    let [before, after] =
        [source.clone(), Source::new(source.path.clone(), source.kind.clone(), edited)].map(Contents::read);
    let means_the_same = before.flaws.iter().all(|flaw| flaw.kind != FlawKind::Syntax)
        && before.documents.len() == after.documents.len()
        && before
            .documents
            .iter()
            .zip(&after.documents)
            .all(|(one, other)| one.root().same_value(other.root()));
    let is_yaml = source.path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("json"));
    let location = Location { source: source.clone(), span: Span::new(line.start, line.start) };
    (is_yaml && means_the_same).then_some(Edit { location, text: comment, intent: None })
}
