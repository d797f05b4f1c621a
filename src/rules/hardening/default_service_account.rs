use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::rules::Context;

const REMEDY: &str = "create a ServiceAccount for it, and name that in serviceAccountName";

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads().filter(|it| it.account().name() == Some("default")) {
        // A pod with no token can make no use of its account.
        if workload.token_switched_off_by(|| cx.cluster.service_account(workload)).is_none() {
            let headline =
                format!("{} gets whatever is granted to its namespace's default account", workload.object);
            advise(
                report,
                headline,
                [Weakness::new(workload.account().field(), "the account is default", REMEDY)],
            );
        }
    }
}
