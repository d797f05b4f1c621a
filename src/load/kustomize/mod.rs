//! Kustomizations: which are roots, how they are built, and where each field comes from.

mod expand;
mod file;
mod graph;
mod message;
mod overrides;
mod patch;
mod root;
mod safety;
mod trace;
mod variables;

pub use file::{file_in, is_kustomization};
pub use graph::Graph;
pub use root::Root;
