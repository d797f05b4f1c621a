//! Admission policies, the API server's own and Kyverno's: which requests they match, what they change,
//! and what they refuse.

mod admitted;
mod binding;
mod definition;
mod engines;
mod evaluation;
mod judgement;
mod kyverno;
mod matching;
mod mutation;
mod program;
mod submission;
mod system_fields;

pub use admitted::Admitted;
pub use binding::{Binding, PolicySource};
pub use definition::{Policies, Policy};
pub use engines::{
    PolicyKind, changes_objects, configures_policies, is_of_another_engine, omission, parameter_kind,
};
pub use judgement::{Action, Judgement, Violation};
pub use kyverno::Exception;
pub use mutation::{Merging, Mutation};
pub use submission::Submission;
