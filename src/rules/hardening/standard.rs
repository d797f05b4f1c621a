//! The restricted Pod Security level, whose checks six rules share out between them.

use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::pod_security::{Level, violations};
use crate::kube::workload::Workload;
use crate::rules::Context;

pub fn advise_on(cx: &Context, report: &mut Report, checks: &[&str], consequence: &str) {
    for workload in cx.running_workloads() {
        advise(report, format!("{} {consequence}", workload.object), weaknesses(cx, workload, checks));
    }
}

/// The workload's violations of `checks`. Written fields come before omitted ones.
pub fn weaknesses<'a>(cx: &Context<'a>, workload: &Workload<'a>, checks: &[&str]) -> Vec<Weakness<'a>> {
    let version = cx.cluster.likely_version();
    let mut found = violations(workload.pod, Level::Restricted, version);
    found.retain(|violation| checks.contains(&violation.check));
    // What the namespace enforces is left to pod-security-refuses.
    if let Some(enforced) = cx.cluster.enforced_level(workload) {
        let refused = violations(workload.pod, enforced.value.level, enforced.value.version);
        found.retain(|violation| !refused.iter().any(|other| other.problem == violation.problem));
    }
    // OpenShift's SCCs fill in all that the restricted level demands.
    if cx.cluster.is_surely_openshift_for(workload.object) {
        found.retain(|violation| !violation.is_omission);
    }
    found.sort_by_key(|violation| violation.is_omission);
    let weaknesses = found.into_iter();
    weaknesses
        .map(|it| Weakness::new(it.field, format!("under Pod Security, {}", it.problem), it.remedy))
        .collect()
}
