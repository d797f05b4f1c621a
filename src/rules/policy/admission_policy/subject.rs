//! The requests that applying one object leads to: its own, and that for a workload's pods.

use std::cell::OnceCell;

use crate::kube::admission::Request;
use crate::kube::policy::{Admitted, Binding, Policy, Violation};
use crate::kube::workload::{Workload, WorkloadKind};
use crate::kube::{Labels, kinds};
use crate::manifest::{BundleKind, Object};
use crate::rules::Context;
use crate::rules::changes::updates::Update;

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
        let old = Update::of(cx, object).map(|update| update.old);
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

    /// Whether the cluster may hold another old version than ours, or be sent another new one.
    pub fn is_an_unsure_update(&self) -> bool {
        self.old.is_some_and(|old| {
            old.is_fragment() || Update { old, new: self.object }.varies_with_the_cluster()
        })
    }

    /// Whether the first install of a root or chart sends the object before its own `binding` of the policy.
    pub fn precedes(&self, cx: &Context<'a>, binding: &Binding) -> bool {
        let comes_later = |own: &Object| {
            !cx.is_deployed(own) && cx.plans().iter().all(|plan| plan.is_after(own, self.object))
        };
        // A workload goes on making pods.
        self.workload.as_ref().is_none_or(|workload| workload.kind == WorkloadKind::Pod)
            && cx.bundle.kind != BundleKind::Loose
            && binding.object.is_some_and(comes_later)
    }

    /// What else may change the object before the policy sees it.
    pub fn doubt(&self, cx: &Context<'a>, policy: &Policy, violation: &Violation) -> Option<&'static str> {
        let has_limit_range =
            || cx.cluster.limit_ranges(self.object).0.possible.iter().any(|ranges| !ranges.is_empty());
        let reads_omitted = |kind, key| {
            self.object.is(kind) && !self.object.at("spec").get(key).is_set() && policy.spells(key)
        };
        if cx.cluster.may_mutate(&self.request) {
            Some("no mutating webhook mends it first")
        } else if self.workload.is_some() && has_limit_range() && policy.spells("resources.") {
            Some("the defaults of the namespace's LimitRange don't mend it")
        } else if self.old.is_some_and(Object::is_live)
            && self.admitted(cx).leaves_out_of_old(&violation.path)
        {
            Some("the apply removes what only the live object has here")
        } else if reads_omitted(kinds::PERSISTENT_VOLUME_CLAIM, "storageClassName") {
            Some("no default StorageClass mends it first")
        } else if reads_omitted(kinds::INGRESS, "ingressClassName") {
            Some("no default IngressClass mends it first")
        } else {
            None
        }
    }
}
