use super::survey::Surveyed;
use crate::finding::{Report, Severity};
use crate::kube::features::Dropped;
use crate::kube::validation;
use crate::rules::{Context, refusal};

pub fn check(cx: &Context, report: &mut Report) {
    let version = cx.cluster.likely_version();
    for surveyed in cx.surveyed() {
        for dropped in surveyed.dropped.iter().filter(|dropped| dropped.is_a_loss()) {
            // The gates of a version that we don't know may have opened.
            let is_unknown = dropped.gate.is_some() && version != version.nearest_known();
            if is_unknown || is_refused_for(cx, surveyed, dropped) {
                continue;
            }
            let (subject, key) = (dropped.from.of(surveyed.object), dropped.key);
            let Some(gate) = dropped.gate else {
                report
                    .add(Severity::Warning, format!("{subject} will lose its `dataSource`, and get an empty volume"))
                    .at(dropped.field(), "this is neither a claim nor a snapshot")
                    .help(
                        "for a snapshot, write `apiGroup: snapshot.storage.k8s.io` and `kind: VolumeSnapshot`; \
                         for any other source, use dataSourceRef",
                    );
                continue;
            };
            let upgrade = gate.since().map(|since| format!(", run {since}")).unwrap_or_default();
            report
                .breaks(format!(
                    "{subject} will lose `{key}`: Kubernetes {version} drops it without a warning"
                ))
                .at(dropped.field(), "this has no effect")
                .only_if(gate.condition_for_lacking(version))
                .help(format!("remove {key}{upgrade}, or turn on the feature gate {gate:?}"));
        }
    }
}

/// Whether `api-refuses` reports the field, or the object that is left without it.
fn is_refused_for(cx: &Context, surveyed: &Surveyed, dropped: &Dropped) -> bool {
    validation::refusals(surveyed.object, cx.cluster.version()).iter().any(|refusal| {
        dropped.holds(refusal.field)
            || refusal::cause_of(cx, refusal, &surveyed.dropped).is_some_and(|it| std::ptr::eq(it, dropped))
    })
}
