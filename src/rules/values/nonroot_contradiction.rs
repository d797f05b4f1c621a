use crate::finding::Report;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.workloads() {
        // The kubelet ignores runAsUser on Windows.
        let spec = workload.pod.spec;
        if [spec.at("os.name"), spec.get("nodeSelector").get("kubernetes.io/os")]
            .iter()
            .any(|os| os.raw() == Some("windows"))
        {
            continue;
        }
        for container in workload.pod.every_container() {
            let (user, non_root) =
                (container.security_setting("runAsUser"), container.security_setting("runAsNonRoot"));
            if user.int() == Some(0) && non_root.bool() == Some(true) {
                report
                    .breaks(format!("{container} of {} cannot start: it runs as root under runAsNonRoot", workload.object))
                    .at(user, "user 0 is root")
                    .also(non_root, "so the kubelet refuses to start the container")
                    .help("choose another user (fsGroup can give it the volumes), or allow root in this container:\nsecurityContext: {runAsNonRoot: false}");
            }
        }
    }
}
