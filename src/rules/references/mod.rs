//! Objects that the cluster accepts, and that miss each other in silence.

super::rules! {}
