use serde_json::json;

use crate::finding::{Remedy, Report};
use crate::kube::{Service, kinds};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads().filter(|workload| workload.pod.gets_service_links()) {
        for container in workload.pod.every_container() {
            let Some(collision) = container.link_collision(cx.bundle) else { continue };
            let found = cx.bundle.resolve(kinds::SERVICE, &collision.service, workload.object);
            let Some(service) = found.one().map(Service::of) else { continue };
            if !service.certainly_gets_cluster_ip()
                || cx.bundle.are_alternatives(service.object, workload.object)
                || cx.cluster.may_rewrite_pods(workload)
            {
                continue;
            }
            let variable = collision.variable();
            report
                .breaks(format!(
                    "{} will crash: {} puts {variable}=tcp://… in its environment",
                    workload.object, service.object
                ))
                .at(
                    container.field.get("image"),
                    format!("{} reads {variable}, and {}", collision.name, collision.effect),
                )
                .also(
                    service.object.at("metadata.name"),
                    format!("the kubelet makes {variable} of this name"),
                )
                .only_if(["the Service exists when the pod starts, as it will at any restart"])
                .help("in the pod's spec, set enableServiceLinks: false; Services are still found by DNS")
                .fix(
                    Remedy::choice("switch service links off")
                        .merge(container.pod.spec, json!({"enableServiceLinks": false})),
                );
        }
    }
}
