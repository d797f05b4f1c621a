//! What Kustomize 5.8 has built in.

pub mod fields;
pub mod kinds;
pub mod settings;
