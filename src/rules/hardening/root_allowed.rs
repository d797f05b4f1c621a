use super::advice::{Weakness, advise};
use super::standard::weaknesses;
use crate::finding::Report;
use crate::kube::workload::Container;
use crate::rules::Context;

const FIXED_USER: &str =
    "runAsNonRoot: true, with runAsUser: 65532 or another user that the image can run as, never 0";
const ASSIGNED_USER: &str = "runAsNonRoot: true, with no runAsUser: OpenShift assigns the user";

pub fn check(cx: &Context, report: &mut Report) {
    // `nonroot-contradiction` reports these.
    let is_contradictory = |container: Container| {
        container.security_setting("runAsNonRoot").bool() == Some(true)
            && container.security_setting("runAsUser").int() == Some(0)
    };
    let remedy = if cx.cluster.seems_openshift() { ASSIGNED_USER } else { FIXED_USER };
    for workload in cx.running_workloads().filter(|it| !it.pod.every_container().any(is_contradictory)) {
        let found = weaknesses(cx, workload, &["runAsUser", "runAsNonRoot"]).into_iter();
        let found = found
            .map(|weakness| Weakness { remedy: format!("in securityContext, set {remedy}"), ..weakness });
        advise(report, format!("{} is not barred from running as root", workload.object), found);
    }
}
