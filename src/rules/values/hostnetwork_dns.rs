use serde_json::json;

use crate::finding::{Remedy, Report};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.workloads().iter().filter(|workload| workload.pod.falls_back_to_node_dns()) {
        let pod = workload.pod;
        let Some((field, host)) = pod.every_container().find_map(|c| c.cluster_host(cx.bundle)) else {
            continue;
        };
        report
            .breaks(format!("{} cannot resolve {host}: it uses the node's resolver", workload.object))
            .at(pod.spec.get("hostNetwork"), "with this, dnsPolicy ClusterFirst (the default) skips the cluster's DNS")
            .also(field, "only the cluster's DNS knows this name")
            .only_if(["the program looks the name up, and the node doesn't resolve cluster names"])
            .help("unless the pod must start before the cluster's DNS, set:\ndnsPolicy: ClusterFirstWithHostNet")
            .fix(Remedy::choice("use the cluster's DNS").merge(pod.spec, json!({"dnsPolicy": "ClusterFirstWithHostNet"})));
    }
}
