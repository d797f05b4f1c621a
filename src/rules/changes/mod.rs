//! Edits that the cluster refuses or ignores.

mod clusterip_changed;
mod crd_stored_version_dropped;
mod env_lost_on_apply;
mod merging;
mod port_merge_key;
mod recreate_switch;
mod refused_edit;
mod replicas_removed;
mod roleref_changed;
mod selector_changed;
mod service_account_sticks;
mod storage_frozen_field;
mod updates;
mod version_label_frozen;

super::rules! {
    "clusterip-changed" => Bundle(clusterip_changed),
    "crd-stored-version-dropped" => Bundle(crd_stored_version_dropped),
    "env-lost-on-apply" => Bundle(env_lost_on_apply),
    "port-merge-key" => Bundle(port_merge_key),
    "recreate-switch" => Bundle(recreate_switch),
    "replicas-removed" => Bundle(replicas_removed),
    "roleref-changed" => Bundle(roleref_changed),
    "selector-changed" => Bundle(selector_changed),
    "service-account-sticks" => Bundle(service_account_sticks),
    "storage-frozen-field" => Bundle(storage_frozen_field),
    "version-label-frozen" => Bundle(version_label_frozen),
}
