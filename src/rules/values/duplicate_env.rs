use super::repeats;
use crate::finding::{Report, Severity};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    // In a fragment, the second entry may be a patch's directive.
    for workload in cx.workloads().iter().filter(|workload| !workload.object.is_fragment()) {
        let object = workload.object;
        for container in workload.pod.every_container() {
            for (name, earlier, later) in repeats::among(container.env().map(|variable| variable.name)) {
                let is_refused = workload.kind.is_built_in()
                    && cx
                        .plans()
                        .iter()
                        .all(|plan| !plan.is_assumed && plan.applies_server_side(object).is_yes());
                let finding = if is_refused {
                    report
                        .breaks(format!("server-side apply refuses {object}: {container} sets {name} twice"))
                } else {
                    report.add(
                        Severity::Warning,
                        format!(
                            "{container} of {object} sets {name} twice, and the later entry hides the earlier"
                        ),
                    )
                };
                let draft = finding.at(later, "set again here").also(earlier, "this entry is hidden");
                if is_refused {
                    draft.help("keep one entry");
                } else {
                    draft.only_if(["the first value was meant, or the object is applied server-side, which refuses it (--applied-by would settle that)"]);
                    draft.help("keep one entry; if both are live, apply twice, as a client-side apply first removes both");
                }
            }
        }
    }
}
