use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::manifest::Field;
use crate::rules::Context;

const REMEDY: &str =
    "readOnlyRootFilesystem: true  # in each container's securityContext; mount an emptyDir where it writes";

pub fn check(cx: &Context, report: &mut Report) {
    // The API server refuses the setting in a Windows pod.
    for workload in
        cx.running_workloads().filter(|it| it.pod.spec.at("os.name").text_or("linux") == Some("linux"))
    {
        let weaknesses = workload.pod.every_container().filter_map(|container| {
            let field = container.field.at("securityContext.readOnlyRootFilesystem");
            let is_writable = field.or_default(Field::bool, false) == Some(false);
            is_writable.then(|| Weakness::new(field, format!("{container} has a writable root"), REMEDY))
        });
        advise(report, format!("{} can overwrite the files of its own image", workload.object), weaknesses);
    }
}
