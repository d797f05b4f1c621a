//! What Flux's and Argo CD's own objects name, wait for and allow.

mod build_option;
mod order;
mod project;
mod references;

pub use build_option::{BuildOption, installs_argo, is_argo_settings};
pub use order::{Cycle, Order};
pub use project::{Destination, Project};
pub use references::{Purpose, Reference, references};

use super::kinds;
use crate::manifest::{Field, Object};

/// As an annotation, `disabled` pauses a ResourceSet, or leaves one of its objects out.
pub const OPERATOR_RECONCILE: &str = "fluxcd.controlplane.io/reconcile";
/// The source that `flux bootstrap` makes for the repository itself.
pub const OWN_SOURCE: &str = "flux-system";
/// As a label or an annotation, `disabled` keeps Flux's variables out of an object.
pub const SUBSTITUTE: &str = "kustomize.toolkit.fluxcd.io/substitute";

/// Argo CD's name and address for the cluster that it runs in.
pub const LOCAL_CLUSTER: &str = "in-cluster";
pub const LOCAL_SERVER: &str = "https://kubernetes.default.svc";
/// The label of the Secrets that give Argo CD its repositories and clusters.
pub const SECRET_TYPE: &str = "argocd.argoproj.io/secret-type";
/// The finalizer that makes deleting an Application delete its objects too.
pub const CASCADE: &str = "resources-finalizer.argocd.argoproj.io";

/// Any other revision may hold other files than the ones that are being checked.
pub fn is_main_branch(revision: &str) -> bool {
    matches!(revision.trim_start_matches("refs/heads/"), "" | "HEAD" | "main" | "master")
}

pub fn sources_of(application: &Object) -> Vec<Field<'_>> {
    let several: Vec<_> = application.at("spec.sources").items().collect();
    let one = application.at("spec.sourceHydrator.drySource").or(application.at("spec.source"));
    if several.is_empty() { Vec::from_iter(one.is_set().then_some(one)) } else { several }
}

/// Whether `deployer` applies changes by itself: it is not suspended, and needs no manual sync.
pub fn syncs_automatically(deployer: &Object) -> bool {
    let automated = deployer.at("spec.syncPolicy.automated");
    let is_manual = deployer.is(kinds::ARGO_APPLICATION)
        && (!automated.is_set() || automated.get("enabled").bool() == Some(false));
    !is_manual && !is_suspended(deployer)
}

pub fn is_suspended(deployer: &Object) -> bool {
    deployer.at("spec.suspend").bool() == Some(true)
        || deployer.annotation(OPERATOR_RECONCILE).raw() == Some("disabled")
}

/// Whether every git source and git generator of an Application or a set follows the main branch.
pub fn is_all_on_main(deployer: &Object) -> bool {
    fn generators_are(holder: Field) -> bool {
        holder.get("generators").items().all(|it| {
            it.at("git.revision").raw().is_none_or(is_main_branch)
                && generators_are(it.get("matrix").or(it.get("merge")))
        })
    }
    let mut of_git = sources_of(deployer).into_iter().filter(|source| !source.get("chart").is_set());
    of_git.all(|source| source.get("targetRevision").raw().is_none_or(is_main_branch))
        && generators_are(deployer.at("spec"))
}
