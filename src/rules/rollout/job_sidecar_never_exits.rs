use crate::cluster::OrdinarySidecar;
use crate::finding::Report;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::rules::Context;

const CONDITION: &str = "nothing tells the sidecar to exit";
const MAKE_NATIVE: &str =
    "move it to initContainers, which makes it a native sidecar with:\nrestartPolicy: Always";
const STOP_IT: &str = "have the work call the sidecar's shutdown endpoint as its last step, or upgrade to Kubernetes 1.29 for native sidecars";

pub fn check(cx: &Context, report: &mut Report) {
    let jobs = cx.running_workloads().filter(|it| it.kind.runs_to_completion());
    for job in jobs.filter(|job| !job.pod.may_stop_sidecars()) {
        let Some(worker) = job.pod.main_containers().find(|container| container.daemon().is_none()) else {
            continue;
        };
        let work_ends = format!("the Job needs more than {worker} to end");
        let policy = job.object.at("spec.concurrencyPolicy");
        let blocks = (policy.text() == Some("Forbid"))
            .then(|| (policy.place(), "no later run starts while one is active".to_owned()));
        for (container, daemon) in job.pod.main_containers().filter_map(|it| Some((it, it.daemon()?))) {
            report
                .breaks(format!("{}: {container} keeps running when the work is done", fate(job)))
                .at(container.field.get("image"), format!("{daemon} runs until it is stopped"))
                .also(worker.field, &work_ends)
                .also_each(blocks.clone())
                .only_if([CONDITION])
                .help(if cx.cluster.has_native_sidecars() { MAKE_NATIVE } else { STOP_IT });
        }
        for OrdinarySidecar { injector, sidecar, opt_in, cause, doubts, go_native } in
            cx.cluster.ordinary_sidecars(job)
        {
            if sidecar.may_end(&cx.cluster.subject(job)) {
                continue;
            }
            let native =
                go_native.map(|line| format!("ask for a native sidecar in the pod's annotations:\n{line}"));
            let is_written = sidecar.written_in(job.pod).is_some() && cx.cluster.has_native_sidecars();
            let otherwise = if is_written { MAKE_NATIVE } else { STOP_IT };
            let name = &injector.name;
            report
                .breaks(format!("{}: the {name} sidecar keeps running when the work is done", fate(job)))
                .at(job.object, &work_ends)
                .also(opt_in, format!("this has {name} add a container that runs until it is stopped"))
                .also_each(cause.into_iter().chain(blocks.clone()))
                .only_if([CONDITION])
                .only_if(doubts)
                .help(sidecar.job_help.clone().or(native).unwrap_or_else(|| otherwise.to_owned()));
        }
    }
}

fn fate(job: &Workload) -> String {
    match job.kind {
        WorkloadKind::CronJob => format!("no run of {} will complete", job.object),
        _ => format!("{} will never complete", job.object),
    }
}
