use super::standard::advise_on;
use crate::finding::Report;
use crate::rules::Context;

const CHECKS: &[&str] = &["hostNamespaces", "hostPorts", "hostProbesAndHostLifecycle", "windowsHostProcess"];

pub fn check(cx: &Context, report: &mut Report) {
    advise_on(cx, report, CHECKS, "reaches into its node's network or processes");
}
