use foldhash::HashMap;

use crate::deploy::Graph;
use crate::finding::{Report, Severity};
use crate::kube::apply::{has_hook_annotation, is_in_crds_folder, is_kept_by_flux, is_left_alone_by_flux};
use crate::kube::gitops::syncs_automatically;
use crate::kube::resources::is_namespaced;
use crate::manifest::{Bundle, Object, Standing, is_placeholder};

pub fn check(graph: &Graph, report: &mut Report) {
    let mut first: HashMap<_, (&Bundle, &Object, &Object)> = HashMap::default();
    for (bundle, deployer) in graph.bundles.iter().filter_map(|bundle| Some((bundle, sure_deployer(bundle)?)))
    {
        let clusters = || {
            bundle
                .inferred_clusters
                .iter()
                .map(Some)
                .chain(bundle.inferred_clusters.is_empty().then_some(None))
        };
        // Under one entry point a cluster's name means one cluster.
        let homes: Vec<_> =
            bundle.lineages.iter().flat_map(|folder| clusters().map(move |it| (folder, it))).collect();
        for object in bundle.objects().iter().filter(|object| is_owned(object)) {
            let rivals = homes.iter().map(|home| {
                let key = (
                    *home,
                    &bundle.clusters,
                    object.group(),
                    object.kind(),
                    object.namespace(),
                    object.name(),
                );
                *first.entry(key).or_insert((bundle, deployer, object))
            });
            let rivals: Vec<_> = rivals.collect();
            let Some((other_bundle, owner, other)) =
                rivals.into_iter().find(|(_, owner, _)| !owner.has_identity_of(deployer))
            else {
                continue;
            };
            if ![bundle, other_bundle].iter().any(|it| it.standing == Standing::Checked) {
                continue;
            }
            // Each deployer may add labels of its own.
            let is_equal = object.root().entries().chain(other.root().entries()).all(|(key, _)| {
                key == "metadata" || object.root().get(key).same_value(other.root().get(key))
            });
            if is_equal && is_kept_by_flux(object) {
                continue;
            }
            let (severity, outcome) = if is_equal {
                (Severity::Note, "either may delete it when it no longer has it")
            } else {
                (Severity::Warning, "they differ, so each keeps undoing the other")
            };
            let draft = report
                .add(severity, format!("{owner} and {deployer} both apply {object}: {outcome}"))
                .at(object.at("metadata.name"), format!("{deployer} applies this"))
                .only_if((severity == Severity::Warning).then_some("both are deployed"))
                .help("leave it to one of them, or give each its own name");
            if other.written_at().source.path != object.written_at().source.path {
                draft.also(other.at("metadata.name"), format!("{owner} applies this"));
            }
            draft.also(deployer, "one owner").also(owner, "the other");
            draft.common_cause = Some(deployer.root().into());
            draft.bundle = Some((bundle.name.clone(), bundle.home_of(object)));
        }
    }
}

/// The bundle's deployer, if it is active, and neither its path nor its destination holds a variable.
fn sure_deployer(bundle: &Bundle) -> Option<&Object> {
    let paths =
        ["path", "source.path", "destination.name", "destination.server", "kubeConfig.secretRef.name"];
    bundle.deployed_by.as_ref().filter(|deployer| {
        let spec = deployer.at("spec");
        !paths.iter().any(|path| spec.at(path).raw().is_some_and(is_placeholder))
            && syncs_automatically(deployer)
            && bundle.standing != Standing::Unlisted
    })
}

fn is_owned(object: &Object) -> bool {
    object.name().is_some_and(|name| !is_placeholder(name))
        && (object.known_namespace().is_some() || is_namespaced(object).is_no())
        && !(object.is_fragment()
            || has_hook_annotation(object)
            || is_in_crds_folder(object)
            || is_left_alone_by_flux(object))
}
