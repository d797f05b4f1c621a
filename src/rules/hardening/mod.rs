//! Advice that a team may opt in to. Nothing here breaks.

super::rules! {}
