//! A network plugin's own kinds of policy, and an administrator's. We can't read them.

use foldhash::HashSet;

use crate::kube::kinds;
use crate::kube::workload::Workload;
use crate::manifest::Object;

/// The namespaced kinds of Calico, Antrea and Cilium. Any other is taken as cluster-wide, even with a
/// namespace: Kustomize gives one to every kind that it doesn't know.
const NAMESPACED: [&str; 2] = ["NetworkPolicy", "CiliumNetworkPolicy"];

/// The namespaces that such policies act in.
pub struct ForeignPolicies(HashSet<Option<String>>);

impl ForeignPolicies {
    pub fn among<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Self {
        let is_foreign =
            |object: &&Object| object.kind().ends_with("NetworkPolicy") && !object.is(kinds::NETWORK_POLICY);
        let reach = |policy: &Object| {
            policy.known_namespace().filter(|_| NAMESPACED.contains(&policy.kind())).map(str::to_owned)
        };
        Self(objects.into_iter().filter(is_foreign).map(reach).collect())
    }

    pub fn may_select(&self, workload: &Workload) -> bool {
        match workload.object.known_namespace() {
            Some(name) => self.0.contains(&None) || self.0.contains(&Some(name.to_owned())),
            None => !self.0.is_empty(),
        }
    }
}
