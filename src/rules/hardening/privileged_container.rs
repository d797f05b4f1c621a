use super::standard::advise_on;
use crate::finding::Report;
use crate::rules::Context;

const CHECKS: &[&str] = &["privileged", "allowPrivilegeEscalation"];

pub fn check(cx: &Context, report: &mut Report) {
    advise_on(cx, report, CHECKS, "lets its processes gain privileges");
}
