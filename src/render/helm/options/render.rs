//! Renders trials, and parses their output.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use super::batch::{self, Job};
use super::choice::{SAMPLE, Setting};
use super::partial::{self};
use super::reach::Reach;
use super::shapes::Shapes;
use super::{errors, samples};
use crate::manifest::{Contents, FlawKind, Origin};
use crate::render::flow::{Key, Role, Template, Use, ValuePath};
use crate::render::helm::command;
use crate::render::helm::run::Run;
use crate::render::helm::trace::Templates;
use crate::render::helm::values::Values;
use crate::render::output::ValueProblem;
use crate::source::{Location, Source, SourceKind};
use crate::text;

use super::trial::{Trial, TrialResult};

pub struct Trials<'a> {
    pub(super) run: Run<'a>,
    pub(super) shapes: Shapes,
    pub(super) templates: Arc<Templates>,
}

impl<'a> Trials<'a> {
    pub(in crate::render::helm) fn new(run: Run<'a>, templates: Templates) -> Self {
        Self { shapes: Shapes::of(&run.tree, &run.given()), run, templates: Arc::new(templates) }
    }

    pub(super) fn reach<'t>(&'t self, template: &'t Template) -> Reach<'t> {
        Reach { shapes: &self.shapes, template }
    }

    /// The result is `None` for a trial that the chart refused, or whose error a made-up value may have
    /// caused.
    pub(super) fn render<'t>(&'t self, trials: &[Trial<'t>], runs: usize) -> Vec<Option<TrialResult<'t>>> {
        let job = |it: &'_ Trial| it.choice.values(&self.shapes).0;
        let jobs: Vec<_> = trials
            .iter()
            .map(|it| Job { template: it.path, values: job(it), api_versions: &it.choice.api_versions })
            .collect();
        let fails_alike = |failed: usize, other: usize| {
            trials[other].extends(&trials[failed])
                && trials[other].choice.kinds == trials[failed].choice.kinds
        };
        let read = |(trial, outcome): (&Trial<'t>, batch::Outcome)| match outcome? {
            Ok(text) => Some(self.read(trial, &text)),
            Err(message) => self.failed(trial, &message),
        };
        trials.par_iter().zip(batch::render(&self.run, &jobs, runs, fails_alike)).map(read).collect()
    }

    pub(super) fn empty_result<'t>(&self, trial: &Trial<'t>) -> TrialResult<'t> {
        let (parameters, workdir) =
            (trial.choice.parameters(&self.shapes), self.run.environment.files.workdir());
        let given = self.run.release.values.iter().filter_map(Values::file);
        let mut flags: Vec<_> =
            given.map(|file| format!("-f {}", text::for_a_shell(&workdir.show(file)))).collect();
        flags.extend(parameters.iter().filter_map(Values::as_flag));
        let is_offered = |it: &Values| matches!(it, Values::Parameter { pair, .. } if !pair.contains(SAMPLE));
        flags.extend(trial.choice.api_versions.iter().map(|name| format!("--api-versions {name}")));
        let name = |path: &ValuePath| path.iter().map_while(Key::name).collect::<Vec<_>>().join(".");
        let describe = |(path, setting): (&ValuePath, &Setting)| match setting {
            Setting::Exactly(value) if !path.contains(&Key::Each) => format!("`{}: {value}`", name(path)),
            _ => format!("`{}`", name(path)),
        };
        let options = text::distinct(trial.choice.settings.iter().map(describe));
        let options = if options.is_empty() {
            text::some_of(&trial.choice.api_versions)
        } else {
            format!("{} set", text::some_of(options))
        };
        TrialResult {
            trial: trial.clone(),
            flags: flags.join(" "),
            options,
            objects: Vec::new(),
            failure: None,
            keys: Vec::new(),
            makes_values_up: !parameters.iter().all(is_offered),
            is_no_yaml: false,
            columns: BTreeMap::new(),
        }
    }

    pub(super) fn failed<'t>(&self, trial: &Trial<'t>, message: &str) -> Option<TrialResult<'t>> {
        if !self.run.is_whole && partial::may_stem_from_a_dependency(message, &self.run.tree) {
            return None;
        }
        let is_known = |(path, setting): (&ValuePath, &Setting)| match setting {
            Setting::Sample(Some(kind)) => self.shapes.declared(path) == Some(*kind),
            _ => self.shapes.declared(path).is_some(),
        };
        let failure =
            (command::innermost(&command::said(message)).to_owned(), self.templates.blamed_in(message));
        errors::is_the_templates_fault(
            &failure.0,
            trial.choice.settings.iter().all(is_known),
            &self.run.tree.flow().helpers,
        )
        .then(|| TrialResult { failure: Some(failure), ..self.empty_result(trial) })
    }

    /// `text` is the output of the trial's template.
    pub(super) fn read<'t>(&self, trial: &Trial<'t>, text: &str) -> TrialResult<'t> {
        let mut tried = self.empty_result(trial);
        if trial.path.ends_with("NOTES.txt") {
            return tried;
        }
        // Helm splits documents at every line that starts with `---`, whatever follows.
        let documents = text.trim().split("\n---").map(|it| it.strip_prefix("---").unwrap_or(it).trim());
        let name = text::of_path(trial.path);
        let text: String = documents.map(|it| format!("---\n# Source: chart/{name}\n{it}\n")).collect();
        let contents = Contents::read(Source::new(PathBuf::new(), SourceKind::Rendered, text.clone()));
        if let Some(flaw) = contents.flaws.iter().find(|it| it.kind == FlawKind::Syntax) {
            let location = self.line_at_fault(trial, &flaw.location);
            return TrialResult {
                failure: Some((format!("its output is not valid YAML: {}", flaw.message), location)),
                is_no_yaml: true,
                ..tried
            };
        }
        let origin: Arc<dyn Origin> = self.templates.clone();
        let printed_under = |it: &Use| if let Role::Yaml(key) = &it.role { key.clone() } else { None };
        let is_set = |it: &&Use| {
            trial.choice.settings.keys().any(|path| path.starts_with(&it.path) || it.path.starts_with(path))
        };
        let keys: Vec<_> = trial.template.uses.iter().filter(is_set).filter_map(printed_under).collect();
        for object in self.run.release.objects(text, None, &origin, self.run.environment.files) {
            samples::add_columns(object.root(), object.kind(), &mut tried.columns);
            let missed = samples::missed_key(object.root(), &keys);
            tried.keys.extend(
                missed.map(|(key, it)| (it.place(), Some(ValueProblem::Beside { key: key.to_owned() }))),
            );
            let (masked, is_open) = samples::mask(object);
            let masked = self.run.release.placed(masked, &origin);
            tried.objects.push(if is_open { masked.into_fragment() } else { masked });
        }
        tried
    }

    /// The template line that printed the line with the YAML error, or else the line of the trial's branch.
    pub(super) fn line_at_fault(&self, trial: &Trial, stop: &Location) -> Location {
        let line = stop.source.line_span(stop.start().line).of(stop.source.text()).trim();
        let within = |it: &&Use| it.branch == trial.branch && matches!(it.role, Role::Yaml(_));
        let printing =
            trial.position.or_else(|| trial.template.uses.iter().find(within).map(|it| &it.position));
        let own =
            self.templates.location_of(printing.unwrap_or(&trial.template.branches[trial.branch].position));
        let mut alike = own.source.text().lines().enumerate().filter(|(_, it)| it.trim() == line);
        match (alike.next(), alike.next()) {
            (Some((at, _)), None) if printing.is_none() && !line.contains(SAMPLE) => {
                Location::of_line(&own.source, at + 1)
            }
            _ => own,
        }
    }
}
