//! The checks that a project's fixes have to pass.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::pipeline::{Pipeline, conclude};
use super::project::Project;
use super::shared::Shared;
use crate::deploy::{self, Graph, Options};
use crate::discover::names::kustomization_in;
use crate::discover::{self, Nested, Target};
use crate::engine::{Choice, Run, Selection};
use crate::finding::{Fix, Outcome};
use crate::fix::{self, Checks, Edited, Fixed};
use crate::vfs::Files;

/// Which fixes the user wants.
pub struct Wanted<'a> {
    /// Whether unsafe fixes are wanted too.
    pub with_choices: bool,
    /// Takes out the findings that the user doesn't want to see.
    pub hide: &'a dyn Fn(&mut Outcome),
    /// Why a fix is not wanted, however sound it is.
    pub objection: &'a dyn Fn(&Fix, &Outcome) -> Option<&'static str>,
}

struct Recheck<'a> {
    pipeline: Pipeline<'a>,
    work_tree: &'a Files<'a>,
    wanted: &'a Wanted<'a>,
    /// The chosen rules, and the default ones.
    all_rules: Selection,
    affected_targets: Vec<Target>,
}

/// Works out the fixes of `project`, and writes nothing.
pub fn fix(project: &Project, shared: &Shared, wanted: &Wanted) -> Result<Fixed> {
    let selected: Vec<_> = shared.settings.selected().cloned().collect();
    let choice = Choice { select: &[], extend_select: &selected, ..shared.settings.choice() };
    let mut recheck = Recheck {
        pipeline: project.pipeline(shared),
        work_tree: shared.work_tree,
        wanted,
        all_rules: Selection::new(choice, &project.config)?,
        affected_targets: Vec::new(),
    };
    let shown = recheck.shown(&Edited::new());
    recheck.affected_targets = affected_targets(&project.targets, &shown, shared.work_tree);
    Ok(fix::fix_all(shown, wanted.with_choices, &recheck))
}

impl Recheck<'_> {
    /// Every rule, on all that may be built from the files. Excluded paths count too, as they are still
    /// deployed.
    fn widest(&self) -> Pipeline<'_> {
        let Pipeline { run, options, .. } = self.pipeline;
        let discover =
            discover::Options { walks_everything: true, nested: Nested::These(&[]), ..options.discover };
        Pipeline {
            targets: &self.affected_targets,
            files: self.work_tree,
            run: Run { selection: &self.all_rules, ..run },
            options: Options { discover, ..options },
            new_only: false,
            ..self.pipeline
        }
    }
}

impl Checks for Recheck<'_> {
    fn shown(&self, edited: &Edited) -> Outcome {
        let (_, mut outcome) = conclude(vec![self.pipeline.run(edited)]);
        (self.wanted.hide)(&mut outcome);
        outcome
    }

    fn everything(&self, edited: &Edited) -> (Graph, Outcome) {
        let (mut graphs, outcome) = conclude(vec![self.widest().run(edited)]);
        (graphs.pop().unwrap_or_default(), outcome)
    }

    fn rendered_again(&self, edited: &Edited) -> Graph {
        let (pipeline, cache) = (self.widest(), self.pipeline.options.cache.emptied());
        let options = Options { cache: &cache, ..pipeline.options };
        pipeline.with_edits(edited, |files| deploy::build(pipeline.targets, files, options))
    }

    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        self.work_tree.bytes(path).ok()
    }

    fn objection(&self, fix: &Fix, shown: &Outcome) -> Option<&'static str> {
        (self.wanted.objection)(fix, shown)
    }
}

/// The targets, and the whole repository of each file that has a fix, as an overlay or a deployer
/// anywhere in it may use that file.
fn affected_targets(targets: &[Target], outcome: &Outcome, files: &Files) -> Vec<Target> {
    let edits = outcome.findings.iter().flat_map(|finding| &finding.fix).flat_map(|fix| &fix.edits);
    let edited: BTreeSet<_> = edits.map(|edit| &edit.location.source.path).collect();
    let top = |file: &PathBuf| {
        let file = files.real(file);
        let boundary = files.widest_boundary(file.parent()?);
        // Without git, the working directory may be someone's whole home.
        let is_in_root = || file.ancestors().any(|above| kustomization_in(above, files).is_some());
        (boundary.is_repository || is_in_root()).then_some(boundary.directory)
    };
    let tops: BTreeSet<_> = edited.into_iter().filter_map(top).collect();
    let others = targets.iter().filter(|target| !tops.contains(target.path())).cloned();
    others.chain(tops.iter().cloned().map(Target::Path)).collect()
}
