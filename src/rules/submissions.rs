//! The requests that applying one object leads to.

use super::Context;
use super::changes::updates::Update;
use crate::kube::Labels;
use crate::kube::admission::Request;
use crate::kube::policy::Submission;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::Object;

/// The request that creates the object, or updates it if there is an old version.
pub fn own<'a>(cx: &'a Context, object: &'a Object) -> Submission<'a> {
    let old = Update::of(cx, object).map(|update| update.old);
    let old_labels = old.map(|old| Labels::of(old.at("metadata.labels")));
    let request = cx.request_for(object);
    let pod = Workload::of(object, cx.bundle).filter(|it| it.kind == WorkloadKind::Pod);
    let mut submission = in_cluster(cx, object, Request { old_labels, ..request }, pod);
    submission.old = old;
    submission
}

/// The request that creates one of the object's pods, if it makes any.
pub fn of_pods<'a>(cx: &'a Context, object: &'a Object) -> Option<Submission<'a>> {
    let workload =
        Workload::of(object, cx.bundle).filter(|it| it.kind != WorkloadKind::Pod && !it.is_idle())?;
    Some(in_cluster(cx, object, cx.cluster.pod_request(&workload), Some(workload)))
}

fn in_cluster<'a>(
    cx: &'a Context,
    object: &'a Object,
    request: Request<'a>,
    pod: Option<Workload<'a>>,
) -> Submission<'a> {
    let mut submission = Submission::new(object, request);
    submission.has_token =
        pod.as_ref().is_none_or(|it| it.token_switched_off_by(|| cx.cluster.service_account(it)).is_none());
    submission.workload = pod;
    submission.namespace =
        cx.cluster.namespace_of(object).definitions.value.into_iter().find(|it| !it.is_fragment());
    submission.version = cx.cluster.version();
    submission
}

pub fn in_words(submission: &Submission) -> String {
    let pods = submission.workload.as_ref().filter(|_| submission.is_for_a_workloads_pod());
    pods.map_or_else(|| submission.object.to_string(), Workload::pods_in_words)
}
