//! Turns a Kustomize root or a chart into objects that know where they were written. Nothing here
//! knows of Flux or Argo CD.

// Each module uses only those above it.
mod failure;

mod request;

mod values_schema;

mod stage;

mod process;

mod programs;

mod store;

mod cache;

mod output;

mod helm;

mod kustomize;

pub use cache::Cache;
pub use failure::Failure;
pub use helm::{Release, Values};
pub use kustomize::Root;
pub use output::{Environment, Output};
pub use programs::Programs;
#[cfg(test)]
pub use request::{Program, Renderer, Request};
pub use store::Store;
