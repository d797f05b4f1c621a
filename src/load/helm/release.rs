//! `helm template` for one chart and one set of values.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use super::chart::Chart;
use super::trace::Templates;
use super::{CHART_FILE, random};
use crate::finding::UncheckedCode;
use crate::kube::Version;
use crate::load::render::{Failure, Job, Program, Stage};
use crate::load::unit::{Built, Site, Unit};
use crate::load::{classify, walk};
use crate::manifest::{
    BundleKind, Contents, Field, Object, STAND_IN_NAMESPACE, STAND_IN_RELEASE, is_placeholder,
};
use crate::source::{Source, SourceKind};

/// What Helm says when a chart's own checks refuse the values.
const WANTS_VALUES: [&str; 2] = ["execution error at", "values don't meet the specifications"];

#[derive(Debug)]
pub struct Release {
    pub name: Option<String>,
    /// Later ones win.
    pub values: Vec<Values>,
    /// Whether it has further values that we can't see.
    pub is_partial: bool,
    pub version: Option<Version>,
}

#[derive(Debug)]
pub enum Values {
    /// A file that the user gave us.
    Trusted(PathBuf),
    /// A file that the repository under review names.
    Untrusted(PathBuf),
    Url(String),
    Text(String),
    Parameter {
        pair: String,
        as_string: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pass {
    First,
    /// Only to see what comes out differently.
    Later,
}

impl Values {
    /// Values that are written into an object, as a mapping or as YAML text.
    pub fn of(field: Field) -> Option<Self> {
        let as_json = || Some(field.deserialize::<serde_json::Value>()?.to_string());
        field.raw().map(str::to_owned).or_else(as_json).map(Self::Text)
    }

    fn file(&self) -> Option<&PathBuf> {
        match self {
            Self::Trusted(path) | Self::Untrusted(path) => Some(path),
            Self::Url(_) | Self::Text(_) | Self::Parameter { .. } => None,
        }
    }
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
            anchor,
        };
        let chart = match Chart::read(&unit.directory, &unit.boundary, site.files) {
            Ok(chart) => chart,
            Err(failure) => return Built { failure: Some((failure, None)), ..built },
        };
        let own_files = chart.files.iter().map(|(file, _)| file).filter(|file| walk::is_candidate(file));
        built.files.extend(
            own_files
                .filter(|file| {
                    file.ancestors().any(|above| above.ends_with("templates") || above.ends_with("crds"))
                        || file.ends_with("values.yaml")
                })
                .cloned(),
        );
        built.files.extend(
            self.values
                .iter()
                .filter_map(Values::file)
                .filter(|file| unit.boundary.allows_file(file, &unit.directory))
                .cloned(),
        );
        let has_only_defaults = self.values.is_empty() && unit.deployed_by.is_none();
        let templates = || Templates::read(&unit.directory, &chart, has_only_defaults, site.files);
        match self.objects(&chart, unit, site) {
            Ok(objects) => {
                let Some(origin) = templates().map(Arc::new) else { return built };
                let namespace = namespace(unit, site);
                let placed = objects
                    .into_iter()
                    .map(|object| crate::load::group::with_default_namespace(object, Some(namespace)));
                let traced = placed.map(|object| object.with_origin(origin.clone()));
                built.objects = traced
                    .map(|object| if self.is_partial { object.into_fragment() } else { object })
                    .collect();
            }
            Err(Failure::Broken(message)) => {
                let location = templates().map(|templates| templates.blamed_in(&message));
                built.failure = Some((self.diagnose(message), location));
            }
            Err(failure) => built.failure = Some((failure, None)),
        }
        built
    }

    fn objects(&self, chart: &Chart, unit: &Unit, site: Site) -> Result<Vec<Object>, Failure> {
        let read = |text| {
            let path = site.files.workdir().relative(&unit.directory);
            classify::cluster_objects(&Contents::read(Source::new(path, SourceKind::Rendered, text)))
        };
        let objects = read(self.render(chart, unit, site, Pass::First)?);
        // Values may hold templates too.
        let has_template = |values: &Values| match values {
            Values::Text(text) | Values::Parameter { pair: text, .. } => text.contains("{{"),
            Values::Trusted(path) | Values::Untrusted(path) => {
                site.files.source(path).is_ok_and(|source| source.text().contains("{{"))
            }
            Values::Url(_) => true,
        };
        if site.options.compares_versions
            && (random::may_vary(chart, site.files) || self.values.iter().any(has_template))
            && let Ok(again) = self.render(chart, unit, site, Pass::Later)
        {
            return Ok(random::mask(objects, &read(again)));
        }
        Ok(objects)
    }

    fn render(&self, chart: &Chart, unit: &Unit, site: Site, pass: Pass) -> Result<String, Failure> {
        let (files, renderer) = (site.files, site.options.renderer);
        let unchecked = |code, reason: String| Err(Failure::Unchecked(code, reason));
        if chart.is_library {
            return unchecked(
                UncheckedCode::Template,
                "it is a library chart, which renders nothing itself".to_owned(),
            );
        }
        for values in &self.values {
            if let Values::Url(url) = values
                && !renderer.allow_network
            {
                return unchecked(
                    UncheckedCode::NeedsNetwork,
                    format!("it needs {url}; pass --allow-network to fetch that"),
                );
            }
            if matches!(values, Values::Untrusted(path) if !unit.boundary.allows_file(path, &unit.directory))
            {
                return unchecked(
                    UncheckedCode::Refused,
                    "a values file lies outside the repository".to_owned(),
                );
            }
        }
        let inputs: Vec<_> =
            chart.directories.iter().chain(self.values.iter().filter_map(Values::file)).cloned().collect();
        if unit.is_unchanged(&inputs, site) {
            return Err(Failure::Deferred);
        }
        if !chart.absent.is_empty() && !renderer.allow_network {
            let absent = crate::text::some_of(&chart.absent);
            return unchecked(
                UncheckedCode::NeedsNetwork,
                format!("charts/ lacks {absent}; run `helm dependency build`, or pass --allow-network"),
            );
        }
        let key = format!("{:?} {:?} {self:?} {pass:?}", unit.directory, namespace(unit, site));
        renderer.once(&Job { program: Program::Helm, key, inputs: &inputs }, files, |is_on_disk| {
            let stage = if is_on_disk && pass == Pass::First && !chart.needs_copying() {
                Stage::in_place(files)?
            } else {
                copy(chart, site, pass)?
            };
            if !chart.absent.is_empty() {
                let update =
                    |command: &mut Command| _ = command.arg("update").arg(stage.path(&unit.directory));
                renderer.run(Program::Helm, Some("dependency"), &stage, update).map_err(|failure| {
                    match failure {
                        Failure::Broken(message) => Failure::Unchecked(UncheckedCode::NeedsNetwork, message),
                        other => other,
                    }
                })?;
            }
            let flags = self.flags(chart, unit, site, &stage)?;
            let name = self.name.as_deref().filter(|name| !is_placeholder(name)).unwrap_or(STAND_IN_RELEASE);
            renderer.run(Program::Helm, None, &stage, |command| {
                _ = command.args(flags).args(["--", name]).arg(stage.path(&unit.directory))
            })
        })
    }

    fn flags(&self, chart: &Chart, unit: &Unit, site: Site, stage: &Stage) -> std::io::Result<Vec<String>> {
        let version = self
            .version
            .or_else(|| site.options.version_for(&unit.directory.join(CHART_FILE)))
            .unwrap_or(Version::NEWEST);
        let mut flags = vec![
            "--include-crds".to_owned(),
            format!("--namespace={}", namespace(unit, site)),
            format!("--kube-version={version}.0"),
        ];
        // Helm downloads whatever a schema refers to.
        let mut schemas = chart.files.iter().filter(|(file, _)| file.ends_with("values.schema.json"));
        if schemas.any(|(file, _)| site.files.bytes(file).is_ok_and(|schema| refers_outside(&schema))) {
            flags.push("--skip-schema-validation".to_owned());
        }
        for (index, values) in self.values.iter().enumerate() {
            let text = match values {
                Values::Parameter { pair, as_string } => {
                    flags.push(format!("--set{}={pair}", if *as_string { "-string" } else { "" }));
                    continue;
                }
                Values::Url(url) => {
                    flags.push(format!("--values={url}"));
                    continue;
                }
                Values::Text(text) => text.clone(),
                // The user's own file may be newer than the revision, or outside git.
                Values::Trusted(path) if !site.files.is_file(path) => {
                    Source::decode(path.clone(), SourceKind::Disk, crate::source::read_file(path)?)
                        .text()
                        .to_owned()
                }
                Values::Trusted(path) | Values::Untrusted(path) => {
                    site.files.read(path)?.source.text().to_owned()
                }
            };
            stage.write(&format!("values-{index}.yaml"), &text)?;
            flags.push(format!("--values=values-{index}.yaml"));
        }
        Ok(flags)
    }

    /// Tells a chart that only wants to be told more from one that is broken.
    fn diagnose(&self, message: String) -> Failure {
        let said = message
            .split("\n\nUse --debug")
            .next()
            .unwrap_or_default()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let lacks_a_value = said.contains("nil pointer evaluating")
            && said.contains(".Values")
            && (self.values.is_empty() || self.is_partial);
        if said.contains("chart requires kubeVersion") && self.version.is_none() {
            Failure::Unchecked(UncheckedCode::NeedsValues, format!("{said}; pass --kubernetes-version"))
        } else if lacks_a_value || WANTS_VALUES.iter().any(|sign| said.contains(sign)) {
            Failure::Unchecked(
                UncheckedCode::NeedsValues,
                format!("it needs values ({said}); give them with --values, or under `charts` in the config"),
            )
        } else {
            Failure::Broken(said)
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

fn copy(chart: &Chart, site: Site, pass: Pass) -> std::io::Result<Stage> {
    let stage = Stage::with_copies(&[], site.files)?;
    for (file, destination) in &chart.files {
        let bytes = site.files.bytes(file)?;
        match pass {
            Pass::First => stage.put(destination, &bytes)?,
            Pass::Later => stage.put(destination, &random::with_later_clock(file, &bytes))?,
        }
    }
    Ok(stage)
}

fn refers_outside(schema: &[u8]) -> bool {
    fn any_reference(value: &serde_json::Value) -> bool {
        let is_outside =
            |reference: &serde_json::Value| reference.as_str().is_some_and(|target| !target.starts_with('#'));
        value.get("$ref").is_some_and(is_outside)
            || value
                .as_object()
                .into_iter()
                .flat_map(|map| map.values())
                .chain(value.as_array().into_iter().flatten())
                .any(any_reference)
    }
    serde_json::from_slice(schema).is_ok_and(|schema| any_reference(&schema))
}
