use std::cell::LazyCell;
use std::rc::Rc;

use foldhash::HashSet;

use crate::finding::Report;
use crate::kube::network_policy::{Direction, Peers, Policy, Redirect, Redirects, Traffic};
use crate::kube::workload::{Selected, Workload};
use crate::memo::Memo;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let network = LazyCell::new(|| Network::of(cx));
    for policy in &cx.cluster.network_policies().all {
        for direction in [Direction::Ingress, Direction::Egress] {
            if policy.rules(direction).any(|rule| rule.single_ports().next().is_some()) {
                check_rules(&network, policy, direction, report);
            }
        }
    }
}

/// What a rule allows: the workloads that the traffic is for, its protocol and its port.
type Destination<'c, 'a> = (Vec<Selected<'c, 'a>>, &'c str, i64);
/// A workload, and where its Service sends the port that a rule allows.
type Server<'c, 'a> = (&'c Workload<'a>, Redirect<'a>);

/// What the policies of one bundle share.
struct Network<'c, 'a> {
    cx: &'c Context<'a>,
    redirects: Redirects<'a>,
    peers: Peers<'c, 'a>,
    dropped_on_entry: Memo<Destination<'c, 'a>, Option<Server<'c, 'a>>>,
    /// By the clients too.
    dropped_on_exit: Memo<(Selected<'c, 'a>, Destination<'c, 'a>), Option<Server<'c, 'a>>>,
    /// The first server for each port that the traffic ends up at.
    server_of_each_port: Memo<Destination<'c, 'a>, Rc<[Server<'c, 'a>]>>,
}

impl<'c, 'a> Network<'c, 'a> {
    fn of(cx: &'c Context<'a>) -> Self {
        Self {
            cx,
            redirects: Redirects::of(cx.pods()),
            peers: Peers::among(cx.pods()),
            dropped_on_entry: Memo::default(),
            dropped_on_exit: Memo::default(),
            server_of_each_port: Memo::default(),
        }
    }

    /// Empty unless all are redirected: the number may be right for one whose Service doesn't change it.
    fn servers(&self, (servers, protocol, number): &Destination<'c, 'a>) -> Vec<Server<'c, 'a>> {
        let redirected = |it| Some((it, self.redirects.away_from(it, protocol, *number)?));
        servers.iter().flat_map(Selected::iter).map(redirected).collect::<Option<_>>().unwrap_or_default()
    }

    fn drops(&self, workload: &Workload, direction: Direction, redirect: &Redirect) -> bool {
        workload.obeys_network_policy()
            && !self.cx.cluster.may_allow_traffic(workload, direction, Traffic::To(&redirect.to))
    }

    fn dropped_on_entry(&self, to: Destination<'c, 'a>) -> Option<Server<'c, 'a>> {
        self.dropped_on_entry.get(to.clone(), || {
            self.servers(&to)
                .into_iter()
                .find(|(server, redirect)| self.drops(server, Direction::Ingress, redirect))
        })
    }

    fn dropped_on_exit(&self, clients: &Selected<'c, 'a>, to: Destination<'c, 'a>) -> Option<Server<'c, 'a>> {
        self.dropped_on_exit.get((clients.clone(), to.clone()), || {
            let servers = self.server_of_each_port.get(to.clone(), || {
                let mut seen = HashSet::default();
                self.servers(&to)
                    .into_iter()
                    .filter(|(_, redirect)| seen.insert(redirect.to.clone()))
                    .collect()
            });
            let is_dropped = |(_, redirect): &&Server| {
                clients.iter().any(|client| self.drops(client, Direction::Egress, redirect))
            };
            servers.iter().find(is_dropped).cloned()
        })
    }
}

fn check_rules<'c>(network: &Network<'c, '_>, policy: &'c Policy, direction: Direction, report: &mut Report) {
    let cx = network.cx;
    let isolated = policy.isolated(direction, cx.pods());
    let may_guard_others = |selector| {
        cx.pods().may_select_more(selector, &policy.object)
            || cx.cluster.may_select_elsewhere(selector, &policy.object)
    };
    if isolated.is_empty()
        || (direction == Direction::Ingress && policy.selector.iter().any(may_guard_others))
    {
        return;
    }
    for rule in policy.rules(direction) {
        let servers = match direction {
            Direction::Ingress => vec![isolated.clone()],
            Direction::Egress => network.peers.of(rule).unwrap_or_default(),
        };
        for (port, protocol, number) in rule.single_ports() {
            let destination = (servers.clone(), protocol, number);
            let dropped = match direction {
                Direction::Ingress => network.dropped_on_entry(destination),
                Direction::Egress => network.dropped_on_exit(&isolated, destination),
            };
            let Some((server, redirect)) = dropped else { continue };
            let (service, to) = (redirect.field.object(), redirect.to.number);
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
                .help(format!("write port: {to} in the policy"));
        }
    }
}
