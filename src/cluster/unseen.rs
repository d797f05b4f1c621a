//! Producers of objects that the input doesn't show: deployers that weren't rendered, and custom
//! resources whose operators we don't know.

use foldhash::{HashMap, HashSet};

use super::{Cluster, Surroundings};
use crate::kube::gitops::sources_of;
use crate::kube::kinds::TypeName;
use crate::kube::links::{Products, walk};
use crate::kube::near_miss::{runs_of_words, words_in};
use crate::kube::resources::is_built_in;
use crate::kube::{NamespaceSet, kinds};
use crate::manifest::{Bundle, ClusterKey, Kind, Object, is_placeholder};

const DEPLOYERS: [Kind; 7] = [
    kinds::FLUX_KUSTOMIZATION,
    kinds::FLUX_HELM_RELEASE,
    kinds::FLUX_RESOURCE_SET,
    kinds::ARGO_APPLICATION,
    kinds::ARGO_APPLICATION_SET,
    Kind::new("HelmChart", &["helm.cattle.io"]),
    Kind::new("Subscription", &["operators.coreos.com"]),
];

/// Custom resources that create no objects, or only those that `rules/producers.yaml` lists.
const KNOWN_PRODUCTS: [&str; 21] = [
    "*.external-secrets.io",
    "*cert-manager.io",
    "*.bitnami.com",
    "*.isindir.github.com",
    "*.onepassword.com",
    "*.toolkit.fluxcd.io",
    "App*.argoproj.io",
    "*.cilium.io",
    "*.istio.io",
    "*.traefik.*",
    "*.keda.sh",
    "*.postgresql.cnpg.io",
    "*.barmancloud.cnpg.io",
    "*.volsync.backube",
    "*.gateway.envoyproxy.io",
    "Route.route.openshift.io",
    "*Monitor.monitoring.coreos.com",
    "PrometheusRule.monitoring.coreos.com",
    "ScrapeConfig.monitoring.coreos.com",
    "GrafanaDa*.grafana.integreatly.org",
    "ResourceSet*.fluxcd.controlplane.io",
];

/// How much of the input was rendered.
#[derive(Default)]
pub struct Coverage {
    /// The deployers that were rendered completely.
    pub whole_deployers: HashSet<ClusterKey>,
    /// The deployers that fail on files of the input. Their objects are mostly in the input all the same.
    pub broken_deployers: HashSet<ClusterKey>,
    /// The names of the bundles that lack some objects.
    pub partial_bundles: HashSet<String>,
    /// The namespaces that those bundles have objects in.
    pub partial_namespaces: HashSet<String>,
    /// The names of the bundles that are a chart rendered with one environment's values. A
    /// deployer may add more values.
    pub environments: HashSet<String>,
    /// The objects that nothing deploys, and what operators would create from them.
    pub unlisted: Option<(Bundle, Products)>,
}

/// What is known of the objects that such producers create.
#[derive(Default)]
pub(super) struct Unseen {
    /// The namespaces that an unrendered deployer sends objects to.
    namespaces: NamespaceSet,
    /// The namespaces that get a folder and not a chart. A folder may hold the Namespace itself.
    applied_to: HashSet<String>,
    /// Whether an unrendered deployer may deploy anything anywhere, as a set or a folder with
    /// no target namespace may.
    has_folder: bool,
    /// Words that the unseen objects are likely named after, each with its namespaces.
    stems: HashMap<String, NamespaceSet>,
    /// The producers by name, each with its namespace (`None` is any) and its kind.
    names: HashMap<String, HashSet<(Option<String>, String)>>,
    /// The words in the producers' specs that may be names of objects, each with its namespaces.
    given: HashMap<String, NamespaceSet>,
}

impl Unseen {
    fn of(cluster: &Cluster) -> Self {
        let mut unseen = Self::default();
        for name in &cluster.coverage.partial_namespaces {
            unseen.namespaces.insert(Some(name));
        }
        let mut operates = HashMap::default();
        for object in cluster.facts_and_input().into_iter().flat_map(|layer| layer.objects()) {
            if is_unrendered_deployer(object, cluster) {
                unseen
                    .add_deployer(object, cluster.coverage.broken_deployers.contains(&object.cluster_key()));
            } else if *operates
                .entry((object.group(), object.kind()))
                .or_insert_with(|| may_make_objects(object))
            {
                let kind = object.kind().to_lowercase();
                unseen.add(
                    object,
                    object.known_namespace(),
                    object.name().into_iter().chain([kind.as_str()]),
                );
            }
        }
        for release in cluster.preinstalled.iter() {
            unseen.stems.entry(release.clone()).or_default().insert(None);
        }
        unseen
    }

    fn add_deployer(&mut self, deployer: &Object, is_broken: bool) {
        let spec = deployer.at("spec");
        let stated = spec.get("targetNamespace").or(spec.at("destination.namespace")).raw();
        let applies_a_folder = deployer.is(kinds::FLUX_KUSTOMIZATION) || deployer.group() == "argoproj.io";
        let namespace = stated.or(deployer.namespace().filter(|_| !applies_a_folder));
        let namespace = namespace.filter(|name| !is_placeholder(name) && !name.is_empty());
        let is_crds =
            deployer.name().is_some_and(|name| name.contains("crd") || name.contains("gateway-api"));
        if !is_crds {
            self.namespaces.insert(namespace);
        }
        if applies_a_folder && sources_of(deployer).iter().all(|source| !source.get("chart").is_set()) {
            self.applied_to.extend(namespace.map(str::to_owned));
        }
        self.has_folder |=
            !is_broken && namespace.is_none() && !is_crds && !deployer.is(kinds::ARGO_APPLICATION);
        let charts =
            sources_of(deployer).into_iter().flat_map(|it| [it.get("chart"), it.at("helm.releaseName")]);
        let names = [
            spec.get("releaseName"),
            spec.at("chart.spec.chart"),
            spec.at("chartRef.name"),
            spec.get("chart"),
        ];
        let names =
            charts.chain(names).filter_map(|field| field.raw()?.rsplit('/').next()).chain(deployer.name());
        // Objects may spell the name without its dashes, as `argocd-server` does for `argo-cd`.
        let stems = names.flat_map(|name| words_in(name).map(str::to_owned).chain([name.replace('-', "")]));
        self.add(deployer, namespace, stems.collect::<Vec<_>>().iter().map(String::as_str));
    }

    fn add<'s>(&mut self, producer: &Object, namespace: Option<&str>, stems: impl Iterator<Item = &'s str>) {
        let own = (namespace.map(str::to_owned), producer.kind().to_owned());
        self.names.entry(producer.name().unwrap_or_default().to_owned()).or_default().insert(own);
        for stem in stems {
            self.stems.entry(stem.to_owned()).or_default().insert(namespace);
        }
        let mut give = |name: &str| {
            self.given.entry(name.to_owned()).or_default().insert(namespace);
        };
        walk(producer.at("spec"), &mut |key, field| {
            let is_a_use = ["Ref", "Refs"].iter().any(|end| key.ends_with(end)) && !key.starts_with("write");
            if field.raw().is_none() && !is_a_use {
                field.get("name").raw().into_iter().for_each(&mut give);
                give(key);
            }
            // A string may hold a whole file of values, so every word in it counts.
            let text =
                field.raw().filter(|_| key != "name" && !key.starts_with("existing")).unwrap_or_default();
            let is_in_a_name = |letter: char| letter.is_ascii_alphanumeric() || "-.".contains(letter);
            text.split(|letter| !is_in_a_name(letter)).filter(|word| !word.is_empty()).for_each(&mut give);
        });
    }
}

/// A placeholder for `namespace` may be any.
fn may_reach(namespaces: Option<&NamespaceSet>, namespace: Option<&str>) -> bool {
    namespaces.is_some_and(|it| it.may_contain(namespace.filter(|name| !is_placeholder(name))))
}

fn may_make_objects(object: &Object) -> bool {
    let type_name = TypeName::of(object);
    object.is(kinds::GATEWAY) || (!is_built_in(object) && !type_name.is_among(&KNOWN_PRODUCTS))
}

fn is_unrendered_deployer(object: &Object, cluster: &Cluster) -> bool {
    DEPLOYERS.iter().any(|kind| object.is(*kind))
        && !cluster.coverage.whole_deployers.contains(&object.cluster_key())
}

/// Whether `object`'s spec may name other objects in ways that we don't know.
pub(super) fn may_use_objects(object: &Object, cluster: &Cluster) -> bool {
    is_unrendered_deployer(object, cluster) || may_make_objects(object)
}

impl Surroundings<'_> {
    fn unseen(&self) -> &Unseen {
        self.cluster.caches.unseen.get_or_init(|| Unseen::of(self.cluster))
    }

    /// Whether an unrendered deployer or an operator is likely to create `name`, as that resembles its
    /// own name or appears in its spec.
    pub(super) fn unseen_may_make(&self, name: &str, namespace: Option<&str>) -> bool {
        let unseen = self.unseen();
        self.is_in_producer_spec(name, namespace)
            || runs_of_words(name).any(|run| may_reach(unseen.stems.get(run), namespace))
    }

    pub(super) fn is_in_producer_spec(&self, name: &str, namespace: Option<&str>) -> bool {
        may_reach(self.unseen().given.get(name), namespace)
    }

    /// Whether `name` contains the whole name of a producer other than `except`.
    pub(super) fn other_producer_may_make(
        &self,
        name: &str,
        namespace: Option<&str>,
        except: &Object,
    ) -> bool {
        runs_of_words(name).any(|run| {
            let mut producers = self.unseen().names.get(run).into_iter().flatten();
            producers.any(|(home, kind)| {
                (Some(run), kind.as_str()) != (except.name(), except.kind())
                    && home.as_deref().zip(namespace).is_none_or(|(own, wanted)| own == wanted)
            })
        })
    }

    /// Whether an unrendered deployer or an operator is likely to create the namespace `name`. A chart
    /// that is installed into it doesn't count, as it needs the namespace first.
    pub(super) fn unseen_may_make_namespace(&self, name: &str) -> bool {
        let is_elsewhere = |namespaces: &NamespaceSet| namespaces.may_contain_other_than(name);
        let unseen = self.unseen();
        runs_of_words(name).filter_map(|run| unseen.stems.get(run)).any(is_elsewhere)
            || unseen.applied_to.contains(name)
    }

    /// Whether all that the input deploys to `namespace`, or with none to the cluster, was rendered.
    pub fn has_rendered_all_in(&self, namespace: Option<&str>) -> bool {
        !may_reach(Some(&self.unseen().namespaces), namespace) && !self.is_partial()
    }

    /// Whether all that the input deploys was rendered, but for charts and manifests of other projects.
    pub fn has_rendered_all_folders(&self) -> bool {
        !self.unseen().has_folder
    }

    /// Whether the bundle lacks objects, such as those of a dependency that wasn't fetched.
    pub fn is_partial(&self) -> bool {
        self.cluster.coverage.partial_bundles.contains(&self.bundle.name)
    }

    pub fn is_unrendered_release(&self, object: &Object) -> bool {
        object.is(kinds::FLUX_HELM_RELEASE) && is_unrendered_deployer(object, self.cluster)
    }
}
