//! The Gateway API: what its objects refer to, and which routes a Gateway takes.

use super::ObjectRef;
use crate::kube::{Labels, Selector, kinds};
use crate::manifest::{Field, Object};

fn is_route(object: &Object) -> bool {
    kinds::GATEWAY_ROUTES.iter().any(|kind| object.is(*kind))
}

/// A route's `backendRefs`, and those that its filters mirror requests to.
pub(super) fn backend_entries(object: &Object) -> impl Iterator<Item = Field<'_>> {
    let rules = is_route(object).then(|| object.at("spec.rules")).into_iter().flat_map(Field::items);
    rules.flat_map(|rule| {
        let backends = move || rule.get("backendRefs").items();
        let filters = [rule].into_iter().chain(backends()).flat_map(|holder| holder.get("filters").items());
        backends().chain(filters.map(|filter| filter.at("requestMirror.backendRef")).filter(|it| it.is_set()))
    })
}

impl<'a> ObjectRef<'a> {
    /// The references of `object` that need a ReferenceGrant to leave its namespace.
    pub fn guarded_in(object: &'a Object) -> Vec<Self> {
        if object.is(kinds::GATEWAY) {
            let listeners = object.at("spec.listeners").items();
            let entries = listeners.flat_map(|listener| listener.at("tls.certificateRefs").items());
            return entries.filter_map(|entry| Self::to(kinds::SECRET, entry)).collect();
        }
        // A mesh's routes, whose parents are Services, need none.
        if Parent::all_of(object).next().is_none() {
            return Vec::new();
        }
        backend_entries(object).filter_map(|entry| Self::to(kinds::SERVICE, entry)).collect()
    }
}

/// Whether some host is covered by both. A first label of `*` stands for one or more labels.
pub fn hostnames_meet(one: &str, other: &str) -> bool {
    let covers = |pattern: &str, host: &str| pattern.strip_prefix('*').is_some_and(|end| host.ends_with(end));
    one == other || covers(one, other) || covers(other, one)
}

/// A Gateway that a route asks to attach to.
#[derive(Clone, Copy)]
pub struct Parent<'a> {
    pub gateway: ObjectRef<'a>,
    pub entry: Field<'a>,
}

/// Why a listener turns away a route of another namespace, with the field that says so.
#[derive(Clone, Copy)]
pub enum Admission<'a> {
    SameNamespace(Field<'a>),
    Selector(Field<'a>),
}

impl<'a> Parent<'a> {
    pub fn all_of(object: &'a Object) -> impl Iterator<Item = Self> {
        let entries =
            is_route(object).then(|| object.at("spec.parentRefs")).into_iter().flat_map(Field::items);
        entries.filter_map(|entry| Some(Self { gateway: ObjectRef::to(kinds::GATEWAY, entry)?, entry }))
    }

    /// The listeners that the reference's `sectionName` and `port` may mean.
    pub fn listeners<'g>(self, gateway: &'g Object) -> impl Iterator<Item = Field<'g>> {
        let (section, port) = (self.entry.get("sectionName").text(), self.entry.get("port").int());
        gateway.at("spec.listeners").items().filter(move |listener| {
            section.zip(listener.get("name").text()).is_none_or(|(asked, own)| asked == own)
                && port.zip(listener.get("port").int()).is_none_or(|(asked, own)| asked == own)
        })
    }

    /// Why each of those listeners refuses a route from another namespace, which has `labels`. `None` if
    /// one may accept the route.
    pub fn refusals<'g>(self, gateway: &'g Object, labels: &Labels) -> Option<Vec<Admission<'g>>> {
        let refusal = |listener: Field<'g>| {
            let namespaces = listener.at("allowedRoutes.namespaces");
            let (from, selector) = (namespaces.get("from"), namespaces.get("selector"));
            match from.text_or("Same")? {
                "Same" => Some(Admission::SameNamespace(from)),
                "Selector" if Selector::of(selector)?.matches(labels).is_no() => {
                    Some(Admission::Selector(selector))
                }
                _ => None,
            }
        };
        let refusals: Option<Vec<_>> = self.listeners(gateway).map(refusal).collect();
        refusals.filter(|refusals| !refusals.is_empty() && !gateway.is_fragment())
    }
}
