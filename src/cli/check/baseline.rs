//! `--baseline` and `--write-baseline`.

use std::path::Path;

use anyhow::Result;
use foldhash::HashSet;

use super::Arguments;
use crate::cli::{output, say};
use crate::engine::{Baseline, BaselineKey};
use crate::finding::Outcome;
use crate::text::count;
use crate::vfs::Files;
use crate::workspace::Workspace;

pub struct BaselineFile<'a> {
    arguments: &'a Arguments,
    files: &'a Files<'a>,
    baseline: Baseline,
}

impl<'a> BaselineFile<'a> {
    /// Read before the check, so that a bad file is refused at once, and never overwritten.
    pub fn open(arguments: &'a Arguments, files: &'a Files<'a>) -> Result<Option<Self>> {
        let Some(path) = arguments.baseline.as_ref().or(arguments.write_baseline.as_ref()) else {
            return Ok(None);
        };
        let path = files.real(path);
        let is_new = arguments.baseline.is_none()
            && (!files.exists(&path) || files.system.read(&path).is_ok_and(|bytes| bytes.is_empty()));
        let baseline = if is_new { Baseline::empty(&path) } else { Baseline::read(&path, files)? };
        Ok(Some(Self { arguments, files, baseline }))
    }

    /// Hides the accepted findings without using up their entries, for the trial checks of `--fix`.
    pub fn hide_from(&self, outcome: &mut Outcome) {
        self.baseline.clone().hide_from(outcome, self.files);
    }

    /// Hides the findings that the baseline lists. With `--write-baseline` it writes the file instead,
    /// provided that the check `is_complete`.
    pub fn conclude(self, outcome: &mut Outcome, workspace: &Workspace, is_complete: bool) -> Result<()> {
        let enforced: Vec<_> =
            outcome.findings.extract_if(.., |finding| workspace.enforces(&finding.rule)).collect();
        match &self.arguments.write_baseline {
            None => self.apply(outcome, workspace),
            Some(path) if is_complete => self.write(path, outcome, workspace)?,
            Some(path) => say(&format!("{} is not written, as the check could not be done", path.display())),
        }
        outcome.findings.extend(enforced);
        outcome
            .findings
            .sort_by_cached_key(|it| (it.primary.location.source.name(), it.primary.location.span));
        Ok(())
    }

    fn apply(mut self, outcome: &mut Outcome, workspace: &Workspace) {
        let before = outcome.findings.len();
        self.baseline.hide_from(outcome, self.files);
        outcome.hidden.in_baseline = before - outcome.findings.len();
        if !workspace.new_only() {
            for key in self.covered(outcome, workspace).iter().filter(|key| !workspace.enforces(&key.rule)) {
                say(&format!("stale baseline entry: {key} no longer occurs; --write-baseline drops it"));
            }
        }
    }

    fn write(mut self, path: &Path, outcome: &mut Outcome, workspace: &Workspace) -> Result<()> {
        self.baseline.replace(&self.covered(outcome, workspace), outcome, self.files.workdir());
        output::to_file(path, |out| self.baseline.write(out))?;
        say(&format!("wrote {} to {}", count(outcome.findings.len(), "finding"), path.display()));
        outcome.hidden.in_baseline = std::mem::take(&mut outcome.findings).len();
        Ok(())
    }

    /// The entries that this run looked at, which are all that it may call stale or replace.
    fn covered(&self, outcome: &Outcome, workspace: &Workspace) -> Vec<BaselineKey> {
        let gaps = outcome.unchecked.iter().filter(|unchecked| unchecked.code.leaves_a_bundle_out());
        let gaps: HashSet<_> = gaps.map(|gap| self.files.workdir().absolute(Path::new(&gap.file))).collect();
        self.baseline.within(|key, path| {
            let in_cluster =
                self.arguments.input.cluster.is_none() || self.arguments.input.cluster == key.cluster;
            in_cluster
                && (workspace.has_run(&key.rule, path) || workspace.enforces(&key.rule))
                && path.is_none_or(|path| !gaps.contains(path))
        })
    }
}
