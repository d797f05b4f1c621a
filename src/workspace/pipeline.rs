//! Builds the graph and its old version, and runs the rules on them.

use std::path::Path;
use std::sync::Arc;

use foldhash::HashSet;

use super::past::Past;
use super::{narrowing, trials};
use crate::deploy::{self, Graph, Options, OtherVersion};
use crate::diff::{Comparison, Sides};
use crate::discover::Target;
use crate::engine::{self, Run};
use crate::finding::{self, Outcome, Unchecked, UncheckedCode};
use crate::fix::{self, Edited};
use crate::manifest::{Bundle, Object};
use crate::rules::ATTEMPT_RULE;
use crate::secrets::Secrets;
use crate::source::Source;
use crate::vfs::{Files, Memory};

#[derive(Clone, Copy)]
pub struct Pipeline<'a> {
    pub targets: &'a [Target],
    pub files: &'a Files<'a>,
    pub options: Options<'a>,
    pub run: Run<'a>,
    pub past: Option<Past<'a>>,
    pub new_only: bool,
    /// Set if a diff is wanted: the only cluster that it is for, if any.
    pub compares: Option<Option<&'a str>>,
}

/// The result of a pipeline. Its outcome is not masked yet, so only [`conclude`] hands it out.
pub struct Pass {
    pub graph: Graph,
    outcome: Outcome,
    old: Graph,
    consulted: Vec<Object>,
    pub comparison: Option<Comparison>,
}

impl Pass {
    /// Takes the counts of the `first` pass off this one's, so that no file or object is counted twice.
    pub fn after(mut self, first: &Self) -> Self {
        self.outcome.files = self.outcome.files.saturating_sub(first.outcome.files);
        self.outcome.objects = self.outcome.objects.saturating_sub(first.outcome.objects);
        self
    }
}

impl Pipeline<'_> {
    /// With some files `edited`.
    pub fn run(&self, edited: &Edited) -> Pass {
        self.with_edits(edited, |files| self.run_on(files))
    }

    pub fn with_edits<T>(&self, edited: &Edited, work: impl FnOnce(&Files) -> T) -> T {
        if edited.is_empty() {
            return work(self.files);
        }
        let files = edited.iter().map(|(path, bytes)| (self.files.workdir().absolute(path), bytes.clone()));
        let system = Memory { files: files.collect(), below: Some(self.files.system) };
        work(&self.files.in_version(&system))
    }

    fn run_on(&self, files: &Files) -> Pass {
        let workdir = files.workdir();
        let mut graph = deploy::build(self.targets, files, self.options);
        let (old, change) =
            self.past.map(|past| past.compare(&mut graph, self.targets, files, self.options)).unzip();
        let is_edited =
            |file: &Path| change.as_ref().is_some_and(|change| change.edited_unlisted.contains(file));
        let revision = match self.past {
            Some(Past::Revision { system, differing, .. }) => Some((files.in_version(system), differing)),
            _ => None,
        };
        let mut consulted: Vec<_> =
            self.run.facts.values().flatten().chain(self.run.policies).cloned().collect();
        let mut check = |graph: &Graph, change, versions: Option<(&Files, Option<OtherVersion>)>| {
            let mut outcome = self.run.check(graph, change);
            let tried = versions
                .map(|versions| trials::of_charts((graph, &outcome), versions, self.run, self.options));
            for (more, objects) in tried.into_iter().flatten() {
                outcome = join(outcome, more);
                consulted.extend(objects);
            }
            narrowing::to_scope(&mut outcome, graph, workdir);
            narrowing::lower_undeployed(&mut outcome, workdir, |file| {
                self.run.enforcement.is_none() && graph.unlisted.contains(file) && !is_edited(file)
            });
            outcome
        };
        let other = revision.as_ref().map(|(past, differing)| (past, *differing));
        let mut outcome = check(&graph, change.as_ref(), Some((files, other)));
        if let Some(old) = old.as_ref().filter(|_| self.new_only && !outcome.findings.is_empty()) {
            let versions = other.map(|(past, differing)| (past, Some((files, differing))));
            let mut known = check(old, None, versions);
            // Both versions are checked under today's config, so an attempt to weaken an enforced rule there
            // would never count as new.
            known.findings.retain(|finding| finding.rule != ATTEMPT_RULE);
            engine::keep_new(&mut outcome, &graph, (&known, old));
        }
        // An overlay under this config may use a base under another config of the run.
        let is_in_run = |path: &Path| {
            graph.scope.holds(path) || self.options.discover.whole_run.iter().any(|it| path.starts_with(it))
        };
        fix::offer(&mut outcome, &graph, |path| is_in_run(&workdir.absolute(path)));
        let comparison = self.compares.and_then(|cluster| {
            let (old, change, (past, differing)) = (old.as_ref()?, change.as_ref()?, other?);
            let sides = Sides { old: (old, past), new: (&graph, files), differing, change, cluster };
            Some(Comparison::of(&sides, &secrets([&graph, old].into_iter(), consulted.iter())))
        });
        Pass { graph, outcome, old: old.unwrap_or_default(), consulted, comparison }
    }
}

/// One outcome for all of `passes`, with every secret masked.
pub fn conclude(mut passes: Vec<Pass>) -> (Vec<Graph>, Outcome) {
    let outcomes = passes.iter_mut().map(|pass| std::mem::take(&mut pass.outcome));
    let mut outcome = outcomes.reduce(join).unwrap_or_default();
    // Searching for secrets takes a tenth of a run, so it is skipped if no message could quote one.
    let may_quote =
        |it: &Unchecked| !matches!(it.code, UncheckedCode::NeedsFacts | UncheckedCode::NeedsPrevious);
    if !outcome.findings.is_empty() || outcome.unchecked.iter().any(may_quote) {
        let graphs = passes.iter().flat_map(|pass| [&pass.graph, &pass.old]);
        outcome.mask(secrets(graphs, passes.iter().flat_map(|pass| &pass.consulted)));
    }
    (passes.into_iter().map(|pass| pass.graph).collect(), outcome)
}

pub fn secrets<'a>(
    graphs: impl Iterator<Item = &'a Graph> + Clone,
    consulted: impl Iterator<Item = &'a Object>,
) -> Secrets {
    let objects = graphs.clone().flat_map(|graph| &graph.bundles).flat_map(Bundle::objects).chain(consulted);
    let objects: Vec<_> = objects.map(|object| (object.node(), object.source().text())).collect();
    let values: Vec<&Arc<Source>> = graphs.flat_map(|graph| &graph.values).collect();
    Secrets::of(&objects, &values)
}

/// Joins two outcomes without repeats. Both have a base's findings if an overlay under one config uses a base
/// under another.
fn join(mut all: Outcome, more: Outcome) -> Outcome {
    let spot = |finding: &finding::Finding| {
        let location = &finding.primary.location;
        (location.source.name(), location.span, finding.rule.clone())
    };
    let known: HashSet<_> = all.findings.iter().map(|it| (spot(it), it.severity)).collect();
    all.findings.extend(more.findings.into_iter().filter(|it| !known.contains(&(spot(it), it.severity))));
    all.findings.sort_by_cached_key(spot);
    finding::fingerprint_all(&mut all.findings);
    all.unchecked.extend(more.unchecked);
    all.unchecked.sort();
    all.unchecked.dedup();
    all.mutators.extend(more.mutators);
    all.files += more.files;
    all.objects += more.objects;
    all.hidden.ignored += more.hidden.ignored;
    all.hidden.not_new += more.hidden.not_new;
    all
}
