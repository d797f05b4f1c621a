//! How a deploy tool updates objects, in which order it applies them, and what it waits for.

mod argo;
mod flux;
mod helm;
mod hook;
mod infer;
mod kubectl;
mod last_applied;
mod merge_key;
mod method;
mod plan;
mod prerequisite;
mod prune;
mod record;
mod release;

pub use argo::overrides_claim_health;
pub use helm::{crd_policy, is_in_crds_folder};
pub use hook::{Hook, has_helm_hook, has_hook_annotation, runs_apart};
pub use kubectl::namespace_flag;
pub use last_applied::{ANNOTATIONS_LIMIT, oversized_annotations};
pub use merge_key::{Fault, MergedList, Mismerge};
pub use method::is_left_alone_by_flux;
pub use plan::{Basis, Plan, Wait};
pub use prune::{Pruning, is_kept_by_flux};
pub use record::last_apply_wrote;
pub use release::{Release, chart_seems_to_serve};
