//! What the API server's own validation refuses in a new object, although the schema allows it.
//!
//! The names that [`super::name_rules`] knows are left to it.

mod addresses;
mod autoscaler;
mod config;
mod controllers;
mod cron;
mod formats;
mod ingress;
mod jobs;
mod limits;
mod namespace;
mod network_policy;
mod pod;
mod rbac;
mod review;
mod selectors;
mod service;
mod storage;
mod subject;
mod time_zone;
mod webhooks;

pub(super) use pod::template_of;
use review::Review;
pub use review::{Refusal, is_unset};
pub(super) use storage::SOURCES as VOLUME_SOURCES;
pub use subject::{Subject, is_replaced_volume};

use super::Version;
use crate::manifest::Object;

/// The values of `restartPolicy` that the pod template of the built-in `owner` may have.
pub fn restart_policies(owner: &Object) -> &'static [&'static str] {
    let of_a_job = |spec: &str| -> &[&str] {
        if owner.at(spec).get("podFailurePolicy").is_set() { &["Never"] } else { &["Never", "OnFailure"] }
    };
    match owner.kind() {
        "Job" => of_a_job("spec"),
        "CronJob" => of_a_job("spec.jobTemplate.spec"),
        "Deployment" | "StatefulSet" | "DaemonSet" | "ReplicaSet" | "ReplicationController" => &["Always"],
        _ => &["Always", "Never", "OnFailure"],
    }
}

/// A fragment gives none, since the rest of it may supply or replace anything.
pub fn refusals(object: &Object, stated: Option<Version>) -> Vec<Refusal<'_>> {
    if object.is_fragment() {
        return Vec::new();
    }
    let mut review = Review::new(stated);
    let (r, root, spec) = (&mut review, object.root(), object.at("spec"));
    match (object.group(), object.kind()) {
        ("", "Pod") => pod::check(r, spec),
        ("", "PodTemplate") => pod::check(r, root.at("template.spec")),
        ("", "ReplicationController") => controllers::replication_controller(r, spec),
        ("", "Namespace") => namespace::check(r, object),
        ("", "Service") => service::check(r, spec),
        ("", "Endpoints") => service::endpoints(r, root),
        ("", "ConfigMap") => config::config_map(r, root),
        ("", "Secret") => config::secret(r, root),
        ("", "PersistentVolume") => storage::volume(r, spec),
        ("", "PersistentVolumeClaim") => storage::claim(r, spec),
        ("", "ResourceQuota") => limits::quota(r, spec),
        ("", "LimitRange") => limits::limit_range(r, spec),
        ("apps", "Deployment") => controllers::deployment(r, spec),
        ("apps", "StatefulSet") => controllers::stateful_set(r, spec),
        ("apps", "DaemonSet") => controllers::daemon_set(r, spec),
        ("apps", "ReplicaSet") => controllers::replica_set(r, spec),
        ("batch", "Job") => jobs::job(r, spec),
        ("batch", "CronJob") => jobs::cron_job(r, spec),
        ("autoscaling", "HorizontalPodAutoscaler") => autoscaler::check(r, spec),
        ("policy", "PodDisruptionBudget") => limits::budget(r, spec),
        ("scheduling.k8s.io", "PriorityClass") => limits::priority_class(r, root),
        ("storage.k8s.io", "StorageClass") => storage::class(r, root),
        ("networking.k8s.io", "Ingress") => ingress::check(r, spec),
        ("networking.k8s.io", "IngressClass") => ingress::class(r, spec),
        ("networking.k8s.io", "NetworkPolicy") => network_policy::check(r, spec),
        ("rbac.authorization.k8s.io", "Role" | "ClusterRole") => rbac::role(r, root),
        ("rbac.authorization.k8s.io", "RoleBinding" | "ClusterRoleBinding") => rbac::binding(r, root),
        (
            "admissionregistration.k8s.io",
            "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration",
        ) => {
            webhooks::check(r, root);
        }
        _ => {}
    }
    review.finish()
}
