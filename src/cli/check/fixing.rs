//! `--fix` and `--diff`.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Result, bail};

use super::baseline::BaselineFile;
use super::overwriting;
use super::pipeline::Pipeline;
use super::setup::Setup;
use crate::cli::{output, say};
use crate::engine::{Choice, Run, Selection};
use crate::finding::{Edit, Fix, Outcome};
use crate::fix::{self, Checks, Fixed, Rewrite};
use crate::load::{self, Boundary, Edited, Files, Input, Options, Renderer, Target};
use crate::report::plain;
use crate::text::count;

/// The unchanged lines on each side of a change in a patch.
const CONTEXT_LINES: usize = 3;

/// Leaves `input` and `outcome` true to the files, and gives a complaint for each that it couldn't write.
pub fn run(
    setup: &Setup,
    baseline: Option<&BaselineFile>,
    input: &mut Input,
    outcome: &mut Outcome,
) -> Result<Vec<String>> {
    let (arguments, pipeline) = (setup.arguments, setup.pipeline());
    let selected: Vec<_> = arguments.selected().cloned().collect();
    let choice = Choice { select: &[], extend_select: &selected, ..arguments.choice() };
    let all_rules = Selection::new(choice, &setup.config)?;
    let recheck =
        Recheck { pipeline, baseline, all_rules, reach: reach(&pipeline, outcome), is_diff: arguments.diff };
    let fixed = fix::fix_all(recheck.less_baseline(outcome.clone()), arguments.unsafe_fixes, &recheck);
    // Trying the fixes has read the rest of the repository.
    overwriting::refuse(setup)?;

    let mut failures = Vec::new();
    let tally = format!("{} in {}", count(fixed.count, "finding"), count(fixed.files.len(), "file"));
    if arguments.diff {
        print_diff(&fixed)?;
        say(&format!("would fix {tally}"));
    } else if fixed.count > 0 {
        // The old version takes unchanged files from the disk, so this comes before any is written.
        let mut edited = fixed.edited();
        (*input, *outcome) = pipeline.check_edited(&edited);
        for (path, rewrite) in &fixed.files {
            if let Err(error) = write(path, rewrite, &setup.files) {
                failures.push(format!("{error:#}"));
                edited.remove(path);
            }
        }
        if failures.is_empty() {
            say(&format!("fixed {tally}"));
        } else {
            (*input, *outcome) = pipeline.check_edited(&edited);
            say(&format!("fixed {} of {}", edited.len(), count(fixed.files.len(), "file")));
        }
    }
    withdraw(&fixed, outcome);
    Ok(failures)
}

struct Recheck<'a> {
    pipeline: Pipeline<'a>,
    baseline: Option<&'a BaselineFile<'a>>,
    /// The chosen rules, and the default ones.
    all_rules: Selection,
    reach: Vec<Target>,
    /// A patch with masked lines would not apply, so its edits keep away from them.
    is_diff: bool,
}

impl Recheck<'_> {
    /// Every rule, on all that may be built from the files. What the user keeps out of sight is still deployed.
    fn widest(&self) -> Pipeline<'_> {
        let run = Run { selection: &self.all_rules, ..self.pipeline.run };
        let options = Options { only: None, walks_everything: true, ..self.pipeline.options };
        Pipeline { targets: &self.reach, run, options, new_only: false, ..self.pipeline }
    }

    fn less_baseline(&self, mut outcome: Outcome) -> Outcome {
        if let Some(baseline) = self.baseline {
            baseline.hide_from(&mut outcome);
        }
        outcome
    }
}

impl Checks for Recheck<'_> {
    fn shown(&self, edited: &Edited) -> Outcome {
        self.less_baseline(self.pipeline.check_edited(edited).1)
    }

    fn everything(&self, edited: &Edited) -> (Input, Outcome) {
        self.widest().check_edited(edited)
    }

    fn rendered_again(&self, edited: &Edited) -> Input {
        let (pipeline, renderer) =
            (self.widest(), Renderer::new(self.pipeline.options.renderer.allow_network));
        let options = Options { renderer: &renderer, ..pipeline.options };
        load::load(pipeline.targets, &Files::with_edits(edited, pipeline.files), options)
    }

    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        self.pipeline.files.bytes(path).ok()
    }

    fn objection(&self, fix: &Fix, shown: &Outcome) -> Option<&'static str> {
        // Beside a line that is just like it, a change may be shown one line off.
        let is_near = |edit: &Edit| shown.secrets.are_near(&edit.location, CONTEXT_LINES + 1);
        (self.is_diff && (fix.writes_a_secret || fix.edits.iter().any(is_near)))
            .then_some("its patch would show a secret value; --fix applies it")
    }
}

/// The paths, and the whole repository of each file that has a fix, as an overlay or a deployer
/// anywhere in it may use that file.
fn reach(pipeline: &Pipeline, outcome: &Outcome) -> Vec<Target> {
    let workdir = pipeline.files.workdir();
    let edits = outcome.findings.iter().flat_map(|finding| &finding.fix).flat_map(|fix| &fix.edits);
    let files: BTreeSet<_> = edits.map(|edit| &edit.location.source.path).collect();
    let top = |file: &PathBuf| {
        let file = workdir.absolute(file);
        let boundary = Boundary::widest(file.parent()?, workdir);
        // Without git, the working directory may be someone's whole home.
        let is_in_root = || file.ancestors().any(|above| load::has_kustomization(above, pipeline.files));
        (boundary.is_repository || is_in_root()).then_some(boundary.directory)
    };
    let tops: BTreeSet<_> = files.into_iter().filter_map(top).collect();
    let mut targets = pipeline.targets.to_vec();
    targets.retain(|target| !tops.contains(target.path()));
    targets.extend(tops.into_iter().map(Target::Path));
    targets
}

/// Says why each fix was left out, and no longer offers it.
fn withdraw(fixed: &Fixed, outcome: &mut Outcome) {
    for finding in &mut outcome.findings {
        if let Some(reason) = fixed.withheld.get(&finding.fingerprint) {
            let location = &finding.primary.location;
            say(&format!("not fixed: {}:{}: {reason}", location.source.name(), location.start().line));
            finding.fix = None;
        }
    }
}

fn write(path: &Path, rewrite: &Rewrite, files: &Files) -> Result<()> {
    if files.bytes(path).ok().as_ref() != Some(&rewrite.before) {
        bail!("{} changed while it was checked, so it is left alone", path.display());
    }
    if path.metadata().is_ok_and(|metadata| metadata.permissions().readonly()) {
        bail!("{} is read-only, so it is left alone", path.display());
    }
    output::to_file(path, |out| out.write_all(&rewrite.after))
}

fn print_diff(fixed: &Fixed) -> Result<()> {
    let mut patch = Vec::new();
    for (path, rewrite) in &fixed.files {
        let name = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        let mut options = diffy::DiffOptions::new();
        options.set_context_len(CONTEXT_LINES);
        options.set_original_filename(format!("a/{name}")).set_modified_filename(format!("b/{name}"));
        patch.extend(options.create_patch_bytes(&rewrite.before, &rewrite.after).to_bytes());
    }
    output::to_stdout(|out| {
        if !io::stdout().is_terminal() {
            return out.write_all(&patch);
        }
        String::from_utf8_lossy(&patch).lines().try_for_each(|line| writeln!(out, "{}", plain(line)))
    })
}
