//! Ingresses, and the hosts and paths that they claim.

use super::controllers::{CONTROLLERS, Markers, any_matches};
use super::{Backend, hostnames_meet};
use crate::kube::kinds;
use crate::manifest::{Field, Object};

#[derive(Clone, Copy)]
pub struct Ingress<'a> {
    pub object: &'a Object,
}

/// One path of one host. An empty host stands for all.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub host: &'a str,
    pub path: &'a str,
    pub path_type: &'a str,
    pub entry: Field<'a>,
}

impl<'a> Ingress<'a> {
    pub fn of(object: &'a Object) -> Option<Self> {
        object.is(kinds::INGRESS).then_some(Self { object })
    }

    /// Empty for the cluster's default class, and `None` if unknown.
    pub fn class(self) -> Option<&'a str> {
        self.object
            .annotation("kubernetes.io/ingress.class")
            .or(self.object.at("spec.ingressClassName"))
            .text_or("")
    }

    /// `controller` is that of the Ingress's class, if we have seen the class.
    pub fn seems_for_ingress_nginx(self, controller: Option<&str>) -> bool {
        self.shows(&CONTROLLERS.ingress_nginx, controller)
    }

    /// A key that Ingresses of one class share if they are served at one address. `None` if
    /// this one may get its own.
    pub fn address_group(self, controller: Option<&str>) -> Option<&'a str> {
        if self.shows(&CONTROLLERS.own_load_balancer, controller) {
            self.object.annotation(&CONTROLLERS.group_annotation).text()
        } else {
            Some("")
        }
    }

    /// Whether the Ingress is meant to share its paths with another, as a canary is.
    pub fn is_set_apart(self) -> bool {
        let owners = self.object.at("metadata.ownerReferences").items();
        let mut owners = owners.filter_map(|owner| owner.get("apiVersion").raw());
        self.has_annotation(&CONTROLLERS.set_apart_by)
            || self.object.at("metadata.annotations").raw().is_some()
            || owners.any(|owner| any_matches(&CONTROLLERS.canary_owners, owner))
    }

    /// The hosts and paths of the Ingress, less those that are unknown.
    pub fn claims(self) -> impl Iterator<Item = Claim<'a>> {
        self.paths().filter_map(|(rule, entry)| {
            Some(Claim {
                host: rule.get("host").text_or("")?,
                path: entry.get("path").text_or("/")?,
                path_type: entry.get("pathType").text_or("ImplementationSpecific")?,
                entry,
            })
        })
    }

    /// A host of `tls` that no rule has, with a rule's host that `tls` leaves out.
    pub fn tls_mismatch(self) -> Option<(Field<'a>, Field<'a>)> {
        let certified: Vec<_> =
            self.object.at("spec.tls").items().flat_map(|entry| entry.get("hosts").items()).collect();
        let served: Vec<_> = self.object.at("spec.rules").items().map(|rule| rule.get("host")).collect();
        let may_meet = |one: Field, other: Field| {
            one.text().zip(other.text()).is_none_or(|(one, other)| hostnames_meet(one, other))
        };
        let lone = |own: &[Field<'a>], others: &[Field<'a>]| {
            own.iter().copied().find(|it| !others.iter().any(|other| may_meet(*it, *other)))
        };
        lone(&certified, &served).zip(lone(&served, &certified))
    }

    pub(super) fn backend_entries(self) -> impl Iterator<Item = Field<'a>> {
        let fallback = self.object.at("spec.defaultBackend").or(self.object.at("spec.backend"));
        self.paths().map(|(_, entry)| entry.get("backend")).chain([fallback])
    }

    fn paths(self) -> impl Iterator<Item = (Field<'a>, Field<'a>)> {
        let rules = self.object.at("spec.rules").items();
        rules.flat_map(|rule| rule.at("http.paths").items().map(move |entry| (rule, entry)))
    }

    fn shows(self, markers: &Markers, controller: Option<&str>) -> bool {
        match controller {
            Some(controller) => any_matches(&markers.controllers, controller),
            None => {
                self.class().is_some_and(|class| any_matches(&markers.classes, class))
                    || self.has_annotation(&markers.annotations)
            }
        }
    }

    fn has_annotation(self, patterns: &[String]) -> bool {
        self.object.at("metadata.annotations").entries().any(|(key, _)| any_matches(patterns, key))
    }
}

impl<'a> Claim<'a> {
    pub fn backend(self) -> Backend<'a> {
        Backend::of_ingress(self.entry.get("backend"))
    }

    pub fn shares_service_with(self, other: Claim) -> bool {
        self.entry.object().namespace() == other.entry.object().namespace()
            && self.backend().service.name.same_value(other.backend().service.name)
    }

    pub fn leads_where(self, other: Claim) -> bool {
        self.entry.object().namespace() == other.entry.object().namespace()
            && self.entry.get("backend").same_value(other.entry.get("backend"))
    }
}
