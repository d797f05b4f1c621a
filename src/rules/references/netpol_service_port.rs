use std::cell::LazyCell;
use std::rc::Rc;

use foldhash::HashMap;

use crate::finding::Report;
use crate::kube::network_policy::{Direction, Peers, PodPort, Policy, Redirect, Redirects, Traffic};
use crate::kube::workload::{Search, Selected, Workload};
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
    redirects: Redirects<'c, 'a>,
    peers: Peers<'c, 'a>,
    not_redirected: Search<(&'c str, i64)>,
    dropping_servers: Search<(&'c str, i64)>,
    dropping_clients: Search<PodPort<'a>>,
    /// Cached by the clients and the destination.
    dropped_on_exit: Memo<(Selected<'c, 'a>, Destination<'c, 'a>), Option<Server<'c, 'a>>>,
    by_final_port: Memo<(Selected<'c, 'a>, &'c str, i64), ByPort<'c, 'a>>,
}

/// Servers, grouped by the port that the traffic ends up at. Each has its position among them all.
type ByPort<'c, 'a> = Rc<[Vec<(usize, Server<'c, 'a>)>]>;

impl<'c, 'a> Network<'c, 'a> {
    fn of(cx: &'c Context<'a>) -> Self {
        Self {
            cx,
            redirects: Redirects::of(cx.pods()),
            peers: Peers::among(cx.pods()),
            not_redirected: Search::default(),
            dropping_servers: Search::default(),
            dropping_clients: Search::default(),
            dropped_on_exit: Memo::default(),
            by_final_port: Memo::default(),
        }
    }

    fn server(&self, workload: &'c Workload<'a>, protocol: &str, number: i64) -> Option<Server<'c, 'a>> {
        Some((workload, self.redirects.away_from(workload, protocol, number)?))
    }

    /// The number may be right for a server whose Service doesn't change it.
    fn are_all_redirected(&self, &(ref servers, protocol, number): &Destination<'c, 'a>) -> bool {
        let keeps_it = |it| self.server(it, protocol, number).is_none();
        servers.iter().all(|some| some.find(&self.not_redirected, (protocol, number), keeps_it).is_none())
    }

    fn drops(&self, workload: &Workload, direction: Direction, redirect: &Redirect) -> bool {
        workload.obeys_network_policy()
            && !self.cx.cluster.may_allow_traffic(workload, direction, Traffic::To(&redirect.to))
    }

    fn dropped_on_entry(&self, (servers, protocol, number): Destination<'c, 'a>) -> Option<Server<'c, 'a>> {
        let drops = |it| {
            self.server(it, protocol, number).is_some_and(|(_, to)| self.drops(it, Direction::Ingress, &to))
        };
        let first =
            servers.iter().find_map(|some| some.find(&self.dropping_servers, (protocol, number), drops))?;
        self.server(first, protocol, number)
    }

    fn dropped_on_exit(&self, clients: &Selected<'c, 'a>, to: Destination<'c, 'a>) -> Option<Server<'c, 'a>> {
        self.dropped_on_exit.get((clients.clone(), to.clone()), || {
            let (servers, protocol, number) = to;
            let is_dropped = |redirect: &Redirect<'a>| {
                let drops = |client: &Workload| self.drops(client, Direction::Egress, redirect);
                clients.find(&self.dropping_clients, redirect.to.clone(), drops).is_some()
            };
            servers.iter().find_map(|some| {
                let mut first: Option<&(usize, Server)> = None;
                let groups = self.by_final_port(some.whole(), protocol, number);
                for group in groups.iter() {
                    let is_earlier = |position: usize| first.is_none_or(|(first, _)| position < *first);
                    if !is_earlier(group[0].0) {
                        break;
                    }
                    let own = group.iter().find(|(_, (workload, _))| !some.leaves_out(workload));
                    first =
                        own.filter(|(at, (_, redirect))| is_earlier(*at) && is_dropped(redirect)).or(first);
                }
                first.map(|(_, server)| server.clone())
            })
        })
    }

    fn by_final_port(&self, servers: Selected<'c, 'a>, protocol: &'c str, number: i64) -> ByPort<'c, 'a> {
        self.by_final_port.get((servers.clone(), protocol, number), || {
            let mut groups: HashMap<_, Vec<_>> = HashMap::default();
            for (position, server) in
                servers.iter().filter_map(|it| self.server(it, protocol, number)).enumerate()
            {
                groups.entry(server.1.to.clone()).or_default().push((position, server));
            }
            let mut groups: Vec<_> = groups.into_values().collect();
            groups.sort_by_key(|group| group[0].0);
            groups.into()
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
                _ if !network.are_all_redirected(&destination) => None,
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
