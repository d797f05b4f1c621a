use crate::finding::{Remedy, Report};
use crate::rules::Context;
use crate::text::pick_one_of;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        for mount in workload.pod.every_container().flat_map(|container| container.mounts()) {
            let Some(path) = mount.sub_path.text() else { continue };
            let data = |kind, name: &str| cx.cluster.complete_data(kind, name, workload.object);
            let files = workload.volume_of(mount).and_then(|volume| volume.files(data));
            let Some(files) = files.filter(|files| files.lack(path)) else { continue };
            let place = mount.path.raw().unwrap_or("its mountPath");
            report
                .breaks(format!(
                    "{} gets an empty directory at {place}, or fails to start: its volume has no file {path}",
                    workload.object
                ))
                .at(mount.sub_path, "the kubelet makes a directory for a path that isn't there")
                .also_each(
                    files.lists.iter().map(|list| (list.place(), "the volume has only these".to_owned())),
                )
                .help(pick_one_of(path, files.paths.iter().copied()))
                .fix(Remedy::guess(mount.sub_path, files.paths))
                .rests_on_absence = true;
        }
    }
}
