use std::cell::LazyCell;

use crate::finding::Report;
use crate::kube::network_policy::{Direction, Policy, Redirects};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let redirects = LazyCell::new(|| Redirects::of(cx.pods()));
    for policy in &cx.cluster.network_policies().all {
        for direction in [Direction::Ingress, Direction::Egress] {
            if policy.rules(direction).any(|rule| rule.single_ports().next().is_some()) {
                check_rules(cx, policy, direction, &redirects, report);
            }
        }
    }
}

fn check_rules<'a>(
    cx: &Context<'a>,
    policy: &Policy,
    direction: Direction,
    redirects: &Redirects<'a>,
    report: &mut Report,
) {
    let isolated = policy.isolated(direction, cx.pods());
    let may_guard_others = || {
        !isolated.possible.is_empty()
            || policy
                .selector
                .iter()
                .any(|selector| cx.cluster.may_select_elsewhere(selector, &policy.object))
    };
    for rule in policy.rules(direction) {
        let servers = match direction {
            Direction::Ingress if may_guard_others() => return,
            Direction::Ingress => isolated.certain.clone(),
            Direction::Egress => rule.peer_workloads(cx.pods()).unwrap_or_default(),
        };
        for (port, protocol, number) in rule.single_ports() {
            // The number may be right for any server whose Service doesn't change it.
            let redirected: Option<Vec<_>> =
                servers.iter().map(|it| Some((it, redirects.away_from(it, protocol, number)?))).collect();
            let dropped = redirected.into_iter().flatten().find(|(server, redirect)| {
                let guarded = match direction {
                    Direction::Ingress => std::slice::from_ref(*server),
                    Direction::Egress => &isolated.certain,
                };
                guarded.iter().any(|workload| {
                    workload.obeys_network_policy()
                        && !cx.cluster.may_allow_traffic(workload, direction, |rule| redirect.may_pass(rule))
                })
            });
            let Some((server, redirect)) = dropped else { continue };
            let (service, to) = (redirect.field.object(), redirect.to);
            report
                .breaks(format!(
                    "traffic to port {number} of {service} will be dropped: it reaches {} on {to}, and {} allows {number}",
                    server.object, policy.object
                ))
                .at(port, "this is the Service's port, which a policy never sees")
                .also(redirect.field, format!("the Service changes {number} to {to} first"))
                .only_if([format!(
                    "the cluster enforces policies, and has no other that allows {to} (its NetworkPolicies in --facts would show one)"
                )])
                .help(format!("write port: {to} in the policy"))
                .rests_on_absence = true;
        }
    }
}
