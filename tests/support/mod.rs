//! What the test programs share: scratch folders, the binary, and the case format.

pub mod case;
pub mod policies;
pub mod sandbox;
