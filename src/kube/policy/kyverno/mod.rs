//! Kyverno's policies, after its source as of August 2026.

mod autogen;
mod comparison;
mod exception;
mod pattern;
mod pod_security;
mod rules;
mod selection;
mod validating;

pub use exception::Exception;
pub(super) use rules::Rules;
pub(super) use validating::Validating;
