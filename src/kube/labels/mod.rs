//! Labels, the selectors that match them, and the indexes between the two.

mod index;
mod selector;
mod selector_index;
mod set;
#[cfg(test)]
mod tests;

pub use index::{LabelIndex, LabelledObjects};
pub use selector::{Requirement, Selector};
pub use selector_index::SelectorIndex;
pub use set::{Labels, Lookup};

/// The label that the API server gives every Namespace, with its name as the value.
pub const NAMESPACE_NAME: &str = "kubernetes.io/metadata.name";
