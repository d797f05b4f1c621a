use crate::finding::Report;
use crate::kube::kinds;
use crate::rules::Context;

/// How many further steps of a cycle are shown.
const MOST_SHOWN: usize = 6;

pub fn check(cx: &Context, report: &mut Report) {
    let deployers =
        cx.bundle.of_kind(kinds::FLUX_KUSTOMIZATION).chain(cx.bundle.of_kind(kinds::FLUX_HELM_RELEASE));
    for deployer in deployers.filter(|deployer| deployer.at("spec.dependsOn").is_set()) {
        let Some(cycle) = cx.gitops().cycles.get(&deployer.key()) else { continue };
        let (place, label) = &cycle.steps[0];
        report
            .breaks(format!("{deployer} is never applied: what it depends on waits for it in turn"))
            .at(place, label)
            .also_each(cycle.steps[1..].iter().take(MOST_SHOWN).cloned())
            .only_if(cycle.is_only_at_first.then_some("the cluster doesn't have these objects yet"))
            .help("remove one of these waits");
    }
}
