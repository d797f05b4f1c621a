//! Objects that the cluster accepts, and that miss each other in silence.

mod binding_wrong_namespace;
mod claim_template_unmounted;
mod config_key_missing;
mod duplicate_object;
mod missing_reference;
mod rbac_wrong_group;
mod static_pv_class_mismatch;
mod subpath_missing_key;

super::rules! {
    "subpath-missing-key" => Bundle(subpath_missing_key),
    "config-key-missing" => Bundle(config_key_missing),
    "missing-reference" => Bundle(missing_reference),
    "binding-wrong-namespace" => Bundle(binding_wrong_namespace),
    "claim-template-unmounted" => Bundle(claim_template_unmounted),
    "duplicate-object" => Bundle(duplicate_object),
    "rbac-wrong-group" => Bundle(rbac_wrong_group),
    "static-pv-class-mismatch" => Bundle(static_pv_class_mismatch),
}
