use super::standard::advise_on;
use crate::finding::Report;
use crate::rules::Context;

const CHECKS: &[&str] = &["seccompProfile", "appArmorProfile", "seLinuxOptions", "sysctls", "procMount"];

pub fn check(cx: &Context, report: &mut Report) {
    advise_on(cx, report, CHECKS, "leaves more of the kernel open than it has to");
}
