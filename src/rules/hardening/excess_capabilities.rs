use super::standard::advise_on;
use crate::finding::Report;
use crate::rules::Context;

const CHECKS: &[&str] = &["capabilities"];

pub fn check(cx: &Context, report: &mut Report) {
    advise_on(cx, report, CHECKS, "keeps Linux capabilities that few programs need");
}
