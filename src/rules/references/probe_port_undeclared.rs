use foldhash::HashSet;

use crate::finding::{Report, Severity};
use crate::kube::service::{PortRef, holds_number};
use crate::kube::workload::{Probe, Workload};
use crate::kube::{Service, kinds};
use crate::manifest::Object;
use crate::memo::Memo;
use crate::rules::Context;
use crate::text::some_of;

/// What templates and tutorials probe, and so what gets left behind.
const USUAL_PORTS: [i64; 6] = [80, 443, 3000, 5000, 8000, 8080];
/// What the health servers of Kubernetes' own libraries answer.
const HEALTH_SERVER_PATHS: [&str; 2] = ["/readyz", "/livez"];

pub fn check(cx: &Context, report: &mut Report) {
    let ports = Service::selecting(cx.bundle).flat_map(|service| service.ports());
    let targets: HashSet<_> = ports
        .filter_map(|port| port.target())
        .map(|(target, field)| (field.object().namespace(), target))
        .collect();
    let mentions = Memo::default();
    for workload in cx.running_workloads() {
        for container in workload.pod.lasting_containers() {
            let Some(declared) = container.ports().find_map(|port| port.number.int()) else { continue };
            let is_stray = |probe: &Probe| {
                !targets.contains(&(workload.object.namespace(), probe.port))
                    && is_unheard_of(cx, workload, *probe, &mentions)
            };
            let Some(Probe { key, action, port, .. }) = container.port_probes().find(is_stray) else {
                continue;
            };
            let effect =
                if key == "readinessProbe" { "never be ready" } else { "be restarted over and over" };
            let ports = some_of(container.ports().map(|port| port.to_string()));
            let object = workload.object;
            report
                .add(Severity::Note, format!("{container} of {object} will {effect} unless it listens on {port}, which it doesn't declare"))
                .at(action.get("port"), format!("the {key} connects here"))
                .also(container.field.get("ports"), format!("declared: {ports}"))
                .help(format!("probe a declared port, such as {declared}, or declare this one:\n- containerPort: {port}"));
        }
    }
}

/// Whether nothing else about the pod suggests that it listens on the probe's number.
/// `mentions` keeps whether a ConfigMap holds a number.
fn is_unheard_of(
    cx: &Context,
    workload: &Workload,
    probe: Probe,
    mentions: &Memo<(usize, i64), bool>,
) -> bool {
    let PortRef::Number(number) = probe.port else { return false };
    let may_be_configured = || {
        let maps = workload.references().into_iter().filter(|it| it.kind == kinds::CONFIG_MAP);
        let holds_it = |map: &Object| {
            mentions.get((map.key(), number), || {
                map.at("data").entries().any(|(_, text)| holds_number(text, number))
            })
        };
        maps.map(|map| cx.bundle.resolve(kinds::CONFIG_MAP, map.name.text()?, workload.object).one())
            .any(|map| map.is_none_or(holds_it))
    };
    probe.action.get("host").is_absent().is_yes()
        && workload.pod.declares(probe.port).is_no()
        && !declares_only_metrics(probe)
        && (USUAL_PORTS.contains(&number) || !is_health_port(probe))
        && !workload.pod.mentions_port(number)
        && !may_be_configured()
}

/// Many programs answer all their probes on a built-in port that serves nothing else.
fn is_health_port(probe: Probe) -> bool {
    let probes = || probe.container.port_probes();
    (probes().count() > 1 && probes().all(|other| other.port == probe.port))
        || probe.action.get("path").text().is_some_and(|path| HEALTH_SERVER_PATHS.contains(&path))
}

/// Such a port is declared for a scraper to find, and says nothing of what else is served.
fn declares_only_metrics(probe: Probe) -> bool {
    let mut ports = probe.container.field.get("ports").items();
    ports.all(|port| port.get("name").raw().is_some_and(|name| name.contains("metrics")))
}
