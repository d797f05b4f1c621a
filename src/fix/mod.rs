//! Edits that keep every other byte, and the checks that they pass before anything is written.

mod confirm;
mod edit;
mod encoding;
mod entry;
mod offer;
mod outputs;
mod rounds;
mod spell;
mod verify;

pub use offer::offer;
pub use rounds::{Checks, Edited, Fixed, Rewrite, fix_all};
