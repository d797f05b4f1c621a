//! Whether what an object needs is there by the time that it is needed.
//!
//! Argo CD moves a Namespace or a CRD up to the wave of its first user, and Flux applies both first.

use super::plan::Phase;
use super::{Basis, Plan, Wait};
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::{BundleKind, Object, Tool};

impl Plan<'_> {
    /// Whether the tool looks up the kind of `instance` before it has created `crd`.
    pub fn misses_definition(&self, crd: &Object, instance: &Object) -> bool {
        let Some((first, second)) = self.steps(crd, instance) else { return false };
        match self.tool {
            // Both look up every kind before they create anything. Helm takes its hooks one by one.
            Tool::Kubectl | Tool::KubectlServerSide => true,
            Tool::Helm3 | Tool::Helm4 => {
                first.phase != Phase::Crds && (second.phase == Phase::Main || second < first)
            }
            Tool::ArgoCd | Tool::Flux => false,
        }
    }

    /// Whether the tool sends `object` before it has created `namespace`.
    pub fn misses_namespace(&self, namespace: &Object, object: &Object) -> bool {
        !matches!(self.tool, Tool::ArgoCd | Tool::Flux) && self.is_after(namespace, object)
    }

    /// Whether the tool waits for the pods of `workload` before it applies `object`.
    pub fn wait_for_pods(&self, workload: &Workload, object: &Object) -> Wait {
        let spec = workload.object.at("spec");
        let is_awaited = match workload.kind {
            WorkloadKind::Deployment => spec.get("paused").bool() != Some(true),
            WorkloadKind::StatefulSet | WorkloadKind::DaemonSet => {
                spec.at("updateStrategy.type").raw() != Some("OnDelete")
            }
            // Helm's --wait leaves ordinary Jobs out.
            WorkloadKind::Job => {
                spec.get("suspend").bool() != Some(true) && (!self.is_helm() || self.is_hook(workload.object))
            }
            WorkloadKind::Pod => true,
            _ => false,
        };
        // A patch may move a fragment to another step.
        let is_whole = !workload.object.is_fragment() && !object.is_fragment();
        if is_awaited && is_whole { self.wait(workload.object, object) } else { Wait::Never }
    }

    /// The conditions under which this plan is the one that applies both objects.
    pub fn doubts(&self, one: &Object, other: &Object) -> impl Iterator<Item = String> + use<> {
        let is_chart_for_argo =
            self.basis == Basis::Implied && self.tool == Tool::ArgoCd && self.bundle.kind == BundleKind::Helm;
        let spans_files = self.is_assumed && !one.shares_file_with(other);
        let doubts =
            [(is_chart_for_argo, "deploys the chart"), (spans_files, "applies these files together")];
        let tool = self.tool;
        let held = doubts.into_iter().filter(|(holds, _)| *holds);
        held.map(move |(_, what)| format!("{tool} {what} (--applied-by would settle it)"))
    }
}
