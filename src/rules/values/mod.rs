//! Values that the schema allows, and that don't do what they seem to.

super::rules! {}
