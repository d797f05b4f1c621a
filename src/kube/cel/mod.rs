//! CEL as Kubernetes runs it in admission policies and in the rules of a CRD.
//!
//! The `cel` crate parses, and supplies the functions on strings and times. The walk over the
//! tree is ours, as the crate's has no cost limit and no unknown values.

mod budget;
mod compare;
mod compile;
mod library;
mod loops;
mod nesting;
mod operators;
mod run;
mod scope;
#[cfg(test)]
mod tests;
mod trail;
mod tree;
mod value;

pub use compile::{CompileError, Expression};
pub use scope::{Evaluated, Scope};
