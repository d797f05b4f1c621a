//! Edits that the cluster refuses or ignores.

mod clusterip_changed;
mod config_change_not_rolled;
mod crd_stored_version_dropped;
mod env_lost_on_apply;
mod frozen_edit;
mod immutable_data_changed;
mod job_template_changed;
mod merging;
mod port_merge_key;
mod recreate_switch;
mod data_pruned;
mod deletions;
mod refused_edit;
mod replicas_removed;
mod roleref_changed;
mod selector_changed;
mod service_account_sticks;
mod statefulset_frozen_field;
mod storage_frozen_field;
mod updates;
mod version_label_frozen;

super::rules! {
    "immutable-data-changed" => Bundle(immutable_data_changed),
    "job-template-changed" => Bundle(job_template_changed),
    "config-change-not-rolled" => Bundle(config_change_not_rolled),
    "data-pruned" => Bundle(data_pruned),
    "service-account-sticks" => Bundle(service_account_sticks),
    "selector-changed" => Bundle(selector_changed),
    "version-label-frozen" => Bundle(version_label_frozen),
    "storage-frozen-field" => Bundle(storage_frozen_field),
    "clusterip-changed" => Bundle(clusterip_changed),
    "crd-stored-version-dropped" => Bundle(crd_stored_version_dropped),
    "env-lost-on-apply" => Bundle(env_lost_on_apply),
    "port-merge-key" => Bundle(port_merge_key),
    "recreate-switch" => Bundle(recreate_switch),
    "replicas-removed" => Bundle(replicas_removed),
    "roleref-changed" => Bundle(roleref_changed),
    "statefulset-frozen-field" => Bundle(statefulset_frozen_field),
}
