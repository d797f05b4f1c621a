use super::repeats;
use crate::finding::Report;
use crate::kube::apply::Plan;
use crate::rules::Context;

const MATTERS: &str = "the first value was meant, or the object is applied server-side, which refuses it \
                       (--applied-by would settle that)";

pub fn check(cx: &Context, report: &mut Report) {
    // In a fragment, the second entry may be a patch's directive.
    for workload in cx.workloads().iter().filter(|workload| !workload.object.is_fragment()) {
        let object = workload.object;
        let is_server_side = |plan: &Plan| !plan.is_assumed && plan.applies_server_side(object).is_yes();
        for container in workload.pod.every_container() {
            for (name, earlier, later) in repeats::among(container.env().map(|variable| variable.name)) {
                let (message, condition, help) = if workload.kind.is_built_in()
                    && cx.plans().iter().all(is_server_side)
                {
                    (
                        format!("server-side apply refuses {object}: {container} sets {name} twice"),
                        None,
                        "keep one entry",
                    )
                } else {
                    (
                        format!(
                            "{container} of {object} sets {name} twice, and the later entry hides the earlier"
                        ),
                        Some(MATTERS),
                        "keep one entry; if both are live, apply twice, as a client-side apply first removes both",
                    )
                };
                let draft = report.breaks(message).at(later, "set again here");
                draft.also(earlier, "this entry is hidden").only_if(condition).help(help);
            }
        }
    }
}
