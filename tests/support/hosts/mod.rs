//! Servers on loopback, to fetch from and to comment on.

mod charts;
#[cfg(target_os = "linux")]
pub mod github;
mod registry;
mod web;

pub use charts::{archive, sha256};
pub use registry::Registry;
pub use web::{Answer, Web};

use base64::Engine;

/// The one login that each of them takes.
pub const USER: &str = "reader";
pub const PASSWORD: &str = "hunter2";

/// As Docker's config and the `Authorization` header hold a login.
pub fn encoded(password: &str) -> String {
    base64::engine::general_purpose::STANDARD.encode(format!("{USER}:{password}"))
}
