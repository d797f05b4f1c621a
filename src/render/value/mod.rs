//! A YAML value that can be edited, and that knows where each of its parts was written. Copies
//! share all that neither has changed.

// Each module uses only those above it.
mod scalar;

mod tree;

mod aliases;

mod read;

mod write;

pub use read::Dialect;
pub use scalar::{Style, Tag, can_be_plain};
pub use tree::{Data, Entry, Shape, Value};
pub use write::{Defect, Writer};
