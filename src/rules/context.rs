//! All that a rule may look at.

use crate::cluster::{Cluster, Surroundings};
use crate::kube::workload::Workload;
use crate::load::{History, Old};
use crate::manifest::{Bundle, Object, Tool};

pub struct Context<'a> {
    pub bundle: &'a Bundle,
    pub cluster: Surroundings<'a>,
    /// What applies the bundle, where that is stated or implied.
    pub tool: Option<Tool>,
    /// The old version of the input, and the bundle's position in the new one.
    history: Option<(&'a History, usize)>,
    workloads: Vec<Workload<'a>>,
}

impl<'a> Context<'a> {
    pub fn new(
        bundle: &'a Bundle,
        cluster: &'a Cluster<'a>,
        tool: Option<Tool>,
        history: Option<(&'a History, usize)>,
    ) -> Self {
        Self {
            bundle,
            cluster: Surroundings::new(cluster, bundle),
            tool,
            history,
            workloads: Workload::all(bundle),
        }
    }

    pub fn workloads(&self) -> &[Workload<'a>] {
        &self.workloads
    }

    /// Those that aren't scaled to zero.
    pub fn running_workloads(&self) -> impl Iterator<Item = &Workload<'a>> {
        self.workloads.iter().filter(|workload| !workload.is_idle())
    }

    pub fn has_history(&self) -> bool {
        self.history.is_some()
    }

    pub fn old_version(&self, object: &Object) -> Option<Old<'a>> {
        let (history, position) = self.history?;
        history.old_version(position, object)
    }

    pub fn old_workload(&self, workload: &Workload) -> Option<Workload<'a>> {
        let old = self.old_version(workload.object)?;
        Workload::of(old.object, old.bundle)
    }
}
