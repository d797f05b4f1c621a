//! Builds the graph of what is deployed: by whom, together with what, and to which cluster.

// Each module uses only those above it.
mod options;

mod mistake;

mod graph;

mod edit;

mod envsubst;

mod post_build;

mod source_ignore;

mod served;

mod clone;

mod plan;

mod group;

mod other_clusters;

mod charts;

mod object_index;

mod destinations;

mod generated;

mod outside;

mod flux;

mod argocd;

mod deployers;

mod clusters;

mod entry_points;

mod queue;

mod follow;

mod reachability;

mod record;

mod idle;

mod trials;
mod values_files;

mod build;

pub use build::build;
pub use deployers::is_repeat;
#[cfg(any(fuzzing, test))]
pub use envsubst::{Variable, substitute};
pub use graph::{Blame, Deployment, Failure, Graph, IdleEntry, Need, OwnChart, State};
pub use mistake::{Mistake, MistakeKind};
pub use options::{Options, Progress};
pub use trials::OtherVersion;
