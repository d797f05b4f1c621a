//! A network plugin's own kinds of policy, and an administrator's. We can't read them.

use crate::kube::workload::Workload;
use crate::kube::{NamespaceSet, kinds};
use crate::manifest::Object;

/// The namespaced kinds of Calico, Antrea and Cilium. Any other is taken as cluster-wide, even with a
/// namespace: Kustomize gives one to every kind that it doesn't know.
const NAMESPACED: [&str; 2] = ["NetworkPolicy", "CiliumNetworkPolicy"];

/// The namespaces that such policies act in.
pub struct ForeignPolicies(NamespaceSet);

impl ForeignPolicies {
    pub fn among<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Self {
        let is_foreign =
            |object: &&Object| object.kind().ends_with("NetworkPolicy") && !object.is(kinds::NETWORK_POLICY);
        let mut namespaces = NamespaceSet::default();
        for policy in objects.into_iter().filter(is_foreign) {
            namespaces.insert(policy.known_namespace().filter(|_| NAMESPACED.contains(&policy.kind())));
        }
        Self(namespaces)
    }

    pub fn may_select(&self, workload: &Workload) -> bool {
        self.0.may_contain(workload.object.known_namespace())
    }
}
