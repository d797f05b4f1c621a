use crate::finding::Report;
use crate::kube::workload::Workload;
use crate::manifest::Field;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        for template in workload.claim_template_names() {
            let Some(name) = template.text().filter(|name| !name.is_empty()) else { continue };
            if may_be_used(workload, name) || cx.cluster.may_rewrite_pods(workload) {
                continue;
            }
            let lists = workload.pod.containers().map(|container| container.get("volumeMounts"));
            report
                .breaks(format!("{} keeps nothing on its claim {name}: no container mounts it", workload.object))
                .at(template, "each pod gets a disk from this")
                .also_each(lists.take(1).map(|list| (list.place(), format!("no mount is named {name}"))))
                .only_if(["no injected container mounts it (its webhook in --facts would settle it)"])
                .help(format!(
                    "copy the data out of the running pods, as they are replaced, then add under volumeMounts:\n\
                     - {{name: {name}, mountPath: DATA_DIRECTORY}}"
                ));
        }
    }
}

fn may_be_used(workload: &Workload, name: &str) -> bool {
    // A mount of no known volume may be meant for this one, and is a finding of `mount-invalid`.
    let may_name_it =
        |used: Field| used.text().is_none_or(|it| it == name || !workload.has_volume(it).is_yes());
    // Injectors take their mounts from annotations.
    let mentions_it = |(_, value): (&str, Field)| {
        let mut words = value.raw().unwrap_or_default().split(|c: char| !c.is_alphanumeric() && c != '-');
        words.any(|word| word == name)
    };
    workload.object.is_fragment()
        || Workload::is_partial(workload.object)
        || workload.used_volume_names().any(may_name_it)
        || workload.pod.metadata.get("annotations").entries().any(mentions_it)
}
