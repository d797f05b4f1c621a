//! How an object of either version is referred to.

/// An old bundle's position, and an object's position in it.
pub type Slot = (usize, usize);

/// A new bundle's position, and the key of an object in it.
pub type NewKey = (usize, usize);
