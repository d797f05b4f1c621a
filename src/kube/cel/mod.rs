//! CEL as Kubernetes runs it in admission policies and in the rules of a CRD, and as Kyverno extends it.
//!
//! The `cel` crate parses, and supplies the functions on strings and times. The walk over the
//! tree is ours, as the crate's has no type check, no cost limit and no unknown values.

mod blame;
mod budget;
mod check;
mod compare;
mod compile;
mod cost;
mod document;
mod library;
mod loops;
mod nesting;
mod operators;
mod partial;
mod run;
mod scope;
mod signatures;
#[cfg(test)]
mod tests;
mod trail;
mod tree;
mod types;
mod value;

pub use check::Declarations;
pub use compile::{CompileError, Expression};
pub use document::Document;
pub use library::kyverno::{Listing, Resources};
pub use scope::{Evaluated, Scope};
pub use signatures::Dialect;
