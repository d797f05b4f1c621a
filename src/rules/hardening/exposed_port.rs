use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::kinds;
use crate::manifest::Object;
use crate::rules::Context;

const SSH: i64 = 22;

pub fn check(cx: &Context, report: &mut Report) {
    for service in cx.bundle.of_kind(kinds::SERVICE) {
        advise(report, format!("{service} can be reached from outside the cluster"), exposure(service));
    }
    for workload in cx.running_workloads() {
        let ports =
            workload.pod.ports().filter(|it| it.number.int() == Some(SSH) && it.protocol() == Some("TCP"));
        let remedy = "remove the SSH server and its port, and use kubectl exec";
        let weaknesses = ports.map(|port| Weakness::new(port.number, "this is the port of SSH", remedy));
        advise(
            report,
            format!("{} offers a login that bypasses the cluster's access control", workload.object),
            weaknesses,
        );
    }
}

fn exposure(service: &Object) -> Option<Weakness<'_>> {
    let (kind, addresses) = (service.at("spec.type"), service.at("spec.externalIPs"));
    let annotations = || service.at("metadata.annotations").entries();
    // Each cloud has its own annotation for a private balancer, and all of them use this word.
    let is_internal = || {
        annotations().any(|(key, value)| {
            let is_off = value.raw().is_some_and(|text| text.eq_ignore_ascii_case("false"));
            (key.ends_with("internal") && !is_off)
                || value.raw().is_some_and(|text| text.eq_ignore_ascii_case("internal"))
        })
    };
    match kind.text() {
        Some("NodePort") => Some(Weakness::new(
            kind,
            "this opens a port on every node",
            "use type: ClusterIP with no nodePort or externalTrafficPolicy, behind an Ingress or a Gateway",
        )),
        Some("LoadBalancer")
            if service.at("spec.loadBalancerSourceRanges").is_empty().is_yes() && !is_internal() =>
        {
            Some(Weakness::new(
                kind,
                "any address may connect",
                "list the clients in loadBalancerSourceRanges",
            ))
        }
        _ => addresses
            .is_empty()
            .is_no()
            .then(|| Weakness::new(addresses, "every node answers for these", "remove externalIPs")),
    }
}
