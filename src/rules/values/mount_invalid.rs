use super::repeats;
use crate::finding::Report;
use crate::kube::Version;
use crate::kube::admission::{Request, WebhookCall};
use crate::kube::validation::Subject;
use crate::kube::workload::{Container, Mount, Workload, WorkloadKind};
use crate::manifest::Field;
use crate::rules::{Context, refusal};
use crate::text;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.workloads() {
        let refused = outcome(cx, workload);
        let conditions = |field| refusal::conditions(cx, field, subject(cx, workload));
        // In a fragment, the second entry may be a patch's directive.
        let is_whole = !workload.object.is_fragment();
        for (name, earlier, later) in
            repeats::among(workload.volumes().map(|volume| volume.name)).filter(|_| is_whole)
        {
            report
                .breaks(format!("{refused}: two volumes are named {name}"))
                .at(later, "this name is taken")
                .also(earlier, "by this volume")
                .only_if(conditions(later))
                .help("rename or remove one of them");
        }
        for container in workload.pod.every_container() {
            for (path, earlier, later) in
                repeats::among(container.mounts().map(|mount| mount.path)).filter(|_| is_whole)
            {
                report
                    .breaks(format!("{refused}: {container} has two mounts at {path}"))
                    .at(later, "this path is taken")
                    .also(earlier, "by this mount")
                    .only_if(conditions(later))
                    .help("give each mount its own path, or join the sources in one projected volume");
            }
            for mount in container.mounts() {
                missing_volume(cx, workload, container, mount, report);
                if mount.is_over_root() {
                    over_root(cx, workload, container, mount, report);
                }
                for part in [mount.sub_path, mount.sub_path_expr] {
                    let Some(fault) = part.text().and_then(how_it_leaves_the_volume) else { continue };
                    report
                        .breaks(format!("{refused}: {container} mounts a subpath that {fault}"))
                        .at(part, "this must stay inside the volume")
                        .only_if(conditions(part))
                        .help("write the path from the volume's root, with no leading / and no ..");
                }
            }
        }
    }
}

fn over_root(cx: &Context, workload: &Workload, container: Container, mount: Mount, report: &mut Report) {
    // Any other volume may hold a whole file system, which some runtimes can start from.
    let is_config =
        workload.volumes().any(|it| it.name.raw() == mount.name.raw() && it.config_source().is_some());
    report
        .breaks(format!("{container} of {} can't start: a volume is mounted over its root", workload.object))
        .at(mount.path, "this would hide the whole image")
        .only_if(
            (!is_config).then_some("the node's runtime refuses a mount on top of the root, as runc does"),
        )
        .only_if(refusal::conditions(cx, mount.path, Subject::Pods))
        .help("mount it at a folder such as /config, or mount one file with subPath");
}

fn how_it_leaves_the_volume(path: &str) -> Option<&'static str> {
    if path.starts_with('/') {
        return Some("is absolute");
    }
    path.split('/').any(|segment| segment == "..").then_some("contains ..")
}

fn missing_volume<'a>(
    cx: &Context<'a>,
    workload: &Workload<'a>,
    container: Container,
    mount: Mount,
    report: &mut Report,
) {
    let Some(name) = mount.name.text().filter(|name| !name.is_empty()) else { return };
    if !workload.has_volume(name).is_no() || may_be_injected(cx, workload) {
        return;
    }
    let nearest = text::suggestion(name, workload.volume_names().filter_map(Field::text));
    report
        .breaks(format!(
            "{}: {container} mounts {name}, which is not a volume of the pod",
            outcome(cx, workload)
        ))
        .at(mount.name, format!("no volume has this name{nearest}"))
        .also_each(
            workload
                .lacks_volumes()
                .then(|| (workload.pod.spec.place(), "the pod has no volumes".to_owned())),
        )
        .only_if(refusal::conditions(cx, mount.name, subject(cx, workload)))
        .help(format!("correct the name, or add {name} under volumes"));
}

/// Where no version is stated, it may be one that doesn't validate a StatefulSet's template.
fn subject(cx: &Context, workload: &Workload) -> Subject {
    Subject::refused_for_pod(workload, cx.cluster.version().unwrap_or(Version::OLDEST))
}

fn outcome(cx: &Context, workload: &Workload) -> String {
    match subject(cx, workload) {
        Subject::Itself => format!("the API server refuses {}", workload.object),
        _ => format!("{} can make no pods", workload.object),
    }
}

/// Webhooks see a pod before it is validated, so they can still add its volume.
fn may_be_injected<'a>(cx: &Context<'a>, workload: &Workload<'a>) -> bool {
    if workload.kind != WorkloadKind::Pod && subject(cx, workload) == Subject::Itself {
        return false;
    }
    let namespace = cx.cluster.namespace_of(workload.object);
    let request = Request::for_pod(workload, namespace.labels());
    let subject = cx.cluster.subject(workload);
    let injectors = cx.cluster.injectors();
    let metadata = subject.namespace.iter().map(|namespace| namespace.at("metadata"));
    injectors.iter().any(|injector| injector.opt_in(&subject).is_some())
        || metadata
            .chain([workload.pod.metadata])
            .any(|metadata| injectors.unknown_opt_ins(metadata).next().is_some())
        || cx
            .cluster
            .mutating_webhooks()
            .iter()
            .any(|known| !matches!(known.value.verdict(&request), WebhookCall::Skipped))
}
