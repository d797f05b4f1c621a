//! Where cert-manager reads the Secrets that a ClusterIssuer names.

use super::{Cluster, Known, Surroundings};
use crate::kube::kinds;
use crate::kube::workload::Workload;
use crate::manifest::{Object, is_placeholder};

const FLAG: &str = "--cluster-resource-namespace";
/// The namespace that cert-manager's own manifests and manual use.
const USUAL: &str = "cert-manager";

/// The value of the controller's flag. `None` if there is no flag, and `Some(None)` if it means the pod's
/// own namespace, as in the chart, and that is omitted.
fn of_controller(deployment: &Object) -> Option<Option<&str>> {
    let pod = Workload::alone(deployment)?.pod;
    let mut words = pod.every_container().flat_map(|container| container.command_line());
    let value = words.find_map(|word| word.raw()?.strip_prefix(FLAG)?.strip_prefix('='))?;
    Some(if value == "$(POD_NAMESPACE)" { deployment.namespace() } else { Some(value) })
}

fn of_release(release: &Object) -> Option<&str> {
    let spec = release.at("spec");
    let stated = spec.at("values.clusterResourceNamespace").or(spec.get("targetNamespace"));
    stated.or(spec.at("destination.namespace")).raw().or(release.namespace())
}

/// The cluster resource namespace of each installation, or `None` if one is unknown.
pub(super) fn namespaces(cluster: &Cluster) -> Option<Known<Vec<String>>> {
    let layers = cluster.facts_and_input();
    let mut found: Vec<_> =
        layers.iter().flat_map(|it| it.of_kind(kinds::DEPLOYMENT)).filter_map(of_controller).collect();
    if found.is_empty() {
        let releases =
            [kinds::FLUX_HELM_RELEASE, kinds::ARGO_APPLICATION].map(|kind| cluster.input.named(kind, USUAL));
        found.extend(releases.into_iter().flatten().map(of_release));
    }
    if found.is_empty() {
        let doubt = format!("cert-manager's {FLAG} is {USUAL} (its Deployment in --facts would settle it)");
        return Some(Known { value: vec![USUAL.to_owned()], doubts: vec![doubt] });
    }
    let known = found.into_iter().map(|name| name.filter(|name| !is_placeholder(name)).map(str::to_owned));
    known.collect::<Option<_>>().map(Known::certain)
}

impl<'a> Surroundings<'a> {
    /// `None` if it is unknown, or if the input has several installations to choose from.
    pub fn cert_manager_namespace(&self) -> Option<Known<&'a str>> {
        let known = self.cluster.caches.cert_manager.get_or_init(|| namespaces(self.cluster)).as_ref()?;
        let first = known.value.first().filter(|first| known.value.iter().all(|other| other == *first))?;
        Some(Known { value: first, doubts: known.doubts.clone() })
    }
}
