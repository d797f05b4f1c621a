//! `helm template` for one chart and one set of values.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::chart::Chart;
use super::trace::Templates;
use super::{CHART_FILE, Values, inputs_among, random, schema};
use crate::finding::UncheckedCode;
use crate::kube::Version;
use crate::load::group::with_default_namespace;
use crate::load::render::{Failure, Job, Program, Stage};
use crate::load::unit::{Built, Site, Unit};
use crate::load::{Reading, classify, gitops};
use crate::manifest::{BundleKind, Contents, Object, STAND_IN_NAMESPACE, STAND_IN_RELEASE, is_placeholder};
use crate::secrets::RenderInputs;
use crate::source::{self, Location, Source, SourceKind};
use crate::text;

/// What Helm says when a chart's own checks refuse the values.
const WANTS_VALUES: [&str; 2] = ["execution error at", "values don't meet the specifications"];

/// What Go's templates say when a function is given a value that isn't there.
const MEETS_NIL: [&str; 6] = [
    "nil pointer",
    "untyped nil",
    "interface {} is nil",
    "; got interface {}",
    "invalid value; expected",
    "invalid type for comparison",
];

#[derive(Debug)]
pub struct Release {
    pub name: Option<String>,
    /// Later ones win.
    pub values: Vec<Values>,
    /// Whether it has further values that we can't see.
    pub is_partial: bool,
    pub version: Option<Version>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pass {
    First,
    /// Only to see what comes out differently.
    Later,
}

impl Release {
    pub fn build(&self, unit: &Unit, site: Site) -> Built {
        let anchor = unit.directory.join(CHART_FILE);
        let mut built = Built {
            kind: BundleKind::Helm,
            objects: Vec::new(),
            files: vec![anchor.clone()],
            flaws: Vec::new(),
            failure: None,
            is_unchanged: false,
            given: RenderInputs::default(),
            anchor,
        };
        let chart = match Chart::read(&unit.directory, &unit.boundary, site.files) {
            Ok(chart) => chart,
            Err(failure) => return Built { failure: Some((failure, None)), ..built },
        };
        let is_inside = |file: &&PathBuf| unit.boundary.allows_file(file, &unit.directory);
        built.files.extend(chart.checked_files().chain(self.values_files().filter(is_inside)).cloned());
        site.files.record(Reading::Named, self.values_files().cloned());
        site.files
            .record(Reading::Met, chart.files.iter().map(|(file, _)| site.files.workdir().absolute(file)));
        built.is_unchanged = unit.is_unchanged(&self.inputs(&chart), site);
        let has_only_defaults = self.values.is_empty() && unit.deployed_by.is_none();
        let templates = || Templates::read(&unit.directory, &chart, has_only_defaults, site.files);
        let checked = self.check(&chart, built.is_unchanged, unit, site);
        let was_rendered = checked.is_ok();
        let objects = checked.and_then(|()| self.objects(&chart, unit, site));
        if was_rendered {
            built.given =
                inputs_among(chart.files.iter().map(|(file, _)| file), objects.is_err(), site.files);
            built.given.values.extend(self.values.iter().filter_map(|values| values.source(site.files)));
        }
        match objects {
            Ok(objects) => {
                let Some(origin) = templates().map(Arc::new) else { return built };
                let namespace = namespace(unit, site);
                let place = |object| {
                    let object = with_default_namespace(object, Some(namespace)).with_origin(origin.clone());
                    if self.is_partial { object.into_fragment() } else { object }
                };
                built.objects = objects.into_iter().map(place).collect();
            }
            Err(Failure::Broken(message)) => {
                let location = templates().map(|templates| templates.blamed_in(&message));
                built.failure = Some((self.diagnose(&message, location.as_ref()), location));
            }
            Err(failure) => built.failure = Some((failure, None)),
        }
        built
    }

    fn values_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.values.iter().filter_map(Values::file)
    }

    /// The directories and files that a render reads.
    fn inputs(&self, chart: &Chart) -> Vec<PathBuf> {
        chart.directories.iter().chain(self.values_files()).cloned().collect()
    }

    fn objects(&self, chart: &Chart, unit: &Unit, site: Site) -> Result<Vec<Object>, Failure> {
        let read = |text| {
            let path = site.files.workdir().relative(&unit.directory);
            classify::cluster_objects(&Contents::read(Source::new(path, SourceKind::Rendered, text)))
        };
        let objects = read(self.render(chart, unit, site, Pass::First)?);
        let has_template = |values: &Values| values.may_hold_template(site.files);
        if site.options.compares_versions
            && (random::may_vary(chart, site.files) || self.values.iter().any(has_template))
            && let Ok(again) = self.render(chart, unit, site, Pass::Later)
        {
            return Ok(random::mask(objects, &read(again)));
        }
        Ok(objects)
    }

    /// Gives the reason, if there is one, not to run Helm.
    fn check(&self, chart: &Chart, is_unchanged: bool, unit: &Unit, site: Site) -> Result<(), Failure> {
        if chart.is_library {
            let reason = "it is a library chart, which renders nothing itself".to_owned();
            return Err(Failure::Unchecked(UncheckedCode::Template, reason));
        }
        self.values.iter().try_for_each(|values| values.check(unit, site))?;
        if is_unchanged && !self.may_deploy(chart, unit, site) {
            return Err(Failure::Deferred);
        }
        if !chart.absent.is_empty() && !site.options.renderer.allow_network {
            let absent = text::some_of(text::distinct(&chart.absent));
            let reason =
                format!("charts/ lacks {absent}; run `helm dependency build`, or pass --allow-network");
            return Err(Failure::Unchecked(UncheckedCode::NeedsNetwork, reason));
        }
        match chart.out_of_reach.as_deref().filter(|_| !chart.absent.is_empty()) {
            Some(name) => Err(Failure::dependency_outside(name)),
            None => Ok(()),
        }
    }

    /// What a deployed chart deploys in turn, changed or not, is found only in its output.
    fn may_deploy(&self, chart: &Chart, unit: &Unit, site: Site) -> bool {
        let mut files = chart.checked_files().chain(self.values_files());
        let in_file =
            |file: &PathBuf| site.files.source(file).is_ok_and(|it| gitops::may_hold_deployer(it.text()));
        let inline =
            |values: &Values| matches!(values, Values::Text(text) if gitops::may_hold_deployer(text));
        unit.deployed_by.is_some() && (files.any(in_file) || self.values.iter().any(inline))
    }

    fn render(&self, chart: &Chart, unit: &Unit, site: Site, pass: Pass) -> Result<String, Failure> {
        let (files, renderer) = (site.files, site.options.renderer);
        let key = format!("{:?} {:?} {self:?} {pass:?}", unit.directory, namespace(unit, site));
        let job = Job { program: Program::Helm, key, inputs: &self.inputs(chart) };
        renderer.once(&job, files, |is_on_disk| {
            let stage = if is_on_disk && pass == Pass::First && !chart.needs_copying() {
                Stage::in_place(files)?
            } else {
                copy(chart, site, pass)?
            };
            if !chart.absent.is_empty() {
                renderer.fetch_dependencies(&unit.directory, &stage)?;
            }
            renderer.render(Program::Helm, self.arguments(chart, unit, site, &stage)?, &stage)
        })
    }

    /// What follows `helm template`.
    fn arguments(&self, chart: &Chart, unit: &Unit, site: Site, stage: &Stage) -> io::Result<Vec<OsString>> {
        let version = self
            .version
            .or_else(|| site.options.version_for(&unit.directory.join(CHART_FILE)))
            .unwrap_or(Version::NEWEST);
        let mut arguments: Vec<OsString> = vec![
            "--include-crds".into(),
            format!("--namespace={}", namespace(unit, site)).into(),
            format!("--kube-version={version}.0").into(),
        ];
        let fetched =
            || stage.path(&unit.directory).join("charts").read_dir().into_iter().flatten().flatten();
        let refers_outside = |file: PathBuf| schema::refers_outside(&file, || source::read_file(&file).ok());
        if chart.has_schema_that_refers_outside(site.files)
            || (!chart.absent.is_empty() && fetched().map(|entry| entry.path()).any(refers_outside))
        {
            arguments.push("--skip-schema-validation".into());
        }
        for (position, values) in self.values.iter().enumerate() {
            arguments.push(values.flag(position, stage, site.files)?.into());
        }
        let name = self.name.as_deref().filter(|name| !is_placeholder(name)).unwrap_or(STAND_IN_RELEASE);
        arguments.extend(["--".into(), name.into(), stage.path(&unit.directory).into()]);
        Ok(arguments)
    }

    /// Tells a chart that only wants to be told more from one that is broken.
    fn diagnose(&self, message: &str, location: Option<&Location>) -> Failure {
        let said = text::on_one_line(message.split("\n\nUse --debug").next().unwrap_or_default());
        // Of a pipeline, the message quotes only the last step.
        let line = location.map_or("", |at| at.source.line_span(at.start().line).of(at.source.text()));
        let lacks_a_value = MEETS_NIL.iter().any(|sign| said.contains(sign))
            && (said.contains(".Values") || line.contains(".Values"))
            && (self.values.is_empty() || self.is_partial);
        if said.contains("chart requires kubeVersion") && self.version.is_none() {
            Failure::Unchecked(UncheckedCode::NeedsValues, format!("{said}; pass --kubernetes-version"))
        } else if lacks_a_value || WANTS_VALUES.iter().any(|sign| said.contains(sign)) {
            Failure::Unchecked(
                UncheckedCode::NeedsValues,
                format!("it needs values ({said}); give them with --values, or under `charts` in the config"),
            )
        } else {
            // The cause comes last, after each `include` that led to it.
            Failure::Broken(said.rsplit("error calling include: ").next().unwrap_or_default().to_owned())
        }
    }
}

fn namespace<'a>(unit: &'a Unit, site: Site<'a>) -> &'a str {
    unit.namespace
        .as_deref()
        .or(site.options.namespace)
        .filter(|name| !is_placeholder(name))
        .unwrap_or(STAND_IN_NAMESPACE)
}

fn copy(chart: &Chart, site: Site, pass: Pass) -> io::Result<Stage> {
    let stage = Stage::for_copies(site.files)?;
    for (file, destination) in &chart.files {
        let bytes = site.files.bytes(file)?;
        match pass {
            Pass::First => stage.put(destination, &bytes)?,
            Pass::Later => stage.put(destination, &random::with_later_clock(file, &bytes))?,
        }
    }
    Ok(stage)
}
