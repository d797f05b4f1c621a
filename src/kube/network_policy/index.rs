//! Finds the policies that have some effect on a pod without trying them all.

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};

use super::ports::{AllowedPorts, PodPort};
use super::{Direction, Policy, Rule};
use crate::kube::workload::Workload;
use crate::kube::{Selector, SelectorIndex, kinds};
use crate::manifest::{Answer, Bundle, Object};

#[derive(Clone, Copy)]
pub enum Traffic<'t, 'a> {
    /// Name lookups in the cluster's DNS.
    Dns,
    To(&'t PodPort<'a>),
}

pub struct Policies {
    pub all: Vec<Policy>,
    ingress: OnceLock<Effects>,
    egress: OnceLock<Effects>,
}

/// The policies that may be in force in one direction, by what they may do.
#[derive(Default)]
struct Effects {
    isolate: Subset,
    allow_dns: Subset,
    allow_one_port: HashMap<AllowedPorts, Subset>,
    /// Ranges and names, which can't be looked up by number.
    allow_other_ports: HashMap<AllowedPorts, Subset>,
}

/// Positions in [`Policies::all`], and an index of them that is built when it is first asked.
#[derive(Default)]
struct Subset(Vec<usize>, OnceLock<SelectorIndex<Object>>);

impl Effects {
    fn of(policies: &[Policy], direction: Direction) -> Self {
        let mut effects = Self::default();
        for (position, policy) in policies.iter().enumerate() {
            if policy.isolates(direction).is_no() {
                continue;
            }
            effects.isolate.0.push(position);
            let is_unreadable =
                policy.object.is_fragment() || policy.list(direction).is_empty() == Answer::Unknown;
            if is_unreadable || policy.rules(direction).any(Rule::may_reach_dns) {
                effects.allow_dns.0.push(position);
            }
            let written = policy.rules(direction).flat_map(Rule::allowed_ports);
            for ports in written.chain(is_unreadable.then_some(AllowedPorts::ALL)) {
                let by_ports = if ports.is_single() {
                    &mut effects.allow_one_port
                } else {
                    &mut effects.allow_other_ports
                };
                by_ports.entry(ports).or_default().0.push(position);
            }
        }
        effects
    }
}

impl Policies {
    pub fn of(bundle: &Bundle) -> Self {
        let all = bundle.of_kind(kinds::NETWORK_POLICY).map(Policy::of).collect();
        Self { all, ingress: OnceLock::new(), egress: OnceLock::new() }
    }

    /// Whether a policy may limit the workload's traffic in that direction.
    pub fn may_isolate(&self, workload: &Workload, direction: Direction) -> bool {
        self.may_select(&self.effects(direction).isolate, workload, |_| true)
    }

    /// Whether a policy that `counts` may let the workload's `traffic` through.
    pub fn may_allow(
        &self,
        workload: &Workload,
        direction: Direction,
        traffic: Traffic,
        counts: impl Fn(&Object) -> bool,
    ) -> bool {
        let effects = self.effects(direction);
        let Traffic::To(port) = traffic else { return self.may_select(&effects.allow_dns, workload, counts) };
        let others = effects.allow_other_ports.iter().filter(|(ports, _)| ports.may_cover(port));
        let mut subsets = effects.allow_one_port.get(&port.alone()).into_iter().chain(others.map(|it| it.1));
        subsets.any(|subset| self.may_select(subset, workload, &counts))
    }

    fn effects(&self, direction: Direction) -> &Effects {
        let effects = if direction == Direction::Ingress { &self.ingress } else { &self.egress };
        effects.get_or_init(|| Effects::of(&self.all, direction))
    }

    /// `counts` is asked once about the copies of a policy, so it must go by identity alone.
    fn may_select(&self, subset: &Subset, workload: &Workload, counts: impl Fn(&Object) -> bool) -> bool {
        let index = subset.1.get_or_init(|| {
            let (everything, mut seen) = (Selector::default(), HashSet::default());
            let policies = subset.0.iter().map(|position| &self.all[*position]);
            let distinct =
                policies.filter(|policy| seen.insert((policy.object.identity(), &policy.selector)));
            SelectorIndex::new(distinct.map(|Policy { object, selector }| {
                (object.namespace(), selector.as_ref().unwrap_or(&everything), object.clone())
            }))
        });
        index.any(workload.object.namespace(), workload.pod_labels(), counts)
    }
}
