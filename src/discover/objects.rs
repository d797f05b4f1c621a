//! Which documents are meant for a cluster, and which deploy others.

use crate::kube::{SnapshotHeader, kinds};
use crate::manifest::{Contents, Kind, Object};

/// API groups of files that configure a tool, and never reach a cluster.
const TOOL_GROUPS: &[&str] = &[
    "audit.k8s.io",
    "backstage.io",
    "builtin",
    "eksctl.io",
    "install.istio.io",
    "k3d.io",
    "kind.x-k8s.io",
    "kpt.dev",
    "kubeadm.k8s.io",
    "skaffold",
];

const DEPLOYERS: [Kind; 5] = [
    kinds::FLUX_KUSTOMIZATION,
    kinds::FLUX_HELM_RELEASE,
    kinds::FLUX_RESOURCE_SET,
    kinds::ARGO_APPLICATION,
    kinds::ARGO_APPLICATION_SET,
];

/// The objects of `contents` that are meant for a cluster.
pub fn cluster_objects(contents: &Contents) -> Vec<Object> {
    if is_snapshot(contents) {
        return Vec::new();
    }
    contents.objects.iter().filter(|object| !configures_a_tool(object)).cloned().collect()
}

pub fn configures_a_tool(object: &Object) -> bool {
    is_of_a_tools_kind(object) || object.annotation("config.kubernetes.io/local-config").raw() == Some("true")
}

pub fn is_of_a_tools_kind(object: &Object) -> bool {
    let group = object.group();
    TOOL_GROUPS.contains(&group)
        || TOOL_GROUPS.contains(&object.identity().api_version.as_str())
        || group.ends_with(".config.k8s.io")
        || (group.is_empty() && object.kind() == "Config")
        // The documents of a Talos machine.
        || (object.identity().api_version == "v1alpha1" && !object.at("metadata").is_set())
}

pub fn is_snapshot(contents: &Contents) -> bool {
    contents.objects.first().is_some_and(|first| first.is(SnapshotHeader::KIND))
}

/// Whether git-crypt has locked the file, as it has in any checkout that lacks the key.
pub fn is_encrypted(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\0GITCRYPT\0")
}

/// Whether it is a Flux or Argo CD object that deploys a folder or a chart, or generates objects.
pub fn is_deployer(object: &Object) -> bool {
    DEPLOYERS.iter().any(|kind| object.is(*kind))
}

/// Quicker than parsing. It errs towards yes.
pub fn may_hold_deployer(bytes: &[u8]) -> bool {
    let holds = |text: &str| memchr::memmem::find(bytes, text.as_bytes()).is_some();
    DEPLOYERS.iter().any(|kind| kind.groups.iter().any(|group| holds(group)) && holds(kind.name))
}
