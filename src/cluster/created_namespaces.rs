//! Which namespaces the input sends objects to, and which of them something creates.

use foldhash::{HashMap, HashSet};

use super::{Cluster, Surroundings};
use crate::kube::kinds;
use crate::kube::near_miss::is_typo;
use crate::manifest::{Field, Object, is_placeholder};
use crate::text::wildcard_match;

/// Namespaces that a cluster, its platform or its deploy tool comes with.
const COME_WITH_THE_CLUSTER: [&str; 9] = [
    "default",
    "kube-*",
    "flux-system",
    "argocd",
    "openshift*",
    "gke-*",
    "cattle-*",
    "fleet-*",
    "gatekeeper-system",
];

/// A repository that creates this percentage of the namespaces it uses is taken to mean to create all.
const NEARLY_ALL: usize = 80;

pub(super) struct Namespaces {
    made: HashSet<String>,
    /// The files that send objects to each namespace.
    files: HashMap<String, HashSet<usize>>,
    makes_nearly_all: bool,
}

/// The field that names the target namespace of a HelmRelease, an Application or a k3s HelmChart, and
/// whether the deployer creates that namespace.
pub fn destination(deployer: &Object) -> Option<(Field<'_>, bool)> {
    let spec = deployer.at("spec");
    let may_be_on = |switch: Field| switch.or_default(Field::bool, false) != Some(false);
    if deployer.is(kinds::ARGO_APPLICATION) {
        let options = spec.at("syncPolicy.syncOptions");
        let creates = options.items().any(|it| it.text().is_none_or(|it| it == "CreateNamespace=true"));
        Some((spec.at("destination.namespace"), creates))
    } else if deployer.is(kinds::FLUX_HELM_RELEASE) {
        Some((spec.get("targetNamespace"), may_be_on(spec.at("install.createNamespace"))))
    } else {
        (deployer.group() == "helm.cattle.io")
            .then(|| (spec.get("targetNamespace"), may_be_on(spec.get("createNamespace"))))
    }
}

impl Namespaces {
    fn of(cluster: &Cluster) -> Self {
        let (mut made, mut files) = (HashSet::default(), HashMap::<String, HashSet<_>>::default());
        for object in cluster.facts_and_input().into_iter().flat_map(|layer| layer.objects()) {
            let is_one = object.is(kinds::NAMESPACE) || object.is(kinds::OPENSHIFT_PROJECT);
            let created =
                destination(object).filter(|(_, creates)| *creates).and_then(|(field, _)| field.raw());
            made.extend(object.name().filter(|_| is_one).or(created).map(str::to_owned));
        }
        made.extend(cluster.facts.objects().iter().filter_map(Object::namespace).map(str::to_owned));
        for object in cluster.input.objects() {
            if let Some(name) = object.known_namespace().filter(|name| !comes_with_the_cluster(name)) {
                files.entry(name.to_owned()).or_default().insert(object.file_key());
            }
        }
        let created = files.keys().filter(|name| made.contains(*name)).count();
        Self { makes_nearly_all: created * 100 >= files.len() * NEARLY_ALL && created > 0, made, files }
    }
}

fn comes_with_the_cluster(name: &str) -> bool {
    COME_WITH_THE_CLUSTER.iter().any(|pattern| wildcard_match(pattern, name))
}

/// Evidence that the use of a namespace which nothing creates is a mistake.
pub enum NamespaceSign<'a> {
    NotInSnapshot,
    Misspelt(&'a str),
    /// The repository creates the other namespaces that it uses.
    CreatesTheOthers,
}

impl<'a> Surroundings<'a> {
    fn namespaces(&self) -> &'a Namespaces {
        self.cluster.caches.namespaces.get_or_init(|| Namespaces::of(self.cluster))
    }

    /// Whether the input or the facts have this namespace, or anything in it.
    pub fn knows_namespace(&self, name: &str) -> bool {
        let namespaces = self.namespaces();
        namespaces.made.contains(name) || namespaces.files.contains_key(name) || comes_with_the_cluster(name)
    }

    pub fn may_have_namespace(&self, name: &str) -> bool {
        is_placeholder(name)
            || self.namespaces().made.contains(name)
            || comes_with_the_cluster(name)
            || self.may_be_named_by_a_variable(kinds::NAMESPACE, name, None)
            || self.unseen_may_make_namespace(name)
    }

    /// The evidence that `name`, which nothing is known to create, is a mistake. The strongest is first.
    pub fn signs_against_namespace(&self, name: &str) -> Vec<NamespaceSign<'a>> {
        let namespaces = self.namespaces();
        let is_rare =
            namespaces.files.get(name).is_none_or(|files| files.len() < super::absence::MANY_REFERRERS);
        let near = namespaces.made.iter().filter(|made| is_typo(name, made)).min().filter(|_| is_rare);
        let is_input_complete = self.bundle.deployed_by.is_some()
            && self.has_rendered_all_folders()
            && namespaces.makes_nearly_all;
        let signs = [
            self.lists_all(kinds::NAMESPACE).then_some(NamespaceSign::NotInSnapshot),
            near.map(|near| NamespaceSign::Misspelt(near)),
            is_input_complete.then_some(NamespaceSign::CreatesTheOthers),
        ];
        signs.into_iter().flatten().collect()
    }
}
