//! Objects that the cluster accepts, and that miss each other in silence.

mod config_key_missing;
mod missing_reference;
mod subpath_missing_key;

super::rules! {
    "subpath-missing-key" => Bundle(subpath_missing_key),
    "config-key-missing" => Bundle(config_key_missing),
    "missing-reference" => Bundle(missing_reference),
}
