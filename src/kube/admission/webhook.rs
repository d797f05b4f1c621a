//! Admission webhooks, and which requests reach them.

use k8s_openapi::api::admissionregistration::v1::RuleWithOperations;

use crate::kube::resources::Resource;
use crate::kube::workload::{Pods, Workload};
use crate::kube::{Labels, Selector, Service, kinds};
use crate::manifest::{Answer, Bundle, Field, Object};

/// One entry of a webhook configuration.
pub struct Webhook<'a> {
    pub field: Field<'a>,
    rules: Vec<RuleWithOperations>,
    namespace_selector: Option<Selector>,
    object_selector: Option<Selector>,
}

/// The creation of an object.
pub struct Request<'a> {
    group: &'a str,
    version: &'a str,
    resource: Resource,
    labels: Labels,
    /// `None` for a cluster-scoped object, which no namespace selector skips.
    namespace: Option<Labels>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Called,
    /// It hangs on namespace labels that we haven't seen. It is `by_default` if it is called
    /// unless the namespace opts out.
    DependsOnNamespace {
        by_default: bool,
    },
    Unknown,
    Skipped,
}

impl Verdict {
    pub const NAMESPACE_CONDITION: &'static str = "the namespace's labels match the webhook's namespaceSelector (the Namespace in --facts would settle it)";
}

impl<'a> Request<'a> {
    pub fn for_pod(workload: &Workload, namespace: Labels) -> Self {
        Self {
            group: "",
            version: "v1",
            resource: Resource { plural: "pods".to_owned(), namespaced: Answer::Yes },
            labels: workload.pod_labels().clone(),
            namespace: Some(namespace),
        }
    }

    pub fn for_object(object: &'a Object, bundle: &Bundle, namespace: Labels) -> Self {
        let resource = Resource::of(object, bundle);
        let mut labels = Labels::of(object.at("metadata.labels"));
        let namespace = if object.is(kinds::NAMESPACE) {
            labels.set_default("kubernetes.io/metadata.name", object.name().unwrap_or_default());
            Some(labels.clone())
        } else {
            (!resource.namespaced.is_no()).then_some(namespace)
        };
        Self { group: object.group(), version: object.identity().version(), resource, labels, namespace }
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
            rules: field.get("rules").items().filter_map(Field::deserialize).collect(),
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

    fn is_beta(&self) -> bool {
        self.configuration().identity().version() == "v1beta1"
    }

    /// Whether a request fails when the webhook doesn't answer.
    pub fn fails_closed(&self) -> Answer {
        let default = if self.is_beta() { "Ignore" } else { "Fail" };
        self.field.get("failurePolicy").text_or(default).map(|policy| policy == "Fail").into()
    }

    /// The Services of `bundle` that may be its backend, and whether each certainly is.
    pub fn services_in<'b>(&self, bundle: &'b Bundle) -> Vec<(&'b Object, Answer)> {
        let reference = self.field.at("clientConfig.service");
        let named =
            reference.get("name").raw().into_iter().flat_map(|name| bundle.named(kinds::SERVICE, name));
        let services = named.map(|service| (service, service.is_in(reference.get("namespace").raw())));
        services.filter(|(_, is_backend)| !is_backend.is_no()).collect()
    }

    /// The workload that serves it, and whether it certainly does.
    pub fn backend<'c, 'p>(&self, pods: Pods<'c, 'p>) -> Option<(&'c Workload<'p>, Answer)> {
        let configuration = self.configuration();
        let candidates = self.services_in(pods.bundle).into_iter().flat_map(|(service, is_certain)| {
            let backends = Service::of(service).backends(pods).certain;
            backends.into_iter().map(move |workload| (workload, is_certain))
        });
        let usable = candidates.filter(|(workload, _)| {
            !workload.is_idle() && !pods.bundle.are_alternatives(workload.object, configuration)
        });
        usable.max_by_key(|(workload, is_certain)| {
            (*is_certain, workload.object.shares_file_with(configuration))
        })
    }

    pub fn possible_backends<'c, 'p>(&self, pods: Pods<'c, 'p>) -> impl Iterator<Item = &'c Workload<'p>> {
        let services = self.services_in(pods.bundle).into_iter();
        let selected = services.map(move |(service, _)| Service::of(service).backends(pods));
        selected
            .flat_map(|it| it.certain.into_iter().chain(it.possible))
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

    pub fn verdict(&self, request: &Request) -> Verdict {
        let matches = |selector: &Option<Selector>, labels: &Labels| {
            selector.as_ref().map_or(Answer::Unknown, |selector| selector.matches(labels))
        };
        let by_object = Answer::any(self.rules.iter().map(|rule| self.rule_covers(rule, request)))
            .and(matches(&self.object_selector, &request.labels))
            .and(self.field.get("matchConditions").is_empty().or(Answer::Unknown));
        let namespace = request.namespace.as_ref();
        let by_namespace = namespace.map_or(Answer::Yes, |labels| matches(&self.namespace_selector, labels));
        match (by_object, by_namespace, namespace) {
            (Answer::No, ..) | (_, Answer::No, _) => Verdict::Skipped,
            (Answer::Yes, Answer::Yes, _) => Verdict::Called,
            (Answer::Yes, _, Some(labels)) if labels.is_open() && self.namespace_selector.is_some() => {
                let by_default = !matches(&self.namespace_selector, &labels.closed()).is_no();
                Verdict::DependsOnNamespace { by_default }
            }
            _ => Verdict::Unknown,
        }
    }

    fn rule_covers(&self, rule: &RuleWithOperations, request: &Request) -> Answer {
        let lists = |list: &Option<Vec<String>>, wanted: &str| {
            list.iter().flatten().any(|listed| listed == "*" || listed == wanted)
        };
        // `pods/*` names the resource itself as well as its subresources.
        let names_resource = rule.resources.iter().flatten().any(|listed| {
            let resource = listed.strip_suffix("/*").unwrap_or(listed);
            resource == "*" || resource == request.resource.plural
        });
        // Webhooks may not intercept their own configuration, so that it can always be repaired.
        let is_exempt = request.group == "admissionregistration.k8s.io";
        if is_exempt
            || !names_resource
            || !lists(&rule.operations, "CREATE")
            || !lists(&rule.api_groups, request.group)
        {
            return Answer::No;
        }
        let exact = self.field.get("matchPolicy").raw().map_or(self.is_beta(), |policy| policy == "Exact");
        let version = match (lists(&rule.api_versions, request.version), exact) {
            (true, _) => Answer::Yes,
            (false, true) => Answer::No,
            // It is converted only if the listed version is still served.
            (false, false) => Answer::Unknown,
        };
        version.and(match rule.scope.as_deref() {
            Some("Namespaced") => request.resource.namespaced,
            Some("Cluster") => !request.resource.namespaced,
            _ => Answer::Yes,
        })
    }
}
