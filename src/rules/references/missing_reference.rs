use foldhash::HashSet;

use super::dangling::Dangling;
use crate::finding::Report;
use crate::kube::kinds;
use crate::kube::links::Reach;
use crate::kube::near_miss::NameMiss;
use crate::manifest::BundleKind;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    // Generators and renames have yet to run on a root that wasn't rendered.
    if cx.bundle.kind == BundleKind::Unrendered {
        return;
    }
    let mut reported = HashSet::default();
    for link in cx.links() {
        let (referrer, kind, name) = (link.referrer(), link.kind.name, link.target);
        let Some(failure) = link.failure else { continue };
        let Some(dangling) = Dangling::of(cx, link) else { continue };
        // `binding-wrong-namespace` reports that, with more detail.
        let is_stray_role =
            link.kind == kinds::ROLE && dangling.near().is_some_and(|it| it.1 == NameMiss::OtherNamespace);
        let is_wanted =
            dangling.is_a_mistake() || (cx.cluster.is_strict("missing-reference") && !link.is_guess);
        if is_wanted && !is_stray_role && reported.insert((referrer.key(), kind, name)) {
            let message = format!("{referrer} {failure}: nothing provides the {kind} {name}");
            let draft = dangling.add_finding(cx, link, message, report);
            if link.reach == Reach::CertManager {
                draft.only_if(cx.cluster.cert_manager_namespace().into_iter().flat_map(|known| known.doubts));
            }
        }
    }
}
