//! The charts, repositories and files that the input deploys from elsewhere, as far as they have been
//! fetched. Nothing here uses the network.

// Each module uses only those above it.
mod address;

mod package;

mod store;

mod fetched;

pub use address::{Address, exact_version, may_be_range, without_logins, without_users};
pub use fetched::{Absent, Fetched, Remote};
pub use package::{MAX_UNPACKED_BYTES, unpack};
pub use store::Sources;
