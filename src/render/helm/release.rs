//! `helm template` for one chart and one set of values.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::chart::{Chart, inputs_among};
use super::trace::Templates;
use super::values::Values;
use super::{command, random};
use crate::discover::names::CHART_FILE;
use crate::discover::objects::cluster_objects;
use crate::finding::UncheckedCode;
use crate::kube::Version;
use crate::kube::resources::with_default_namespace;
use crate::manifest::{BundleKind, Contents, Object, is_placeholder, stand_in};
use crate::render::failure::Failure;
use crate::render::output::{Environment, Output};
use crate::render::request::Request;
use crate::render::values_schema;
use crate::source::{Location, Source, SourceKind};
use crate::vfs::{Boundary, Reading};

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

#[derive(Default)]
pub struct Release {
    pub directory: PathBuf,
    pub name: Option<String>,
    pub namespace: Option<String>,
    /// For objects that name none, if not the release's.
    pub default_namespace: Option<String>,
    /// Later ones win.
    pub values: Vec<Values>,
    /// Whether it has further values that we can't see.
    pub is_partial: bool,
    /// Whether some of its values are placeholders, at which the chart may fail.
    pub has_unknown_values: bool,
    /// Whether `values` take the place of the chart's own `values.yaml`.
    pub replaces_defaults: bool,
    /// What the cluster is said to serve, beside the built-in groups.
    pub api_versions: Vec<String>,
    pub skips_crds: bool,
    pub skips_tests: bool,
    pub skips_schema: bool,
    /// As the chart is told it, if not `version`.
    pub stated_version: Option<String>,
    /// Whether whoever installs it is yet to choose the values.
    pub has_only_defaults: bool,
    pub version: Option<Version>,
    /// Whether to render it twice, to find the values that it makes at random.
    pub finds_random_values: bool,
}

impl Release {
    pub fn build(&self, boundary: &Boundary, environment: Environment) -> Output {
        let files = environment.files;
        let mut output = Output::empty(BundleKind::Helm, self.directory.join(CHART_FILE));
        output.files.push(output.anchor.clone());
        let chart = match Chart::read(&self.directory, boundary, files) {
            Ok(chart) => chart,
            Err(failure) => return Output { failure: Some((failure, None)), ..output },
        };
        let own_files = || chart.files.iter().map(|(file, _)| file);
        let is_inside = |file: &&PathBuf| boundary.allows_file(file, &self.directory);
        output.files.extend(chart.checked_files().chain(self.values_files().filter(is_inside)).cloned());
        output.inputs = own_files().chain(self.values_files().filter(is_inside)).cloned().collect();
        files.record(Reading::Named, self.values_files().cloned());
        files.record(Reading::Met, own_files().map(|file| files.real(file)));
        if let Err(failure) = self.check(&chart, boundary, environment) {
            return Output { failure: Some((failure, None)), ..output };
        }

        let objects = self.objects(&chart, boundary, environment);
        output.given = inputs_among(own_files(), objects.is_err(), files);
        output.given.values.extend(self.values.iter().filter_map(|values| values.source(files)));
        let templates = || Templates::read(&self.directory, &chart, self.has_only_defaults, files);
        match objects {
            Ok(objects) => {
                let Some(origin) = templates().map(Arc::new) else { return output };
                let default = self.default_namespace.as_deref().or(self.known_namespace());
                let namespace = default.unwrap_or(stand_in::NAMESPACE);
                let place = |object| {
                    let object = with_default_namespace(object, Some(namespace)).with_origin(origin.clone());
                    if self.is_partial { object.into_fragment() } else { object }
                };
                output.objects = objects.into_iter().map(place).collect();
            }
            Err(Failure::Broken(message)) => {
                let location = templates().map(|templates| templates.blamed_in(&message));
                output.failure = Some((self.diagnose(&message, location.as_ref()), location));
            }
            Err(failure) => output.failure = Some((failure, None)),
        }
        output.with_masked_failure()
    }

    fn values_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.values.iter().filter_map(Values::file)
    }

    fn known_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| !is_placeholder(name))
    }

    fn known_namespace(&self) -> Option<&str> {
        self.namespace.as_deref().filter(|name| !is_placeholder(name))
    }

    /// Gives the reason, if there is one, not to run Helm.
    fn check(&self, chart: &Chart, boundary: &Boundary, environment: Environment) -> Result<(), Failure> {
        if chart.is_library {
            let reason = "it is a library chart, which renders nothing itself".to_owned();
            return Err(Failure::Unchecked(UncheckedCode::Template, reason));
        }
        for values in &self.values {
            values.check(&self.directory, boundary, environment.allow_network)?;
        }
        chart.check_dependencies(environment.allow_network)
    }

    fn objects(
        &self,
        chart: &Chart,
        boundary: &Boundary,
        environment: Environment,
    ) -> Result<Vec<Object>, Failure> {
        let files = environment.files;
        let read = |text: String| {
            let source = Source::new(files.workdir().relative(&self.directory), SourceKind::Rendered, text);
            let marked =
                stand_in::mark(source.text(), self.known_name().is_none(), self.known_namespace().is_none());
            cluster_objects(&Contents::read_as(source, &marked))
        };
        let mut request = self.request(chart, boundary, environment)?;
        let objects = read(environment.render(&request)?);
        let has_template = |values: &Values| values.may_hold_template(files);
        if self.finds_random_values
            && (random::may_vary(chart, files) || self.values.iter().any(has_template))
        {
            for (file, bytes) in
                request.files.iter_mut().filter(|(file, _)| file.starts_with(&request.target))
            {
                *bytes = random::with_later_clock(file, bytes).into_owned();
            }
            if let Ok(again) = environment.render(&Request { is_repeat: true, ..request }) {
                return Ok(random::mask(objects, &read(again)));
            }
        }
        Ok(objects)
    }

    fn request(&self, chart: &Chart, boundary: &Boundary, environment: Environment) -> io::Result<Request> {
        let switches = [
            ("--include-crds", !self.skips_crds),
            ("--skip-tests", self.skips_tests),
            (values_schema::SKIP, self.skips_schema),
        ];
        let mut options: Vec<_> =
            switches.iter().filter(|(_, is_on)| *is_on).map(|(it, _)| (*it).to_owned()).collect();
        options.extend(self.api_versions.iter().map(|version| format!("--api-versions={version}")));
        let version = format!("{}.0", self.version.unwrap_or(Version::NEWEST));
        options.extend([
            format!("--namespace={}", self.known_namespace().unwrap_or(stand_in::SHOWN_NAMESPACE)),
            format!("--kube-version={}", self.stated_version.as_ref().unwrap_or(&version)),
            "--".to_owned(),
            self.known_name().unwrap_or(stand_in::SHOWN_RELEASE).to_owned(),
        ]);
        let mut request =
            command::request((&self.directory, chart), &options, &self.values, boundary, environment.files)?;
        if self.replaces_defaults {
            request.files.insert(request.target.join("values.yaml"), Vec::new());
        }
        Ok(Request { allow_network: environment.allow_network, ..request })
    }

    /// Tells a chart that only wants to be told more from one that is broken.
    fn diagnose(&self, message: &str, location: Option<&Location>) -> Failure {
        let said = command::said(message);
        // Of a pipeline, the message quotes only the last step.
        let line = location.map_or("", |at| at.source.line_span(at.start().line).of(at.source.text()));
        let lacks_a_value = MEETS_NIL.iter().any(|sign| said.contains(sign))
            && (said.contains(".Values") || line.contains(".Values"))
            && (self.values.is_empty() || self.is_partial);
        if said.contains("chart requires kubeVersion")
            && self.version.is_none()
            && self.stated_version.is_none()
        {
            Failure::Unchecked(UncheckedCode::NeedsValues, format!("{said}; pass --kubernetes-version"))
        } else if lacks_a_value
            || (self.has_unknown_values && said.contains("executing"))
            || WANTS_VALUES.iter().any(|sign| said.contains(sign))
        {
            Failure::RefusesValues(said)
        } else {
            // The cause comes last, after each `include` that led to it.
            Failure::Broken(said.rsplit("error calling include: ").next().unwrap_or_default().to_owned())
        }
    }
}
