use foldhash::HashSet;

use crate::finding::Report;
use crate::kube::network_policy::Direction::Egress;
use crate::kube::network_policy::{Rule, Traffic};
use crate::kube::workload::{Search, Workload};
use crate::rules::Context;

pub fn check<'a>(cx: &Context<'a>, report: &mut Report) {
    let (first_cut_off, mut with_a_better_policy) = (Search::default(), HashSet::default());
    let mut policies: Vec<_> = cx.cluster.network_policies().all.iter().collect();
    policies.sort_by_key(|policy| !policy.rules(Egress).any(Rule::implies_lookups));
    for policy in policies {
        if policy.rules(Egress).any(Rule::may_reach_dns) {
            continue;
        }
        // A policy that allows no destination with a DNS name may be for pods that need no lookups.
        let implies_lookups = policy.rules(Egress).any(Rule::implies_lookups);
        let host_of = |workload: &Workload<'a>| {
            workload.pod.every_container().find_map(|it| it.cluster_host(cx.bundle))
        };
        let isolated = policy.isolated(Egress, cx.pods());
        let cut_off = isolated.find(&first_cut_off, implies_lookups, |workload| {
            workload.obeys_network_policy()
                && workload.pod.uses_cluster_dns()
                && (implies_lookups || host_of(workload).is_some())
                && !cx.cluster.may_allow_traffic(workload, Egress, Traffic::Dns)
        });
        let Some(workload) =
            cut_off.filter(|it| implies_lookups || !with_a_better_policy.contains(&it.object.key()))
        else {
            continue;
        };
        with_a_better_policy.insert(workload.object.key());
        let host = host_of(workload).filter(|_| !implies_lookups);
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
            .also_each(host.map(|(field, host)| (field.place(), format!("{host} has to be looked up"))))
            .also(workload.labels_field(), "the policy selects these pods")
            .only_if(["the cluster enforces policies, and has no other that allows DNS (its NetworkPolicies in --facts would show one)"])
            .help(format!(
                "add to egress:\n- to: [{{namespaceSelector: {{matchLabels: {{kubernetes.io/metadata.name: {namespace}}}}}}}]\n  \
                 ports: [{{port: {port}, protocol: UDP}}, {{port: {port}, protocol: TCP}}]"
            ));
    }
}
