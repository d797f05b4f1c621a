//! The keys of charts' values that have a problem in every release that is given them.

use std::path::PathBuf;

use foldhash::HashSet;

use crate::deploy::{Deployment, Graph};
use crate::manifest::{Field, Place};
use crate::render::ValueProblem;
use crate::yaml::Span;

pub fn all(graph: &Graph) -> Vec<(&Deployment, &Place, &ValueProblem)> {
    let keys = graph.inside().flat_map(|deployment| deployment.keys.iter().map(move |key| (deployment, key)));
    let mut found: Vec<_> = keys
        .filter_map(|(deployment, (place, problem))| Some((deployment, place, problem.as_ref()?)))
        .collect();
    if found.is_empty() {
        return found;
    }
    let judged = graph.deployments.iter().flat_map(|it| &it.keys);
    let mut maybe_read: HashSet<_> =
        judged.filter(|(_, problem)| problem.is_none()).map(|(place, _)| spot(place)).collect();
    // A patch may give the same values to releases whose charts we haven't seen.
    for deployer in
        graph.deployments.iter().filter(|it| it.keys.is_empty()).filter_map(|it| it.deployer.as_ref())
    {
        add_spots(deployer.at("spec.values"), &mut maybe_read);
    }
    let mut seen = HashSet::default();
    found.retain(|(deployment, place, _)| {
        !maybe_read.contains(&spot(place)) && seen.insert((spot(place), &deployment.name))
    });
    found
}

fn spot(place: &Place) -> (PathBuf, Span) {
    let location = place.location();
    (location.source.path.clone(), location.span)
}

fn add_spots(map: Field, spots: &mut HashSet<(PathBuf, Span)>) {
    for (_, field) in map.entries() {
        spots.insert(spot(&field.place()));
        add_spots(field, spots);
    }
}
