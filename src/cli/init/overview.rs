//! What a repository deploys, and what has to happen before all of it can be checked.

use std::collections::{BTreeMap, BTreeSet};

use crate::deploy::{Deployment, Graph, State};
use crate::finding::UncheckedCode;
use crate::kube::kinds;
use crate::manifest::{BundleKind, Object};
use crate::text;

/// The names of the things of each sort, by the noun for one and the advice on them.
type Groups = BTreeMap<(&'static str, &'static str), BTreeSet<String>>;

pub fn lines(graphs: &[Graph]) -> Vec<String> {
    let (mut clusters, mut found, mut unchecked) = (Groups::new(), Groups::new(), Groups::new());
    let add = |groups: &mut Groups, sort, name: String| _ = groups.entry(sort).or_default().insert(name);
    for graph in graphs {
        for bundle in &graph.bundles {
            for cluster in graph.clusters_of(bundle).into_iter().flatten() {
                add(&mut clusters, ("cluster", ""), cluster.to_owned());
            }
            match (&bundle.deployed_by, bundle.kind) {
                (None, BundleKind::Loose) => add(&mut found, ("plain folder", ""), bundle.name.clone()),
                (None, BundleKind::Kustomize | BundleKind::Unrendered) => {
                    add(&mut found, ("Kustomize root", ""), bundle.name.clone());
                }
                _ => {}
            }
        }
        for flaw in &graph.flaws {
            add(
                &mut unchecked,
                ("malformed file", ": `kubehazard check` shows the line"),
                flaw.location.source.name(),
            );
        }
        for chart in graph.charts.values().filter_map(|it| it.home.path.as_deref()) {
            add(&mut found, ("Helm chart", ""), text::of_path(chart));
        }
        for deployment in graph.inside() {
            if let Some(deployer) = &deployment.deployer {
                add(&mut found, (noun_for(deployer), ""), name_of(deployer));
            }
            if let Some(sort) = obstacle(deployment) {
                let name = deployment.deployer.as_ref().map_or_else(|| deployment.name.clone(), name_of);
                add(&mut unchecked, sort, name);
            }
        }
    }
    if found.is_empty() && unchecked.is_empty() {
        return vec!["Found no Kubernetes manifests in or below this folder.".to_owned()];
    }
    let mut lines = vec!["Found:".to_owned()];
    lines.extend(describe(&clusters).chain(describe(&found)));
    if !unchecked.is_empty() {
        lines.extend([String::new(), "Not checked yet:".to_owned()]);
        lines.extend(describe(&unchecked));
    }
    lines
}

fn describe(groups: &Groups) -> impl Iterator<Item = String> {
    groups.iter().map(|((noun, advice), names)| {
        format!("  {} ({}){advice}", text::count(names.len(), noun), text::some_of(names))
    })
}

fn obstacle(deployment: &Deployment) -> Option<(&'static str, &'static str)> {
    const WHY: &str = ": `kubehazard check --verbose` says why";
    Some(match &deployment.state {
        State::Rendered => return None,
        State::Failed(_) => ("failed build", WHY),
        State::Waiting(need) if need.is_fetchable => ("remote source", ": run `kubehazard fetch`"),
        State::Waiting(need) if need.code == UncheckedCode::NeedsProgram => {
            ("chart", ": install helm, which renders charts")
        }
        State::Waiting(_) => ("skipped build", WHY),
    })
}

fn noun_for(deployer: &Object) -> &'static str {
    match deployer.kind() {
        _ if deployer.is(kinds::FLUX_KUSTOMIZATION) => "Flux Kustomization",
        "HelmRelease" => "Flux HelmRelease",
        "ResourceSet" => "Flux ResourceSet",
        "ApplicationSet" => "Argo CD ApplicationSet",
        _ => "Argo CD Application",
    }
}

fn name_of(deployer: &Object) -> String {
    let namespace = deployer.identity().real_namespace().map(|it| format!("{it}/"));
    namespace.unwrap_or_default() + deployer.name().unwrap_or_default()
}
