//! `--baseline` and `--write-baseline`.

use std::path::Path;

use anyhow::Result;
use foldhash::HashSet;

use super::setup::Setup;
use crate::cli::{output, say};
use crate::engine::{Baseline, BaselineKey};
use crate::finding::Outcome;
use crate::load::Target;
use crate::text::count;

pub struct BaselineFile<'a> {
    setup: &'a Setup<'a>,
    baseline: Baseline,
}

impl<'a> BaselineFile<'a> {
    /// Read before the check, so that a bad file is refused at once, and never overwritten.
    pub fn open(setup: &'a Setup<'a>) -> Result<Option<Self>> {
        let (arguments, workdir) = (setup.arguments, setup.files.workdir());
        let Some(path) = arguments.baseline.as_ref().or(arguments.write_baseline.as_ref()) else {
            return Ok(None);
        };
        let path = workdir.absolute(path);
        let is_new = arguments.baseline.is_none() && path.metadata().map_or(true, |file| file.len() == 0);
        let baseline = if is_new { Baseline::empty(&path) } else { Baseline::read(&path, workdir)? };
        Ok(Some(Self { setup, baseline }))
    }

    /// For an outcome that isn't the last.
    pub fn hide_from(&self, outcome: &mut Outcome) {
        self.baseline.clone().hide_from(outcome, self.setup.files.workdir());
    }

    /// Hides what the file lists, or else writes the file, unless the check fell short.
    pub fn conclude(self, outcome: &mut Outcome, is_complete: bool) -> Result<()> {
        match &self.setup.arguments.write_baseline {
            None => self.apply(outcome),
            Some(path) if is_complete => self.write(path, outcome)?,
            Some(path) => say(&format!("{} is not written, as the check could not be done", path.display())),
        }
        Ok(())
    }

    fn apply(mut self, outcome: &mut Outcome) {
        let before = outcome.findings.len();
        self.baseline.hide_from(outcome, self.setup.files.workdir());
        outcome.hidden.in_baseline = before - outcome.findings.len();
        if !self.setup.new_only {
            for key in self.covered(outcome) {
                say(&format!("stale baseline entry: {key} no longer occurs; --write-baseline drops it"));
            }
        }
    }

    fn write(mut self, path: &Path, outcome: &mut Outcome) -> Result<()> {
        self.baseline.replace(&self.covered(outcome), outcome, self.setup.files.workdir());
        output::to_file(path, |out| self.baseline.write(out))?;
        say(&format!("wrote {} to {}", count(outcome.findings.len(), "finding"), path.display()));
        outcome.hidden.in_baseline = std::mem::take(&mut outcome.findings).len();
        Ok(())
    }

    /// The entries that this run looked at, which are all that it may call stale or replace.
    fn covered(&self, outcome: &Outcome) -> Vec<BaselineKey> {
        let Setup { arguments, targets, selection, files, .. } = self.setup;
        let workdir = files.workdir();
        let gaps = outcome.unchecked.iter().filter(|unchecked| unchecked.code.leaves_a_bundle_out());
        let gaps: HashSet<_> = gaps.map(|unchecked| workdir.absolute(Path::new(&unchecked.file))).collect();
        let tops: HashSet<_> = targets.iter().filter_map(Target::on_disk).collect();
        self.baseline.within(|key, path| {
            let in_paths = match path {
                Some(path) => path.ancestors().any(|above| tops.contains(above)) && !gaps.contains(path),
                None => tops.contains(workdir.path()),
            };
            let in_cluster = arguments.cluster.is_none() || arguments.cluster == key.cluster;
            in_paths && in_cluster && selection.includes(&key.rule)
        })
    }
}
