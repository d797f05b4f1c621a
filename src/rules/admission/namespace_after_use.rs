use foldhash::HashMap;

use crate::finding::{Report, on_unseen_namespace};
use crate::kube::kinds;
use crate::kube::resources::is_namespaced;
use crate::manifest::Object;
use crate::rules::Context;

const BUILT_IN: [&str; 4] = ["default", "kube-system", "kube-public", "kube-node-lease"];

pub fn check(cx: &Context, report: &mut Report) {
    let mut namespaces: HashMap<_, Vec<&Object>> = HashMap::default();
    for namespace in cx.bundle.of_kind(kinds::NAMESPACE) {
        let name = namespace.at("metadata.name").text();
        if name.is_some_and(|name| !BUILT_IN.contains(&name)) {
            namespaces.entry(name).or_default().push(namespace);
        }
    }
    if namespaces.is_empty() {
        return;
    }
    let plan = &cx.plans()[0];
    // Kustomize will sort Namespaces first, so the order in the files doesn't matter.
    if !plan.is_helm() && cx.goes_through_kustomize() {
        return;
    }
    for object in cx.bundle.objects().iter().filter(|object| !object.is_fragment()) {
        let is_later = |namespace: &&Object| {
            plan.misses_namespace(namespace, object)
                && (!plan.is_assumed || namespace.shares_file_with(object))
        };
        let name = object.namespace();
        if !namespaces.get(&name).is_some_and(|all| all.iter().all(is_later)) || !lives_in_one(cx, object) {
            continue;
        }
        // One finding for each Namespace is enough, as one change fixes all that is in it.
        let Some(&[namespace, ..]) = namespaces.remove(&name).as_deref() else { continue };
        if cx.is_deployed(namespace)
            || cx.is_deployed(object)
            || cx.bundle.are_alternatives(namespace, object)
        {
            continue;
        }
        let (condition, help) = if plan.is_helm() {
            (
                Some(on_unseen_namespace("nothing creates it first, as --create-namespace would")),
                "take the Namespace out of the chart, and create it before the release",
            )
        } else {
            (None, "move the Namespace to the top, or to a file that is applied first")
        };
        report
            .breaks(format!("the first deploy fails: {object} is sent before its Namespace exists"))
            .at(object.at("metadata.namespace"), "this is refused")
            .also(namespace, format!("{} creates this only afterwards", plan.tool_name()))
            .only_if(condition)
            .help(help);
    }
}

/// Whether the object is certainly namespaced. The server ignores the namespace of a cluster-scoped one.
fn lives_in_one(cx: &Context, object: &Object) -> bool {
    match cx.cluster.definition_of(object) {
        Some(crd) => crd.value.0.at("spec.scope").text() == Some("Namespaced"),
        None => is_namespaced(object).is_yes(),
    }
}
