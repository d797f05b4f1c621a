//! What happens to an object between `apply` and storage.

mod injector;
mod webhook;

pub use injector::{Injector, Injectors, Need, Subject};
pub use webhook::{Request, Verdict, Webhook};
