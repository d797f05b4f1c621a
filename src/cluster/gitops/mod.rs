//! The Flux and Argo CD objects of one cluster, taken together.

mod crd_provider;
mod targets;

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

pub use crd_provider::CrdProvider;

use self::crd_provider::{Release, releases_of};
use super::Surroundings;
use super::absence::MANY_REFERRERS;
use crate::kube::apply;
use crate::kube::gitops::{Cycle, Order, Purpose, Reference, references};
use crate::kube::{config_data, kinds};
use crate::manifest::{Bundle, BundleKind, Kind, Object};
use crate::memo::Memo;

pub struct GitOps {
    pub order: Order,
    /// By the [`Object::key`] of the deployer at which each starts.
    pub cycles: HashMap<usize, Cycle>,
    /// The names of the variables that any Kustomization substitutes.
    pub variables: HashSet<String>,
    /// The Kustomizations and ResourceSets that deploy objects which we haven't seen.
    pub unseen: Vec<Object>,
    /// Every word of the patches of the Kustomizations.
    pub patched: HashSet<String>,
    releases: Vec<Release>,
    /// How many deployers name each object, by its kind and name.
    mentions: HashMap<(Kind, String), usize>,
    providers: Memo<(String, String), Option<Arc<CrdProvider>>>,
    near_misses: Memo<(Kind, String, String), Option<Object>>,
}

impl GitOps {
    pub fn has_many_referrers(&self, reference: &Reference) -> bool {
        self.mentions
            .get(&(reference.kind, reference.name.to_owned()))
            .is_some_and(|count| *count >= MANY_REFERRERS)
    }

    fn of(bundles: &[&Bundle], input: &Bundle) -> Self {
        let order = Order::of(bundles);
        let mut variables = HashSet::default();
        for deployer in input.of_kind(kinds::FLUX_KUSTOMIZATION) {
            variables
                .extend(deployer.at("spec.postBuild.substitute").entries().map(|(name, _)| name.to_owned()));
        }
        let named = input
            .of_kind(kinds::FLUX_KUSTOMIZATION)
            .flat_map(references)
            .filter(|it| it.purpose == Purpose::Variables);
        for (kind, name) in named.map(|it| (it.kind, it.name)).collect::<HashSet<_>>() {
            variables.extend(input.named(kind, name).flat_map(config_data::keys).map(str::to_owned));
        }
        let patches = input.of_kind(kinds::FLUX_KUSTOMIZATION).flat_map(|it| it.at("spec.patches").items());
        let patches: HashSet<_> = patches.filter_map(|it| it.get("patch").raw()).collect();
        let patched = patches
            .iter()
            .flat_map(|text| text.split(|it: char| !it.is_alphanumeric()))
            .map(str::to_owned)
            .collect();
        let mut mentions = HashMap::default();
        for reference in [kinds::FLUX_KUSTOMIZATION, kinds::FLUX_HELM_RELEASE]
            .into_iter()
            .flat_map(|kind| input.of_kind(kind))
            .flat_map(references)
        {
            *mentions.entry((reference.kind, reference.name.to_owned())).or_default() += 1;
        }
        let rendered = bundles.iter().filter(|bundle| bundle.kind != BundleKind::Unrendered);
        let rendered: HashSet<_> =
            rendered.filter_map(|it| it.deployed_by.as_ref()).map(Object::cluster_key).collect();
        let is_unseen =
            |it: &Object| !rendered.contains(&it.cluster_key()) || it.at("spec.inputsFrom").is_set();
        let appliers =
            input.of_kind(kinds::FLUX_KUSTOMIZATION).chain(input.of_kind(kinds::FLUX_RESOURCE_SET));
        Self {
            cycles: order
                .cycles()
                .into_iter()
                .map(|cycle| (cycle.steps[0].0.object().key(), cycle))
                .collect(),
            order,
            variables,
            patched,
            mentions,
            unseen: appliers.filter(|it| is_unseen(it)).cloned().collect(),
            releases: bundles.iter().flat_map(|bundle| releases_of(bundle, input)).collect(),
            providers: Memo::default(),
            near_misses: Memo::default(),
        }
    }
}

impl<'a> Surroundings<'a> {
    /// Those of the cluster's `bundles` that install a chart with a known webhook.
    pub fn webhook_installers<'b>(&self, bundles: &[&'b Bundle]) -> Vec<&'b Bundle> {
        let installs_one = |at: &usize| !apply::Release::all_of(bundles[*at]).is_empty();
        let find = || (0..bundles.len()).filter(installs_one).collect();
        self.cluster.caches.webhook_installers.get_or_init(find).iter().map(|at| bundles[*at]).collect()
    }

    /// `bundles` are all of the cluster's.
    pub fn gitops(&self, bundles: &[&Bundle]) -> &'a GitOps {
        self.cluster.caches.gitops.get_or_init(|| GitOps::of(bundles, &self.cluster.input))
    }
}
