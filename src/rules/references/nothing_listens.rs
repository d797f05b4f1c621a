use foldhash::HashMap;

use crate::finding::Report;
use crate::kube::Service;
use crate::kube::service::{Port, PortRef};
use crate::kube::workload::{Container, Listener, Probe, Search, Workload, is_loopback};
use crate::manifest::Field;
use crate::rules::Context;
use crate::text::some_of;

/// Words in the name of a port that is for probes and scrapers.
const NOT_FOR_CLIENTS: [&str; 8] =
    ["actuator", "admin", "health", "management", "metrics", "mgmt", "probe", "status"];

/// A port that a probe or a Service connects to, at the pod's address.
#[derive(Clone, Copy)]
struct Connection<'a> {
    number: i64,
    field: Field<'a>,
    /// The key of the probe, or `None` for a Service.
    probe: Option<&'static str>,
}

pub fn check(cx: &Context, report: &mut Report) {
    let (first, mut services_of) = (Search::default(), HashMap::<_, Vec<_>>::default());
    for service in Service::selecting(cx.bundle) {
        if let Some(workload) = service.backends(cx.pods()).find(&first, (), |it| cx.is_running(it)) {
            services_of.entry(workload.object.key()).or_default().push(service);
        }
    }
    for workload in cx.running_workloads().filter(|it| !it.object.is_fragment()) {
        // On the host's network a probe may use loopback, and a sidecar may listen or forward for it.
        if workload.pod.is_on_host_network() || cx.cluster.may_be_injected(workload) {
            continue;
        }
        check_probe_hosts(workload, report);
        let services = services_of.get(&workload.object.key()).map_or(&[][..], Vec::as_slice);
        let targets = services.iter().flat_map(Service::ports).filter_map(Port::target);
        let targets: Vec<_> =
            targets.filter_map(|(port, field)| connection(workload, port, field, None)).collect();
        for container in workload.pod.lasting_containers() {
            check_settings(cx, workload, container, &targets, report);
        }
        services.iter().for_each(|service| check_service(cx, workload, service, &targets, report));
    }
}

/// The kubelet resolves a probe's `host` on the node.
fn check_probe_hosts(workload: &Workload, report: &mut Report) {
    for container in workload.pod.lasting_containers() {
        let is_for_the_node = |probe: &Probe| probe.action.get("host").text().is_some_and(is_loopback);
        let Some(probe) = container.port_probes().find(is_for_the_node) else { continue };
        report
            .breaks(format!(
                "the {} of {container} of {} will fail: it connects to the node itself",
                probe.key, workload.object
            ))
            .at(probe.action.get("host"), "the kubelet connects from outside the pod")
            .only_if(["nothing on the node answers on that port"])
            .help("remove host, and have the program listen on 0.0.0.0");
    }
}

fn connection<'a>(
    workload: &Workload,
    port: PortRef,
    field: Field<'a>,
    probe: Option<&'static str>,
) -> Option<Connection<'a>> {
    let number = match port {
        PortRef::Number(number) => number,
        PortRef::Name(_) => workload.pod.ports().find(|own| own.is(port).is_yes())?.number.int()?,
    };
    Some(Connection { number, field, probe })
}

/// Reports a Service whose target port the pod shows no sign of, while a port that the pod declares gets no
/// traffic.
fn check_service(
    cx: &Context,
    workload: &Workload,
    service: &Service,
    targets: &[Connection],
    report: &mut Report,
) {
    let pod = workload.pod;
    let is_idle = |port: &Port| {
        let is_no_target = port
            .entry
            .get("name")
            .raw()
            .is_some_and(|name| NOT_FOR_CLIENTS.iter().any(|word| name.contains(word)));
        let is_reached = |number| targets.iter().any(|target| target.number == number);
        !is_no_target
            && port.entry.get("hostPort").is_absent().is_yes()
            && !port.number.int().is_none_or(is_reached)
    };
    let shows_no_sign = |workload: &Workload, number: i64| {
        workload.pod.declares(PortRef::Number(number)).is_no()
            && workload.pod.port_probes().all(|probe| probe.port != PortRef::Number(number))
            && !cx.cluster.may_be_told_port(workload, number)
    };
    // A headless Service's name leads to the pods on any port, and a container that declares nothing may listen anywhere.
    if service.is_headless() || pod.lasting_containers().any(|it| it.ports().next().is_none()) {
        return;
    }
    // Where one of its ports is right, another may be one that is simply not declared.
    let reaches_the_pod = |port: Port| port.target().is_none_or(|(target, _)| !pod.declares(target).is_no());
    if service.ports().any(reaches_the_pod) {
        return;
    }
    for port in service.ports() {
        let Some((PortRef::Number(number), field)) = port.target() else { continue };
        // A containerPort is often wrong itself, and does no harm. A probe that passes shows that it is right.
        let is_in_use = |own: &Port| {
            let mut probes = pod.port_probes().filter(|probe| own.is(probe.port).is_yes());
            probes.any(|probe| probe.key == "readinessProbe" || pod.ports().count() == 1)
        };
        let mut idle = pod.ports().filter(|own| is_idle(own) && own.protocol() == port.protocol());
        let Some(idle) = idle.find(is_in_use) else { continue };
        if !shows_no_sign(workload, number)
            || !service.possible_backends(cx.pods()).iter().all(|other| shows_no_sign(other, number))
        {
            continue;
        }
        let label = if port.entry.get("targetPort").is_set() {
            "it forwards to this"
        } else {
            "with no targetPort, it forwards to this"
        };
        let meant = idle.entry.get("name").or(idle.number).spelling().unwrap_or_default();
        report
            .breaks(format!(
                "{} will refuse connections: it forwards to port {number}, which {} doesn't declare",
                service.object, workload.object
            ))
            .at(field, label)
            .also(
                idle.number,
                format!("no Service leads here; declared: {}", some_of(pod.ports().map(|it| it.to_string()))),
            )
            .only_if([format!("the program doesn't listen on {number} (a containerPort would settle it)")])
            .help(format!("forward to the declared port:\ntargetPort: {meant}"));
        return;
    }
}

/// Reports a port that the container's own flags or variables keep it from answering on.
fn check_settings(
    cx: &Context,
    workload: &Workload,
    container: Container,
    targets: &[Connection],
    report: &mut Report,
) {
    let listeners: Vec<_> = container.listeners().collect();
    if listeners.is_empty() {
        return;
    }
    let probes = container.port_probes().filter(|probe| probe.action.get("host").is_absent().is_yes());
    let probes = probes.filter_map(|it| connection(workload, it.port, it.action.get("port"), Some(it.key)));
    let own_targets =
        targets.iter().copied().filter(|it| container.declares(PortRef::Number(it.number)).is_yes());
    let others =
        || workload.pod.lasting_containers().filter(|other| !other.field.same_value(container.field));
    for connection in probes.chain(own_targets) {
        let number = connection.number;
        // A proxy beside it may take the same port on the pod's address.
        if others().any(|other| {
            other.declares(PortRef::Number(number)).is_yes()
                || other.listeners().any(|it| it.port == Some(number))
        }) {
            continue;
        }
        let for_port: Vec<_> = listeners.iter().filter(|it| it.port == Some(number)).collect();
        let hides_it = |it: &&Listener| match it.port {
            Some(port) => port == number && for_port.iter().all(|it| it.is_loopback),
            None => {
                it.is_main
                    && listeners
                        .iter()
                        .all(|other| other.is_loopback || other.is_main && other.port.is_some())
            }
        };
        let moves_it = |it: &&Listener| {
            it.is_main
                && it.port.is_some_and(|port| {
                    port != number && workload.pod.declares(PortRef::Number(port)).is_no()
                })
                && container.ports().count() == 1
                && container.declares(PortRef::Number(number)).is_yes()
                && others().next().is_none()
                && !cx.cluster.may_be_told_port(workload, number)
        };
        let (listener, why, help) = if let Some(it) =
            listeners.iter().filter(|it| it.is_loopback).find(hides_it)
        {
            (it, "listens on loopback only".to_owned(), "listen on 0.0.0.0".to_owned())
        } else if let Some((it, port)) = listeners.iter().find(moves_it).and_then(|it| Some((it, it.port?))) {
            (
                it,
                format!("is told to listen on {port}"),
                format!("write {number} here, or {port} as the containerPort and wherever it is dialled"),
            )
        } else {
            continue;
        };
        let outcome = match connection.probe {
            Some("readinessProbe") => format!("{} will never be ready", workload.object),
            Some(_) => format!("{} will be restarted over and over", workload.object),
            None => format!("{} will refuse connections", connection.field.object()),
        };
        report
            .breaks(format!("{outcome}: {container} {why}"))
            .at(listener.field, "this is where it listens")
            .also(connection.field, format!("this connects to port {number} at the pod's own address"))
            .only_if([format!("{} is what the program listens by", listener.setting)])
            .help(help);
        return;
    }
}
