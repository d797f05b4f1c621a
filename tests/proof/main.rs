//! Rules' claims, put to a real API server, scheduler and controller manager.
//! docs/proof.md says how to run these, and docs/contributing/writing-proofs.md how to add one.
#![cfg(unix)]
#![expect(clippy::disallowed_methods, reason = "tests look at their own files")]

#[path = "../support/mod.rs"]
mod support;

mod argocd;
mod cases;
mod cel;
mod cost;
mod defaults;
mod dry_run;
mod fixes;
mod generated;
mod generator;
mod install;
mod live_previous;
mod mutants;
mod mutating_policies;
mod mutation;
mod observe;
mod plane;
mod pod_security;
mod policies;
mod restarts;
mod sequels;
mod snapshot;
mod trial;
mod type_check;
mod verdict;
mod versions;
