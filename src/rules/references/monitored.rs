//! Finds the Services and pods that monitors select, in their bundle and beyond.

use std::cell::OnceCell;

use super::pod_ports::any_pod_may_have_port;
use crate::kube::monitor::{Monitor, labelled_services};
use crate::kube::service::{ANY_PORT_NAME, Port, PortNames, PortRef};
use crate::kube::workload::Workload;
use crate::kube::{LabelledObjects, Service, kinds};
use crate::manifest::{AppliedWith, Field, Object, Positions, is_placeholder};
use crate::rules::Context;

/// The indexes that the monitors of one bundle share.
pub struct Monitored<'c, 'a> {
    cx: &'c Context<'a>,
    services: Vec<&'a Object>,
    by_labels: OnceCell<LabelledObjects>,
    by_selector: OnceCell<LabelledObjects>,
    applied_with: AppliedWith,
    port_names: PortNames<'a>,
}

impl<'c, 'a> Monitored<'c, 'a> {
    pub fn of(cx: &'c Context<'a>) -> Self {
        Self {
            cx,
            services: cx.bundle.of_kind(kinds::SERVICE).collect(),
            by_labels: OnceCell::new(),
            by_selector: OnceCell::new(),
            applied_with: AppliedWith::default(),
            port_names: PortNames::default(),
        }
    }

    fn by_labels(&self) -> &LabelledObjects {
        self.by_labels.get_or_init(|| labelled_services(&[self.cx.bundle], "metadata.labels"))
    }

    /// For a ServiceMonitor.
    pub fn may_select_a_service(&self, monitor: &Monitor) -> bool {
        let mut own = self.by_labels().at(monitor.possible(&self.by_labels().index));
        own.any(|(object, labels)| !monitor.selects(object, labels).is_no())
            || self.cx.cluster.monitored_elsewhere(monitor).next().is_some()
    }

    /// A Service that the monitor would select if it went by the Service's own selector.
    pub fn service_by_selector(&self, monitor: &Monitor) -> Option<&'a Object> {
        let services = self.by_selector.get_or_init(|| labelled_services(&[self.cx.bundle], "spec.selector"));
        self.certain_service(monitor, services)
    }

    fn certain_service(&self, monitor: &Monitor, services: &LabelledObjects) -> Option<&'a Object> {
        let applied =
            |list| self.applied_with.filter(self.cx.bundle, monitor.object, list, |at| self.services[at]);
        let mut candidates =
            Positions::merged(monitor.certain(&services.index).into_iter().map(applied).collect());
        let position =
            candidates.find(|at| monitor.selects(self.services[*at], &services.all[*at].1).is_yes());
        position.map(|position| self.services[position])
    }

    pub fn may_have_port(&self, monitor: &Monitor, name: &'a str) -> bool {
        let namespace = monitor.only_namespace().filter(|name| !is_placeholder(name));
        self.cx.cluster.operator_may_make(&monitor.selector, namespace)
            || if monitor.selects_pods() {
                self.pod_may_have_port(monitor, name)
            } else {
                self.service_may_have_port(monitor, name)
            }
    }

    fn pod_may_have_port(&self, monitor: &Monitor, name: &'a str) -> bool {
        let pods = self.cx.pods();
        let may_select = |it: &Workload| !monitor.selects(it.object, it.pod_labels()).is_no();
        any_pod_may_have_port(
            self.cx,
            &self.port_names,
            monitor.possible(&pods.index.labels),
            name,
            may_select,
            |it| !it.pod.declares(PortRef::Name(name)).is_no(),
        ) || self.cx.cluster.monitored_elsewhere(monitor).next().is_some()
    }

    fn service_may_have_port(&self, monitor: &Monitor, name: &'a str) -> bool {
        // Prometheus reads the endpoints, which someone else names for a Service with no selector.
        let may_have = |service: &Object, name| {
            !service.at("spec.selector").is_empty().is_no()
                || !Service::of(service).has_port(PortRef::Name(name)).is_no()
        };
        let ports_at = |at: usize| {
            (!may_have(self.services[at], ANY_PORT_NAME)).then(|| Service::of(self.services[at]).ports())
        };
        let own = self.by_labels();
        let candidates = self.port_names.candidates(monitor.possible(&own.index), name, ports_at);
        let selected =
            candidates.map(|at| &own.all[at]).filter(|(it, labels)| !monitor.selects(it, labels).is_no());
        let mut services =
            selected.map(|(object, _)| object).chain(self.cx.cluster.monitored_elsewhere(monitor));
        services.any(|service| may_have(service, name))
    }

    /// A Service or a workload that is certainly selected and is applied with the monitor, with its list of
    /// ports and the ports in it.
    pub fn example(&self, monitor: &Monitor) -> Option<(&'a Object, Field<'a>, Vec<Port<'a>>)> {
        if !monitor.selects_pods() {
            let service = self.certain_service(monitor, self.by_labels())?;
            return Some((service, service.at("spec.ports"), Service::of(service).ports().collect()));
        }
        let pods = self.cx.pods();
        let mut candidates =
            pods.at(pods.all_applied_with(monitor.object, monitor.certain(&pods.index.labels)));
        let workload = candidates.find(|it| monitor.selects(it.object, it.pod_labels()).is_yes())?;
        let mut lists = workload.pod.containers().map(|container| container.get("ports"));
        let list = lists.find(|list| list.is_set()).unwrap_or(workload.pod.spec.get("containers"));
        Some((workload.object, list, workload.pod.ports().collect()))
    }
}
