//! What happens to an object between `apply` and storage.

mod injector;
mod injectors;
mod request;
mod sidecar;
mod stray;
mod switches;
mod token;
mod webhook;

pub use injector::{Injector, Need, Subject};
pub use injectors::Injectors;
pub use request::Request;
pub use sidecar::{Cni, Sidecar};
pub use stray::{Holder, Site, Stray};
pub use webhook::{Verdict, Webhook};
