//! Commands for the user to type.

use crate::kube::kinds;
use crate::manifest::Object;

/// ` -n NAMESPACE`, or nothing where the object names none.
pub fn namespace_flag(object: &Object) -> String {
    object.identity().real_namespace().map(|name| format!(" -n {name}")).unwrap_or_default()
}

pub(super) fn how_to_wait_for(awaited: &Object) -> String {
    let (kind, name) = (awaited.kind().to_lowercase(), awaited.name().unwrap_or_default());
    let command = if awaited.is(kinds::ARGO_APPLICATION) {
        "wait --for=jsonpath='{.status.health.status}'=Healthy"
    } else if awaited.is(kinds::FLUX_HELM_RELEASE) {
        "wait --for=condition=Ready"
    } else {
        "rollout status"
    };
    format!("apply it in a later step, after:\nkubectl {command}{} {kind}/{name}", namespace_flag(awaited))
}
