use crate::finding::Report;
use crate::kube::network_policy::Direction::Egress;
use crate::kube::network_policy::{Rule, Traffic};
use crate::kube::workload::Search;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let first_cut_off = Search::default();
    for policy in &cx.cluster.network_policies().all {
        if !policy.rules(Egress).any(Rule::implies_lookups) || policy.rules(Egress).any(Rule::may_reach_dns) {
            continue;
        }
        let isolated = policy.isolated(Egress, cx.pods());
        let cut_off = isolated.find(&first_cut_off, (), |workload| {
            workload.obeys_network_policy()
                && workload.pod.uses_cluster_dns()
                && !cx.cluster.may_allow_traffic(workload, Egress, Traffic::Dns)
        });
        let Some(workload) = cut_off else { continue };
        let attempt = policy.rules(Egress).flat_map(Rule::single_ports).filter(|(.., number)| *number == 53);
        let attempt = attempt.max_by_key(|(_, protocol, _)| *protocol == "UDP").map(|(port, protocol, _)| {
            let flaw = match protocol {
                "UDP" => "this is open only towards pods that aren't the cluster's DNS",
                _ => "this isn't UDP, which lookups use",
            };
            (port.place(), flaw.to_owned())
        });
        let (namespace, port) =
            if cx.cluster.seems_openshift() { ("openshift-dns", 5353) } else { ("kube-system", 53) };
        report
            .breaks(format!(
                "name lookups will fail in {}: {} limits its egress, and no policy allows DNS",
                workload.pods_in_words(),
                policy.object
            ))
            .at(policy.list(Egress), "no rule here reaches the cluster's DNS over UDP")
            .also_each(attempt)
            .also(workload.labels_field(), "the policy selects these pods")
            .only_if(["the cluster enforces policies, and has no other that allows DNS (its NetworkPolicies in --facts would show one)"])
            .help(format!(
                "add to egress:\n- to: [{{namespaceSelector: {{matchLabels: {{kubernetes.io/metadata.name: {namespace}}}}}}}]\n  \
                 ports: [{{port: {port}, protocol: UDP}}, {{port: {port}, protocol: TCP}}]"
            ));
    }
}
