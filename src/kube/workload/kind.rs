//! The kinds that make pods, and how they differ.

use crate::kube::kinds;
use crate::manifest::{Field, Kind, Object};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkloadKind {
    Pod,
    Deployment,
    ReplicaSet,
    ReplicationController,
    StatefulSet,
    DaemonSet,
    Job,
    CronJob,
    ArgoRollout,
    DeploymentConfig,
    KnativeService,
}

impl WorkloadKind {
    const ALL: [(Kind, Self); 11] = [
        (kinds::DEPLOYMENT, Self::Deployment),
        (kinds::POD, Self::Pod),
        (kinds::REPLICA_SET, Self::ReplicaSet),
        (kinds::REPLICATION_CONTROLLER, Self::ReplicationController),
        (kinds::STATEFUL_SET, Self::StatefulSet),
        (kinds::DAEMON_SET, Self::DaemonSet),
        (kinds::JOB, Self::Job),
        (kinds::CRON_JOB, Self::CronJob),
        (kinds::ARGO_ROLLOUT, Self::ArgoRollout),
        (kinds::DEPLOYMENT_CONFIG, Self::DeploymentConfig),
        (kinds::KNATIVE_SERVICE, Self::KnativeService),
    ];

    pub(super) fn of(object: &Object) -> Option<Self> {
        Self::ALL.iter().find(|(kind, _)| object.is(*kind)).map(|(_, kind)| *kind)
    }

    pub(super) fn template_path(self) -> &'static [&'static str] {
        match self {
            Self::Pod => &[],
            Self::CronJob => &["spec", "jobTemplate", "spec", "template"],
            _ => &["spec", "template"],
        }
    }

    pub(super) fn template(self, object: &Object) -> Field<'_> {
        self.template_path().iter().fold(object.root(), |field, key| field.get(key))
    }

    /// Labels that its controller sets, and that differ from one revision to the next.
    pub fn revision_labels(self) -> &'static [&'static str] {
        match self {
            Self::Deployment => &["pod-template-hash"],
            Self::StatefulSet => &["controller-revision-hash"],
            Self::DaemonSet => &["controller-revision-hash", "pod-template-generation"],
            Self::ArgoRollout => &["rollouts-pod-template-hash"],
            Self::DeploymentConfig => &["deployment"],
            Self::KnativeService => &["app", "serving.knative.dev/revision"],
            Self::Job | Self::CronJob => &[
                "job-name",
                "controller-uid",
                "batch.kubernetes.io/job-name",
                "batch.kubernetes.io/controller-uid",
            ],
            Self::Pod | Self::ReplicaSet | Self::ReplicationController => &[],
        }
    }

    /// Labels that its controller sets, and that differ from one pod to the next.
    pub fn instance_labels(self) -> &'static [&'static str] {
        match self {
            Self::StatefulSet => &["statefulset.kubernetes.io/pod-name", "apps.kubernetes.io/pod-index"],
            _ => &[],
        }
    }

    /// Labels that its controller sets to the workload's name.
    pub(super) fn name_labels(self) -> &'static [&'static str] {
        match self {
            Self::DeploymentConfig => &["deploymentconfig"],
            Self::KnativeService => &["serving.knative.dev/service"],
            _ => &[],
        }
    }

    pub fn is_built_in(self) -> bool {
        !matches!(self, Self::ArgoRollout | Self::DeploymentConfig | Self::KnativeService)
    }

    pub fn runs_to_completion(self) -> bool {
        matches!(self, Self::Job | Self::CronJob)
    }

    /// A drain leaves a DaemonSet's pods alone, and so asks no budget about them.
    pub fn is_evicted_by_a_drain(self) -> bool {
        self != Self::DaemonSet
    }

    /// Whether it has a `replicas` that budgets and autoscalers can read.
    pub fn has_scale(self) -> bool {
        !matches!(self, Self::Pod | Self::DaemonSet | Self::Job | Self::CronJob | Self::KnativeService)
    }

    /// Whether the object is edited in place over a long life, rather than made anew.
    pub fn is_long_lived(self) -> bool {
        !matches!(self, Self::Pod | Self::Job)
    }
}
