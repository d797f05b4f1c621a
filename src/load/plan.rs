//! Decides which units to build, and builds them. What deploys a folder is built before it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::gitops::{self, Destinations};
use super::group::Part;
use super::kustomize::Root;
use super::survey::Survey;
use super::unit::{Built, Recipe, Site, Unit};
use super::{Input, Target, helm};
use crate::config::Workdir;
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
    let is_unchanged =
        |part: &Part| site.options.unchanged_since.is_some_and(|revision| revision.is_unchanged(&part.path));
    let mut found: Vec<_> =
        parts.iter().flat_map(|part| deployers(&part.objects, is_unchanged(part))).collect();
    found.extend(built.iter().flat_map(|(_, built)| deployers(&built.objects, built.is_unchanged)));
    let (mut deployed, mut absent, mut seen) = (Vec::new(), Vec::new(), Vec::<Object>::new());
    for _ in 0..MAX_ROUNDS {
        let mut units = Vec::new();
        for (deployer, is_unchanged) in found {
            if !seen.iter().any(|earlier| gitops::is_repeat(earlier, &deployer)) {
                let own = destinations.units_of(&deployer, &mut absent);
                units
                    .extend(own.into_iter().map(|unit| Unit { has_changed_deployer: !is_unchanged, ..unit }));
                seen.push(deployer);
            }
        }
        let round = build(units, site);
        found = round.iter().flat_map(|(_, built)| deployers(&built.objects, built.is_unchanged)).collect();
        deployed.extend(round);
    }
    name_variants(&mut deployed, site);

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

fn deployers(objects: &[Object], is_unchanged: bool) -> impl Iterator<Item = (Object, bool)> {
    objects
        .iter()
        .filter(|object| gitops::is_deployer(object))
        .map(move |object| (object.clone(), is_unchanged))
}

/// Where several objects deploy one directory, each bundle is named after its own.
fn name_variants(deployed: &mut [(Unit, Built)], site: Site) {
    let mut by_directory: BTreeMap<_, Vec<&mut Unit>> = BTreeMap::new();
    for (unit, _) in deployed {
        by_directory.entry(unit.directory.clone()).or_default().push(unit);
    }
    for unit in by_directory.into_values().filter(|units| units.len() > 1).flatten() {
        let describe = |deployer: &Object| {
            let file = site.files.workdir().absolute(&deployer.root().place().location().source.path);
            format!("{deployer} in {}", Workdir::at(&unit.boundary.directory).show(&file))
        };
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
