use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::workload::WorkloadKind;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    // A DeploymentConfig's triggers replace its images.
    let workloads = cx.running_workloads().filter(|it| it.kind != WorkloadKind::DeploymentConfig);
    // A kustomization may yet set a fragment's tag.
    for workload in workloads.filter(|it| !it.object.is_fragment()) {
        let weaknesses = workload.pod.every_container().filter_map(|container| {
            let image = container.image().filter(|it| it.digest.is_none() && !it.repository.is_empty())?;
            let problem = match image.tag {
                None => "no tag means latest",
                Some("latest") => "latest moves with each release",
                Some(_) => return None,
            };
            let remedy = format!("write {}:VERSION, or pin a digest", image.repository);
            Some(Weakness::new(container.field.get("image"), problem, remedy))
        });
        advise(
            report,
            format!("{} may run another version each time a pod starts", workload.object),
            weaknesses,
        );
    }
}
