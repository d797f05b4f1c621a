//! What is known of a cluster: from facts, from the config, and from the input itself.

mod access;
mod admission_policy;
mod allowance;
mod ambient;
mod binding;
mod budgets;
mod definitions;
mod injection;
mod monitoring;
mod namespace;
mod network_policy;
mod nodes;
mod operators;
mod platform;
mod pod_security;
mod pods;
mod provision;
mod rewriting;
mod room;
mod routing;
mod scc;
mod scc_grants;
mod storage;
mod webhooks;

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

pub use ambient::same_ambient_facts;
pub use binding::Binding;
pub use injection::OrdinarySidecar;
pub use nodes::Nodes;
pub use room::Room;

use self::access::Access;
use self::allowance::Allowances;
use self::definitions::Definitions;
use self::network_policy::AllPolicies;
use self::operators::PodMakers;

use crate::config::{ClusterConfig, Config};
use crate::kube::Version;
use crate::kube::admission::{Injectors, Webhook};
use crate::kube::links::Products;
use crate::kube::monitor::LabelledServices;
use crate::kube::network_policy::Policies;
use crate::kube::policy::Policy;
use crate::kube::rbac::NameSet;
use crate::kube::routing::ReferenceGrants;
use crate::kube::storage::Storage;
use crate::kube::workload::Workload;
use crate::kube::{SnapshotHeader, kinds};
use crate::manifest::{Bundle, Field, Found, Kind, Object};

/// A fact, and the conditions under which it holds.
#[derive(Clone)]
pub struct Known<T> {
    pub value: T,
    pub doubts: Vec<String>,
}

impl<T> Known<T> {
    fn certain(value: T) -> Self {
        Self { value, doubts: Vec::new() }
    }

    /// For what was merely found in another bundle.
    fn from_elsewhere(value: T, object: &Object, what: &str) -> Self {
        let file = object.written_at().source.name();
        let doubt = format!("{what} in {file} belongs to the same cluster (--facts would settle it)");
        Self { value, doubts: vec![doubt] }
    }
}

/// One cluster, shared by all the bundles that go to it.
pub struct Cluster<'a> {
    config: &'a Config,
    settings: Option<&'a ClusterConfig>,
    /// The same settings in the config's text.
    quote: Option<Field<'a>>,
    facts: Bundle,
    snapshots: Vec<SnapshotHeader>,
    /// Every object of the input that goes to this cluster.
    input: Bundle,
    /// The objects of `--policy` and of the config's `policies`.
    pub policy_files: Bundle,
    /// Those of the policy files, and of the facts.
    admission_policies: OnceLock<[Vec<Policy>; 2]>,
    /// What the command line, the config or a snapshot says.
    pub version: Option<Version>,
    /// The CRDs of the facts, and of the input.
    definitions: OnceLock<[Definitions; 2]>,
    /// By the name of the injector.
    installations: OnceLock<HashMap<String, injection::Installation>>,
    /// Those of the facts, and of the input.
    allowances: OnceLock<[Allowances; 2]>,
    has_mutating_policy: OnceLock<bool>,
    policies: OnceLock<AllPolicies>,
    products: OnceLock<Products>,
    scc_grants: OnceLock<NameSet>,
    access: OnceLock<Access>,
    reference_grants: OnceLock<ReferenceGrants>,
    labelled_services: OnceLock<LabelledServices>,
    stated_nodes: OnceLock<Option<Nodes>>,
    nodes_in_input: OnceLock<Option<Nodes>>,
    /// That of the facts, and of the input.
    storage: OnceLock<[Storage; 2]>,
    budgeted: OnceLock<budgets::Budgeted>,
    pods: OnceLock<crate::kube::LabelledObjects>,
    pod_makers: OnceLock<PodMakers>,
    has_openshift_objects: OnceLock<bool>,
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
            admission_policies: OnceLock::new(),
            version: None,
            definitions: OnceLock::new(),
            installations: OnceLock::new(),
            allowances: OnceLock::new(),
            has_mutating_policy: OnceLock::new(),
            policies: OnceLock::new(),
            scc_grants: OnceLock::new(),
            products: OnceLock::new(),
            access: OnceLock::new(),
            reference_grants: OnceLock::new(),
            labelled_services: OnceLock::new(),
            stated_nodes: OnceLock::new(),
            nodes_in_input: OnceLock::new(),
            storage: OnceLock::new(),
            budgeted: OnceLock::new(),
            pods: OnceLock::new(),
            pod_makers: OnceLock::new(),
            has_openshift_objects: OnceLock::new(),
        }
    }

    pub fn settings(&self) -> Option<&'a ClusterConfig> {
        self.settings
    }

    pub fn name(&self) -> Option<&'a str> {
        self.settings?.name.as_deref()
    }
}

/// A cluster as one bundle meets it: the bundle's own objects are facts too.
pub struct Surroundings<'a> {
    cluster: &'a Cluster<'a>,
    bundle: &'a Bundle,
    definitions: OnceLock<Definitions>,
    allowances: OnceLock<Allowances>,
    admission_policies: OnceLock<Vec<Policy>>,
    rooms: Mutex<HashMap<String, Option<Room<'a>>>>,
    own_nodes: OnceLock<Option<Nodes>>,
    own_policies: OnceLock<Policies>,
    own_storage: OnceLock<Storage>,
    mutating_webhooks: OnceLock<Vec<Known<Webhook<'a>>>>,
}

impl<'a> Surroundings<'a> {
    pub fn new(cluster: &'a Cluster<'a>, bundle: &'a Bundle) -> Self {
        Self {
            cluster,
            bundle,
            definitions: OnceLock::new(),
            allowances: OnceLock::new(),
            admission_policies: OnceLock::new(),
            rooms: Mutex::default(),
            own_nodes: OnceLock::new(),
            own_policies: OnceLock::new(),
            own_storage: OnceLock::new(),
            mutating_webhooks: OnceLock::new(),
        }
    }

    /// `None` where nothing states it.
    pub fn version(&self) -> Option<Version> {
        self.cluster.version
    }

    /// Whether the config sets the option `strict` of `rule`.
    pub fn is_strict(&self, rule: &str) -> bool {
        self.cluster
            .config
            .settings
            .rules
            .get(rule)
            .is_some_and(|setting| setting.options.strict.unwrap_or(false))
    }

    pub fn injectors(&self) -> Injectors<'a> {
        Injectors(&self.cluster.config.settings.injectors)
    }

    /// Whether there are facts or settings, so that what they lack of `kind` is likely absent.
    pub fn describes(&self, kind: Kind) -> bool {
        let Cluster { settings, facts, snapshots, .. } = self.cluster;
        if snapshots.is_empty() {
            return settings.is_some() || !facts.objects().is_empty();
        }
        snapshots.iter().any(|snapshot| snapshot.has_all(kind)) || facts.of_kind(kind).next().is_some()
    }

    /// Whether the facts show `object` to be in the cluster already.
    pub fn already_has(&self, object: &Object) -> bool {
        self.cluster.facts.definitions_of(object).next().is_some()
    }

    /// The reclaim policies that held for the claims of the old bundle `old`.
    pub fn reclaiming(&self, old: &'a Bundle) -> crate::kube::reclaim::Reclaiming<'a> {
        crate::kube::reclaim::Reclaiming::of(&[&self.cluster.facts, old, &self.cluster.input])
    }

    /// Whether the text of any file of the facts or the input passes `test`.
    pub fn any_file(&self, test: fn(&str) -> bool) -> bool {
        let layers = [&self.cluster.facts, &self.cluster.input];
        let mut files =
            layers.into_iter().flat_map(|layer| layer.objects().chunk_by(Object::shares_file_with));
        files.any(|file| test(file[0].source().text()))
    }

    /// Whether anything in the input may be the object that `referrer` means by `name`.
    pub fn input_may_provide(&self, kind: Kind, name: &str, referrer: &Object) -> bool {
        !matches!(self.cluster.input.resolve(kind, name, referrer), Found::Nothing)
    }

    pub fn service_account(&self, workload: &Workload) -> Option<&'a Object> {
        let name = workload.account().name()?;
        let within = |bundle: &'a Bundle| bundle.resolve(kinds::SERVICE_ACCOUNT, name, workload.object);
        within(self.bundle).or_else(|| within(&self.cluster.facts)).one()
    }

    /// Definitions of a cluster-wide object: the bundle's and the live one, which an apply
    /// merges, or else an unrivalled one from elsewhere in the input.
    fn definitions(&self, kinds: &[Kind], name: &str, near: &Object) -> Known<Vec<&'a Object>> {
        let named = |bundle: &'a Bundle| kinds.iter().flat_map(move |kind| bundle.named(*kind, name));
        let own = Found::among(named(self.bundle).filter(|object| object.shares_file_with(near)))
            .or_else(|| Found::among(named(self.bundle)));
        match (own, Found::among(named(&self.cluster.facts))) {
            (Found::Unsure, _) => Known::certain(Vec::new()),
            (Found::Nothing, Found::Nothing) => match Found::among(named(&self.cluster.input)).one() {
                Some(object) => {
                    Known::from_elsewhere(vec![object], object, &format!("the {}", object.kind()))
                }
                None => Known::certain(Vec::new()),
            },
            (own, live) => Known::certain(own.one().into_iter().chain(live.one()).collect()),
        }
    }
}
