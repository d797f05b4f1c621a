//! ValidatingAdmissionPolicies: whom they apply to, and what they say.

mod admitted;
mod binding;
mod definition;
mod matching;
mod review;
mod system_fields;

pub use admitted::Admitted;
pub use binding::{Action, Binding};
pub use definition::{Code, Policy};
pub use review::Violation;
