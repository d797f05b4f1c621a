//! What happens to an object between `apply` and storage.

mod injector;
mod request;
mod sidecar;
mod stray;
mod webhook;

pub use injector::{Injector, Injectors, Need, Subject};
pub use request::Request;
pub use sidecar::{Cni, Sidecar};
pub use stray::{Holder, Site, Stray};
pub use webhook::{Verdict, Webhook};
