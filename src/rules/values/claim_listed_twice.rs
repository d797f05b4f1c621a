use super::repeats;
use crate::finding::Report;
use crate::kube::features::Feature;
use crate::kube::storage::host_path;
use crate::kube::{Version, kinds};
use crate::rules::Context;

const FIXED_IN: Version = Feature::MountsClaimTwice.since().unwrap();

pub fn check(cx: &Context, report: &mut Report) {
    let version = cx.cluster.version();
    if version.is_some_and(|version| version >= FIXED_IN) {
        return;
    }
    for workload in cx.workloads() {
        let used = workload.volumes().filter(|volume| volume.claim.is_set() && workload.uses_volume(*volume));
        for (name, earlier, later) in repeats::among(used.map(|volume| volume.claim)) {
            let mut claims = cx.bundle.named(kinds::PERSISTENT_VOLUME_CLAIM, name);
            if claims.any(|claim| host_path::may_back(claim, cx.bundle)) {
                continue;
            }
            report
                .breaks(format!(
                    "{} hangs in ContainerCreating: two volumes use the claim {name}",
                    workload.pods_in_words()
                ))
                .at(later, "the kubelet mounts the claim once, and waits for it twice")
                .also(earlier, "the same claim")
                .only_if(["the claim is on CSI, NFS or attachable storage"])
                .only_if(version.is_none().then(|| {
                    format!("Kubernetes is older than {FIXED_IN} (--kubernetes-version would settle it)")
                }))
                .help("keep one volume, and name it in each mount; subPath can keep the directories apart");
        }
    }
}
