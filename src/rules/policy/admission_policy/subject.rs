//! The requests that applying one object leads to: its own, and that for a workload's pods.

use std::cell::OnceCell;

use crate::kube::Labels;
use crate::kube::admission::Request;
use crate::kube::policy::{Admitted, Violation};
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::Object;
use crate::rules::Context;

pub struct Subject<'a> {
    pub object: &'a Object,
    pub request: Request<'a>,
    pub namespace: Option<&'a Object>,
    pub in_words: String,
    old: Option<&'a Object>,
    /// Set if the request is for one of its pods.
    workload: Option<Workload<'a>>,
    admitted: OnceCell<Admitted<'a>>,
}

impl<'a> Subject<'a> {
    pub fn all_of(cx: &Context<'a>, object: &'a Object) -> Vec<Self> {
        let namespace = cx.cluster.namespace_of(object);
        let definition = namespace.definitions.value.iter().copied().find(|it| !it.is_fragment());
        let old = cx.old_version(object).filter(|_| !cx.plans().iter().any(|plan| plan.recreates(object)));
        let old = old.map(|old| old.object);
        let subject = |request, in_words, old, workload| Self {
            object,
            request,
            namespace: definition,
            in_words,
            old,
            workload,
            admitted: OnceCell::new(),
        };
        let old_labels = old.map(|old| Labels::of(old.at("metadata.labels")));
        let own = Request { old_labels, ..Request::for_object(object, cx.bundle, namespace.labels()) };
        match Workload::of(object, cx.bundle) {
            Some(pod) if pod.kind == WorkloadKind::Pod => {
                vec![subject(own, object.to_string(), old, Some(pod))]
            }
            Some(workload) if !workload.is_idle() => {
                let (request, pods) =
                    (Request::for_pod(&workload, namespace.labels()), workload.pods_in_words());
                vec![
                    subject(own, object.to_string(), old, None),
                    subject(request, pods, None, Some(workload)),
                ]
            }
            _ => vec![subject(own, object.to_string(), old, None)],
        }
    }

    /// Made only once a policy matches.
    pub fn admitted(&self, cx: &Context<'a>) -> &Admitted<'a> {
        self.admitted.get_or_init(|| match &self.workload {
            Some(workload) => {
                let has_token =
                    workload.token_switched_off_by(|| cx.cluster.service_account(workload)).is_none();
                let admit = |pod: &Workload<'a>| Admitted::pod_of(pod, has_token, &self.request);
                let mut admitted = admit(workload);
                if let Some(old) = self.old.and_then(|old| Workload::of(old, cx.bundle)) {
                    admitted.old = admit(&old).value;
                }
                admitted
            }
            None => Admitted::of(self.object, self.old, &self.request),
        })
    }

    /// The request as it would be if the object were there already. A pod is always new.
    pub fn as_update(&self) -> Option<Request<'a>> {
        let old_labels = Some(self.request.labels.clone());
        self.workload.is_none().then(|| Request { old_labels, ..self.request.clone() })
    }

    /// What else in view may change the object before a policy sees it.
    pub fn doubt(&self, cx: &Context<'a>, violation: &Violation) -> Option<&'static str> {
        let policy = violation.code.place.object();
        let reads_resources = || policy.document_span().of(policy.source().text()).contains("resources.");
        let has_limit_range =
            || cx.cluster.limit_ranges(self.object).0.possible.iter().any(|ranges| !ranges.is_empty());
        if cx.cluster.may_mutate(&self.request) {
            Some("no mutating webhook mends it first")
        } else {
            (self.workload.is_some() && has_limit_range() && reads_resources())
                .then_some("the defaults of the namespace's LimitRange don't mend it")
        }
    }
}
