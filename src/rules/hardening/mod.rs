//! Advice that a team may opt in to. Nothing here breaks.

mod advice;
mod default_service_account;
mod excess_capabilities;
mod exposed_port;
mod floating_image_tag;
mod host_access;
mod ingress_without_tls;
mod job_not_cleaned_up;
mod plaintext_credential;
mod pod_not_isolated;
mod privileged_container;
mod rbac_excess;
mod replicas_not_spread;
mod resources_unset;
mod root_allowed;
mod single_replica;
mod standard;
mod unsafe_volume;
mod weak_confinement;
mod weak_disruption_budget;
mod weak_probes;
mod writable_root_filesystem;

super::rules! {
    "default-service-account" => Bundle(default_service_account),
    "excess-capabilities" => Bundle(excess_capabilities),
    "exposed-port" => Bundle(exposed_port),
    "floating-image-tag" => Bundle(floating_image_tag),
    "host-access" => Bundle(host_access),
    "ingress-without-tls" => Bundle(ingress_without_tls),
    "job-not-cleaned-up" => Bundle(job_not_cleaned_up),
    "plaintext-credential" => Bundle(plaintext_credential),
    "pod-not-isolated" => Bundle(pod_not_isolated),
    "privileged-container" => Bundle(privileged_container),
    "rbac-excess" => Bundle(rbac_excess),
    "replicas-not-spread" => Bundle(replicas_not_spread),
    "resources-unset" => Bundle(resources_unset),
    "root-allowed" => Bundle(root_allowed),
    "single-replica" => Bundle(single_replica),
    "unsafe-volume" => Bundle(unsafe_volume),
    "weak-confinement" => Bundle(weak_confinement),
    "weak-disruption-budget" => Bundle(weak_disruption_budget),
    "weak-probes" => Bundle(weak_probes),
    "writable-root-filesystem" => Bundle(writable_root_filesystem),
}
