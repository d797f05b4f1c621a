use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::network_policy::Direction;
use crate::rules::Context;

/// Egress is left alone, as a policy for it cuts off DNS unless it says otherwise.
const REMEDY: &str = "add a NetworkPolicy with policyTypes: [Ingress] that selects its pods, and admits their \
    clients on the container's port, not the Service's";

pub fn check(cx: &Context, report: &mut Report) {
    for workload in
        cx.running_workloads().filter(|it| !it.kind.runs_to_completion() && !it.object.is_fragment())
    {
        if workload.obeys_network_policy() && !cx.cluster.may_isolate(workload, Direction::Ingress) {
            let weakness = Weakness::new(
                workload.labels_field(),
                "no policy for incoming traffic selects these pods",
                REMEDY,
            );
            advise(report, format!("any pod in the cluster can connect to {}", workload.object), [weakness]);
        }
    }
}
