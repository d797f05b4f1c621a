use foldhash::HashMap;

use crate::finding::{Remedy, Report};
use crate::rules::Context;
use crate::text::pick_one_of;

pub fn check(cx: &Context, report: &mut Report) {
    let mut files_of = HashMap::default();
    for workload in cx.running_workloads() {
        for mount in workload.pod.every_container().flat_map(|container| container.mounts()) {
            let Some(path) = mount.sub_path.text() else { continue };
            let data = |kind, name: &str| cx.cluster.complete_data(kind, name, workload.object);
            let Some(sources) = workload.volume_of(mount).and_then(|it| it.file_sources(data)) else {
                continue;
            };
            let files = files_of.entry(sources.key()).or_insert_with(|| sources.files());
            let Some(files) = files.as_ref().filter(|files| files.lack(path)) else { continue };
            let near = files.paths.nearest(path);
            let place = mount.path.raw().unwrap_or("its mountPath");
            report
                .breaks(format!(
                    "{} gets an empty directory at {place}, or fails to start: its volume has no file {path}",
                    workload.object
                ))
                .at(mount.sub_path, "the kubelet makes a directory for a path that isn't there")
                .also_each(
                    sources.lists.iter().map(|list| (list.place(), "the volume has only these".to_owned())),
                )
                .help(pick_one_of(near, files.paths.words()))
                .fix(Remedy::guess(mount.sub_path, near));
        }
    }
}
