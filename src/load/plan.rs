//! Decides which units to build, and builds them. What deploys a folder is built before it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::gitops::{self, Destinations};
use super::group::Part;
use super::kustomize::Root;
use super::survey::Survey;
use super::unit::{Built, Recipe, Site, Unit};
use super::{Input, Target, helm};
use crate::finding::UncheckedCode;
use crate::manifest::Object;

/// Apps of apps of apps; a cycle ends here too.
const MAX_ROUNDS: usize = 8;

/// Adds the parts of every root, chart and deployed folder, in place of the loose parts they take.
pub fn build_all(
    mut parts: Vec<Part>,
    targets: &[Target],
    survey: &Survey,
    site: Site,
    input: &mut Input,
) -> Vec<Part> {
    let roots = site.graph.roots(survey);
    let root_unit = |(root, boundary): &(&super::kustomize::Kustomization, _)| {
        Unit::new(
            root.directory.clone(),
            std::sync::Arc::clone(boundary),
            Recipe::Root(Root::plain((*root).clone())),
        )
    };
    let (leading, others): (Vec<_>, Vec<_>) =
        roots.iter().partition(|(root, _)| Root::lists_any(root, site, gitops::is_deployer));
    let charts = helm::charts(survey, site.files);
    let destinations = Destinations::new(survey, &parts, &charts, site);

    let mut built = build(leading.into_iter().map(root_unit).collect(), site);
    let mut deployed = Vec::new();
    let mut absent = Vec::new();
    let mut seen: Vec<Object> = Vec::new();
    let mut found: Vec<Object> = parts
        .iter()
        .flat_map(|part| &part.objects)
        .chain(objects(&built))
        .filter(|object| gitops::is_deployer(object))
        .cloned()
        .collect();
    for _ in 0..MAX_ROUNDS {
        let mut units = Vec::new();
        for deployer in &found {
            if !seen.iter().any(|earlier| gitops::is_repeat(earlier, deployer)) {
                seen.push(deployer.clone());
                units.extend(destinations.units_of(deployer, &mut absent));
            }
        }
        let round = build(units, site);
        found = objects(&round).filter(|object| gitops::is_deployer(object)).cloned().collect();
        deployed.extend(round);
    }
    name_variants(&mut deployed);

    // What is deployed is checked as it is deployed, and not once more on its own.
    let taken: BTreeSet<PathBuf> = deployed.iter().flat_map(|(unit, _)| unit.takes()).collect();
    parts.retain(|part| !taken.contains(&part.path));
    built.retain(|(unit, _)| !taken.contains(&unit.directory));
    let mut rest: Vec<_> =
        others.into_iter().filter(|(root, _)| !taken.contains(&root.directory)).map(root_unit).collect();
    rest.extend(
        charts.iter().flat_map(|(chart, boundary)| helm::units(chart, boundary, taken.contains(chart), site)),
    );
    built.extend(deployed);
    built.extend(build(rest, site));
    built.sort_by(|(one, _), (other, _)| {
        (&one.directory, &one.variant).cmp(&(&other.directory, &other.variant))
    });

    for (unit, built) in built {
        parts.push(unit.settle(built, targets, site.files, input));
    }
    for deployer in absent {
        let file = deployer.root().place().location().source.name();
        input.skip(
            UncheckedCode::ExternalChart,
            file,
            format!("{deployer} installs a chart that is not in the input"),
        );
    }
    parts
}

fn build(units: Vec<Unit>, site: Site) -> Vec<(Unit, Built)> {
    let built = site.options.renderer.each(&units, |unit| unit.build(site));
    units.into_iter().zip(built).collect()
}

fn objects(built: &[(Unit, Built)]) -> impl Iterator<Item = &Object> {
    built.iter().flat_map(|(_, built)| &built.objects)
}

/// Where several objects deploy one directory, each bundle is named after its own.
fn name_variants(deployed: &mut [(Unit, Built)]) {
    let mut by_directory: BTreeMap<_, Vec<&mut Unit>> = BTreeMap::new();
    for (unit, _) in deployed {
        by_directory.entry(unit.directory.clone()).or_default().push(unit);
    }
    for unit in by_directory.into_values().filter(|units| units.len() > 1).flatten() {
        let describe =
            |deployer: &Object| format!("{deployer} in {}", deployer.root().place().location().source.name());
        unit.variant = unit.deployed_by.as_ref().map(describe);
    }
}

impl Unit {
    /// Its directory, and the files and roots that it gathers from there.
    fn takes(&self) -> Vec<PathBuf> {
        let gathered = match &self.recipe {
            Recipe::Root(root) => root.gathered(),
            Recipe::Chart(_) => Vec::new(),
        };
        [vec![self.directory.clone()], gathered].concat()
    }
}
