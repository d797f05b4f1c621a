//! Tests of the binary, as a user runs it.

#[path = "../support/mod.rs"]
mod support;

mod architecture;
mod cases;
mod command_line;
mod history;
mod manifests;
mod measured;
