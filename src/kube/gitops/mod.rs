//! What Flux's and Argo CD's own objects name, wait for and allow.

mod order;
mod project;
mod references;

pub use order::{Cycle, Order};
pub use project::{Destination, Project};
pub use references::{Purpose, Reference, references};

/// The source that `flux bootstrap` makes for the repository itself.
pub const OWN_SOURCE: &str = "flux-system";
/// As a label or an annotation, `disabled` keeps Flux's variables out of an object.
pub const SUBSTITUTE: &str = "kustomize.toolkit.fluxcd.io/substitute";

/// Argo CD's name and address for the cluster that it runs in.
pub const LOCAL_CLUSTER: &str = "in-cluster";
pub const LOCAL_SERVER: &str = "https://kubernetes.default.svc";
/// The finalizer with which an Application takes its objects along.
pub const CASCADE: &str = "resources-finalizer.argocd.argoproj.io";
