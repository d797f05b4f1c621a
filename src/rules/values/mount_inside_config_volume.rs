use crate::finding::Report;
use crate::kube::workload::{Container, Mount, Workload};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.workloads() {
        for container in workload.pod.every_container() {
            for mount in container.mounts() {
                nested_file(workload, container, mount, report);
            }
        }
    }
}

fn nested_file(workload: &Workload, container: Container, mount: Mount, report: &mut Report) -> Option<()> {
    let (file, path) = (mount.sub_path.text()?, mount.path.text()?);
    workload.volume_of(mount).filter(|volume| volume.has_file_at(file))?;
    let outer = container.mount_around(mount).filter(|outer| outer.is_of_whole_volume())?;
    let source = workload.volume_of(outer)?.config_source()?;
    report
        .breaks(format!(
            "{container} of {} cannot start: the file {path} is mounted inside a read-only volume",
            workload.object
        ))
        .at(mount.path, "this mounts one file")
        .also(outer.path, "inside this mount")
        .also(source, "whose files the kubelet manages")
        .only_if(["the container runtime refuses to mount a file there, as runc does"])
        .help("join both sources in one projected volume, and mount that");
    Some(())
}
