use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::workload::{Container, WorkloadKind};
use crate::rules::Context;

const READINESS: &str = "add a readinessProbe on a port that the container declares; if its pods need each other \
    to become ready, give their headless Service publishNotReadyAddresses: true";
const LIVENESS: &str =
    "use a livenessProbe that checks the process alone, and waits longer than the readinessProbe";

pub fn check(cx: &Context, report: &mut Report) {
    // Knative probes its pods by itself.
    let is_server = |kind: WorkloadKind| !kind.runs_to_completion() && kind != WorkloadKind::KnativeService;
    for workload in cx.running_workloads().filter(|it| is_server(it.kind)) {
        let servers =
            workload.pod.lasting_containers().filter(|container| container.ports().next().is_some());
        let headline = format!("{} cannot tell a busy container from a ready or a hung one", workload.object);
        advise(report, headline, servers.filter_map(weakness));
    }
}

fn weakness(container: Container<'_>) -> Option<Weakness<'_>> {
    let (ready, live) = (container.field.get("readinessProbe"), container.field.get("livenessProbe"));
    let (field, problem, remedy) = match (ready.is_absent().is_yes(), live.is_absent().is_yes()) {
        (true, true) => (ready, "has no readinessProbe or livenessProbe", format!("{READINESS}\n{LIVENESS}")),
        (true, false) => (ready, "has no readinessProbe", READINESS.to_owned()),
        (false, true) => (live, "has no livenessProbe", LIVENESS.to_owned()),
        _ if live.is_set() && live.same_value(ready) => {
            (live, "is restarted as soon as it is unready", LIVENESS.to_owned())
        }
        _ => return None,
    };
    Some(Weakness::new(field, format!("{container} {problem}"), remedy))
}
