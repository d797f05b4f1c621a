use crate::finding::Report;
use crate::kube::Version;
use crate::kube::pod_security::{Level, violations};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let Some([users, groups]) = cx.cluster.restricted_ids(workload) else { continue };
        let pod = workload.pod;
        let fixed = pod
            .every_container()
            .map(|container| ("runAsUser", container.security_setting("runAsUser"), &users));
        let fixed = fixed.chain([("fsGroup", pod.spec.at("securityContext.fsGroup"), &groups)]);
        let outside: Vec<_> = fixed
            .filter_map(|(key, field, allowed)| {
                Some((key, field.int().filter(|id| !allowed.contains(*id))?, field, allowed))
            })
            .collect();
        let Some(&(key, id, field, allowed)) = outside.first() else { continue };
        let account = workload.account().name().unwrap_or_default();
        let needs_root = outside.iter().any(|(key, id, ..)| (*key, *id) == ("runAsUser", 0));
        // Only the widest SCC is sure to admit a pod that also reaches into the host.
        let exceeds_baseline = !violations(pod, Level::Baseline, Version::NEWEST).is_empty();
        let scc = match (exceeds_baseline, needs_root) {
            (true, _) => "privileged",
            (false, true) => "anyuid",
            (false, false) => "nonroot-v2",
        };
        let namespace =
            workload.object.identity().real_namespace().map(|name| format!(" -n {name}")).unwrap_or_default();
        let other = outside.iter().find(|(other, ..)| *other != key);
        report
            .breaks(format!("OpenShift will refuse {}: {key} {id} is outside the namespace's range", workload.pods_in_words()))
            .at(field, "this fixes the id")
            .also_each(other.map(|(_, _, field, _)| (field.place(), "this is outside too".to_owned())))
            .also(allowed.source, format!("the restricted SCC allows only {}", allowed.in_words()))
            .only_if([format!("ServiceAccount {account} has only the restricted SCC (its RoleBinding in --facts would settle it)")])
            .help(format!(
                "remove runAsUser and fsGroup, so that OpenShift assigns them, or grant an SCC:\noc adm policy add-scc-to-user {scc} -z {account}{namespace}"
            ));
    }
}
