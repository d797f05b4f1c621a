use crate::finding::Report;
use crate::kube::kinds;
use crate::kube::storage::{Claim, StaticVolume, class_field};
use crate::rules::Context;

const RECREATE: &str = "a claim that exists already must be deleted and made anew";
/// The default classes of minikube and kind, AKS, k3s, and Docker Desktop.
const USUAL_DEFAULTS: [&str; 4] = ["standard", "default", "local-path", "hostpath"];

pub fn check(cx: &Context, report: &mut Report) {
    for claim in cx.bundle.of_kind(kinds::PERSISTENT_VOLUME_CLAIM).map(Claim) {
        let Some(volume) = cx.cluster.volume_named_by(claim) else { continue };
        // Once a claim is bound, nothing is compared again.
        if cx.cluster.already_has(claim.0) || cx.bundle.are_alternatives(claim.0, volume.0) {
            continue;
        }
        let mismatches: Vec<_> = if volume.may_be_reserved() {
            volume.reservation_against(claim).into_iter().collect()
        } else {
            omitted_class(cx, claim, volume, report);
            volume.mismatches(claim).collect()
        };
        for mismatch in mismatches {
            let ((asked, asks), (offered, offers)) = (mismatch.asked, mismatch.offered);
            report
                .breaks(format!("{} stays Pending: it {asks}, but {} {offers}", claim.0, volume.0))
                .at(asked, format!("the claim {asks}"))
                .also(offered, format!("the volume that it names {offers}"))
                .help(format!("{}; {RECREATE}", mismatch.remedy));
        }
    }
}

/// Admission gives such a claim the default class, although it names its volume.
fn omitted_class(cx: &Context, claim: Claim, volume: StaticVolume, report: &mut Report) {
    let omitted = class_field(claim.0);
    let Some(class) = volume.class().text_or("").filter(|_| omitted.is_absent().is_yes()) else { return };
    if cx.cluster.may_be_default_class(class) {
        return;
    }
    let default = cx.cluster.default_class();
    let condition = match default {
        Some(_) => None,
        None if USUAL_DEFAULTS.contains(&class) && !cx.cluster.describes(kinds::STORAGE_CLASS) => return,
        None if !class.is_empty() => Some(format!("{class} is not the cluster's default class")),
        None if cx.cluster.describes(kinds::STORAGE_CLASS) => return,
        None => Some("the cluster has a default class".to_owned()),
    };
    let has = if class.is_empty() { "has no class".to_owned() } else { format!("has the class {class}") };
    report
        .breaks(format!("{} stays Pending: it gets the default class, but {} {has}", claim.0, volume.0))
        .at(claim.0.at("spec.volumeName"), "the claim names this volume, and no storageClassName")
        .also(volume.class(), format!("the volume {has}"))
        .also_each(default.map(|it| (it.at("metadata.name").place(), "this is the default class".to_owned())))
        .only_if(condition.map(|it| format!("{it} (the StorageClasses in --facts would settle it)")))
        .help(format!("set storageClassName: {class:?} on the claim; {RECREATE}"));
}
