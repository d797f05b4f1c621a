use foldhash::HashSet;

use crate::cluster::CrdProvider;
use crate::finding::{Report, Severity};
use crate::kube::kinds;
use crate::kube::resources::is_built_in;
use crate::manifest::Object;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let Some(deployer) = &cx.bundle.deployed_by else { return };
    let is_flux = deployer.is(kinds::FLUX_KUSTOMIZATION);
    if !is_flux && !deployer.is(kinds::ARGO_APPLICATION) {
        return;
    }
    let mut reported = HashSet::default();
    for object in cx.bundle.objects().iter().filter(|object| !is_built_in(object)) {
        let Some(provider) = cx.cluster.crd_provider(object, cx.cluster_bundles) else { continue };
        let CrdProvider { release, parent, is_certain } = &*provider;
        let is_excused = cx.plans()[0].is_option_on(object, "SkipDryRunOnMissingResource");
        if cx.is_deployed(release) || is_excused || !reported.insert(release.key()) {
            continue;
        }
        let order = &cx.gitops().order;
        let waits_for_it = is_flux && order.precedes(deployer, parent) == Some(true);
        let draft = if parent.has_identity_of(deployer) || waits_for_it {
            let draft = report
                .breaks(format!("{deployer} never applies {object}: its kind comes from {release}, which is held back with it"))
                .at(object.at("kind"), "the dry run fails on this kind")
                .only_if(["the cluster doesn't have the CRD yet (--facts would settle it)"]);
            draft.help(if is_flux {
                format!(
                    "apply it from a Kustomization of its own, with dependsOn: [{{name: {}}}]",
                    name_of(parent)
                )
            } else {
                "annotate it with argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true"
                    .to_owned()
            })
        } else if is_flux && order.precedes(parent, deployer) == Some(false) {
            let message = format!(
                "on a new cluster {deployer} fails and retries until {release} has brought the CRD of {object}"
            );
            let draft =
                report.add(Severity::Note, message).at(object.at("kind"), "nothing waits for this kind");
            draft.common_cause = Some(release.root().into());
            draft.help(format!("add to {deployer}: dependsOn: [{{name: {}}}]", name_of(parent)))
        } else {
            continue;
        };
        draft
            .also(release, "this brings its CRD")
            .only_if((!is_certain).then_some("its chart holds that CRD"));
    }
}

fn name_of(deployer: &Object) -> &str {
    deployer.name().unwrap_or_default()
}
