//! What a monitor selects, in its bundle and beyond.

use crate::kube::Service;
use crate::kube::monitor::{LabelledServices, Monitor};
use crate::kube::service::{Port, PortRef};
use crate::kube::workload::Workload;
use crate::manifest::{Field, Object, is_placeholder};
use crate::rules::Context;

/// Each comes with whether it is certainly selected, and applied with the monitor.
pub struct Monitored<'c, 'a> {
    services: Vec<(Service<'c>, bool)>,
    workloads: Vec<(&'c Workload<'a>, bool)>,
    has_unseen_ports: bool,
}

impl<'c, 'a> Monitored<'c, 'a> {
    pub fn by(monitor: &Monitor, cx: &'c Context<'a>, services: &'c LabelledServices) -> Self {
        let goes_along = |object: &Object| !cx.bundle.are_alternatives(object, monitor.object);
        let elsewhere = cx.cluster.monitored_elsewhere(monitor);
        let namespace = monitor.only_namespace().filter(|name| !is_placeholder(name));
        let may_be_operated = cx.cluster.operator_may_make(&monitor.selector, namespace);
        if monitor.selects_pods() {
            let pods = cx.pods();
            let candidates = pods.index.candidates(&monitor.selector, monitor.only_namespace()).into_iter();
            let workloads: Vec<_> = candidates
                .map(|position| &pods.workloads[position])
                .map(|workload| (workload, monitor.selects(workload.object, workload.pod_labels())))
                .filter(|(_, answer)| !answer.is_no())
                .map(|(workload, answer)| (workload, answer.is_yes() && goes_along(workload.object)))
                .collect();
            let has_unseen_ports = may_be_operated || !elsewhere.is_empty();
            return Self { services: Vec::new(), workloads, has_unseen_ports };
        }
        let own = services.selected_by(monitor).into_iter();
        let own = own.map(|(object, answer)| (object, answer.is_yes() && goes_along(object)));
        let all = own.chain(elsewhere.into_iter().map(|object| (object, false)));
        let services: Vec<_> = all.map(|(object, is_certain)| (Service::of(object), is_certain)).collect();
        // Prometheus reads the endpoints, which someone else names for a Service with no selector.
        let has_unseen_ports = may_be_operated
            || services.iter().any(|(it, _)| !it.object.at("spec.selector").is_empty().is_no());
        Self { services, workloads: Vec::new(), has_unseen_ports }
    }

    pub fn is_empty(&self) -> bool {
        self.services.is_empty() && self.workloads.is_empty()
    }

    pub fn may_have_port(&self, cx: &Context<'a>, name: &str) -> bool {
        let wanted = PortRef::Name(name);
        self.has_unseen_ports
            || self.services.iter().any(|(service, _)| !service.has_port(wanted).is_no())
            || self
                .workloads
                .iter()
                .any(|(it, _)| !it.pod.declares(wanted).is_no() || cx.cluster.may_inject_port(it, name))
    }

    /// One that is certainly selected, with where its ports are written, and what they are.
    pub fn example(&self) -> Option<(&'c Object, Field<'c>, Vec<Port<'c>>)> {
        if let Some((service, _)) = self.services.iter().find(|(_, is_certain)| *is_certain) {
            return Some((service.object, service.object.at("spec.ports"), service.ports().collect()));
        }
        let (workload, _) = self.workloads.iter().find(|(_, is_certain)| *is_certain)?;
        let mut lists = workload.pod.containers().map(|container| container.get("ports"));
        let list = lists.find(|list| list.is_set()).unwrap_or(workload.pod.spec.get("containers"));
        Some((workload.object, list, workload.pod.ports().collect()))
    }
}
