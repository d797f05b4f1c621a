use foldhash::HashSet;

use crate::finding::Report;
use crate::kube::autoscaler::Autoscaler;
use crate::rules::Context;
use crate::text::count;

pub fn check(cx: &Context, report: &mut Report) {
    let mut seen = HashSet::default();
    for (scaler, target) in Autoscaler::with_targets(cx.bundle, cx.workloads()) {
        let Some((target, (least, most))) = target.zip(scaler.range()) else { continue };
        let field = target.object.at("spec.replicas");
        let Some(written) = field.int().filter(|written| *written > 0) else { continue };
        if (least, most) == (written, written)
            || cx.plans().iter().any(|plan| plan.may_keep_live_replicas(target.object))
            || target.object.varies_with_the_cluster()
            || !seen.insert(target.object.key())
        {
            continue;
        }
        let (lower, upper) = scaler.bounds();
        report
            .breaks(format!(
                "each deploy will reset {} to {}, although {} runs up to {most}",
                target.object,
                count(written, "replica"),
                scaler.object
            ))
            .at(field, "every apply writes this again")
            .also(upper.or(lower).or(scaler.target()), format!("the autoscaler sets it too, from {least} to {most}"))
            .only_if(["the autoscaler has changed the count by then"])
            .help(
                "remove replicas. If it is deployed already, the next apply drops to 1 pod once, unless the field \
                 is first taken from the last apply's record (kubectl apply edit-last-applied)",
            );
    }
}
