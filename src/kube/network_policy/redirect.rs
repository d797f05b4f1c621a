//! Services that change a port's number. A policy sees only the number after the change.

use foldhash::{HashMap, HashSet};

use super::PodPort;
use crate::kube::service::{Port, PortRef};
use crate::kube::workload::{Pods, Workload};
use crate::kube::{Service, kinds};
use crate::manifest::Field;
use crate::memo::Memo;

/// The ports of the Services in front of each workload.
pub struct Redirects<'a> {
    /// Services that select the same workloads make one group.
    groups: Vec<ServicePorts<'a>>,
    groups_of_workload: HashMap<usize, Vec<usize>>,
}

#[derive(Default)]
struct ServicePorts<'a> {
    /// `None` may be any.
    targets: HashSet<Option<PortRef<'a>>>,
    /// The first port of each protocol and number, with the position of its Service.
    by_number: HashMap<(&'a str, i64), (usize, Port<'a>)>,
}

#[derive(Clone)]
pub struct Redirect<'a> {
    pub to: PodPort<'a>,
    /// The Service's `targetPort`.
    pub field: Field<'a>,
}

impl<'a> Redirects<'a> {
    pub fn of(pods: Pods<'_, 'a>) -> Self {
        let mut all = Self { groups: Vec::new(), groups_of_workload: HashMap::default() };
        let group_of = Memo::default();
        // A headless Service hands out the pods' addresses, and changes no port.
        let services = pods.bundle.of_kind(kinds::SERVICE).map(Service::of).filter(|it| !it.is_headless());
        for (position, service) in services.enumerate() {
            let backends = service.backends(pods);
            let group = group_of.get(backends.clone(), || {
                let group = all.groups.len();
                all.groups.push(ServicePorts::default());
                for workload in backends.iter() {
                    all.groups_of_workload.entry(workload.object.key()).or_default().push(group);
                }
                group
            });
            let ServicePorts { targets, by_number } = &mut all.groups[group];
            for port in service.ports() {
                targets.insert(port.target().map(|(target, _)| target));
                if let Some(key) = port.protocol().zip(port.number.int()) {
                    by_number.entry(key).or_insert((position, port));
                }
            }
        }
        all
    }

    /// Where a Service sends `number`, unless there is any sign that the pods listen on it too.
    pub fn away_from(&self, workload: &Workload<'a>, protocol: &str, number: i64) -> Option<Redirect<'a>> {
        let groups = self.groups_of_workload.get(&workload.object.key())?.iter().map(|at| &self.groups[*at]);
        let (pod, wanted) = (workload.pod, PortRef::Number(number));
        let may_lead_there =
            |group: &ServicePorts| [None, Some(wanted)].iter().any(|it| group.targets.contains(it));
        if groups.clone().any(may_lead_there) || !pod.declares(wanted).is_no() {
            return None;
        }
        let ports = groups.filter_map(|group| group.by_number.get(&(protocol, number)).copied());
        let (_, port) = ports.min_by_key(|(position, _)| *position)?;
        let (target, field) = port.target()?;
        let to = match target {
            PortRef::Number(to) => to,
            PortRef::Name(_) => pod.ports().find(|port| port.is(target).is_yes())?.number.int()?,
        };
        Some(Redirect { to: PodPort::of(pod, port.protocol()?, to), field })
    }
}
