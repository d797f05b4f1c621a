//! Applies fixes in memory, and accepts those that a new check confirms.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::rounds::{Checks, Edited, Rewrite, edits_of};
use super::{confirm, encoding, outputs};
use crate::deploy::Graph;
use crate::engine;
use crate::finding::{Edit, Finding, Outcome};
use crate::source::Source;
use crate::yaml::Span;

/// The result of applying some fixes.
pub struct Applied {
    pub fixes: usize,
    pub rewrites: BTreeMap<PathBuf, Rewrite>,
    /// The findings that the user would be shown afterwards.
    pub shown: Outcome,
}

/// Applies every fix of `batch` that passes the checks, and adds the rest to `withheld`. No two of the edits
/// may touch.
pub fn run(
    batch: Vec<&Finding>,
    start: Edited,
    checks: &impl Checks,
    withheld: &mut HashMap<String, String>,
) -> Option<Applied> {
    let (graph, known) = checks.everything(&start);
    let fixable: HashSet<_> = known.findings.iter().filter(|it| it.fix.is_some()).map(stable_key).collect();
    let (batch, unsuited): (Vec<_>, Vec<_>) = batch.into_iter().partition(|finding| {
        finding.fix.as_ref().is_some_and(|fix| fix.is_safe) || fixable.contains(&stable_key(finding))
    });
    let reason = "an overlay outside the paths uses this file, and doesn't need it";
    withheld.extend(unsuited.iter().map(|it| (it.key_in_file(), reason.to_owned())));
    let mut verifier = Verifier {
        checks,
        start,
        graph: &graph,
        again: OnceCell::new(),
        known: &known,
        accepted: Vec::new(),
        applied: None,
    };
    verifier.accept_passing(&batch, withheld);
    verifier.applied
}

/// Identifies a finding in a way that doesn't change when more bundles are checked.
fn stable_key(finding: &Finding) -> (&str, &Path, Span) {
    let location = &finding.primary.location;
    (&finding.rule, &location.source.path, location.span)
}

struct Verifier<'a, C> {
    checks: &'a C,
    start: Edited,
    /// The graph and the findings before any fix of this batch.
    graph: &'a Graph,
    known: &'a Outcome,
    /// A second render without the fixes, which shows the values that are made at random.
    again: OnceCell<Graph>,
    accepted: Vec<&'a Finding>,
    /// The result of all the accepted fixes together.
    applied: Option<Applied>,
}

impl<'a, C: Checks> Verifier<'a, C> {
    /// Nearly always the whole batch passes. If not, bisection finds the fixes that don't.
    fn accept_passing(&mut self, batch: &[&'a Finding], withheld: &mut HashMap<String, String>) {
        if batch.is_empty() {
            return;
        }
        match (self.attempt(&[&self.accepted, batch].concat()), batch) {
            (Ok(applied), _) => {
                self.accepted.extend(batch);
                self.applied = Some(applied);
            }
            (Err(reason), [only]) => drop(withheld.insert(only.key_in_file(), reason)),
            (Err(_), _) => {
                batch.chunks(batch.len().div_ceil(2)).for_each(|half| self.accept_passing(half, withheld))
            }
        }
    }

    fn attempt(&self, findings: &[&Finding]) -> Result<Applied, String> {
        let mut by_file: BTreeMap<&Path, Vec<&Edit>> = BTreeMap::new();
        for edit in findings.iter().flat_map(|finding| edits_of(finding)) {
            by_file.entry(&edit.location.source.path).or_default().push(edit);
        }
        let rewrites =
            by_file.into_iter().map(|(path, edits)| Ok((path.to_owned(), self.rewrite(path, edits)?)));
        let rewrites: BTreeMap<_, _> = rewrites.collect::<Result<_, String>>()?;
        let mut edited = self.start.clone();
        edited.extend(rewrites.iter().map(|(path, rewrite)| (path.clone(), rewrite.after.clone())));

        let (graph, mut new) = self.checks.everything(&edited);
        engine::keep_new(&mut new, &graph, (self.known, self.graph));
        if let Some(finding) = new.findings.first() {
            return Err(format!("it would bring another finding: {}: {}", finding.rule, finding.message));
        }
        let gaps =
            |outcome: &Outcome| outcome.unchecked.iter().filter(|gap| gap.code.leaves_a_bundle_out()).count();
        if gaps(&new) > gaps(self.known) {
            return Err("something could no longer be checked with it".to_owned());
        }
        let edits: Vec<_> = findings.iter().flat_map(|finding| edits_of(finding)).collect();
        let side_effect = |again| outputs::side_effect([self.graph, again], &graph, &edits);
        let again = || self.again.get_or_init(|| self.checks.rendered_again(&self.start));
        if let Some(reason) = side_effect(self.graph).and_then(|_| side_effect(again())) {
            return Err(self.known.secrets.mask([]).masked(&reason).unwrap_or(reason));
        }
        let shown = self.checks.shown(&edited);
        let left: HashSet<_> = shown.findings.iter().map(Finding::key_in_file).collect();
        if findings.iter().any(|finding| left.contains(&finding.key_in_file())) {
            return Err("the finding would remain".to_owned());
        }
        Ok(Applied { fixes: findings.len(), rewrites, shown })
    }

    fn rewrite(&self, path: &Path, mut edits: Vec<&Edit>) -> Result<Rewrite, String> {
        edits.sort_by_key(|edit| edit.location.span);
        let source = &edits[0].location.source;
        let decode = |bytes: &[u8]| Source::decode(path.to_owned(), source.kind.clone(), bytes.to_vec());
        let before = self.start.get(path).cloned().or_else(|| self.checks.read(path));
        let Some(before) = before.filter(|bytes| decode(bytes).text() == source.text()) else {
            return Err("the file has changed since it was read".to_owned());
        };
        let overlap = edits.windows(2).any(|pair| pair[0].location.span.end > pair[1].location.span.start);
        match (!overlap).then(|| encoding::splice(&before, &edits)) {
            Some(after) if confirm::only_meant_changes(source.text(), decode(&after).text(), &edits) => {
                Ok(Rewrite { before, after })
            }
            _ => Err("the edit would change more than it is meant to".to_owned()),
        }
    }
}
