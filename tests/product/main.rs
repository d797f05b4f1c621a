//! Tests of the binary, as a user runs it.

#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod action;
mod adopting;
mod architecture;
#[cfg(unix)]
mod bad_input;
#[cfg(unix)]
mod builds;
mod cases;
#[cfg(unix)]
mod changes;
mod command_line;
mod crd_validation;
mod fix_property;
#[cfg(unix)]
mod fixes;
mod formats;
#[cfg(unix)]
mod gitops;
mod hardening;
#[cfg(unix)]
mod helm;
mod history;
#[cfg(unix)]
mod kustomize;
mod live_previous;
mod manifests;
mod measured;
mod policy_library;
mod policy_names;
#[cfg(unix)]
mod pre_commit;
#[cfg(unix)]
mod programs;
mod pruning;
mod random_values;
#[cfg(unix)]
mod repository;
#[cfg(unix)]
mod saved_files;
#[cfg(unix)]
mod server;
#[cfg(unix)]
mod snapshot;
#[cfg(unix)]
mod traps;
