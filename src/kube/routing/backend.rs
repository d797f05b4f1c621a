//! The Service and port that a route sends requests to.

use super::{Ingress, ObjectRef, gateway};
use crate::kube::service::{Port, PortRef};
use crate::kube::{Service, kinds};
use crate::manifest::{Answer, Field, Object};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Api {
    Ingress,
    Gateway,
    OpenShift,
}

#[derive(Clone, Copy)]
pub struct Backend<'a> {
    pub api: Api,
    pub service: ObjectRef<'a>,
    pub port: Field<'a>,
}

impl<'a> Backend<'a> {
    /// The backends that get requests. Empty for an object that is no route.
    pub fn all_of(object: &'a Object) -> Vec<Self> {
        let has_weight = |entry: &Field| entry.get("weight").int() != Some(0);
        if let Some(ingress) = Ingress::of(object) {
            ingress.backend_entries().map(Self::of_ingress).collect()
        } else if object.is(kinds::OPENSHIFT_ROUTE) {
            let entries =
                [object.at("spec.to")].into_iter().chain(object.at("spec.alternateBackends").items());
            let backend = |entry: Field<'a>| Self {
                api: Api::OpenShift,
                service: ObjectRef::local(kinds::SERVICE, entry.get("name")),
                port: object.at("spec.port.targetPort"),
            };
            entries.filter(has_weight).map(backend).collect()
        } else {
            let backend = |entry: Field<'a>| {
                let service = ObjectRef::to(kinds::SERVICE, entry)?;
                Some(Self { api: Api::Gateway, service, port: entry.get("port") })
            };
            gateway::backend_entries(object).filter(has_weight).filter_map(backend).collect()
        }
    }

    pub(super) fn of_ingress(entry: Field<'a>) -> Self {
        let name = entry.at("service.name").or(entry.get("serviceName"));
        let port =
            entry.at("service.port.number").or(entry.at("service.port.name")).or(entry.get("servicePort"));
        Self { api: Api::Ingress, service: ObjectRef::local(kinds::SERVICE, name), port }
    }

    /// The port that the route names. `None` if it is unknown, or stands for an action of AWS's controller.
    pub fn wanted(self) -> Option<PortRef<'a>> {
        match PortRef::of(self.port)? {
            PortRef::Name("use-annotation") | PortRef::Number(0) => None,
            // Controllers compare ports as text.
            PortRef::Name(name) => Some(name.parse().map_or(PortRef::Name(name), PortRef::Number)),
            number => Some(number),
        }
    }

    pub fn finds_port(self, service: &Service) -> Answer {
        let Some(wanted) = self.wanted() else { return Answer::Unknown };
        if service.may_be_external_name() {
            return Answer::Unknown;
        }
        if self.api != Api::OpenShift {
            return service.has_port(wanted);
        }
        // OpenShift's router reads the endpoints, which bear the Service's names and the pods' numbers.
        if !service.object.at("spec.selector").is_empty().is_no() || service.object.is_fragment() {
            return Answer::Unknown;
        }
        let leads_there = |port: Port| match port.target() {
            Some((target @ PortRef::Number(_), _)) => (target == wanted).into(),
            _ => Answer::Unknown,
        };
        match wanted {
            PortRef::Name(_) => service.has_port(wanted),
            PortRef::Number(_) => Answer::any(service.ports().map(leads_there)),
        }
    }

    /// The Service's port that the route likely meant, having confused `port` and `targetPort`.
    pub fn mistaken_port<'s>(self, service: &Service<'s>) -> Option<Port<'s>> {
        let wanted = self.wanted()?;
        service.ports().find(|port| {
            port.is(wanted).is_yes() || port.target().is_some_and(|(target, _)| target == wanted)
        })
    }

    /// What the route has to say to reach `port`.
    pub fn spelling_for(self, port: Port) -> Option<String> {
        let number = port.number.int().map(|number| number.to_string());
        match self.api {
            Api::Gateway => Some(format!("port: {}", number?)),
            Api::Ingress if self.port.object().identity().version() == "v1" => {
                Some(format!("port: {{number: {}}}", number?))
            }
            Api::Ingress => Some(format!("servicePort: {}", number?)),
            Api::OpenShift => match (port.entry.get("name").text(), port.target()?.0) {
                (Some(name), _) => Some(format!("targetPort: {name}")),
                (None, PortRef::Number(target)) => Some(format!("targetPort: {target}")),
                (None, PortRef::Name(_)) => None,
            },
        }
    }
}
