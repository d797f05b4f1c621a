//! How a deploy tool updates objects, in which order it applies them, and what it waits for.

mod argo;
mod flux;
mod helm;
mod hook;
mod infer;
mod last_applied;
mod merge_key;
mod method;
mod plan;
mod prerequisite;
mod prune;
mod record;
mod release;

pub use argo::overrides_claim_health;
pub use hook::Hook;
pub use last_applied::{ANNOTATIONS_LIMIT, oversized_annotations};
pub use merge_key::{Fault, MergedList, Mismerge};
pub use plan::{Basis, Plan, Wait};
pub use prune::Pruning;
pub use record::last_apply_wrote;
pub use release::Release;

use crate::manifest::Object;

/// Whether it is a hook that runs only once the release is gone, or never, or `also` on these events.
pub fn runs_apart(object: &Object, also: &[&str]) -> bool {
    let is_apart = |event: &str| {
        ["post-delete", "PostDelete", "Skip"].iter().chain(also).any(|it| event.starts_with(it))
    };
    let events = object.annotation(argo::HOOK).or(object.annotation(helm::HOOK)).raw();
    events.is_some_and(|events| events.split(',').map(str::trim).all(is_apart))
}

/// Whether the tool deletes or replaces the live object, so that nothing of it survives.
pub fn is_replaced(object: &Object) -> bool {
    let sync_options = object.annotation("argocd.argoproj.io/sync-options").raw().unwrap_or_default();
    sync_options.split(',').any(|option| option.trim() == "Replace=true") || has_hook_annotation(object)
}

pub fn has_hook_annotation(object: &Object) -> bool {
    object.annotation(helm::HOOK).is_set() || object.annotation(argo::HOOK).is_set()
}
