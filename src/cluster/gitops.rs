//! The Flux and Argo CD objects of one cluster, taken together.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::absence::MANY_REFERRERS;
use super::{Sign, Surroundings};
use crate::kube::apply::{chart_seems_to_serve, crd_policy};
use crate::kube::gitops::{Cycle, OWN_SOURCE, Order, Purpose, Reference, references};
use crate::kube::links::Link;
use crate::kube::near_miss::{NameMiss, is_one_word_off, resembles};
use crate::kube::{config_data, kinds};
use crate::manifest::{Bundle, BundleKind, Field, Kind, Object};
use crate::memo::Memo;

/// The largest edit distance that counts as a typo. It is small, as distinct Flux objects
/// often have similar names.
const MOST_TYPOS: usize = 2;

/// This chart is installed before any deployer runs, since the deployers' own pods need a network.
const NETWORK_PLUGIN: &str = "cilium";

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

/// A HelmRelease or an Application, with the name of its chart and its own deployer.
struct Release {
    object: Object,
    chart: String,
    parent: Option<Object>,
}

/// The release that brings a CRD.
pub struct CrdProvider {
    pub release: Object,
    /// What deploys the release.
    pub parent: Object,
    /// Whether the release's chart was rendered, and holds the CRD.
    pub is_certain: bool,
}

impl GitOps {
    pub fn is_agreed(&self, reference: &Reference) -> bool {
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

fn releases_of(bundle: &Bundle, input: &Bundle) -> Vec<Release> {
    let release = |object: &Object, chart: Option<&str>| {
        let chart = chart.unwrap_or_default().rsplit('/').next().unwrap_or_default().to_owned();
        Release { object: object.clone(), chart, parent: bundle.deployed_by.clone() }
    };
    let of_flux = bundle.of_kind(kinds::FLUX_HELM_RELEASE).map(|object| {
        let source = references(object).into_iter().find(|it| it.kind == kinds::FLUX_OCI_REPOSITORY);
        let source = source.and_then(|it| input.named_in(it.kind, it.name, it.namespace).next());
        release(object, object.at("spec.chart.spec.chart").raw().or_else(|| source?.at("spec.url").raw()))
    });
    let of_argo = bundle.of_kind(kinds::ARGO_APPLICATION).flat_map(|object| {
        let sources = object.at("spec.sources").items().chain([object.at("spec.source")]);
        sources.filter(|it| it.is_set()).map(move |source| release(object, source.get("chart").raw()))
    });
    of_flux.chain(of_argo).collect()
}

/// Whether `values` set to false a key with "crd" in its name, or `enabled`, `install` or `create`
/// directly under such a key.
fn turns_crds_off(values: Field, is_under_one: bool) -> bool {
    values.entries().any(|(key, field)| {
        let is_one = key.to_ascii_lowercase().contains("crd") && !key.starts_with("skip");
        let is_a_switch = is_one || (is_under_one && matches!(key, "enabled" | "install" | "create"));
        (is_a_switch && field.bool() == Some(false)) || turns_crds_off(field, is_one)
    })
}

impl<'a> Surroundings<'a> {
    /// `bundles` are all of the cluster's.
    pub fn gitops(&self, bundles: &[&Bundle]) -> &'a GitOps {
        self.cluster.caches.gitops.get_or_init(|| GitOps::of(bundles, &self.cluster.input))
    }

    /// The one release that the CRD of `object` comes from. `None` if the cluster may get it otherwise.
    pub fn crd_provider(&self, object: &Object, bundles: &[&Bundle]) -> Option<Arc<CrdProvider>> {
        let gitops = self.gitops(bundles);
        gitops.providers.get((object.group().to_owned(), object.kind().to_owned()), || {
            let facts = &self.cluster.facts;
            if facts.crd_for(kinds::CRD, object).is_some() || object.group().contains("fluxcd") {
                return None;
            }
            let holders: Vec<_> =
                bundles.iter().filter(|it| it.crd_for(kinds::CRD, object).is_some()).collect();
            let is_provider = |release: &&Release| match &holders[..] {
                [] => chart_seems_to_serve(release.chart.trim_end_matches("-crds"), object.group()),
                [holder] => {
                    holder.kind == BundleKind::Helm
                        && holder.deployed_by.as_ref().is_some_and(|it| it.has_identity_of(&release.object))
                }
                _ => false,
            };
            let [release] = gitops.releases.iter().filter(is_provider).collect::<Vec<_>>()[..] else {
                return None;
            };
            let own = &release.object;
            let names = [Some(&*release.chart), own.name()].into_iter().flatten();
            let may_bring_it = |other: &Object| {
                let text = [other.name(), other.at("spec.path").raw(), other.at("spec.sourceRef.name").raw()];
                text.into_iter().flatten().any(|it| it.contains("crd") || it.contains(&release.chart))
            };
            if names
                .into_iter()
                .any(|name| name == NETWORK_PLUGIN || self.cluster.preinstalled.contains(name))
                || gitops.unseen.iter().any(may_bring_it)
            {
                return None;
            }
            let is_off = turns_crds_off(own.at("spec"), false)
                || (own.is(kinds::FLUX_HELM_RELEASE) && crd_policy(own, "install") == Some("Skip"));
            let provider = CrdProvider {
                release: own.clone(),
                parent: release.parent.clone()?,
                is_certain: !holders.is_empty(),
            };
            (provider.is_certain || !is_off).then(|| Arc::new(provider))
        })
    }

    /// Whether the input or the facts may hold what `reference` names, or something makes it.
    pub fn may_have(&self, reference: &Reference) -> bool {
        let Reference { kind, name, namespace, .. } = *reference;
        self.cluster
            .facts_and_input()
            .iter()
            .any(|layer| layer.named_in(kind, name, namespace).next().is_some())
            || (reference.purpose == Purpose::Source && name == OWN_SOURCE && namespace == Some(OWN_SOURCE))
            || if kinds::is_of_flux(kind) {
                self.may_be_named_by_a_variable(kind, name, namespace)
            } else {
                self.may_produce_for(reference.entry.object(), kind, name, namespace)
            }
    }

    /// The one object of the input that `reference` names.
    pub fn named_by(&self, reference: &Reference) -> Option<&'a Object> {
        self.cluster.input.resolve_in(reference.kind, reference.name, reference.namespace).one()
    }

    /// An object of the same name in another namespace, or else one in the right namespace
    /// whose name is a typo away.
    pub fn near_miss_of(&self, reference: &Reference, gitops: &GitOps) -> Option<Object> {
        let (Reference { kind, name, namespace, .. }, input) = (*reference, &self.cluster.input);
        gitops.near_misses.get((kind, name.to_owned(), namespace?.to_owned()), || {
            let without_digits = |text: &str| text.replace(|it: char| it.is_ascii_digit(), "");
            let most = MOST_TYPOS.min(name.len() / 4);
            let is_near = |other: &str| {
                other.len().abs_diff(name.len()) <= most
                    && strsim::osa_distance(name, other) <= most
                    && without_digits(name) != without_digits(other)
            };
            let beside = || {
                input.of_kind(kind).find(|it| it.namespace() == namespace && it.name().is_some_and(is_near))
            };
            input.named(kind, name).next().or_else(beside).cloned()
        })
    }

    /// The ConfigMap or Secret, or its producer, that a `valuesFrom` or `substituteFrom`
    /// entry was likely meant to name.
    pub fn idle_data_for(&self, reference: &Reference) -> Option<Object> {
        let link = Link::to_data(reference.kind, reference.entry.get("name"))?;
        self.signs_of_a_mistake(&link).into_iter().find_map(|sign| match sign {
            Sign::Near(candidate, NameMiss::Misspelt | NameMiss::Resembles) => {
                Some(candidate.object().clone())
            }
            _ => None,
        })
    }

    /// Whether a snapshot has every object of `kind`.
    pub fn lists_all(&self, kind: Kind) -> bool {
        self.cluster.snapshots.iter().any(|snapshot| snapshot.has_all(kind))
    }

    /// Whether the input would define the Flux object that `reference` names, if that existed at all.
    pub fn sees_all_like(&self, reference: &Reference, gitops: &GitOps) -> bool {
        let (Reference { kind, name, namespace, .. }, input) = (*reference, &self.cluster.input);
        // An unrendered deployer is unlikely to create the object if it installs another project (its
        // source is pinned to a release, or it holds only CRDs), or if it is broken, since its files are
        // then in the input anyway.
        let may_bring_it = |unseen: &Object| {
            let own = unseen.name().unwrap_or_default();
            let source = references(unseen).into_iter().find(|it| it.purpose == Purpose::Source);
            let source = source.and_then(|it| self.named_by(&it)).map(|it| it.at("spec.ref"));
            let is_at_a_release =
                |text: &str| text.contains('.') && text.contains(|it: char| it.is_ascii_digit());
            let is_pinned = source
                .is_some_and(|it| it.get("tag").or(it.get("semver")).raw().is_some_and(is_at_a_release));
            let is_broken = self.cluster.coverage.broken_deployers.contains(&unseen.cluster_key());
            let is_limited = own.contains("crd") || is_pinned || is_broken;
            let target = unseen.at("spec.targetNamespace").text();
            (!is_limited || resembles(own, name)) && target.is_none_or(|target| Some(target) == namespace)
        };
        let creates_namespace = input.named(kinds::NAMESPACE, namespace.unwrap_or_default()).next().is_some();
        // The source that the repository itself comes from is often made by whatever installs Flux.
        let may_be_the_first_source = matches!(kind.name, "GitRepository" | "OCIRepository")
            && reference.entry.object().is(kinds::FLUX_KUSTOMIZATION);
        let has_others = input
            .of_kind(kind)
            .any(|other| creates_namespace || (other.namespace() == namespace && !may_be_the_first_source));
        self.bundle.deployed_by.is_some() && has_others && !gitops.unseen.iter().any(may_bring_it)
    }

    /// The object in the same namespace whose name is the reference's with words added or left out. With
    /// `may_differ`, one changed word counts too.
    pub fn resembling(&self, reference: &Reference, may_differ: bool) -> Option<&'a Object> {
        let own = reference.entry.object();
        let beside =
            self.cluster.input.of_kind(reference.kind).filter(|it| it.namespace() == reference.namespace);
        let alike = beside.filter(|it| {
            !it.has_identity_of(own)
                && it.name().is_some_and(|name| {
                    resembles(name, reference.name) || (may_differ && is_one_word_off(name, reference.name))
                })
        });
        alike.min_by_key(|it| strsim::osa_distance(it.name().unwrap_or_default(), reference.name))
    }

    /// Whether `object` is namespaced according to its CRD. `None` if we have no CRD for it.
    pub fn is_namespaced_by_crd(&self, object: &Object) -> Option<bool> {
        let crd =
            self.cluster.facts_and_input().into_iter().find_map(|layer| layer.crd_for(kinds::CRD, object))?;
        Some(crd.at("spec.scope").text()? == "Namespaced")
    }
}
