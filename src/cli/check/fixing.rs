//! `--fix` and `--diff`.

use std::io::{self, IsTerminal, Write};
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::{Result, bail};

use super::pipeline::Pipeline;
use crate::cli::{output, say};
use crate::engine::{Baseline, Run, Selection};
use crate::finding::Outcome;
use crate::fix::{self, Checks, Fixed, Rewrite};
use crate::load::{self, Edited, Files, Repository, Target};
use crate::report::plain;
use crate::text::count;

pub struct Fixer<'a> {
    pipeline: &'a Pipeline<'a>,
    baseline: Option<&'a Baseline>,
    /// The chosen rules, and the default ones.
    all_rules: &'a Selection,
    /// The paths, or the whole repository if an overlay anywhere in it may use an edited file.
    reach: Vec<Target>,
}

impl<'a> Fixer<'a> {
    pub fn run(
        pipeline: &'a Pipeline<'a>,
        baseline: Option<&'a Baseline>,
        all_rules: &'a Selection,
        mut outcome: Outcome,
        with_choices: bool,
    ) -> Fixed {
        let fixer = Self { pipeline, baseline, all_rules, reach: reach(pipeline, &outcome) };
        fixer.hide_baseline(&mut outcome);
        fix::fix_all(outcome, with_choices, &fixer)
    }

    fn hide_baseline(&self, outcome: &mut Outcome) {
        if let Some(mut baseline) = self.baseline.cloned() {
            baseline.hide_from(outcome, self.pipeline.files.workdir());
        }
    }
}

fn reach(pipeline: &Pipeline, outcome: &Outcome) -> Vec<Target> {
    let workdir = pipeline.files.workdir();
    let fixes = outcome.findings.iter().flat_map(|finding| &finding.fix);
    let edited = fixes.flat_map(|fix| &fix.edits).map(|edit| workdir.absolute(&edit.location.source.path));
    let mut in_roots = edited
        .filter(|path| path.ancestors().skip(1).any(|above| load::has_kustomization(above, pipeline.files)));
    let top = in_roots.next().and_then(|path| {
        let here = Some(workdir.path().to_owned()).filter(|here| path.starts_with(here));
        Repository::around(&path).map(|repository| repository.root).or(here)
    });
    let named = pipeline.targets.iter().filter(|target| top.as_deref() != target.on_disk() || top.is_none());
    named.cloned().chain(top.clone().map(Target::Path)).collect()
}

impl Checks for Fixer<'_> {
    fn shown(&self, edited: &Edited) -> Outcome {
        let mut outcome = self.pipeline.check_edited(edited).1;
        self.hide_baseline(&mut outcome);
        outcome
    }

    fn everything(&self, edited: &Edited) -> Outcome {
        let run = Run { selection: self.all_rules, ..self.pipeline.run };
        Pipeline { targets: &self.reach, run, new_only: false, ..*self.pipeline }.check_edited(edited).1
    }

    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        self.pipeline.files.bytes(path).ok()
    }
}

/// Says why each fix was left out, and no longer offers it.
pub fn withdraw(fixed: &Fixed, outcome: &mut Outcome) {
    for finding in &mut outcome.findings {
        if let Some(reason) = fixed.withheld.get(&finding.fingerprint) {
            let location = &finding.primary.location;
            say(&format!("not fixed: {}:{}: {reason}", location.source.name(), location.start().line));
            finding.fix = None;
        }
    }
}

/// What went wrong, for each file that was left alone.
pub fn write(fixed: &Fixed, files: &Files) -> Vec<String> {
    let write_one = |path: &Path, rewrite: &Rewrite| -> Result<()> {
        if files.bytes(path).ok().as_ref() != Some(&rewrite.before) {
            bail!("{} changed while it was checked, so it is left alone", path.display());
        }
        if path.metadata().is_ok_and(|metadata| metadata.permissions().readonly()) {
            bail!("{} is read-only, so it is left alone", path.display());
        }
        output::to_file(path, |out| out.write_all(&rewrite.after))
    };
    let failures = fixed.files.iter().filter_map(|(path, rewrite)| write_one(path, rewrite).err());
    let failures: Vec<_> = failures.map(|error| format!("{error:#}")).collect();
    if failures.is_empty() && fixed.count > 0 {
        say(&format!("fixed {} in {}", count(fixed.count, "finding"), count(fixed.files.len(), "file")));
    }
    failures
}

pub fn print_diff(fixed: &Fixed) -> Result<()> {
    let patch = |(path, rewrite): (&std::path::PathBuf, &Rewrite)| {
        let name = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        let mut options = diffy::DiffOptions::new();
        options.set_original_filename(format!("a/{name}")).set_modified_filename(format!("b/{name}"));
        options.create_patch_bytes(&rewrite.before, &rewrite.after).to_bytes()
    };
    let patch: Vec<_> = fixed.files.iter().flat_map(patch).collect();
    output::to_stdout(|out: &mut dyn Write| {
        if !io::stdout().is_terminal() {
            return out.write_all(&patch);
        }
        String::from_utf8_lossy(&patch).lines().try_for_each(|line| writeln!(out, "{}", plain(line)))
    })?;
    say(&format!("would fix {} in {}", count(fixed.count, "finding"), count(fixed.files.len(), "file")));
    Ok(())
}
