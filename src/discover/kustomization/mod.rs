//! Kustomizations: what each refers to, and so which are roots.

// Each module uses only those above it.
pub mod settings;

mod inflation;

mod references;

mod file;

mod index;

pub use file::{GENERATORS, Kustomization};
pub use index::Kustomizations;
pub use inflation::Inflation;
pub use references::{Reference, Use, is_repository_url, is_url};
