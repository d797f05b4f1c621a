//! Admission webhooks, and which requests reach them.

use super::Request;
use crate::finding::{Condition, on_unseen_namespace};
use crate::kube::workload::{Pods, Workload};
use crate::kube::{Labels, Selector, Service, kinds};
use crate::manifest::{Answer, Bundle, Field, Object};

const CONTROLLER_RUNTIME_PATH: &str = "/mutate--v1-pod";
/// Prefixes of webhooks that see every pod but leave most alone, and so don't count as injectors.
const ADD_NO_VOLUMES: [&str; 2] = ["pod-hook.topolvm.", "tap-injector.linkerd.io"];

/// One entry of a webhook configuration.
pub struct Webhook<'a> {
    pub field: Field<'a>,
    namespace_selector: Option<Selector>,
    object_selector: Option<Selector>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WebhookCall {
    Called,
    /// The answer depends on namespace labels that we haven't seen. With `by_default`, the webhook is
    /// called unless the namespace opts out.
    DependsOnNamespace {
        by_default: bool,
    },
    Unknown,
    Skipped,
}

impl WebhookCall {
    /// The condition to report for [`Self::DependsOnNamespace`].
    pub fn namespace_condition() -> Condition {
        on_unseen_namespace("the namespace's labels match the webhook's namespaceSelector")
    }
}

impl<'a> Webhook<'a> {
    pub const BACKEND_CONDITION: &'static str =
        "the backend goes to the namespace that the webhook calls (--namespace would settle it)";

    pub fn all_in(bundle: &'a Bundle) -> impl Iterator<Item = Self> {
        let validating = bundle.of_kind(kinds::VALIDATING_WEBHOOKS);
        validating.chain(bundle.of_kind(kinds::MUTATING_WEBHOOKS)).flat_map(Self::all_of)
    }

    pub fn all_of(configuration: &'a Object) -> impl Iterator<Item = Self> {
        configuration.at("webhooks").items().map(|field| Self {
            field,
            namespace_selector: Selector::or_everything(field.get("namespaceSelector")),
            object_selector: Selector::or_everything(field.get("objectSelector")),
        })
    }

    pub fn configuration(&self) -> &'a Object {
        self.field.object()
    }

    pub fn name(&self) -> &'a str {
        self.field.get("name").raw().unwrap_or_default()
    }

    /// Whether the webhook is known to cope with a pod that has no `volumes` or
    /// `volumeMounts`. One built on controller-runtime does: its patch is the difference
    /// between two whole objects, so it creates the list.
    pub fn needs_no_volumes(&self) -> bool {
        self.field.at("clientConfig.service.path").raw() == Some(CONTROLLER_RUNTIME_PATH)
            || ADD_NO_VOLUMES.iter().any(|start| self.name().starts_with(start))
    }

    fn is_beta(&self) -> bool {
        self.configuration().identity().version() == "v1beta1"
    }

    /// Whether a request fails when the webhook doesn't answer.
    pub fn fails_closed(&self) -> Answer {
        let default = if self.is_beta() { "Ignore" } else { "Fail" };
        self.field.get("failurePolicy").text_or(default).map(|policy| policy == "Fail").into()
    }

    /// The Services of `bundle` that the webhook may call.
    fn services_in<'b>(&self, bundle: &'b Bundle) -> impl Iterator<Item = &'b Object> {
        let reference = self.field.at("clientConfig.service");
        let named = |name| bundle.named_in(kinds::SERVICE, name, reference.get("namespace").raw());
        reference.get("name").raw().map(named).into_iter().flatten()
    }

    /// The workload that serves the webhook, and whether it certainly does.
    pub fn backend<'c, 'p>(&self, pods: Pods<'c, 'p>) -> Option<(&'c Workload<'p>, Answer)> {
        let configuration = self.configuration();
        let service = self.field.at("clientConfig.service");
        let (name, namespace) = (service.get("name").raw()?, service.get("namespace").raw());
        let usable = pods.behind_service(name, namespace, configuration).filter(|(it, _)| !it.is_idle());
        usable.max_by_key(|(workload, is_certain)| {
            (*is_certain, workload.object.shares_file_with(configuration))
        })
    }

    pub fn possible_backends<'c, 'p>(&self, pods: Pods<'c, 'p>) -> impl Iterator<Item = &'c Workload<'p>> {
        let services = self.services_in(pods.bundle);
        services
            .flat_map(move |service| Service::of(service).possible_backends(pods))
            .filter(|workload| !workload.is_idle())
    }

    pub fn selects_by_label(&self, key: &str) -> bool {
        let selectors = self.object_selector.iter().chain(&self.namespace_selector);
        selectors.flat_map(|selector| &selector.0).any(|requirement| requirement.key == key)
    }

    /// The selector that a pod or its namespace must carry a label to match.
    pub fn opt_in_selector(&self) -> Option<Field<'a>> {
        let selectors =
            [("objectSelector", &self.object_selector), ("namespaceSelector", &self.namespace_selector)];
        let needs_label = |selector: &Selector| selector.matches(&Labels::default()).is_no();
        let (key, _) =
            selectors.into_iter().find(|(_, selector)| selector.as_ref().is_some_and(needs_label))?;
        Some(self.field.get(key))
    }

    pub fn verdict(&self, request: &Request) -> WebhookCall {
        let matches = |selector: &Option<Selector>, labels: &Labels| {
            selector.as_ref().map_or(Answer::Unknown, |selector| selector.matches(labels))
        };
        let by_object = self
            .names(request)
            .and(matches(&self.object_selector, &request.labels))
            .and(self.field.get("matchConditions").is_empty().or(Answer::Unknown));
        let namespace = request.namespace.as_ref();
        let by_namespace = namespace.map_or(Answer::Yes, |labels| matches(&self.namespace_selector, labels));
        match (by_object, by_namespace, namespace) {
            (Answer::No, ..) | (_, Answer::No, _) => WebhookCall::Skipped,
            (Answer::Yes, Answer::Yes, _) => WebhookCall::Called,
            (Answer::Yes, _, Some(labels)) if labels.is_open() && self.namespace_selector.is_some() => {
                let by_default = !matches(&self.namespace_selector, &labels.closed()).is_no();
                WebhookCall::DependsOnNamespace { by_default }
            }
            _ => WebhookCall::Unknown,
        }
    }

    fn names(&self, request: &Request) -> Answer {
        // Webhooks may not intercept their own configuration, so that it can always be repaired.
        if request.group == "admissionregistration.k8s.io" {
            return Answer::No;
        }
        let is_exact = self.field.get("matchPolicy").raw().map_or(self.is_beta(), |policy| policy == "Exact");
        Answer::any(self.field.get("rules").items().map(|rule| request.is_named_by(rule, is_exact)))
    }
}
