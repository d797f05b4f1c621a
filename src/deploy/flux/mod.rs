//! What Flux builds for a Kustomization, a HelmRelease or a ResourceSet.

// Each module uses only those above it.
mod source;

mod artifact;

mod variables;

mod elsewhere;

mod kustomization;

mod release;

mod resource_set;

pub use kustomization::plans as kustomization;
pub use release::plans as helm_release;
pub use resource_set::expand as resource_set;
