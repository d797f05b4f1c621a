//! Decides which findings can be fixed, and with what edits.

use std::path::Path;

use foldhash::{HashMap, HashSet};

use super::edit;
use crate::deploy::Graph;
use crate::finding::{Finding, Fix, Outcome, Remedy};
use crate::manifest::{BundleKind, Place, stand_in};
use crate::source::{Source, SourceKind};

/// Gives each finding its fix, if it has one within the files that `may_edit` allows.
pub fn offer(outcome: &mut Outcome, graph: &Graph, may_edit: impl Fn(&Path) -> bool) {
    let has_remedy = |finding: &&mut Finding| finding.occurrences.iter().all(|it| it.remedy.is_some());
    let mut findings = outcome.findings.iter_mut().filter(has_remedy).peekable();
    if findings.peek().is_none() {
        return;
    }
    let mut users: HashMap<&Path, HashSet<&str>> = HashMap::default();
    for bundle in graph.bundles.iter().filter(|bundle| bundle.kind != BundleKind::Loose) {
        for source in &bundle.sources {
            users.entry(&source.path).or_default().insert(&bundle.name);
        }
    }
    let mut editable = HashMap::default();
    for finding in findings {
        let have_it: HashSet<_> = finding.occurrences.iter().map(|it| it.bundle.as_str()).collect();
        let fix = common_fix(finding).filter(|fix| {
            fix.edits.iter().map(|edit| &edit.location.source).all(|source| {
                // An unsafe fix in a base changes every overlay, so every one of them must have the finding.
                let suits_all =
                    fix.is_safe || users.get(&*source.path).is_none_or(|all| all.is_subset(&have_it));
                let is_editable = || is_plain_file(source) && may_edit(&source.path);
                suits_all && *editable.entry(source.path.clone()).or_insert_with(is_editable)
            })
        });
        finding.fix = fix;
    }
}

/// SOPS signs the whole file, so even an edit to its clear text would break it.
fn is_plain_file(source: &Source) -> bool {
    source.kind == SourceKind::Disk && !source.text().contains("ENC[")
}

/// The fix, if it is the same in every bundle that has the finding.
fn common_fix(finding: &Finding) -> Option<Fix> {
    let mut fixes = finding.occurrences.iter().map(|occurrence| fix_of(occurrence.remedy.as_ref()?));
    let first = fixes.next()??;
    let agrees = |other: Fix| {
        other.edits.len() == first.edits.len()
            && other.edits.iter().zip(&first.edits).all(|(a, b)| a.is_same(b))
    };
    fixes.all(|other| other.is_some_and(agrees)).then_some(first)
}

fn fix_of(remedy: &Remedy) -> Option<Fix> {
    let mut edits = Vec::new();
    for (place, change) in &remedy.changes {
        let written = Place::written(place).filter(|it| it.object().source().kind == SourceKind::Disk)?;
        edits.extend(edit::edits(written.field(), change)?);
    }
    edits.sort_by_key(|edit| edit.location.span);
    let texts = || edits.iter().map(|edit| &edit.text).chain([&remedy.title]);
    // The stand-in for an unknown release name must never be written to a file.
    (!edits.is_empty() && !texts().any(|text| text.contains(stand_in::RELEASE))).then(|| Fix {
        title: remedy.title.clone(),
        is_safe: remedy.is_safe,
        edits,
        writes_a_secret: false,
    })
}
