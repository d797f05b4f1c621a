//! Tests of the binary, as a user runs it.

#[path = "../support/mod.rs"]
mod support;

mod cases;
