use crate::finding::Report;
use crate::kube::validation::Subject;
use crate::kube::workload::{Container, Script, Workload};
use crate::manifest::Field;
use crate::rules::Context;

const DEFAULT_GRACE: i64 = 30;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.workloads() {
        for container in workload.pod.every_container() {
            check_hook(cx, workload, container, report);
        }
    }
}

fn check_hook(cx: &Context, workload: &Workload, container: Container, report: &mut Report) {
    let hook = container.field.at("lifecycle.preStop");
    let Some((field, seconds)) = sleep(hook) else { return };
    let period = workload.pod.spec.get("terminationGracePeriodSeconds");
    // With no grace period the kubelet runs no hook, and the author wants no orderly shutdown.
    let least = if hook.get("sleep").is_set() { 0 } else { 1 };
    let Some(grace) = period.int_or(DEFAULT_GRACE).filter(|grace| *grace >= least) else { return };
    if seconds == 0.0 || seconds < grace as f64 {
        return;
    }
    let is_refused = hook.get("sleep").is_set() && seconds > grace as f64;
    let subject = Subject::refused_for_pod(workload, cx.cluster.likely_version());
    // The API server checks a template even if it makes no pod.
    if workload.is_idle() && !(is_refused && subject == Subject::Itself) {
        return;
    }
    let time = if seconds.is_finite() { format!("{seconds} s") } else { "for ever".to_owned() };
    let cause = format!("sleeps {time} in preStop, and the grace period is {grace} s");
    let message = if is_refused {
        format!("{} will be refused: {container} {cause}", subject.of(workload.object))
    } else {
        format!("{container} of {} gets at most 2 s to shut down: it {cause}", workload.object)
    };
    let limit = if period.is_set() {
        "the hook and the shutdown share this time"
    } else {
        "terminationGracePeriodSeconds defaults to 30"
    };
    let help = if seconds.is_finite() {
        let enough = seconds.ceil() + DEFAULT_GRACE as f64;
        format!(
            "shorten the sleep, or allow for it and the shutdown:\nterminationGracePeriodSeconds: {enough}"
        )
    } else {
        format!("end the sleep well within the grace period:\nsleep {}", grace / 2)
    };
    report
        .breaks(message)
        .at(field, "SIGTERM is sent only after this")
        .also(period, limit)
        .only_if((!is_refused).then_some("the process needs longer than that to shut down"))
        .help(help);
}

fn sleep(hook: Field<'_>) -> Option<(Field<'_>, f64)> {
    let native = hook.at("sleep.seconds");
    if let Some(seconds) = native.int() {
        return Some((native, seconds as f64));
    }
    let script = Script::of(hook.at("exec.command").items())?;
    Some((script.field, script.opening_sleep()))
}
