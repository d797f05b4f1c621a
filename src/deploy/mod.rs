//! Builds the graph of what is deployed: by whom, together with what, and to which cluster.

// Each module uses only those above it.
mod options;

mod graph;

mod plan;

mod group;

mod charts;

mod destinations;

mod flux;

mod argocd;

mod deployers;

mod clusters;

mod follow;

mod reach;

mod record;

mod idle;

mod build;

pub use build::build;
pub use deployers::is_repeat;
pub use graph::{Blame, Deployment, Failure, Graph, IdleEntry, Need, State};
pub use options::{Options, Progress};
