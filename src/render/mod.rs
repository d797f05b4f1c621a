//! Turns a Kustomize root or a chart into objects that know where they were written. Nothing here
//! knows of Flux or Argo CD.

// Each module uses only those above it.
mod failure;

pub mod value;

mod printing;

mod origins;

pub mod effect;

mod request;

mod values_schema;

mod stage;

mod process;

mod helm_program;

mod store;

mod flow;

mod cache;

mod environment;

mod output;

mod helm;

mod kustomize;

pub use cache::Cache;
pub use environment::Environment;
pub use failure::Failure;
pub use helm::{Release, Served, TrialResult, Trials, Values, Wanted, is_asked};
pub use helm_program::{Helm, locate};
pub use kustomize::{
    Bases, Filter, NO_SUCH_FILE, PostRender, REPEATED_KEY, Root, first_unreadable, loosen, split_image,
    to_objects, without_hash,
};
pub use origins::{Built, inline};
pub use output::{Keys, Output, ValueProblem};
pub use printing::{masked_copy, printed};
pub use process::{confine, output_within};
#[cfg(any(fuzzing, test))]
pub use request::{Renderer, Request};
pub use store::Store;
