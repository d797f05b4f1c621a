//! Walks the paths, and gives each file one role. Every guess from a path or from how a file looks
//! lives here, and each needs more than one sign.

// Each module uses only those above it.
pub mod names;

pub mod objects;

pub mod template;

mod options;

mod walk;

mod survey;

pub mod bootstrap;

pub mod chart;

pub mod kustomization;

mod expectation;

mod patch;

mod role;

mod inventory;

pub use inventory::Inventory;
pub use options::{Nested, Options, Target};
pub use role::Role;
pub use survey::{Entry, FoundBy, Scope};
