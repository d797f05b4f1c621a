//! A policy's `matchConstraints`, or a binding's `matchResources`.

use crate::kube::admission::Request;
use crate::kube::{Labels, Selector};
use crate::manifest::{Answer, Field};

pub struct Matcher<'a> {
    field: Field<'a>,
    namespace_selector: Option<Selector>,
    object_selector: Option<Selector>,
}

impl<'a> Matcher<'a> {
    pub fn of(field: Field<'a>) -> Self {
        let selector = |key| Selector::or_everything(field.get(key));
        Self {
            field,
            namespace_selector: selector("namespaceSelector"),
            object_selector: selector("objectSelector"),
        }
    }

    /// With no `resourceRules` it names every resource.
    pub fn covers(&self, request: &Request) -> Answer {
        let is_exact = self.field.get("matchPolicy").raw() == Some("Exact");
        let is_among =
            |key| Answer::any(self.field.get(key).items().map(|rule| request.is_named_by(rule, is_exact)));
        let is_named = is_among("resourceRules").or(self.field.get("resourceRules").is_empty());
        if is_named.is_no() {
            return Answer::No;
        }
        let selects = |selector: &Option<Selector>, labels: &Labels| {
            selector.as_ref().map_or(Answer::Unknown, |selector| selector.matches(labels))
        };
        let versions = [&request.labels].into_iter().chain(&request.old_labels);
        is_named
            .and(!is_among("excludeResourceRules"))
            .and(Answer::any(versions.map(|labels| selects(&self.object_selector, labels))))
            .and(
                request
                    .namespace
                    .as_ref()
                    .map_or(Answer::Yes, |labels| selects(&self.namespace_selector, labels)),
            )
    }
}
