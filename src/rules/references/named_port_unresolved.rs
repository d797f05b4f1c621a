use super::pod_ports::any_pod_may_have_port;
use crate::finding::Report;
use crate::kube::Service;
use crate::kube::service::{Port, PortNames};
use crate::kube::workload::{Probe, Search, Workload};
use crate::rules::Context;
use crate::text::{nearest, some_of};

pub fn check(cx: &Context, report: &mut Report) {
    let (examples, names) = (Search::default(), PortNames::default());
    for service in Service::selecting(cx.bundle) {
        let backends = service.backends(cx.pods());
        let example = [true, false].into_iter().find_map(|has_ports| {
            backends.find(&examples, has_ports, |it| {
                !it.is_idle() && it.pod.ports().next().is_some() == has_ports
            })
        });
        let Some(example) = example else { continue };
        service.ports().for_each(|port| check_target(cx, report, &names, &service, port, example));
    }
    for workload in cx.running_workloads() {
        workload.pod.port_probes().for_each(|probe| check_probe(cx, report, workload, probe));
    }
}

/// `workload` is one of the Service's backends.
fn check_target<'a>(
    cx: &Context<'a>,
    report: &mut Report,
    names: &PortNames<'a>,
    service: &Service,
    port: Port<'a>,
    workload: &Workload<'a>,
) {
    let (Some((target, field)), Some(protocol)) = (port.target(), port.protocol()) else { return };
    let Some(name) = target.valid_name() else { return };
    let (selector, owner) = (service.selector(), service.object);
    let may_select = |it: &Workload| !it.is_picked_by(selector, owner).is_no();
    let may_declare = |it: &Workload| !it.pod.resolves(name, protocol).is_no();
    if may_declare(workload)
        || any_pod_may_have_port(
            cx,
            names,
            cx.pods().candidates(selector, owner),
            name,
            may_select,
            may_declare,
        )
        || cx.cluster.may_select_unseen(selector, owner)
    {
        return;
    }
    let pod = workload.pod;
    let (place, label, help) = if let Some(namesake) = pod.ports().find(|own| own.is(target).is_yes()) {
        let own = namesake.protocol().unwrap_or_default();
        (namesake.entry, format!("{name} is {own} here"), format!("give both one protocol:\nprotocol: {own}"))
    } else {
        let place = pod.ports().next().map_or(pod.spec.get("containers"), |first| first.entry);
        (place, offered(pod.ports()), remedy("targetPort", name, pod.ports()))
    };
    report
        .breaks(format!(
            "port {port} of {owner} will have no endpoints: {} has no {protocol} port named {name}",
            workload.object
        ))
        .at(field, "this name is looked up in each selected pod")
        .also(place, label)
        .help(help);
}

fn check_probe(cx: &Context, report: &mut Report, workload: &Workload, probe: Probe) {
    let Probe { container, key, action, port } = probe;
    let Some(name) = port.valid_name() else { return };
    if !container.declares(port).is_no() || cx.cluster.may_rewrite_pods(workload) {
        return;
    }
    let effect = match key {
        "livenessProbe" => "will never be restarted when it hangs",
        _ => "will never be ready",
    };
    let sibling = workload.pod.ports().find(|other| other.is(port).is_yes());
    let help = match sibling.and_then(|other| other.number.int()) {
        Some(number) => format!("a number reaches any container of the pod:\nport: {number}"),
        None => remedy("port", name, container.ports()),
    };
    report
        .breaks(format!("{container} of {} {effect}: its {key} finds no port named {name}", workload.object))
        .at(action.get("port"), "this name is looked up in the probe's own container")
        .also(container.field.get("ports").or(container.field.get("name")), offered(container.ports()))
        .also_each(sibling.map(|other| (other.entry.place(), "this is another container's".to_owned())))
        .help(help);
}

fn offered<'a>(ports: impl Iterator<Item = Port<'a>>) -> String {
    let ports = some_of(ports.map(|port| port.to_string()));
    if ports.is_empty() { "no port is declared".to_owned() } else { format!("declared: {ports}") }
}

fn remedy<'a>(key: &str, name: &str, ports: impl Iterator<Item = Port<'a>>) -> String {
    let names = ports.filter_map(|port| port.entry.get("name").text());
    match nearest(name, names) {
        Some(near) => format!("use the declared name:\n{key}: {near}"),
        None => format!("write the number here, or give the container's port this name:\nname: {name}"),
    }
}
