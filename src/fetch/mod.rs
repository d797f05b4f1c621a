//! Downloads charts, repositories and files into the cache. Only this module uses the network.

// Each module uses only those above it.
mod error;

mod url;

mod mirror;

mod versions;

mod logins;

mod http;

mod program;

mod registry;

mod index;

mod git;

mod fetcher;

pub use fetcher::{Fetcher, Tally};
pub use mirror::Mirror;
