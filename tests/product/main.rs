//! Tests of the binary, as a user runs it.

#[path = "../support/mod.rs"]
mod support;

// What the tests of this program share. Some of it serves only those that need Unix.
mod gates;
mod git;
mod manifests;
#[cfg(unix)]
mod programs;
#[cfg_attr(not(unix), allow(dead_code))]
mod repository;
#[cfg(unix)]
mod server;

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
mod expectations;
mod fix_property;
#[cfg(unix)]
mod fixes;
#[cfg(unix)]
mod fixes_in_overlays;
mod formats;
#[cfg(unix)]
mod gitops;
mod hardening;
#[cfg(unix)]
mod helm;
mod history;
#[cfg(unix)]
mod injectors;
#[cfg(unix)]
mod interrupts;
#[cfg(unix)]
mod kustomize;
mod leaks;
mod live_previous;
mod measured;
mod overwriting;
mod policy_library;
mod policy_names;
#[cfg(unix)]
mod pre_commit;
mod pruning;
mod quotas;
mod random_values;
#[cfg(unix)]
mod saved_files;
#[cfg(unix)]
mod snapshot;
#[cfg(unix)]
mod traps;
#[cfg(unix)]
mod untrusted;
