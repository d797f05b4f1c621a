use crate::finding::{Report, Severity};
use crate::kube::apply;
use crate::kube::disruption::DisruptionBudget;
use crate::kube::workload::{Search, Selected, Workload, WorkloadKind};
use crate::memo::Memo;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let (summaries, without_size) = (Memo::default(), Search::default());
    for budget in DisruptionBudget::all(cx.bundle) {
        let Some(limit) = budget.limit().filter(|limit| limit.needs_scale()) else { continue };
        let selected = budget.covers(cx.pods());
        if selected.find(&without_size, (), |it| is_daemon(it) || is_job(it)).is_none() {
            continue;
        }
        let covered = summaries.get(selected.clone(), || Covered::of(cx, &selected));
        let Some(Covered { culprit, are_all_jobs, stops_drains }) = covered else { continue };
        if limit.blocks_at_any_size() && are_all_jobs {
            continue;
        }
        let severity = match stops_drains && !culprit.is_deleted_when_done() {
            true => Severity::Error,
            false => Severity::Note,
        };
        let (object, kind) = (culprit.object, culprit.object.kind());
        let help = if is_job(culprit) {
            "leave Jobs out of the budget's selector (a live Job's own labels can't be changed):\n\
             matchExpressions: [{key: job-name, operator: DoesNotExist}]"
        } else {
            "give minAvailable as a whole number, or narrow the budget's selector"
        };
        report
            .add(
                severity,
                format!("{} will allow no eviction, as it also counts the pods of {object}", budget.object),
            )
            .at(limit.field(&budget), "this needs the size of everything that the budget covers")
            .also(
                culprit.labels_field(),
                format!("it covers these pods, and a {kind} has no size to ask for"),
            )
            .only_if(is_job(culprit).then_some("a pod of the Job exists, even one that has finished"))
            .help(help);
    }
}

fn is_daemon(workload: &Workload) -> bool {
    workload.kind == WorkloadKind::DaemonSet
}

fn is_job(workload: &Workload) -> bool {
    workload.kind.runs_to_completion()
}

/// The workloads under a budget, of which one has no size.
#[derive(Clone, Copy)]
struct Covered<'c, 'a> {
    culprit: &'c Workload<'a>,
    are_all_jobs: bool,
    stops_drains: bool,
}

impl<'c, 'a> Covered<'c, 'a> {
    fn of(cx: &Context<'a>, selected: &Selected<'c, 'a>) -> Option<Self> {
        let counts = |it: &&Workload<'a>| !cx.cluster.makes_no_pod(it) && !apply::runs_apart(it.object, &[]);
        let covered: Vec<_> = selected.running().filter(counts).collect();
        let culprits = covered.iter().copied().filter(|workload| is_daemon(workload) || is_job(workload));
        Some(Self {
            culprit: culprits.min_by_key(|it| (!is_daemon(it), it.is_deleted_when_done()))?,
            are_all_jobs: covered.iter().all(|workload| is_job(workload)),
            stops_drains: covered.iter().any(|workload| workload.kind.is_evicted_by_a_drain()),
        })
    }
}
