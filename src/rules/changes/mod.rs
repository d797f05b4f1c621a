//! Edits that the cluster refuses or ignores.

mod clusterip_changed;
mod crd_stored_version_dropped;
mod refused_edit;
mod roleref_changed;
mod selector_changed;
mod service_account_sticks;
mod storage_frozen_field;
mod updates;
mod version_label_frozen;

super::rules! {
    "service-account-sticks" => Bundle(service_account_sticks),
    "selector-changed" => Bundle(selector_changed),
    "version-label-frozen" => Bundle(version_label_frozen),
    "storage-frozen-field" => Bundle(storage_frozen_field),
    "clusterip-changed" => Bundle(clusterip_changed),
    "roleref-changed" => Bundle(roleref_changed),
    "crd-stored-version-dropped" => Bundle(crd_stored_version_dropped),
}
