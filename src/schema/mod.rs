//! Offline schemas, built in and from CRDs, and where an object departs from its own.

mod built_in;
mod custom;
pub mod groups;
pub mod lifecycle;
mod problem;
mod scalars;
pub mod served;
pub mod table;
pub mod typed;

pub use custom::{Definition, Failure};
pub use problem::{Fault, Hint, Problem};
pub use scalars::is_marker_word;

use crate::kube::Version;
use crate::manifest::Object;

/// `None` if `version` doesn't have the object's kind built in.
pub fn check_built_in(object: &Object, version: Version) -> Option<Vec<Problem<'_>>> {
    let kind =
        table::kind(&object.identity().api_version, object.kind()).filter(|kind| kind.exists_in(version))?;
    let mut walk = built_in::Walk::new(version);
    walk.object(object.root(), kind.type_name);
    Some(walk.problems)
}
