//! Services that change a port's number. A policy sees only the number after the change.

use foldhash::HashMap;

use super::PodPort;
use crate::kube::service::{Port, PortRef};
use crate::kube::workload::{Pods, Selected, Workload};
use crate::kube::{Service, kinds};
use crate::manifest::Field;
use crate::memo::Memo;

/// The ports of the Services in front of each workload.
pub struct Redirects<'c, 'a> {
    /// Services that select the same workloads form one group, even if a few of those aren't
    /// applied with each.
    groups: Vec<ServicePorts<'c, 'a>>,
    groups_of_workload: HashMap<usize, Vec<usize>>,
}

/// Each entry comes with the backends of its own Service.
#[derive(Default)]
struct ServicePorts<'c, 'a> {
    /// The backends by `targetPort`. `None` is an unknown one, which may be any.
    targets: HashMap<Option<PortRef<'a>>, Vec<Selected<'c, 'a>>>,
    by_number: HashMap<(&'a str, i64), Vec<ServicePort<'c, 'a>>>,
}

struct ServicePort<'c, 'a> {
    /// The position of its Service.
    service: usize,
    port: Port<'a>,
    backends: Selected<'c, 'a>,
}

#[derive(Clone)]
pub struct Redirect<'a> {
    pub to: PodPort<'a>,
    /// The Service's `targetPort`.
    pub field: Field<'a>,
}

impl<'c, 'a> Redirects<'c, 'a> {
    pub fn of(pods: Pods<'c, 'a>) -> Self {
        let mut all = Self { groups: Vec::new(), groups_of_workload: HashMap::default() };
        let group_of = Memo::default();
        // A headless Service hands out the pods' addresses, and changes no port.
        let services = pods.bundle.of_kind(kinds::SERVICE).map(Service::of).filter(|it| !it.is_headless());
        for (position, service) in services.enumerate() {
            let backends = service.backends(pods);
            let group = group_of.get(backends.whole(), || {
                let group = all.groups.len();
                all.groups.push(ServicePorts::default());
                for workload in backends.whole().iter() {
                    all.groups_of_workload.entry(workload.object.key()).or_default().push(group);
                }
                group
            });
            let ServicePorts { targets, by_number } = &mut all.groups[group];
            for port in service.ports() {
                targets.entry(port.target().map(|(target, _)| target)).or_default().push(backends.clone());
                if let Some(key) = port.protocol().zip(port.number.int()) {
                    by_number.entry(key).or_default().push(ServicePort {
                        service: position,
                        port,
                        backends: backends.clone(),
                    });
                }
            }
        }
        all
    }

    /// Where a Service sends `number`, unless there is any sign that the pods listen on it too.
    pub fn away_from(&self, workload: &Workload<'a>, protocol: &str, number: i64) -> Option<Redirect<'a>> {
        let groups = self.groups_of_workload.get(&workload.object.key())?.iter().map(|at| &self.groups[*at]);
        let (pod, wanted) = (workload.pod, PortRef::Number(number));
        let may_lead_there = |group: &ServicePorts<'c, 'a>| {
            let mut services =
                [None, Some(wanted)].into_iter().filter_map(|it| group.targets.get(&it)).flatten();
            services.any(|backends| !backends.leaves_out(workload))
        };
        if groups.clone().any(may_lead_there) || !pod.declares(wanted).is_no() {
            return None;
        }
        let ports = groups.filter_map(|group| group.by_number.get(&(protocol, number)));
        let first_of_each =
            ports.filter_map(|ports| ports.iter().find(|it| !it.backends.leaves_out(workload)));
        let port = first_of_each.min_by_key(|it| it.service)?.port;
        let (target, field) = port.target()?;
        let to = match target {
            PortRef::Number(to) => to,
            PortRef::Name(_) => pod.ports().find(|port| port.is(target).is_yes())?.number.int()?,
        };
        Some(Redirect { to: PodPort::of(pod, port.protocol()?, to), field })
    }
}
