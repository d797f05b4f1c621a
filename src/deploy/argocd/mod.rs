//! What Argo CD builds for an Application, and which Applications a set generates.

// Each module uses only those above it.
mod source;

mod directory;

mod build_options;

mod kustomize;

mod helm;

mod application;

mod parameters;

mod git;

mod clusters;

mod generators;

mod set;

pub use application::plans as application;
pub use build_options::settle as settle_build_options;
pub use set::{expand as application_set, lists_clusters};
