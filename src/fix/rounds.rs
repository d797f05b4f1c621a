//! Applies fixes in memory, keeps those that a new check bears out, and repeats until none is left.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::{confirm, encoding};
use crate::engine;
use crate::finding::{Edit, Finding, Outcome};
use crate::load::Edited;
use crate::source::Source;

/// Fixes that touch go in separate rounds. Real input needs two or three.
const MAX_ROUNDS: usize = 20;

/// How to check the input as it would be with some files edited. Paths are as findings give them.
pub trait Checks {
    /// What the user asked to see, with fixes.
    fn shown(&self, edited: &Edited) -> Outcome;
    /// Every default rule too, on all that is built from the files, with fixes.
    fn everything(&self, edited: &Edited) -> Outcome;
    fn read(&self, path: &Path) -> Option<Vec<u8>>;
}

pub struct Rewrite {
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

#[derive(Default)]
pub struct Fixed {
    pub files: BTreeMap<PathBuf, Rewrite>,
    pub count: usize,
    /// Why a fix was left out, by its finding's fingerprint.
    pub withheld: HashMap<String, String>,
}

impl Fixed {
    pub fn edited(&self) -> Edited {
        self.files.iter().map(|(path, rewrite)| (path.clone(), rewrite.after.clone())).collect()
    }
}

pub fn fix_all(mut shown: Outcome, with_choices: bool, checks: &impl Checks) -> Fixed {
    let mut fixed = Fixed::default();
    for _ in 0..MAX_ROUNDS {
        let is_wanted = |finding: &&Finding| {
            finding.fix.as_ref().is_some_and(|fix| fix.is_safe || with_choices)
                && !fixed.withheld.contains_key(&finding.fingerprint)
        };
        let batch = apart(shown.findings.iter().filter(is_wanted));
        if batch.is_empty() {
            break;
        }
        let start = fixed.edited();
        let mut round =
            Round { checks, known: checks.everything(&start), start, accepted: Vec::new(), last: None };
        let (batch, unsuited): (Vec<_>, Vec<_>) =
            batch.into_iter().partition(|it| round.suits_every_overlay(it));
        let reason = "an overlay outside the paths uses this file, and doesn't need it";
        fixed.withheld.extend(unsuited.iter().map(|it| (it.fingerprint.clone(), reason.to_owned())));
        round.accept_the_sound(&batch, &mut fixed.withheld);
        fixed.count += round.accepted.len();
        let Some((rewrites, outcome)) = round.last else { continue };
        for (path, Rewrite { before, after }) in rewrites {
            fixed.files.entry(path).or_insert(Rewrite { before, after: Vec::new() }).after = after;
        }
        // What stood in a fix's way may be gone now.
        fixed.withheld.clear();
        shown = outcome;
    }
    fixed
}

fn edits_of(finding: &Finding) -> impl Iterator<Item = &Edit> {
    finding.fix.iter().flat_map(|fix| &fix.edits)
}

/// Those whose edits don't touch an earlier one's.
fn apart<'f>(findings: impl Iterator<Item = &'f Finding>) -> Vec<&'f Finding> {
    let mut taken: HashMap<&Path, BTreeMap<usize, usize>> = HashMap::new();
    let is_apart = |finding: &&'f Finding| {
        let touches = |edit: &Edit| {
            let (span, spans) = (edit.location.span, taken.get(&*edit.location.source.path));
            spans
                .and_then(|spans| spans.range(..=span.end).next_back())
                .is_some_and(|(_, end)| *end >= span.start)
        };
        let is_free = !edits_of(finding).any(touches);
        for Edit { location, .. } in edits_of(finding).filter(|_| is_free) {
            taken.entry(&location.source.path).or_default().insert(location.span.start, location.span.end);
        }
        is_free
    };
    findings.filter(is_apart).collect()
}

type Trial = (BTreeMap<PathBuf, Rewrite>, Outcome);

struct Round<'a, C> {
    checks: &'a C,
    start: Edited,
    known: Outcome,
    accepted: Vec<&'a Finding>,
    /// The result of all that is accepted.
    last: Option<Trial>,
}

impl<'a, C: Checks> Round<'a, C> {
    fn suits_every_overlay(&self, finding: &Finding) -> bool {
        let spot = |it: &Finding| (it.primary.location.source.path.clone(), it.primary.location.span);
        let mut twins =
            self.known.findings.iter().filter(|it| it.rule == finding.rule && spot(it) == spot(finding));
        finding.fix.as_ref().is_some_and(|fix| fix.is_safe) || twins.any(|twin| twin.fix.is_some())
    }

    /// Nearly always all pass together. If not, halving finds those that don't.
    fn accept_the_sound(&mut self, batch: &[&'a Finding], withheld: &mut HashMap<String, String>) {
        if batch.is_empty() {
            return;
        }
        match (self.attempt(&[&self.accepted, batch].concat()), batch) {
            (Ok(trial), _) => {
                self.accepted.extend(batch);
                self.last = Some(trial);
            }
            (Err(reason), [only]) => drop(withheld.insert(only.fingerprint.clone(), reason)),
            (Err(_), _) => {
                batch.chunks(batch.len().div_ceil(2)).for_each(|half| self.accept_the_sound(half, withheld))
            }
        }
    }

    fn attempt(&self, findings: &[&Finding]) -> Result<Trial, String> {
        let mut by_file: BTreeMap<&Path, Vec<&Edit>> = BTreeMap::new();
        for edit in findings.iter().flat_map(|finding| edits_of(finding)) {
            by_file.entry(&edit.location.source.path).or_default().push(edit);
        }
        let rewrites =
            by_file.into_iter().map(|(path, edits)| Ok((path.to_owned(), self.rewrite(path, edits)?)));
        let rewrites: BTreeMap<_, _> = rewrites.collect::<Result<_, String>>()?;
        let mut edited = self.start.clone();
        edited.extend(rewrites.iter().map(|(path, rewrite)| (path.clone(), rewrite.after.clone())));

        let mut new = self.checks.everything(&edited);
        engine::keep_new(&mut new, &self.known);
        if let Some(finding) = new.findings.first() {
            return Err(format!("it would bring another finding: {}: {}", finding.rule, finding.message));
        }
        let gaps =
            |outcome: &Outcome| outcome.unchecked.iter().filter(|gap| gap.code.leaves_a_bundle_out()).count();
        if gaps(&new) > gaps(&self.known) {
            return Err("something could no longer be checked with it".to_owned());
        }
        let shown = self.checks.shown(&edited);
        let left: std::collections::HashSet<_> = shown.findings.iter().map(|it| &it.fingerprint).collect();
        if findings.iter().any(|finding| left.contains(&finding.fingerprint)) {
            return Err("the finding would remain".to_owned());
        }
        Ok((rewrites, shown))
    }

    fn rewrite(&self, path: &Path, mut edits: Vec<&Edit>) -> Result<Rewrite, String> {
        edits.sort_by_key(|edit| edit.location.span);
        let source = &edits[0].location.source;
        let decode = |bytes: &[u8]| Source::decode(path.to_owned(), source.kind.clone(), bytes.to_vec());
        let before = self.start.get(path).cloned().or_else(|| self.checks.read(path));
        let before = before.filter(|bytes| decode(bytes).text() == source.text());
        let before = before.ok_or("the file has changed since it was read")?;
        let overlap = edits.windows(2).any(|pair| pair[0].location.span.end > pair[1].location.span.start);
        let after = (!overlap).then(|| encoding::splice(&before, &edits));
        let after =
            after.filter(|after| confirm::only_meant_changes(source.text(), decode(after).text(), &edits));
        Ok(Rewrite { after: after.ok_or("the edit would change more than it is meant to")?, before })
    }
}
