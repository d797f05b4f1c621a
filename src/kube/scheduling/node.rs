//! A node, as the scheduler sees it.

use k8s_openapi::api::core::v1::Taint;

use super::taints;
use crate::kube::{Labels, Quantity};
use crate::manifest::{Field, Object, Place};

pub const HOSTNAME: &str = "kubernetes.io/hostname";
pub const ZONE: &str = "topology.kubernetes.io/zone";
pub const ROLE_PREFIX: &str = "node-role.kubernetes.io/";
/// The label and the taint of a control-plane node, and what both were called before.
pub const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";
pub const MASTER: &str = "node-role.kubernetes.io/master";

/// Every kubelet sets these, so a description that leaves them out doesn't deny them.
const KUBELET_LABELS: &[&str] =
    &["kubernetes.io/os", "kubernetes.io/arch", "beta.kubernetes.io/os", "beta.kubernetes.io/arch"];

/// Labels of managed pools and autoscalers, whose nodes come and go.
const POOL_LABELS: &[&str] = &[
    "agentpool",
    "alpha.eksctl.io/nodegroup-name",
    "cloud.google.com/gke-nodepool",
    "doks.digitalocean.com/node-pool",
    "eks.amazonaws.com/compute-type",
    "eks.amazonaws.com/nodegroup",
    "hcloud/node-group",
    "k8s.scaleway.com/pool-name",
    "karpenter.sh/nodepool",
    "karpenter.sh/provisioner-name",
    "kops.k8s.io/instancegroup",
    "kubernetes.azure.com/agentpool",
    "lke.linode.com/pool-id",
    "worker.gardener.cloud/pool",
];

#[derive(Clone)]
pub struct Node {
    /// A placeholder for a node that is only counted, not named.
    pub name: String,
    pub labels: Labels,
    pub taints: Vec<Taint>,
    /// Only what is stated: an unstated capacity never rules a node out.
    pub allocatable: Vec<(String, Quantity)>,
    /// Whether more nodes like it may appear.
    pub may_multiply: bool,
    pub place: Place,
}

impl Node {
    pub fn new(name: String, mut labels: Labels, taints: Vec<Taint>, place: Place) -> Self {
        labels.set_default(HOSTNAME, &name);
        labels.may_also_have(KUBELET_LABELS);
        Self { name, labels, taints, allocatable: Vec::new(), may_multiply: false, place }
    }

    pub fn of(object: &Object) -> Option<Self> {
        let labels = Labels::of(object.at("metadata.labels"));
        let mut taints: Vec<Taint> =
            object.at("spec.taints").items().filter_map(Field::deserialize).collect();
        if object.at("spec.unschedulable").bool() == Some(true) {
            taints.insert(0, taints::cordon());
        }
        let may_multiply = labels.keys().any(|key| POOL_LABELS.contains(&key));
        let allocatable = object.at("status.allocatable").entries();
        let amounts = allocatable.chain(object.at("status.capacity").entries());
        let amounts = amounts.filter_map(|(name, field)| Some((name.to_owned(), Quantity::of(field)?)));
        Some(Self {
            allocatable: amounts.collect(),
            may_multiply,
            ..Self::new(object.name()?.to_owned(), labels, taints, object.at("metadata.name").place())
        })
    }

    pub fn offers(&self, resource: &str) -> Option<Quantity> {
        self.allocatable.iter().find(|(name, _)| name == resource).map(|(_, amount)| *amount)
    }
}
