//! Edits that the cluster refuses or ignores.

mod clusterip_changed;
mod config_change_not_rolled;
mod crd_stored_version_dropped;
mod data_pruned;
mod env_lost_on_apply;
mod immutable_data_changed;
mod job_template_changed;
mod merging;
mod port_merge_key;
mod recreate_switch;
mod refused_edit;
mod replicas_removed;
mod roleref_changed;
mod selector_changed;
mod service_account_sticks;
mod statefulset_frozen_field;
mod storage_frozen_field;
mod unchecked_change;
mod unlisted_manifest;
pub mod updates;
mod version_label_frozen;

super::rules! {
    "clusterip-changed" => Bundle(clusterip_changed),
    "config-change-not-rolled" => Bundle(config_change_not_rolled),
    "crd-stored-version-dropped" => Bundle(crd_stored_version_dropped),
    "data-pruned" => Bundle(data_pruned),
    "env-lost-on-apply" => Bundle(env_lost_on_apply),
    "immutable-data-changed" => Bundle(immutable_data_changed),
    "job-template-changed" => Bundle(job_template_changed),
    "port-merge-key" => Bundle(port_merge_key),
    "recreate-switch" => Bundle(recreate_switch),
    "replicas-removed" => Bundle(replicas_removed),
    "roleref-changed" => Bundle(roleref_changed),
    "selector-changed" => Bundle(selector_changed),
    "service-account-sticks" => Bundle(service_account_sticks),
    "statefulset-frozen-field" => Bundle(statefulset_frozen_field),
    "storage-frozen-field" => Bundle(storage_frozen_field),
    "unchecked-change" => Change(unchecked_change),
    "unlisted-manifest" => Change(unlisted_manifest),
    "version-label-frozen" => Bundle(version_label_frozen),
}
