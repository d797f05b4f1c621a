//! Decides which units to build, and builds them.

use std::sync::Arc;

use super::gitops::{Deployments, Destinations};
use super::group::Part;
use super::kustomize::Root;
use super::survey::Survey;
use super::unit::{Recipe, Site, Unit};
use super::{Input, Target, helm};
use crate::config::normalise;
use crate::finding::UncheckedCode;

/// Adds the parts of every root, chart and deployed folder, in place of the loose parts they take.
pub fn build_all(
    mut parts: Vec<Part>,
    targets: &[Target],
    survey: &Survey,
    site: Site,
    input: &mut Input,
) -> Vec<Part> {
    let roots = site.graph.roots(survey).into_iter().map(|(root, boundary)| {
        Unit::new(root.directory.clone(), Arc::clone(&boundary), Recipe::Root(Root::plain(root.clone())))
    });
    let mut roots: Vec<_> = roots.collect();
    let charts = helm::charts(survey, site.files);
    let Deployments { mut built, taken, absent } =
        Deployments::follow(&parts, &mut roots, &Destinations::new(survey, &parts, &charts, site));

    // What is deployed is checked as it is deployed, and not once more on its own.
    parts.retain(|part| !taken.contains(&part.path));
    roots.retain(|root| !taken.contains(&root.directory));
    roots.extend(
        charts.iter().flat_map(|(chart, boundary)| helm::units(chart, boundary, taken.contains(chart), site)),
    );
    built.extend(Unit::build_all(roots, site));
    built.sort_by(|(one, _), (other, _)| {
        (&one.directory, &one.variant).cmp(&(&other.directory, &other.variant))
    });

    for (unit, built) in built {
        parts.push(unit.settle(built, targets, site.files, input));
    }
    for deployer in absent {
        let file = deployer.written_at().source.name();
        input.skip(
            UncheckedCode::ExternalChart,
            file,
            format!("{deployer} installs a chart that is not in the input"),
        );
    }
    // A values file is no manifest, but a chart has been checked with it.
    let (used, workdir) = (&input.files, site.files.workdir());
    input.unchecked.retain(|skipped| {
        !matches!(skipped.code, UncheckedCode::NotKubernetes | UncheckedCode::Empty)
            || !used.contains(&normalise(&workdir.path().join(&skipped.file)))
    });
    parts
}
