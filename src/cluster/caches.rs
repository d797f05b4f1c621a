//! Values that are computed on first use, and then kept.

use std::sync::{Arc, OnceLock};

use foldhash::{HashMap, HashSet};

use super::access::Access;
use super::allowance::Allowances;
use super::budgets::Budgeted;
use super::crds::Crds;
use super::created_namespaces::Namespaces;
use super::injection::Installation;
use super::network_policy::AllPolicies;
use super::operators::OperatorPods;
use super::policy_lookup::ByResource;
use super::unseen::Unseen;
use super::{GitOps, Known, Nodes, Room};
use crate::kube::admission::Webhook;
use crate::kube::features::Feature;
use crate::kube::links::Products;
use crate::kube::near_miss::NearNames;
use crate::kube::network_policy::Policies;
use crate::kube::rbac::NameSet;
use crate::kube::routing::ReferenceGrants;
use crate::kube::storage::Storage;
use crate::kube::{LabelledObjects, Selector};
use crate::manifest::{Kind, Object, Positions};
use crate::memo::Memo;

type NameAndNamespace = (String, Option<String>);

/// Derived from the facts and the whole input. A two-item array holds the facts' value, then the input's.
#[derive(Default)]
pub(super) struct ClusterCaches {
    pub access: OnceLock<Access>,
    pub allowances: OnceLock<[Allowances; 2]>,
    pub budgeted: OnceLock<Budgeted>,
    /// For the policy files, the facts and the input, in that order.
    pub by_resource: OnceLock<[ByResource; 3]>,
    pub cert_manager: OnceLock<Option<Known<Vec<String>>>>,
    pub crds: OnceLock<[Crds; 2]>,
    pub default_storage_classes: OnceLock<Vec<Object>>,
    /// By their host, or under `None` where that is unknown.
    pub destination_rules: OnceLock<HashMap<Option<String>, Vec<Object>>>,
    pub gitops: OnceLock<GitOps>,
    pub has_mutating_policy: OnceLock<bool>,
    pub has_openshift_objects: OnceLock<bool>,
    /// By the name of the injector.
    pub installations: OnceLock<HashMap<String, Installation>>,
    pub labelled_services: OnceLock<LabelledObjects>,
    pub namespaces: OnceLock<Namespaces>,
    pub near_names: OnceLock<NearNames>,
    pub network_policies: OnceLock<AllPolicies>,
    pub nodes_in_input: OnceLock<Option<Nodes>>,
    pub open_gates: OnceLock<HashSet<Feature>>,
    pub operator_pods: OnceLock<OperatorPods>,
    pub pods: OnceLock<LabelledObjects>,
    pub products: OnceLock<Products>,
    pub reference_grants: OnceLock<ReferenceGrants>,
    pub scc_grants: OnceLock<NameSet>,
    pub stated_nodes: OnceLock<Option<Nodes>>,
    pub storage: OnceLock<[Storage; 2]>,
    pub unseen: OnceLock<Unseen>,
    /// For each kind, the objects whose names hold a variable.
    pub names_with_variables: Memo<Kind, Arc<Vec<NameAndNamespace>>>,
    pub webhook_configurations: OnceLock<Vec<Object>>,
    /// Positions among the cluster's bundles.
    pub webhook_installers: OnceLock<Vec<usize>>,
}

/// Derived from one bundle.
#[derive(Default)]
pub(super) struct BundleCaches<'a> {
    pub allowances: OnceLock<Allowances>,
    pub by_resource: OnceLock<ByResource>,
    pub crds: OnceLock<Crds>,
    pub default_classes: Memo<Kind, Vec<&'a Object>>,
    /// Whether the live ConfigMap or Secret has keys that the bundle's lacks, by the [`Object::key`] of both.
    pub has_more_live: Memo<(usize, usize), bool>,
    /// Whether a ConfigMap's data contains a number, by its [`Object::key`] and the number.
    pub mentions_number: Memo<(usize, i64), bool>,
    pub mutating_webhooks: OnceLock<Vec<Known<Webhook<'a>>>>,
    pub near_names: OnceLock<NearNames>,
    pub network_policies: OnceLock<Policies>,
    pub nodes: OnceLock<Option<Nodes>>,
    /// How many consecutive objects of a list the bundle defines, by the list and the starting offset.
    pub own_runs: Memo<(Positions, usize), usize>,
    /// The key spells out everything that the count of eligible nodes depends on.
    pub rooms: Memo<String, Option<Room<'a>>>,
    /// By a selector and its namespace.
    pub selects_elsewhere: Memo<(Selector, Option<String>), bool>,
    pub storage: OnceLock<Storage>,
}
