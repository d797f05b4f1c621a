use foldhash::HashMap;

use crate::finding::Report;
use crate::kube::apply::Hook;
use crate::kube::kinds;
use crate::kube::workload::Referents;
use crate::manifest::Field;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    // Helm 3 and 4 run hooks alike.
    let plan = &cx.plans()[0];
    let hooks: Vec<_> = cx.bundle.objects().iter().filter_map(|object| plan.hook(object)).collect();
    if hooks.is_empty() {
        return;
    }
    let referents = Referents::of(cx.bundle);
    let mut uses: HashMap<usize, Field> = HashMap::default();
    for workload in cx
        .running_workloads()
        .filter(|workload| !plan.is_hook(workload.object) && !workload.object.is_fragment())
    {
        // Argo CD deletes hooks when the sync is over, and by then an ordinary Job has run.
        let outlives_hooks = plan.is_helm() || workload.kind.is_long_lived();
        for reference in workload.references().iter().filter(|it| outlives_hooks && it.is_required()) {
            // With a second definition, the hook is a copy that the ordinary object replaces.
            if let [object] = referents.get(reference)
                && plan.is_hook(object)
                && reference.candidates(cx.bundle).count() == 1
            {
                uses.entry(object.key()).or_insert(reference.name);
            }
        }
    }
    for hook in hooks.into_iter().filter(|hook| !hook.events.object().varies_with_the_cluster()) {
        let (object, tool) = (hook.events.object(), plan.tool_name());
        let used_at = uses.get(&object.key());
        let holds_data = object.is(kinds::PERSISTENT_VOLUME_CLAIM) || object.is(kinds::NAMESPACE);
        let old = cx.old_version(object).map(|old| old.object);
        let was_ordinary = old.filter(|old| plan.is_helm() && hook.is_lost_on_helm_upgrade_from(old));
        let draft = if let Some(old) = was_ordinary
            && (used_at.is_some() || (holds_data && cx.bundle.definitions_of(object).count() == 1))
        {
            report
                .breaks(format!("this upgrade deletes {object}, as it has become a hook"))
                .at(hook.events, "Helm ends an upgrade by deleting what is no longer an ordinary object")
                .also(old, "it was an ordinary object here")
                .help("remove the hook annotation, and give hooks a copy under another name")
        } else if let Some(name) = used_at.filter(|_| hook.is_deleted_on_success) {
            let is_gone_at_once = plan.is_helm() && hook.precedes_helm_release();
            report
                .breaks(format!("{tool} deletes {object}, which the pods of {} need", name.object()))
                .at(hook.policy, "it is deleted once the hooks have run")
                .only_if((!is_gone_at_once).then_some("a pod starts after the deploy"))
                .help("remove hook-succeeded (or HookSucceeded) from the policy")
        } else if holds_data && hook.is_recreated && is_lasting(&hook, used_at) {
            report
                .breaks(format!("each deploy deletes {object}, with all that it holds"))
                .at(hook.events, "a hook is deleted before it runs again")
                .only_if(["it is deployed a second time"])
                .help(if plan.is_helm() {
                    "run it on the first install only:\nhelm.sh/hook: pre-install"
                } else {
                    "remove the hook annotation, and order it with argocd.argoproj.io/sync-wave"
                })
        } else {
            continue;
        };
        draft.only_if(plan.doubts(object, used_at.map_or(object, |name| name.object())));
        if let Some(name) = used_at {
            draft.also(*name, "this pod can't start without it");
        }
    }
}

/// A claim that only hooks use is scratch space, and so is a Namespace that goes when they succeed.
fn is_lasting(hook: &Hook, used_at: Option<&Field>) -> bool {
    used_at.is_some() || (hook.events.object().is(kinds::NAMESPACE) && !hook.is_deleted_on_success)
}
