//! `--baseline` and `--write-baseline`.

use std::path::Path;

use anyhow::Result;

use super::Arguments;
use crate::cli::{output, say};
use crate::config::Workdir;
use crate::engine::{Baseline, BaselineKey, Selection};
use crate::finding::Outcome;
use crate::load::Target;
use crate::text::count;

/// What a run looked at, which is all that it may call stale or replace.
pub struct Scope<'a> {
    pub arguments: &'a Arguments,
    pub targets: &'a [Target],
    pub selection: &'a Selection,
    pub workdir: &'a Workdir,
}

impl Scope<'_> {
    /// Read before the check, so that a bad file is refused at once, and never overwritten.
    pub fn read(&self) -> Result<Option<Baseline>> {
        let Some(path) = self.arguments.baseline.as_ref().or(self.arguments.write_baseline.as_ref()) else {
            return Ok(None);
        };
        let path = self.workdir.absolute(path);
        let is_new =
            self.arguments.baseline.is_none() && path.metadata().map_or(true, |file| file.len() == 0);
        if is_new { Ok(Some(Baseline::empty(&path))) } else { Baseline::read(&path, self.workdir).map(Some) }
    }

    fn covered(&self, baseline: &Baseline, outcome: &Outcome) -> Vec<BaselineKey> {
        let gaps = outcome.unchecked.iter().filter(|unchecked| unchecked.code.leaves_a_bundle_out());
        let gaps: Vec<_> = gaps.map(|unchecked| self.workdir.absolute(Path::new(&unchecked.file))).collect();
        let tops: Vec<_> = self.targets.iter().filter_map(Target::on_disk).collect();
        baseline.within(|key, path| {
            let in_paths = match path {
                Some(path) => {
                    tops.iter().any(|top| path.starts_with(top)) && !gaps.iter().any(|gap| gap == path)
                }
                None => tops.contains(&self.workdir.path()),
            };
            let in_cluster = self.arguments.cluster.is_none() || self.arguments.cluster == key.cluster;
            in_paths && in_cluster && self.selection.includes(&key.rule)
        })
    }

    pub fn apply(&self, mut baseline: Baseline, outcome: &mut Outcome, sees_all_findings: bool) {
        let before = outcome.findings.len();
        baseline.hide_from(outcome, self.workdir);
        outcome.hidden.in_baseline = before - outcome.findings.len();
        if sees_all_findings {
            for key in self.covered(&baseline, outcome) {
                say(&format!("stale baseline entry: {key} no longer occurs; --write-baseline drops it"));
            }
        }
    }

    pub fn write(&self, mut baseline: Baseline, path: &Path, outcome: &mut Outcome) -> Result<()> {
        baseline.replace(&self.covered(&baseline, outcome), outcome, self.workdir);
        output::to_file(path, |out| baseline.write(out))?;
        say(&format!("wrote {} to {}", count(outcome.findings.len(), "finding"), path.display()));
        outcome.hidden.in_baseline = std::mem::take(&mut outcome.findings).len();
        Ok(())
    }
}
