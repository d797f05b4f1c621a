//! What is known of a cluster: from facts, from the config, and from the input itself.

mod absence;
mod access;
mod admission_policy;
mod allowance;
mod budgets;
mod caches;
mod cert_manager;
mod crd_age;
mod crds;
mod created_namespaces;
mod eligibility;
mod elsewhere;
mod gates;
mod gitops;
mod injection;
mod known;
mod lookup;
mod monitoring;
mod mutation;
mod namespace;
mod network_policy;
mod node_ports;
mod nodes;
mod operators;
mod platform;
mod pod_security;
mod pods;
mod policy_lookup;
mod ports;
mod provision;
mod resources;
mod room;
mod routing;
mod scc;
mod scc_grants;
mod storage;
mod storage_class;
mod unseen;

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

pub use absence::Sign;
pub use crd_age::is_ahead_of;
pub use created_namespaces::{NamespaceSign, destination};
pub use gitops::{CrdProvider, GitOps};
pub use injection::OrdinarySidecar;
pub use known::Known;
pub use nodes::Nodes;
pub use policy_lookup::PolicyLookup;
pub use room::Room;
pub use storage_class::Binding;
pub use unseen::Coverage;

use self::caches::{BundleCaches, ClusterCaches};
use crate::config::{ClusterConfig, Config};
use crate::kube::admission::Injectors;
use crate::kube::policy::Policies;
use crate::kube::{SnapshotHeader, Version};
use crate::manifest::{Bundle, Field, Object};

/// One cluster, shared by all the bundles that go to it.
pub struct Cluster<'a> {
    config: &'a Config,
    settings: Option<&'a ClusterConfig>,
    /// `settings` as they are written in the config, for findings to point at.
    quote: Option<Field<'a>>,
    facts: Bundle,
    snapshots: Vec<SnapshotHeader>,
    /// Every object of the input that goes to this cluster.
    input: Bundle,
    /// The objects of `--policy` and of the config's `policies`.
    pub policy_files: Bundle,
    /// Whether `policy_files` come from an enforced config, in which case no other policies count.
    pub is_enforced: bool,
    admission_policies: OnceLock<admission_policy::Shared>,
    /// The Kubernetes version that the command line, the config or a snapshot states.
    pub version: Option<Version>,
    /// The charts and releases that are installed before any deployer runs.
    pub preinstalled: Arc<BTreeSet<String>>,
    pub coverage: Arc<Coverage>,
    caches: ClusterCaches,
}

impl<'a> Cluster<'a> {
    /// `position` is its place among the config's clusters, if it has one.
    pub fn new(
        config: &'a Config,
        position: Option<usize>,
        mut facts: Vec<Object>,
        input: Vec<Object>,
    ) -> Self {
        let snapshots = SnapshotHeader::among(&facts).collect();
        facts.retain(|object| !object.is(SnapshotHeader::KIND));
        Self {
            config,
            settings: position.and_then(|position| config.settings.clusters.get(position)),
            quote: position.and_then(|position| config.item("clusters", position)),
            facts: Bundle::index(facts),
            snapshots,
            input: Bundle::index(input),
            policy_files: Bundle::index(Vec::new()),
            is_enforced: false,
            admission_policies: OnceLock::new(),
            version: None,
            preinstalled: Arc::default(),
            coverage: Arc::default(),
            caches: ClusterCaches::default(),
        }
    }

    pub fn settings(&self) -> Option<&'a ClusterConfig> {
        self.settings
    }

    pub fn name(&self) -> Option<&'a str> {
        self.settings?.name.as_deref()
    }

    fn facts_and_input(&self) -> [&Bundle; 2] {
        [&self.facts, &self.input]
    }
}

/// A cluster as seen from one bundle, whose own objects count as facts too.
pub struct Surroundings<'a> {
    cluster: &'a Cluster<'a>,
    bundle: &'a Bundle,
    /// Whether the bundle's objects already hold all that MutatingAdmissionPolicies do to them.
    pub is_after_mutation: bool,
    admission_policies: OnceLock<Policies>,
    caches: BundleCaches<'a>,
}

impl<'a> Surroundings<'a> {
    pub fn new(cluster: &'a Cluster<'a>, bundle: &'a Bundle) -> Self {
        Self {
            cluster,
            bundle,
            is_after_mutation: false,
            admission_policies: OnceLock::new(),
            caches: BundleCaches::default(),
        }
    }

    pub fn is_enforced(&self) -> bool {
        self.cluster.is_enforced
    }

    /// `None` where nothing states it.
    pub fn version(&self) -> Option<Version> {
        self.cluster.version
    }

    /// The stated version, or else the newest known.
    pub fn likely_version(&self) -> Version {
        self.version().unwrap_or(Version::NEWEST)
    }

    /// Whether the config sets the option `strict` of `rule`.
    pub fn is_strict(&self, rule: &str) -> bool {
        let mut entries = self.cluster.config.rules.iter().filter(|entry| entry.name == rule);
        entries.find_map(|entry| entry.setting.options.strict).unwrap_or(false)
    }

    pub fn injectors(&self) -> Injectors<'a> {
        Injectors(&self.cluster.config.settings.injectors)
    }
}
