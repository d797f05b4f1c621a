//! A request as admission sees it, and the rules by which webhooks and policies pick theirs.

use crate::kube::resources::Resource;
use crate::kube::workload::Workload;
use crate::kube::{Labels, NAMESPACE_NAME, kinds};
use crate::manifest::{Answer, Bundle, Field, Object, same_text};

/// The creation of an object, or its update.
#[derive(Clone)]
pub struct Request<'a> {
    pub group: &'a str,
    pub version: &'a str,
    pub resource: Resource,
    /// `None` if the server makes it up.
    pub name: Option<&'a str>,
    pub labels: Labels,
    /// Those of the object that it replaces, if it is an update.
    pub old_labels: Option<Labels>,
    /// `None` for a cluster-scoped object, which no namespace selector skips.
    pub namespace: Option<Labels>,
}

impl<'a> Request<'a> {
    pub fn for_pod(workload: &Workload, namespace: Labels) -> Self {
        Self {
            group: "",
            version: "v1",
            resource: Resource { plural: "pods".to_owned(), namespaced: Answer::Yes },
            name: None,
            labels: workload.pod_labels().clone(),
            old_labels: None,
            namespace: Some(namespace),
        }
    }

    pub fn for_object(object: &'a Object, bundle: &Bundle, namespace: Labels) -> Self {
        let resource = Resource::of(object, bundle);
        let mut labels = Labels::of(object.at("metadata.labels"));
        let namespace = if object.is(kinds::NAMESPACE) {
            labels.set_default(NAMESPACE_NAME, object.name().unwrap_or_default());
            Some(labels.clone())
        } else {
            (!resource.namespaced.is_no()).then_some(namespace)
        };
        let (group, version) = (object.group(), object.identity().version());
        Self { group, version, resource, name: object.name(), labels, old_labels: None, namespace }
    }

    pub fn operation(&self) -> &'static str {
        if self.old_labels.is_some() { "UPDATE" } else { "CREATE" }
    }

    /// Whether an entry of `rules` or `resourceRules` names it. `is_exact` is the `matchPolicy`.
    pub fn is_named_by(&self, rule: Field, is_exact: bool) -> Answer {
        let lists =
            |key, wanted: &str| rule.get(key).strings().any(|listed| listed == "*" || listed == wanted);
        // `pods/*` names the resource itself as well as its subresources.
        let names_resource = rule.get("resources").strings().any(|listed| {
            let resource = listed.strip_suffix("/*").unwrap_or(listed);
            resource == "*" || resource == self.resource.plural
        });
        if !names_resource || !lists("operations", self.operation()) || !lists("apiGroups", self.group) {
            return Answer::No;
        }
        let version = match (lists("apiVersions", self.version), is_exact) {
            (true, _) => Answer::Yes,
            (false, true) => Answer::No,
            // It is converted only if the listed version is still served.
            (false, false) => Answer::Unknown,
        };
        let names = rule.get("resourceNames");
        let is_listed = Answer::any(names.strings().filter_map(|listed| Some(same_text(listed, self.name?))));
        version.and(is_listed.or(names.items().next().is_none().into())).and(match rule.get("scope").raw() {
            Some("Namespaced") => self.resource.namespaced,
            Some("Cluster") => !self.resource.namespaced,
            _ => Answer::Yes,
        })
    }
}
