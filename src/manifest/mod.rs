//! Objects, the bundles that they are applied in, and places inside them.

mod alternatives;
mod answer;
mod bundle;
mod field;
mod found;
mod grafting;
mod index;
mod kind;
mod object;
mod place;
mod placeholder;
mod positions;
mod read;
mod route;
mod sketch;
pub mod stand_in;
#[cfg(test)]
mod tests;
mod tool;

pub use alternatives::AppliedWith;
pub use answer::Answer;
pub use bundle::{Bundle, BundleKind, Home, Standing};
pub use field::Field;
pub use found::Found;
pub use grafting::{CopiedNode, ObjectEditor};
pub use kind::Kind;
pub use object::{ClusterKey, Identity, Object, group_of};
pub use place::{Origin, Place};
pub use placeholder::{
    has_variable, holds_marker, holds_random, is_placeholder, is_random, random_placeholder, same_text,
    without_variables,
};
pub use positions::Positions;
pub use read::{Contents, Flaw, FlawKind};
pub use route::{Route, Step};
pub use sketch::Sketch;
pub use tool::Tool;
