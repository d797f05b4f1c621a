use crate::finding::Report;
use crate::kube::kinds;
use crate::kube::routing::{Admission, ObjectRef, Parent};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for object in cx.bundle.objects().iter().filter(|object| !object.is_fragment()) {
        for link in ObjectRef::guarded_in(object) {
            check_grant(cx, link, report);
        }
        for parent in Parent::all_of(object) {
            check_listeners(cx, parent, report);
        }
    }
}

fn check_grant(cx: &Context, link: ObjectRef, report: &mut Report) {
    let (Some((from, to)), Some(field)) = (link.crossing(), link.namespace) else { return };
    let Some(target) = cx.cluster.target_of(link).filter(|_| !cx.cluster.may_grant(link)) else { return };
    let (owner, target) = (link.owner(), target.value);
    let effect = if link.kind == kinds::SECRET { "get no certificate from" } else { "send no request to" };
    report
        .breaks(format!("{owner} will {effect} {target}: no ReferenceGrant in {to} permits it"))
        .at(field, format!("this leaves namespace {from}"))
        .also(target.at("metadata.namespace"), "a grant has to be in this namespace")
        .only_if([format!("{to} has no such grant outside the input (one in --facts would settle it)")])
        .help(format!(
            "add a ReferenceGrant in namespace {to}, with this spec:\n\
             from: [{{group: {}, kind: {}, namespace: {from}}}]\n\
             to: [{{group: \"\", kind: {}, name: {}}}]",
            owner.group(),
            owner.kind(),
            link.kind.name,
            target.name().unwrap_or_default()
        ));
}

fn check_listeners(cx: &Context, parent: Parent, report: &mut Report) {
    let link = parent.gateway;
    let (Some((from, to)), Some(field)) = (link.crossing(), link.namespace) else { return };
    let Some(gateway) = cx.cluster.target_of(link) else { return };
    let route = link.owner();
    let Some(refusals) = parent.refusals(gateway.value, &cx.cluster.namespace_of(route).labels()) else {
        return;
    };
    let finding = report
        .breaks(format!("{route} will not attach to {}: no listener that it asks for allows namespace {from}", gateway.value))
        .at(field, format!("the route is in {from}, and the Gateway is not"))
        .only_if(gateway.doubts)
        .help(format!(
            "a ReferenceGrant doesn't help; add {from} to the listener's allowedRoutes.namespaces, as in:\n\
             from: Selector\n\
             selector: {{matchExpressions: [{{key: kubernetes.io/metadata.name, operator: In, values: [{to}, {from}]}}]}}"
        ));
    for refusal in refusals {
        match refusal {
            Admission::SameNamespace(field) if field.is_set() => {
                finding.also(field, format!("only routes of {to}"))
            }
            Admission::SameNamespace(field) => {
                finding.also(field, format!("by default, a listener takes only routes of {to}"))
            }
            Admission::Selector(field) => finding
                .also(field, format!("Namespace {from} doesn't match this"))
                .only_if([format!("nothing else adds labels to Namespace {from}")]),
        };
    }
}
