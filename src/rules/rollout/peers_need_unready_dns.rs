use serde_json::json;

use crate::finding::{Remedy, Report};
use crate::kube::workload::WorkloadKind;
use crate::kube::{Service, kinds};
use crate::manifest::Field;
use crate::rules::Context;

const RETIRED_ANNOTATION: &str = "service.alpha.kubernetes.io/tolerate-unready-endpoints";

pub fn check(cx: &Context, report: &mut Report) {
    for set in cx.running_workloads().filter(|workload| workload.kind == WorkloadKind::StatefulSet) {
        let Some(name) = set.object.at("spec.serviceName").raw() else { continue };
        let Some(service) = cx.bundle.resolve(kinds::SERVICE, name, set.object).one() else { continue };
        let publishes = service.at("spec.publishNotReadyAddresses");
        if !Service::of(service).is_headless()
            || publishes.or_default(Field::bool, false) != Some(false)
            || set.replicas().is_none_or(|replicas| replicas.least < 2)
        {
            continue;
        }
        let annotation = service.annotation(RETIRED_ANNOTATION);
        let mut probes = set.pod.containers().map(|container| container.get("readinessProbe"));
        let (probe, needs) = match set.quorum_probe(name, cx.bundle) {
            Some((program, probe)) => {
                (probe, format!("{program} passes this only with a majority of its peers"))
            }
            None if annotation.raw() == Some("true") => {
                // A port opens whether or not the peers answer.
                let asks_program = |probe: &Field| probe.is_set() && !probe.get("tcpSocket").is_set();
                let Some(probe) = probes.find(asks_program) else { continue };
                (probe, "a member has no DNS name until it passes this".to_owned())
            }
            None => continue,
        };
        let message = format!("{} may never start from cold: its members can't find each other", set.object);
        let draft = if annotation.is_set() {
            report.breaks(message).at(annotation, "this is ignored, so DNS lists only ready pods")
        } else {
            report
                .breaks(message)
                .at(service.at("spec.clusterIP"), "DNS lists only the ready pods of this Service")
        };
        draft.also(probe, needs).only_if(["members need each other to become ready"]).help(
            "set `publishNotReadyAddresses: true` on this Service, and give clients another; members must also \
             start together, and podManagementPolicy: Parallel can't be set on a live StatefulSet",
        );
        let published = json!({"publishNotReadyAddresses": true});
        draft.fix(Remedy::choice("publish unready pods").merge(service.at("spec"), published));
    }
}
