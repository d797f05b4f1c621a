//! `helm template` for one release.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::blame::{Blame, Written};
use super::chart::{Chart, inputs_among};
use super::options::{Trials, may_stem_from_a_dependency, without_absent_dependencies};
use super::refusal::explain;
use super::release::Release;
use super::run::Run;
use super::trace::Templates;
use super::value_problems::Defaults;
use super::values::Values;
use super::{command, random, value_problems};
use crate::discover::names::CHART_FILE;
use crate::finding::UncheckedCode;
use crate::manifest::{BundleKind, Contents, Origin, Place};
use crate::render::environment::Environment;
use crate::render::failure::Failure;
use crate::render::output::{Keys, Output};
use crate::render::{origins, values_schema};
use crate::source::{Location, Source, SourceKind};
use crate::vfs::{Boundary, Files, Reading};

const NO_CHART_FILE: &str = "its folder has no Chart.yaml";

impl Release {
    pub fn build(&self, boundary: &Boundary, environment: Environment) -> Output {
        let files = environment.files;
        let fetched = self.outside.as_ref().map(|(it, _)| (it.files(files.workdir()), it.boundary()));
        let (chart_files, chart_boundary) =
            fetched.as_ref().map_or((files, boundary), |(files, boundary)| (files, boundary));
        let deployer =
            self.outside.as_ref().map(|(_, place)| files.workdir().absolute(&place.location().source.path));
        let mut output =
            Output::empty(BundleKind::Helm, deployer.unwrap_or_else(|| self.directory.join(CHART_FILE)));
        let chart = match Chart::read(&self.directory, chart_boundary, chart_files, &environment.cache.remote)
        {
            Ok(chart) => chart,
            Err(failure) => {
                return Output {
                    failure: Some((failure, None)),
                    files: vec![output.anchor.clone()],
                    ..output
                };
            }
        };
        let own_files = || chart.files.iter().map(|(file, _)| file).filter(|_| self.outside.is_none());
        let is_inside = |file: &&PathBuf| boundary.allows_file(file, &self.directory);
        output.files.extend(
            [&output.anchor]
                .into_iter()
                .chain(chart.checked_files())
                .filter(|_| self.outside.is_none())
                .cloned(),
        );
        output.files.extend(self.values_files().filter(is_inside).cloned());
        output.inputs.extend(
            own_files()
                .filter(|it| **it != output.anchor)
                .chain(self.values_files().filter(is_inside))
                .cloned(),
        );
        files.record(Reading::Named, self.values_files().cloned());
        files.record(Reading::Met, own_files().map(|file| files.real(file)));
        let mut run = match self.run(&chart, (chart_files, chart_boundary), boundary, environment) {
            Ok(run) => run,
            Err(failure) => {
                let start = || Some(Location::of_line(&files.source(&output.anchor).ok()?, 1));
                let location = self.outside.as_ref().map(|(_, place)| place.location());
                let location =
                    location.or(chart.absent.as_ref().map(|(_, line)| line.clone())).or_else(start);
                return Output { failure: Some((failure, location)), ..output };
            }
        };

        let text = run.first_text();
        output.given = inputs_among(own_files(), text.is_err(), files);
        output.given.values.extend(self.values.iter().filter_map(|values| values.source(files)));
        let Some(templates) =
            Templates::read(&self.directory, &chart, run.tree.clone(), self.has_only_defaults, chart_files)
        else {
            let failure = text.err().filter(|it| matches!(it, Failure::Unchecked(..)));
            let failure = failure.unwrap_or_else(|| Failure::Broken(NO_CHART_FILE.to_owned()));
            return Output {
                failure: Some((failure, self.outside.as_ref().map(|(_, place)| place.location()))),
                ..output
            };
        };
        let release = self.outside.as_ref().map(|(_, place)| place.clone());
        let blame = Blame { written: written(&run), templates, release, is_inflated: false };
        output.asked_apis = run.tree.apis_in_question().cloned().unwrap_or_default();
        output.skips_its_schema = run.chart.options.iter().any(|it| it == values_schema::SKIP);
        match text {
            Ok(text) => {
                output.keys = value_problems::among_values(&run);
                if self.outside.is_none() && !self.is_for_testing && !self.is_for_an_environment {
                    output.keys.extend(value_problems::among_defaults(
                        &run,
                        &blame.templates,
                        Defaults::LikelyMistakes,
                    ));
                }
                let has_template = |values: &Values| values.may_hold_template(files);
                let may_vary =
                    || random::may_vary(&chart, chart_files) || self.values.iter().any(has_template);
                let again = (self.finds_random_values && may_vary()).then(|| run.text_again()).flatten();
                output.objects = self.objects(text, again, &(Arc::new(blame) as Arc<dyn Origin>), files);
            }
            Err(Failure::Broken(message)) => {
                let (failure, location) = explain(&message, &run, &blame);
                output.failure = Some((failure, Some(location)));
            }
            Err(failure) => output.failure = Some((failure, None)),
        }
        // An error in the chart's own templates stands even if some dependencies are missing.
        let is_its_own = |it: &str| !may_stem_from_a_dependency(it, &run.tree) && !it.contains("nil pointer");
        if !run.is_whole && !matches!(&output.failure, Some((Failure::Broken(it), _)) if is_its_own(it)) {
            (output.failure, output.kind) =
                (chart.absent.clone().map(|(it, _)| (it, None)), BundleKind::Unrendered);
        }
        output.with_masked_failure()
    }

    /// Prepares to try the options of a chart in the repository. `None` if Helm can't be run on it.
    pub fn trials<'a>(&'a self, boundary: &Boundary, environment: Environment<'a>) -> Option<Trials<'a>> {
        let files = environment.files;
        let chart = Chart::read(&self.directory, boundary, files, &environment.cache.remote).ok()?;
        let mut run = self.run(&chart, (files, boundary), boundary, environment).ok()?;
        // A subchart may use its parent's helpers and values, so it is incomplete on its own.
        let parent = self.directory.parent().filter(|it| it.ends_with("charts")).and_then(Path::parent);
        run.is_whole &= !parent.is_some_and(|it| files.is_file(&it.join(CHART_FILE)));
        if matches!(run.first_text(), Err(Failure::Unchecked(..))) {
            return None;
        }
        let templates = Templates::read(&self.directory, &chart, run.tree.clone(), true, files)?;
        Some(Trials::new(run, templates))
    }

    /// `holder` is the file system and the boundary of the chart. `boundary` is that of the values files.
    fn run<'a>(
        &'a self,
        chart: &Chart,
        holder: (&Files, &Boundary),
        boundary: &Boundary,
        environment: Environment<'a>,
    ) -> Result<Run<'a>, Failure> {
        self.check(chart, boundary)?;
        let request = command::request((&self.directory, chart), holder.1, holder.0)?;
        let mut run = Run::new(self, request, boundary, environment);
        match &chart.absent {
            Some((Failure::Unchecked(..), _)) if self.outside.is_none() => {
                without_absent_dependencies(&mut run)
            }
            Some((failure, _)) => return Err(failure.clone()),
            None => {}
        }
        Ok(run)
    }

    fn values_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.values.iter().filter_map(Values::file)
    }

    /// Fails if there is a reason not to run Helm.
    fn check(&self, chart: &Chart, boundary: &Boundary) -> Result<(), Failure> {
        if chart.is_library {
            let reason = "it is a library chart, which renders nothing itself".to_owned();
            return Err(Failure::Unchecked(UncheckedCode::Template, reason));
        }
        self.values.iter().try_for_each(|values| values.check(&self.directory, boundary))
    }

    /// For Kustomize's `helmCharts`. `files` holds the chart, and `entry` names it.
    pub fn inflate(
        &self,
        entry: Place,
        (files, boundary): (&Files, &Boundary),
        environment: Environment,
    ) -> Result<(Contents, Keys), (Failure, Location)> {
        let at_entry = |failure| (failure, entry.location());
        let chart =
            Chart::read(&self.directory, boundary, files, &environment.cache.remote).map_err(at_entry)?;
        chart.absent.clone().map_or(Ok(()), |(failure, _)| Err(at_entry(failure)))?;
        files.record(Reading::Met, chart.files.iter().map(|(file, _)| files.real(file)));
        let request = command::request((&self.directory, &chart), boundary, files).map_err(at_entry)?;
        let run = Run::new(self, request, boundary, environment);
        let text = run.text(&self.values);
        let templates = Templates::read(&self.directory, &chart, run.tree.clone(), false, files)
            .ok_or_else(|| at_entry(Failure::Broken(NO_CHART_FILE.to_owned())))?;
        let given = self.values.iter().flat_map(|it| it.trees(environment.files)).collect();
        let blame = Blame {
            written: Written { given, defaults: None },
            templates,
            release: Some(entry.clone()),
            is_inflated: true,
        };
        let text = text.map_err(|failure| match failure {
            Failure::Broken(message) => match explain(&message, &run, &blame) {
                (Failure::RefusesValues(said), location) => (Failure::Broken(said), location),
                other => other,
            },
            other => at_entry(other),
        })?;
        let contents = Contents::read(Source::new(PathBuf::new(), SourceKind::Rendered, text));
        Ok((
            origins::with_origin(&contents, Arc::new(blame), |_| entry.location()),
            value_problems::among_values(&run),
        ))
    }
}

fn written(run: &Run) -> Written {
    let (release, files) = (run.release, run.environment.files);
    let subcharts =
        run.tree.charts.iter().filter_map(|it| Some(it.top.first()?.name()?.to_owned())).collect();
    let own = release.outside.is_none().then(|| Values::Trusted(release.directory.join("values.yaml")));
    Written {
        given: release.values.iter().flat_map(|it| it.trees(files)).collect(),
        defaults: own.and_then(|it| it.trees(files).pop()).map(|top| (top, subcharts)),
    }
}
