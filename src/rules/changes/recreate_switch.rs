use super::merging::is_server_side;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::apply::last_apply_wrote;
use crate::kube::kinds;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for Update { old, new } in updates(cx, &[kinds::DEPLOYMENT], report) {
        let (before, after) = (old.at("spec.strategy"), new.at("spec.strategy"));
        let is_switch = before.get("type").text_or("RollingUpdate") == Some("RollingUpdate")
            && after.get("type").text() == Some("Recreate")
            && after.get("rollingUpdate").is_absent().is_yes();
        let server_side = is_server_side(cx, new);
        if !is_switch
            || server_side.is_no()
            || !last_apply_wrote(old, &["spec", "strategy", "rollingUpdate"], server_side).is_no()
        {
            continue;
        }
        let condition = "it is applied server-side, as Flux and Helm 4 do (--applied-by would settle that)";
        report
            .breaks(format!("server-side apply will refuse to switch {new} to Recreate"))
            .at(after.get("type"), "this forbids a rollingUpdate block")
            .also(
                before.get("rollingUpdate"),
                "the API server filled in rollingUpdate, so no apply owns or removes it",
            )
            .only_if((!server_side.is_yes()).then_some(condition))
            .help(
                "deploy this first, and switch to Recreate in a second deploy:\n\
                 strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}",
            );
    }
}
