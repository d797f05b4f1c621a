use std::rc::Rc;

use foldhash::HashMap;

use crate::finding::Report;
use crate::kube::apply;
use crate::kube::service::{Port, PortRef};
use crate::kube::workload::{Container, Selected, Workload};
use crate::kube::{Requirement, Service};
use crate::memo::Memo;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let backends_of = Memo::default();
    for service in Service::selecting(cx.bundle).filter(|service| !service.is_headless()) {
        let selected = service.backends(cx.pods());
        let backends = backends_of.get(selected.whole(), || Rc::new(Backends::of(&selected.whole())));
        let found = service.ports().find_map(|port| {
            let (PortRef::Number(number), _) = port.target()? else { return None };
            let (server, declared) =
                *backends.servers.get(&number)?.iter().find(|(it, _)| !selected.leaves_out(it))?;
            let first_in = |some: &Selected<'_, '_>| backends.first_stranger(cx, some, server, number);
            let shared =
                backends.strangers.get((server.object.key(), number), || first_in(&selected.whole()))?;
            let stranger = if selected.leaves_out(shared) { first_in(&selected)? } else { shared };
            Some((number, server, declared, stranger))
        });
        let Some((number, server, declared, stranger)) = found else { continue };
        let (owner, other) = (service.object, stranger.object);
        report
            .breaks(format!(
                "{owner} will send some connections to {other}, which doesn't declare port {number}"
            ))
            .at(owner.at("spec.selector"), format!("this matches both {} and {other}", server.object))
            .also(stranger.labels_field(), "these pods become endpoints too")
            .also(declared.number, "the port is served here")
            .only_if([format!("{other} doesn't listen on {number} (a containerPort would settle it)")])
            .help(help(server, stranger));
    }
}

/// The workloads that get the traffic of the Services with one selector.
struct Backends<'c, 'a> {
    all: Vec<&'c Workload<'a>>,
    /// Positions in `all`, grouped by what the workloads run, so that one answer holds for a group.
    by_role: Vec<Vec<usize>>,
    /// Those that declare each port number.
    servers: HashMap<i64, Vec<(&'c Workload<'a>, Port<'a>)>>,
    /// By a server and its port: the first backend that doesn't listen on that port.
    strangers: Memo<(usize, i64), Option<&'c Workload<'a>>>,
}

impl<'c, 'a> Backends<'c, 'a> {
    fn of(selected: &Selected<'c, 'a>) -> Self {
        let all: Vec<_> =
            selected.running().filter(|it| !apply::runs_apart(it.object, &["test", "pre-install"])).collect();
        let mut servers: HashMap<_, Vec<_>> = HashMap::default();
        for workload in &all {
            for (number, port) in workload.pod.ports().filter_map(|port| Some((port.number.int()?, port))) {
                servers.entry(number).or_default().push((*workload, port));
            }
        }
        let (mut by_role, mut groups) = (Vec::new(), HashMap::default());
        for (position, workload) in all.iter().enumerate() {
            let roles: Vec<_> = workload.pod.lasting_containers().map(Container::role).collect();
            let group = *groups.entry((workload.kind.runs_to_completion(), roles)).or_insert(by_role.len());
            by_role.resize(groups.len(), Vec::new());
            by_role[group].push(position);
        }
        Self { all, by_role, servers, strangers: Memo::default() }
    }

    fn first_stranger(
        &self,
        cx: &Context,
        among: &Selected,
        server: &Workload,
        number: i64,
    ) -> Option<&'c Workload<'a>> {
        let is_stranger = |position: &usize| {
            let other = self.all[*position];
            shows_no_sign_of(other, number)
                && !among.leaves_out(other)
                && !other.object.has_identity_of(server.object)
                && !cx.bundle.are_alternatives(other.object, server.object)
        };
        let mut first = self.all.len();
        for group in &self.by_role {
            if group[0] >= first {
                break;
            }
            if !may_run_the_server(self.all[group[0]], server, number) {
                first = group.iter().copied().take_while(|it| *it < first).find(is_stranger).unwrap_or(first);
            }
        }
        self.all.get(first).copied()
    }
}

/// Whether `other` may run the program with which `server` listens on the port.
fn may_run_the_server(other: &Workload, server: &Workload, number: i64) -> bool {
    let may_run_the_same = |own: Container| {
        server
            .pod
            .lasting_containers()
            .any(|it| it.declares(PortRef::Number(number)).is_yes() && it.may_run_as(own))
    };
    !other.kind.runs_to_completion() && other.pod.lasting_containers().any(may_run_the_same)
}

/// Whether nothing in the workload's own spec suggests that it listens on the port.
fn shows_no_sign_of(workload: &Workload, number: i64) -> bool {
    let (pod, port) = (workload.pod, PortRef::Number(number));
    // A task that names the port is a client of it.
    pod.declares(port).is_no()
        && pod.port_probes().all(|probe| probe.port != port)
        && (workload.kind.runs_to_completion() || !pod.mentions_port(number))
}

fn help(server: &Workload, stranger: &Workload) -> String {
    let tells_apart = |(key, value): &(&str, &str)| {
        server.labels_field().get(key).text().is_some()
            && Requirement::equals(key, value).matches(stranger.pod_labels()).is_no()
    };
    match server.pod_labels().pairs().find(tells_apart) {
        Some((key, value)) => format!("add to the Service's selector:\n{key}: {value:?}"),
        None => format!(
            "add a label to the pod template of {}, but not to its selector, which can't be edited; \
             once that has rolled out, add it to the Service's selector:\nserves: {:?}",
            server.object,
            server.object.name().unwrap_or("traffic")
        ),
    }
}
