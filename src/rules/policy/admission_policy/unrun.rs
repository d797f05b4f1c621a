//! Counts the policies and the rules of policies that we can't run.

use crate::finding::Report;
use crate::kube::policy::is_of_another_engine;
use crate::rules::{Context, POLICY_PREFIX};

pub fn count(cx: &Context, report: &mut Report) {
    let given = cx.cluster.given_policies(cx.cluster_bundles).into_iter().filter(|_| cx.is_first_bundle());
    for (policies, objects) in given.chain([(cx.cluster.bundled_policies(), cx.bundle)]) {
        for object in objects.objects().iter().filter(|object| is_of_another_engine(object)) {
            report.not_evaluated(
                object,
                format!("{object} is a policy of {} that we don't run", object.group()),
            );
        }
        for policy in &policies.all {
            for (rule, why) in policy.unrun_rules() {
                report.not_evaluated(
                    rule.object(),
                    format!("{POLICY_PREFIX}{}: {why}, which we don't run", policy.name()),
                );
            }
        }
    }
}
