//! Applies fixes in memory, a batch at a time, until none is left.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::verify;
use crate::deploy::Graph;
use crate::finding::{Edit, Finding, Fix, Outcome};

/// Fixes that touch go in separate rounds. Real input needs two or three.
const MAX_ROUNDS: usize = 20;

/// New contents for some files, by their paths as findings give them.
pub type Edited = BTreeMap<PathBuf, Vec<u8>>;

/// How to check the input as it would be with some files edited. Paths are as findings give them.
pub trait Checks {
    /// The findings that the user asked to see, with their fixes.
    fn shown(&self, edited: &Edited) -> Outcome;
    /// The findings of every default rule too, on everything that is built from the files, with their fixes.
    fn everything(&self, edited: &Edited) -> (Graph, Outcome);
    /// All that [`Self::everything`] builds, with no output taken from an earlier render.
    fn rendered_again(&self, edited: &Edited) -> Graph;
    fn read(&self, path: &Path) -> Option<Vec<u8>>;
    /// Why this fix of `shown` is not wanted, however sound it is.
    fn objection(&self, fix: &Fix, shown: &Outcome) -> Option<&'static str>;
}

pub struct Rewrite {
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

#[derive(Default)]
pub struct Fixed {
    pub files: BTreeMap<PathBuf, Rewrite>,
    pub count: usize,
    /// Why a fix was left out, by [`Finding::key_in_file`].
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
        let is_asked_for = |it: &&Finding| it.fix.as_ref().is_some_and(|fix| fix.is_safe || with_choices);
        for finding in shown.findings.iter().filter(is_asked_for) {
            if let Some(reason) = finding.fix.as_ref().and_then(|fix| checks.objection(fix, &shown)) {
                fixed.withheld.insert(finding.key_in_file(), reason.to_owned());
            }
        }
        let is_wanted = |it: &&Finding| is_asked_for(it) && !fixed.withheld.contains_key(&it.key_in_file());
        let batch = apart(shown.findings.iter().filter(is_wanted));
        if batch.is_empty() {
            break;
        }
        let Some(applied) = verify::run(batch, fixed.edited(), checks, &mut fixed.withheld) else { continue };
        fixed.count += applied.fixes;
        for (path, Rewrite { before, after }) in applied.rewrites {
            fixed.files.entry(path).or_insert(Rewrite { before, after: Vec::new() }).after = after;
        }
        // The reason for withholding a fix may be gone after this round.
        fixed.withheld.clear();
        shown = applied.shown;
    }
    fixed
}

pub(super) fn edits_of(finding: &Finding) -> impl Iterator<Item = &Edit> {
    finding.fix.iter().flat_map(|fix| &fix.edits)
}

/// The findings whose edits don't touch those of an earlier one.
fn apart<'f>(findings: impl Iterator<Item = &'f Finding>) -> Vec<&'f Finding> {
    let mut taken: HashMap<&Path, BTreeMap<usize, usize>> = HashMap::default();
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
