//! Whether a change replaces a workload's running pods.

use super::read_once::has_random_value;
use super::{Workload, WorkloadKind};

impl Workload<'_> {
    /// Whether its controller replaces the pods of `old` when the pod template changes.
    pub fn rolls_out_over(&self, old: &Self) -> bool {
        let spec = self.object.at("spec");
        let is_paused = spec.get("paused").bool() == Some(true);
        let strategy = spec.get("updateStrategy");
        let is_automatic = match self.kind {
            WorkloadKind::Deployment | WorkloadKind::ArgoRollout => !is_paused,
            WorkloadKind::StatefulSet | WorkloadKind::DaemonSet => {
                // Only the pods from the partition up are updated, and of those only the ones that ran.
                let partition = strategy.at("rollingUpdate.partition").int().unwrap_or(0);
                let reaches_a_pod =
                    [self, old].iter().all(|it| it.replicas().is_none_or(|it| it.most > partition));
                strategy.get("type").raw() != Some("OnDelete") && reaches_a_pod
            }
            WorkloadKind::DeploymentConfig => {
                let triggers = spec.get("triggers");
                let is_on_change = triggers.items().any(|it| it.get("type").raw() == Some("ConfigChange"));
                !is_paused && (!triggers.is_set() || is_on_change)
            }
            WorkloadKind::KnativeService => true,
            _ => false,
        };
        is_automatic && !self.is_idle() && !old.is_idle()
    }

    /// Whether each upgrade of its chart gives it another pod template.
    pub fn has_random_template(&self) -> bool {
        self.template().node().is_some_and(has_random_value)
    }
}
