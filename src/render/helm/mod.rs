//! Charts: rendering one with a set of values, and leading each field back to its template.

// Each module uses only those above it.
mod values;

mod chart;

mod command;

mod random;

mod template;

mod trace;

mod blame;

mod capabilities;

mod release;

mod run;

mod reads;

mod value_problems;

mod refusal;

mod options;

mod build;

pub use capabilities::{Served, is_asked};
pub use chart::inputs_among;
pub use options::{TrialResult, Trials, Wanted};
pub use release::Release;
pub use values::Values;
