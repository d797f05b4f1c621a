//! Tries the options of a chart: renders the branches of its templates that its values leave switched off.

// Each module uses only those above it.
mod examples;

mod shapes;

mod choice;

mod guards;

mod reach;

mod samples;

mod batch;

mod partial;

mod errors;

mod trial;

mod render;

mod confirm;

mod plan;

pub(super) use partial::{may_stem_from_a_dependency, without_absent_dependencies};
pub use render::Trials;
pub use trial::{TrialResult, Wanted};
