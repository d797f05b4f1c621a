//! What happens to an object between `apply` and storage.

mod cni;
mod controller;
mod injector;
mod injectors;
mod native_values;
mod opt_in;
mod request;
mod sidecar;
mod stray;
mod switches;
mod token;
mod webhook;

pub use cni::Cni;
pub use controller::Mode;
pub use injector::{Injector, Need};
pub use injectors::Injectors;
pub use opt_in::Subject;
pub use request::Request;
pub use sidecar::{Choice, Sidecar};
pub use stray::{MetadataMap, MetadataOwner, Stray};
pub use webhook::{Webhook, WebhookCall};
