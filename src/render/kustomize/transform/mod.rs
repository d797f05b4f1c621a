//! The built-in transformers. Each takes its settings from a kustomization or from a plugin's config.

mod embedded;
pub mod images;
pub mod names;
pub mod namespace;
pub mod near_miss;
pub mod pairs;
pub mod patches;
pub mod replacements;
pub mod replicas;
pub mod siblings;
pub mod value_add;
