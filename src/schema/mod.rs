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
use crate::kube::features::Dropped;
use crate::manifest::Object;

pub struct Checked<'a> {
    pub problems: Vec<Problem<'a>>,
    pub dropped: Vec<Dropped<'a>>,
}

/// `None` if `version` doesn't have the object's kind built in.
pub fn check_built_in(object: &Object, version: Version) -> Option<Checked<'_>> {
    let kind =
        table::kind(&object.identity().api_version, object.kind()).filter(|kind| kind.exists_in(version))?;
    let mut walk = built_in::Walk::new(version);
    walk.object(object.root(), kind.type_name);
    // What was read from a cluster shows that the cluster keeps it.
    let dropped = if walk.dropped.is_empty() || object.is_live() { Vec::new() } else { walk.dropped };
    Some(Checked { problems: walk.problems, dropped })
}
