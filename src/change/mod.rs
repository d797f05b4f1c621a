//! Compares the old graph with the new: which objects pair, what is removed, what the change
//! breaks, and what of it went unchecked.

// Each module uses only those above it.
mod slot;

mod live;

mod removals;

mod history;

mod deletions;

mod departures;

mod orphans;

mod blame;

mod unchecked;

mod unlisted;

mod change_set;

pub use change_set::ChangeSet;
pub use deletions::{Deletion, deletions};
pub use history::{History, Old};
pub use removals::UncheckedInput;
pub use unchecked::{Subject, UncheckedChange};
pub use unlisted::Unlisted;
