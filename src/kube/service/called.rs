//! The workloads behind a Service that something calls by name.

use std::sync::Arc;

use foldhash::HashSet;

use super::Service;
use crate::kube::kinds;
use crate::kube::workload::{Pods, Workload};
use crate::manifest::{Answer, Object, Positions};
use crate::memo::Memo;

/// By the name and namespace of the Service.
#[derive(Default)]
pub struct CalledServices(Memo<(String, Option<String>), Arc<Backends>>);

struct Backends {
    /// The position of each workload, and whether its Service is certainly the one that is called.
    entries: Vec<(usize, Answer)>,
    /// Every position in `entries`.
    all: Positions,
}

impl<'c, 'a> Pods<'c, 'a> {
    /// The backends of each Service that `caller` may mean, with whether it certainly means that one.
    /// Of Services with the same backends only the last counts.
    pub fn behind_service(
        self,
        name: &str,
        namespace: Option<&str>,
        caller: &Object,
    ) -> impl Iterator<Item = (&'c Workload<'a>, Answer)> + use<'c, 'a> {
        let backends = self.index.called.0.get((name.to_owned(), namespace.map(str::to_owned)), || {
            let services = self.bundle.named(kinds::SERVICE, name).map(|it| (it, it.is_in(namespace)));
            let services = services.filter(|(_, is_meant)| !is_meant.is_no());
            let mut selections: Vec<_> =
                services.map(|(it, is_meant)| (Service::of(it).backends(self), is_meant)).collect();
            let mut seen = HashSet::default();
            selections.reverse();
            selections.retain(|(selected, is_meant)| seen.insert((selected.key(), is_meant.is_yes())));
            let entries = selections
                .iter()
                .rev()
                .flat_map(|(list, is_meant)| list.positions().map(|at| (at, *is_meant)));
            let entries: Vec<_> = entries.collect();
            Arc::new(Backends { all: (0..entries.len()).collect(), entries })
        });
        let object_at = |at: usize| self.workloads[backends.entries[at].0].object;
        let applied = self.index.applied_with.filter(self.bundle, caller, backends.all.clone(), object_at);
        Positions::merged(vec![applied]).map(move |at| {
            let (position, is_meant) = backends.entries[at];
            (&self.workloads[position], is_meant)
        })
    }
}
