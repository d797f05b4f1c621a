//! A chart that is ready to be given values.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use serde_json::Value as Json;

use super::release::Release;
use super::values::Values;
use super::{capabilities, command, random};
use crate::kube::Version;
use crate::manifest::stand_in;
use crate::render::environment::Environment;
use crate::render::failure::Failure;
use crate::render::flow::ChartTree;
use crate::render::request::Request;
use crate::render::values_schema;
use crate::vfs::{Boundary, is_within};

pub struct Run<'a> {
    pub release: &'a Release,
    pub chart: Request,
    pub tree: Arc<ChartTree>,
    pub options: Vec<String>,
    /// Whether the chart has all its dependencies.
    pub is_whole: bool,
    pub environment: Environment<'a>,
    renders: OnceLock<bool>,
}

impl<'a> Run<'a> {
    pub fn new(
        release: &'a Release,
        mut chart: Request,
        boundary: &Boundary,
        environment: Environment<'a>,
    ) -> Self {
        let tree = environment.cache.tree(&chart);
        let options = release.exact_options.clone().unwrap_or_else(|| options_for(release, &tree));
        if release.replaces_defaults {
            chart.files.insert(chart.target.join("values.yaml"), Vec::new());
        }
        chart.is_storable &= release
            .values
            .iter()
            .all(|it| it.is_from_repository(|path| is_within(path, &boundary.directory)));
        Self { release, chart, tree, options, is_whole: true, environment, renders: OnceLock::new() }
    }

    pub fn request(&self, values: &[Values]) -> Result<Request, Failure> {
        let name = self.release.known_name().unwrap_or(stand_in::SHOWN_RELEASE);
        let name = self.release.exact_options.is_none().then(|| ["--".to_owned(), name.to_owned()]);
        let options: Vec<_> = self.options.iter().cloned().chain(name.into_iter().flatten()).collect();
        command::with_values(self.chart.clone(), values, &options, self.environment)
    }

    pub fn text(&self, values: &[Values]) -> Result<String, Failure> {
        self.environment.render(&self.request(values)?)
    }

    pub fn renders_as_it_is(&self) -> bool {
        *self.renders.get_or_init(|| self.text(&self.release.values).is_ok())
    }

    /// Renders the release again, with a later clock and new random values.
    pub fn text_again(&self) -> Option<String> {
        let mut request = self.request(&self.release.values).ok()?;
        for (file, bytes) in request.files.iter_mut().filter(|(file, _)| file.starts_with(&request.target)) {
            *bytes = random::with_later_clock(file, bytes).into_owned();
        }
        self.environment.render(&Request { is_repeat: true, ..request }).ok()
    }

    /// Renders the release. If that fails, tries again with every custom API that the chart asks about, as
    /// the cluster may serve one that the chart requires.
    pub fn first_text(&mut self) -> Result<String, Failure> {
        let result = self.text(&self.release.values);
        let custom = if matches!(result, Err(Failure::Broken(_))) && self.release.exact_options.is_none() {
            capabilities::custom(&self.tree)
        } else {
            BTreeSet::new()
        };
        if custom.is_empty() {
            return result;
        }
        self.options.extend(custom.iter().map(|name| format!("--api-versions={name}")));
        self.text(&self.release.values)
    }

    /// The release's values, as far as we can read them. Later ones win.
    pub fn given(&self) -> Vec<Json> {
        self.release.values.iter().filter_map(|it| it.json(self.environment.files)).collect()
    }

    /// Whether the `other` values render the same as the release's own, random values apart. `None` if the
    /// render fails.
    pub fn gives_the_same(&self, other: &[Values]) -> Option<bool> {
        let own = self.text(&self.release.values).ok()?;
        let Some(differing) = differing_lines(&own, &self.text(other).ok()?) else { return Some(false) };
        let random = LazyCell::new(|| differing_lines(&own, &self.text_again()?));
        Some(differing.is_empty() || differing.is_subset(random.as_ref()?))
    }
}

fn options_for(release: &Release, tree: &ChartTree) -> Vec<String> {
    let switches = [
        ("--include-crds", !release.skips_crds),
        ("--skip-tests", release.skips_tests),
        (values_schema::SKIP, release.skips_schema),
    ];
    let mut options: Vec<_> =
        switches.iter().filter(|(_, is_on)| *is_on).map(|(it, _)| (*it).to_owned()).collect();
    let version = release.version.unwrap_or(Version::NEWEST);
    // The deployer's list replaces what we know of the cluster.
    let served = if release.api_versions.is_empty() {
        capabilities::served(tree, version, &release.served)
    } else {
        release.api_versions.clone()
    };
    options.extend(served.iter().map(|name| format!("--api-versions={name}")));
    options.extend([
        format!("--namespace={}", release.known_namespace().unwrap_or(stand_in::SHOWN_NAMESPACE)),
        format!(
            "--kube-version={}",
            release.stated_version.clone().unwrap_or_else(|| format!("{version}.0"))
        ),
    ]);
    options
}

/// The lines in which two outputs differ. `None` if their lengths do.
fn differing_lines(one: &str, other: &str) -> Option<BTreeSet<usize>> {
    let pairs = one.lines().zip(other.lines()).enumerate();
    (one.lines().count() == other.lines().count())
        .then(|| pairs.filter(|(_, (one, other))| one != other).map(|(at, _)| at).collect())
}
