//! Tests of the binary, as a user runs it.
#![expect(clippy::disallowed_methods, reason = "tests look at their own files")]
#![cfg_attr(not(unix), allow(dead_code, reason = "some helpers serve only the tests that need Unix"))]

#[path = "../support/mod.rs"]
mod support;

#[cfg(unix)]
#[path = "../support/oracle.rs"]
mod oracle;

#[cfg(unix)]
#[path = "../support/hosts/mod.rs"]
mod hosts;

// What the tests of this program share. Some of it serves only those that need Unix.
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod fetched;
#[cfg(unix)]
mod fetching;
mod gates;
mod git;
mod manifests;
#[cfg(unix)]
mod programs;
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
#[cfg(unix)]
mod cache;
mod cases;
mod command_line;
mod crd_validation;
#[cfg(unix)]
mod fetch;
#[cfg(unix)]
mod fetch_cache;
#[cfg(unix)]
mod fetch_failures;
#[cfg(unix)]
mod fetch_trust;
mod fix_property;
#[cfg(unix)]
mod fixes;
#[cfg(unix)]
mod fixes_in_overlays;
mod formats;
#[cfg(unix)]
mod gitops;
#[cfg(unix)]
mod guides;
mod hardening;
#[cfg(unix)]
mod helm;
#[cfg(unix)]
mod injectors;
#[cfg(unix)]
mod interrupts;
#[cfg(unix)]
mod kustomize;
#[cfg(unix)]
mod kustomize_property;
#[cfg(unix)]
mod language_server;
mod large_objects;
mod leaks;
mod live_previous;
mod measured;
mod new_only_property;
mod overwriting;
mod policy_library;
mod policy_names;
#[cfg(unix)]
mod pre_commit;
mod pruning;
mod quotas;
#[cfg(unix)]
mod render;
#[cfg(unix)]
mod saved_files;
#[cfg(unix)]
mod snapshot;
mod summary;
#[cfg(unix)]
mod untrusted;
