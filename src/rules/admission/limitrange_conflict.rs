use foldhash::HashSet;

use super::gate::stands_before;
use crate::finding::{Draft, Report};
use crate::kube::allowance::{Breach, claim_breaches, pod_breaches};
use crate::kube::kinds;
use crate::manifest::Object;
use crate::rules::Context;

const NOT_REWRITTEN: &str =
    "no mutating webhook or policy changes its resources (a server-side dry run of the pod would settle it)";

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let (object, ranges) = (workload.object, cx.cluster.limit_ranges(workload.object));
        if ranges.0.in_force.is_empty() {
            continue;
        }
        for breach in standing(cx, object, pod_breaches(&ranges, workload.pod)) {
            add(report, &workload.pods_in_words(), breach)
                .only_if(cx.cluster.may_rewrite_pods(workload).then_some(NOT_REWRITTEN));
        }
        let breaches = workload.claim_specs().flat_map(|spec| claim_breaches(&ranges, spec));
        for breach in standing(cx, object, breaches.collect()) {
            add(report, &format!("a claim of {object}"), breach);
        }
    }
    for claim in cx.bundle.of_kind(kinds::PERSISTENT_VOLUME_CLAIM) {
        for breach in standing(cx, claim, claim_breaches(&cx.cluster.limit_ranges(claim), claim.at("spec"))) {
            add(report, &claim.to_string(), breach);
        }
    }
}

/// The breaches of LimitRanges that are in force by then, and only one for each line: a request above the
/// maximum is above the default limit too.
fn standing<'a>(cx: &Context, object: &Object, mut breaches: Vec<Breach<'a>>) -> Vec<Breach<'a>> {
    let mut lines = HashSet::default();
    breaches.retain(|breach| {
        stands_before(cx, breach.bound.0.object(), object)
            && lines.insert(breach.field.place().location().span.start)
    });
    breaches
}

fn add<'r>(report: &'r mut Report, subject: &str, breach: Breach) -> &'r mut Draft {
    let (bound, role) = breach.bound;

    (report
        .breaks(format!("{subject} will be refused: {}", breach.problem))
        .at(breach.field, format!("this doesn't fit {}", bound.object()))
        .also_each(breach.default.map(|default| (default.place(), "it gets this by default".to_owned())))
        .also(bound, role)
        .help(breach.remedy)) as _
}
