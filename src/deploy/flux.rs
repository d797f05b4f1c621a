//! What Flux builds for a Kustomization or a HelmRelease.

use super::destinations::{Destination, Destinations, is_top};
use super::plan::{Plan, Recipe};
use crate::manifest::Object;
use crate::render::{Release, Root, Values};

/// The source that `flux bootstrap` makes for the repository itself.
const OWN_SOURCE: &str = "flux-system";

pub fn kustomization(deployer: &Object, input: &Destinations) -> Vec<Plan> {
    let spec = deployer.at("spec");
    let path = spec.get("path").raw().unwrap_or(".");
    if is_top(path) && spec.at("sourceRef.name").raw() != Some(OWN_SOURCE) {
        return Vec::new();
    }
    let variables = spec.at("postBuild.substitute").entries();
    let variables: Vec<_> =
        variables.filter_map(|(name, value)| Some((name.to_owned(), value.text()?.to_owned()))).collect();
    let plan = |Destination { directory, boundary, .. }| {
        let resources = if input.environment.kustomizations.has_kustomization_in(&directory) {
            vec![directory.clone()]
        } else {
            input.gather(&directory, true)
        };
        let mut root = Root::in_clone(&directory, resources, spec, input.environment)?;
        root.variables.clone_from(&variables);
        Some(Plan::new(directory, boundary, Recipe::Root(root)))
    };
    input.resolve(deployer, path, input.url_of(spec.get("sourceRef"))).into_iter().filter_map(plan).collect()
}

pub fn helm_release(deployer: &Object, input: &Destinations) -> Vec<Plan> {
    let (spec, chart) = (deployer.at("spec"), deployer.at("spec.chart.spec"));
    let path =
        chart.get("chart").raw().filter(|_| chart.at("sourceRef.kind").raw() != Some("HelmRepository"));
    let found = path.map(|path| input.resolve(deployer, path, input.url_of(chart.get("sourceRef"))));
    let charts = found.into_iter().flatten().filter(|destination| input.is_chart(&destination.directory));
    let plans = charts.map(|destination| {
        let target = spec.get("targetNamespace").text();
        let default_name = || {
            let name = deployer.name()?;
            Some(target.map_or_else(|| name.to_owned(), |target| format!("{target}-{name}")))
        };
        let files = chart
            .get("valuesFiles")
            .strings()
            .map(|file| input.environment.files.join(&destination.top, file));
        let release = Release {
            name: spec.get("releaseName").text().map(str::to_owned).or_else(default_name),
            values: files.map(Values::Untrusted).chain(Values::of(spec.get("values"))).collect(),
            // Values from the cluster and post-renderers may change anything.
            is_partial: deployer.is_fragment()
                || spec.get("valuesFrom").items().chain(spec.get("postRenderers").items()).next().is_some(),
            ..Release::default()
        };
        let mut plan = Plan::new(destination.directory, destination.boundary, Recipe::Chart(release));
        plan.namespace = target.or(deployer.namespace()).map(str::to_owned);
        plan
    });
    plans.collect()
}
