use foldhash::HashSet;

use crate::finding::Report;
use crate::kube::apply::{Plan, Wait};
use crate::kube::workload::{Reference, Referents, Workload};
use crate::manifest::Object;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    // Helm 3 and 4 run hooks alike.
    let install = &cx.plans()[0];
    if !install.has_hooks() {
        return;
    }
    let is_deployed = || cx.bundle.objects().iter().any(|object| cx.old_version(object).is_some());
    let upgrade = (install.is_helm() && is_deployed()).then(|| install.helm_upgrade());
    let plans = [Some((install, "the first deploy")), upgrade.as_ref().map(|plan| (plan, "this upgrade"))];
    let referents = Referents::of(cx.bundle);
    let mut reported = HashSet::default();
    for workload in cx.running_workloads() {
        for reference in workload.references().iter().filter(|reference| reference.is_required()) {
            let Some(needed) = referents.get(reference).first() else { continue };
            let is_stuck = |(plan, _): &&(&Plan, &str)| {
                let is_later =
                    |object| matches!(plan.wait_for_pods(workload, object), Wait::Always | Wait::WithFlag);
                is_later(needed) && reference.candidates(cx.bundle).all(is_later)
            };
            let Some((plan, deploy)) = plans.iter().flatten().rfind(is_stuck) else { continue };
            let waiter = workload.object;
            if cx.is_deployed(needed)
                || cx.bundle.are_alternatives(waiter, needed)
                || !reported.insert((waiter.key(), needed.key()))
            {
                continue;
            }
            let needs_flag = plan.wait_for_pods(workload, needed) == Wait::WithFlag;
            let draft = report
                .breaks(format!("{deploy} cannot finish: {waiter} needs {needed}, which comes only after it"))
                .at(reference.name, label(reference))
                .also(
                    *needed,
                    format!("{} creates this only after it has waited for that pod", plan.tool_name()),
                )
                .only_if(plan.doubts(waiter, needed))
                .only_if(needs_flag.then_some("Helm runs with --wait"))
                .help(help(plan, workload, needed));
            if let Some(hook) = plan.hook(waiter).or_else(|| plan.hook(needed)) {
                draft.also(hook.events, "this sets the order");
            }
        }
    }
}

fn label(reference: &Reference) -> String {
    match reference.keys.first().and_then(|key| key.text()) {
        Some(key) => format!("its pod can't start without the key {key} of this"),
        None => "its pod can't start without this".to_owned(),
    }
}

fn help(plan: &Plan, workload: &Workload, needed: &Object) -> String {
    let kind = needed.kind();
    match (plan.is_hook(workload.object), plan.is_hook(needed)) {
        (true, true) => format!("run the {kind} in the same phase as the hook, with a lower weight or wave"),
        (true, false) => format!(
            "give the hook a {kind} of its own, under another name and as an earlier hook, or run it later:\n{}",
            if plan.is_helm() {
                "helm.sh/hook: post-install,post-upgrade"
            } else {
                "argocd.argoproj.io/hook: PostSync"
            }
        ),
        (false, true) => format!("remove the hook annotation from {needed}"),
        (false, false) => format!("move {needed} up:\n{}", plan.argo_wave_of(workload.object)),
    }
}
