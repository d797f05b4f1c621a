//! Objects, the bundles that they are applied in, and places inside them.

mod alternatives;
mod answer;
mod bundle;
mod field;
mod found;
mod index;
mod kind;
mod object;
mod place;
mod placeholder;
mod positions;
mod read;
mod route;
#[cfg(test)]
mod tests;
mod tool;

pub use alternatives::AppliedWith;
pub use answer::Answer;
pub use bundle::{Bundle, BundleKind, Home};
pub use field::Field;
pub use found::Found;
pub use kind::Kind;
pub use object::{Identity, Object, group_of};
pub use place::{Origin, Place};
pub use placeholder::{
    STAND_IN_NAMESPACE, STAND_IN_RELEASE, holds_marker, is_placeholder, is_random, random_placeholder,
    same_text,
};
pub use positions::Positions;
pub use read::{Contents, Flaw, FlawKind};
pub use route::{Route, Step};
pub use tool::Tool;
