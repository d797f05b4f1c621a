//! Kustomize roots: building one, and leading each field back to the base or patch that set it.

// Each module uses only those above it.
mod variables;

mod patch;

mod setters;

mod expand;

mod makers;

mod trace;

mod wrapper;

mod safety;

mod given;

mod message;

mod copies;

mod root;

pub use root::Root;
