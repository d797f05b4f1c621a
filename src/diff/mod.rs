//! What a change does to each cluster: the objects that differ, and what follows from that.
//! All that leaves this module is masked.

// Each module uses only those above it.
mod model;

mod pairing;

mod gaps;

mod variables;

mod view;

mod fields;

mod images;

mod rights;

mod restarts;

mod comparison;

mod summary;

pub use comparison::{Comparison, Sides};
pub use model::{Action, AppliedObject, Change, Diff, Effect, FieldChange, Gap};
