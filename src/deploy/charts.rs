//! The sets of values that a chart is checked with, apart from those of its deployers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::options::Options;
use super::plan::{Plan, Recipe};
use crate::config::ChartConfig;
use crate::discover::names::CHART_FILE;
use crate::kube::Version;
use crate::render::{Release, Values};
use crate::vfs::{Boundary, Files};

/// Words that mark a values file as a sample, a template or encrypted, and so not one to give to Helm.
const OTHER_SORTS: [&str; 11] =
    ["dec", "enc", "example", "sample", "schema", "secret", "secrets", "sops", "template", "tmpl", "tpl"];

/// One for each set of values and each Kubernetes version. A chart that something deploys needs
/// none with its default values.
pub fn plans(directory: &Path, boundary: &Arc<Boundary>, is_deployed: bool, options: Options) -> Vec<Plan> {
    let defaults = ChartConfig::default();
    let mut sets: Vec<_> = options
        .config()
        .settings
        .charts
        .iter()
        .chain(options.further_charts)
        .filter(|it| it.directory == directory)
        .collect();
    if sets.is_empty() && (!is_deployed || !options.values.is_empty()) {
        sets.push(&defaults);
    }
    let mut plans = Vec::new();
    for set in &sets {
        for (version, clusters) in clusters_by_version(directory, set, options) {
            let own = set.values_files.iter().cloned().map(Values::Trusted);
            let values = own.chain(options.values.iter().cloned()).collect();
            let release = Release { name: set.release.clone(), values, version, ..Release::default() };
            plans.push(Plan {
                variant: set.label().filter(|_| sets.len() > 1 || is_deployed),
                namespace: set.namespace.clone(),
                clusters: Some(clusters),
                ..plan_of(directory, boundary, release)
            });
        }
    }
    plans
}

/// One plan for each `ci/*-values.yaml`, as chart-testing has, unless the config or `--values` gives the
/// chart its values.
pub fn for_testing(directory: &Path, boundary: &Arc<Boundary>, files: &Files, options: Options) -> Vec<Plan> {
    let has_values = has_given_values(directory, options);
    let folder = directory.join("ci");
    let found =
        (!has_values && files.is_dir(&folder)).then(|| files.all_under(&folder, boundary).ok()).flatten();
    let plan = |file: PathBuf| {
        let name = file
            .strip_prefix(&folder)
            .ok()?
            .to_str()
            .filter(|it| it.ends_with("-values.yaml") && !it.contains(['/', '\\']))?;
        let variant = Some(format!("ci/{name}"));
        let release =
            Release { values: vec![Values::Untrusted(file)], is_for_testing: true, ..Release::default() };
        Some(Plan { variant, ..plan_of(directory, boundary, release) })
    };
    found.into_iter().flatten().filter_map(plan).collect()
}

/// One plan for each file such as `values-live.yaml` beside the chart's own. It is for a chart that is
/// changed or named, and that nothing in the input deploys. Whoever does may give it further values.
pub fn for_environments(
    directory: &Path,
    boundary: &Arc<Boundary>,
    files: &Files,
    options: Options,
) -> Vec<Plan> {
    let has_values = has_given_values(directory, options);
    let found = (!has_values).then(|| files.all_under(directory, boundary).ok()).flatten();
    let plan = |file: PathBuf| {
        let name = file.strip_prefix(directory).ok()?.to_str()?.to_owned();
        let (stem, ending) = name.rsplit_once('.').filter(|(_, ending)| matches!(*ending, "yaml" | "yml"))?;
        let is_one =
            ["values-", "values."].iter().any(|it| stem.starts_with(it)) || stem.ends_with("-values");
        let is_of_another_sort = stem.split(['-', '.']).any(|word| OTHER_SORTS.contains(&word));
        if !is_one
            || is_of_another_sort
            || stem.contains(['/', '\\'])
            || files.read(&file).ok()?.documents.is_empty()
        {
            return None;
        }
        // `values-live-eu.yaml` goes over `values-live.yaml`.
        let below = stem.match_indices('-').map(|(at, _)| &stem[..at]).filter(|it| *it != "values");
        let below =
            below.map(|stem| directory.join(format!("{stem}.{ending}"))).filter(|it| files.is_file(it));
        let values = below.chain([file]).map(Values::Untrusted).collect();
        let release = Release { values, is_for_an_environment: true, ..Release::default() };
        Some(Plan { variant: Some(name), ..plan_of(directory, boundary, release) })
    };
    found.into_iter().flatten().filter_map(plan).collect()
}

fn plan_of(directory: &Path, boundary: &Arc<Boundary>, release: Release) -> Plan {
    Plan::new(directory.to_owned(), boundary.clone(), Recipe::Chart(Box::new(release), None))
}

fn has_given_values(chart: &Path, options: Options) -> bool {
    !options.values.is_empty() || options.config().settings.charts.iter().any(|it| it.directory == chart)
}

/// The positions of the config's clusters that `set` goes to.
fn clusters_by_version(
    chart: &Path,
    set: &ChartConfig,
    options: Options,
) -> BTreeMap<Option<Version>, Vec<usize>> {
    let relative = options.config().relative(&chart.join(CHART_FILE));
    let mut by_version: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (position, cluster) in options.config().settings.clusters.iter().enumerate() {
        let goes_there =
            if set.cluster.is_some() { set.cluster == cluster.name } else { cluster.covers(&relative) };
        if goes_there {
            by_version.entry(options.version_of(Some(position))).or_default().push(position);
        }
    }
    if by_version.is_empty() {
        by_version.insert(options.version_of(None), Vec::new());
    }
    by_version
}
