//! Charts: finding them, and choosing the sets of values to render them with.

mod chart;
mod random;
mod release;
pub mod schema;
mod template;
mod trace;
mod values;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

pub use release::Release;
pub use values::Values;

use super::survey::{Entry, Survey};
use super::unit::{Recipe, Site, Unit};
use super::{Boundary, Files, walk};
use crate::config::ChartConfig;
use crate::kube::Version;
use crate::secrets::RenderInputs;

pub const CHART_FILE: &str = "Chart.yaml";

/// The chart that renders `entry`: the outermost, where it belongs to a subchart.
pub fn owner(entry: &Entry, files: &Files) -> Option<PathBuf> {
    let is_chart = |directory: &Path| files.is_file(&directory.join(CHART_FILE));
    let is_part = |path: &&Path| {
        let name = path.file_name().and_then(OsStr::to_str);
        matches!(name, Some(CHART_FILE | "values.yaml" | "templates" | "crds" | "charts"))
    };
    let parts = entry.path.ancestors().filter(|path| entry.is_on_disk() && is_part(path));
    let mut chart = parts.filter_map(Path::parent).find(|directory| is_chart(directory))?;
    while let Some(parent) = chart.parent().filter(|parent| parent.ends_with("charts")).and_then(Path::parent)
        && is_chart(parent)
        && entry.walked_from().is_none_or(|top| parent.starts_with(top))
    {
        chart = parent;
    }
    Some(chart.to_owned())
}

/// The values among a chart's `files`, and if it `has_failed` its templates too.
pub fn inputs_among<'a>(
    chart: impl Iterator<Item = &'a PathBuf>,
    has_failed: bool,
    files: &Files,
) -> RenderInputs {
    let mut inputs = RenderInputs::default();
    for file in chart {
        if file.ends_with("values.yaml") {
            inputs.values.extend(files.source(file));
        } else if has_failed && (walk::is_candidate(file) || file.extension().is_some_and(|it| it == "tpl")) {
            inputs.others.extend(files.source(file));
        }
    }
    inputs
}

pub fn charts(survey: &Survey, files: &Files) -> Vec<(PathBuf, Arc<Boundary>)> {
    let owners =
        survey.entries.par_iter().filter_map(|entry| Some((owner(entry, files)?, entry.boundary.clone())));
    owners.collect::<BTreeMap<_, _>>().into_iter().collect()
}

/// One unit for each set of values and each Kubernetes version. A chart that something deploys
/// needs none with its default values.
pub fn units(directory: &Path, boundary: &Arc<Boundary>, is_deployed: bool, site: Site) -> Vec<Unit> {
    let (config, given) = (site.options.config, site.options.values);
    let defaults = ChartConfig::default();
    let mut sets: Vec<_> =
        config.settings.charts.iter().filter(|chart| config.resolve(&chart.path) == directory).collect();
    if sets.is_empty() && (!is_deployed || !given.is_empty()) {
        sets.push(&defaults);
    }
    let mut units = Vec::new();
    for set in &sets {
        for (version, clusters) in clusters_by_version(directory, set, site) {
            let files =
                set.values.iter().filter_map(|file| values_file(directory, file, site)).map(Values::Trusted);
            let release = Release {
                name: set.release.clone(),
                values: files.chain(given.iter().cloned()).collect(),
                is_partial: false,
                version,
            };
            let mut unit = Unit::new(directory.to_owned(), boundary.clone(), Recipe::Chart(release));
            unit.variant = set.label().filter(|_| sets.len() > 1 || is_deployed);
            unit.namespace.clone_from(&set.namespace);
            unit.clusters = Some(clusters);
            units.push(unit);
        }
    }
    units
}

/// The positions of the config's clusters that `set` goes to.
fn clusters_by_version(chart: &Path, set: &ChartConfig, site: Site) -> BTreeMap<Option<Version>, Vec<usize>> {
    let config = site.options.config;
    let relative = config.relative(&chart.join(CHART_FILE));
    let mut by_version: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (position, cluster) in config.settings.clusters.iter().enumerate() {
        let goes_there =
            if set.cluster.is_some() { set.cluster == cluster.name } else { cluster.covers(&relative) };
        if goes_there {
            by_version.entry(site.options.version_of(Some(position))).or_default().push(position);
        }
    }
    if by_version.is_empty() {
        by_version.insert(site.options.version_of(None), Vec::new());
    }
    by_version
}

/// The user's own file may be newer than the revision that is being read.
fn values_file(chart: &Path, file: &Path, site: Site) -> Option<PathBuf> {
    let places = site.options.config.places_of_values(chart, file);
    let known = places.iter().find(|path| site.files.is_file(path));
    known.or_else(|| places.iter().find(|path| path.is_file())).cloned()
}
