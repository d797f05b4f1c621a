//! What is worked out at most once, and only if a rule asks for it.

use std::sync::{Mutex, OnceLock};

use foldhash::HashMap;

use super::access::Access;
use super::allowance::Allowances;
use super::budgets::Budgeted;
use super::crds::Crds;
use super::injection::Installation;
use super::network_policy::AllPolicies;
use super::operators::PodMakers;
use super::{Known, Nodes, Room};
use crate::kube::LabelledObjects;
use crate::kube::admission::Webhook;
use crate::kube::links::Products;
use crate::kube::monitor::LabelledServices;
use crate::kube::network_policy::Policies;
use crate::kube::rbac::NameSet;
use crate::kube::routing::ReferenceGrants;
use crate::kube::storage::Storage;

/// Of the facts and the whole input. A pair holds one for each, in that order.
#[derive(Default)]
pub(super) struct ClusterCaches {
    pub access: OnceLock<Access>,
    pub allowances: OnceLock<[Allowances; 2]>,
    pub budgeted: OnceLock<Budgeted>,
    pub crds: OnceLock<[Crds; 2]>,
    pub has_mutating_policy: OnceLock<bool>,
    pub has_openshift_objects: OnceLock<bool>,
    /// By the name of the injector.
    pub installations: OnceLock<HashMap<String, Installation>>,
    pub labelled_services: OnceLock<LabelledServices>,
    pub network_policies: OnceLock<AllPolicies>,
    pub nodes_in_input: OnceLock<Option<Nodes>>,
    pub pod_makers: OnceLock<PodMakers>,
    pub pods: OnceLock<LabelledObjects>,
    pub products: OnceLock<Products>,
    pub reference_grants: OnceLock<ReferenceGrants>,
    pub scc_grants: OnceLock<NameSet>,
    pub stated_nodes: OnceLock<Option<Nodes>>,
    pub storage: OnceLock<[Storage; 2]>,
}

/// Of one bundle.
#[derive(Default)]
pub(super) struct BundleCaches<'a> {
    pub allowances: OnceLock<Allowances>,
    pub crds: OnceLock<Crds>,
    pub mutating_webhooks: OnceLock<Vec<Known<Webhook<'a>>>>,
    pub network_policies: OnceLock<Policies>,
    pub nodes: OnceLock<Option<Nodes>>,
    /// By all that a count of nodes depends on.
    pub rooms: Mutex<HashMap<String, Option<Room<'a>>>>,
    pub storage: OnceLock<Storage>,
}
