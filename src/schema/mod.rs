//! Offline schemas, built in, from CRDs and from the catalogue, and where an object departs from its own.

mod built_in;
mod custom;
pub mod groups;
pub mod lifecycle;
pub mod merging;
pub mod misnamed;
mod problem;
mod scalars;
pub mod served;
pub mod table;
pub mod typed;
pub mod typo;
pub mod values_shapes;

pub use custom::{Definition, Failure, check_by_catalogue, check_metadata};
pub use problem::{Fault, Hint, Problem};
pub use scalars::is_marker_word;

use crate::kube::Version;
use crate::kube::features::{Dropped, Feature, IsClosed};
use crate::kube::validation::Subject;
use crate::manifest::Object;

pub struct Checked<'a> {
    pub problems: Vec<Problem<'a>>,
    pub dropped: Vec<Dropped<'a>>,
}

/// `None` if `version` doesn't have the object's kind built in.
pub fn check_built_in<'a>(object: &'a Object, version: Version, is_closed: IsClosed) -> Option<Checked<'a>> {
    let kind =
        table::kind(&object.identity().api_version, object.kind()).filter(|kind| kind.exists_in(version))?;
    let mut checker = built_in::Checker::new(version, is_closed);
    checker.object(object.root(), kind.type_name);
    Some(Checked { problems: checker.problems, dropped: checker.dropped })
}

/// The gates that are off by default in `version`, and without which `object` could not be stored as it is.
pub fn gates_needed_by(object: &Object, version: Version) -> Vec<Feature> {
    let checked = check_built_in(object, version, &|gate| version.has_closed_gate(gate));
    let dropped = checked.into_iter().flat_map(|checked| checked.dropped);
    dropped.filter(|it| it.from == Subject::Itself && it.is_a_loss()).filter_map(|it| it.gate).collect()
}
