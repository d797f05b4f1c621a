//! What a selector or a name that leads nowhere was evidently meant for.

mod names;
mod pods;

pub use names::{NameMiss, NearNames};
pub use pods::{Evidence, NearMiss, NearMisses};
