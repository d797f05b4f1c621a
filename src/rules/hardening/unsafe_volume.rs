use super::standard::advise_on;
use crate::finding::Report;
use crate::rules::Context;

const CHECKS: &[&str] = &["hostPathVolumes", "restrictedVolumes"];

pub fn check(cx: &Context, report: &mut Report) {
    advise_on(cx, report, CHECKS, "mounts a node's files or other storage directly, with no claim");
}
