//! Finds what a Kubernetes manifest will break in a cluster.
//!
//! The product is the `kubehazard` command; [`run`] is that command.
#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests look at their own files"))]

// Data flows one way: each module uses only those above it.
mod text;

mod dictionary;

mod memo;

mod glob;

mod go_template;

mod interrupt;

mod yaml;

mod source;

mod secrets;

mod manifest;

mod vfs;

mod finding;

mod kube;

mod schema;

mod config;

mod discover;

mod remote;

mod render;

mod fetch;

mod deploy;

mod change;

mod diff;

mod cluster;

mod rules;

mod engine;

mod fix;

mod report;

mod workspace;

mod lsp;

mod cli;

// Tests compile it too, so that it keeps up with the rest.
#[cfg(any(fuzzing, test))]
pub use cli::fuzzing;
pub use cli::run;
