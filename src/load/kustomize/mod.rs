//! Kustomizations: which are roots, how they are built, and where each field comes from.

mod expand;
mod file;
mod given;
mod graph;
mod inflation;
mod makers;
mod message;
mod patch;
mod references;
mod root;
mod safety;
mod setters;
mod trace;
mod unready;
mod variables;
mod wrapper;

pub use file::{file_in, is_kustomization};
pub use graph::Graph;
pub use root::Root;
