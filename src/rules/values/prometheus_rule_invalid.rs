use crate::finding::{Report, Spot};
use crate::kube::kinds;
use crate::kube::prometheus::{self, Fault};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for object in cx.bundle.of_kind(kinds::PROMETHEUS_RULE) {
        let faults = prometheus::faults(object);
        if !faults.is_empty() && cx.cluster.any_file(prometheus::shows_another_reader) {
            report.not_evaluated(
                object,
                format!("{object} may be for VictoriaMetrics, whose dialect is not read"),
            );
            continue;
        }
        for Fault { field, summary, text_error, is_refused } in faults {
            let message = if is_refused {
                format!("no rule of {object} is loaded, as {summary}")
            } else {
                format!("an alert of {object} fires with an error for its text, as {summary}")
            };
            report
                .breaks(message)
                .at(
                    Spot::inside(field, field.raw().unwrap_or_default(), text_error.offset),
                    text_error.problem,
                )
                .only_if(text_error.condition);
        }
    }
}
