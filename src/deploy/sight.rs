//! The objects that a deployer reads from its own cluster: its source, its variables and its values.

use std::path::{Path, PathBuf};

use foldhash::HashMap;

use crate::discover::names::is_candidate;
use crate::kube::kinds;
use crate::manifest::{Kind, Object};

pub const CLUSTER_SECRET: (&str, &str) = ("argocd.argoproj.io/secret-type", "cluster");

const READ: [Kind; 6] = [
    kinds::CONFIG_MAP,
    kinds::SECRET,
    kinds::FLUX_GIT_REPOSITORY,
    kinds::FLUX_OCI_REPOSITORY,
    kinds::FLUX_BUCKET,
    kinds::FLUX_INPUT_PROVIDER,
];
/// What a deployer reads of those.
const CONTENT: [&str; 5] = ["data", "stringData", "spec.url", "spec.ignore", "spec.defaultValues"];

/// Where in the graph something was found.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Site {
    /// The cluster that the entry point's folder stands for.
    pub cluster: Option<String>,
    /// The other cluster that a deployer on the way has sent it to.
    pub remote: Option<String>,
    /// The entry point's folder.
    pub folder: PathBuf,
}

impl Site {
    fn cluster_key(&self) -> [Option<String>; 2] {
        [self.cluster.clone(), self.remote.clone()]
    }

    /// `path` is a file, or the directory of a root.
    pub fn at(path: &Path, cluster: Option<String>) -> Self {
        Self {
            cluster,
            remote: None,
            folder: if is_candidate(path) { path.parent().unwrap_or(path) } else { path }.to_owned(),
        }
    }
}

/// From the least sure to the surest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// In a file that may or may not be applied.
    Written,
    /// In a root that is an entry point. It may yet be deployed with changes.
    Built,
    Deployed,
}

struct Seen {
    object: Object,
    folder: PathBuf,
    stage: Stage,
}

/// By cluster, kind, namespace and name. Those that are found by their labels have no name.
type Key = ([Option<String>; 2], &'static str, String, Option<String>);

/// All that has been built so far.
#[derive(Default)]
pub struct Sight(HashMap<Key, Vec<Seen>>);

/// What is in sight from one site.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub sight: &'a Sight,
    pub site: &'a Site,
    pub facts: &'a [Object],
}

pub fn is_cluster_secret(object: &Object) -> bool {
    object.is(kinds::SECRET)
        && object.at("metadata.labels").get(CLUSTER_SECRET.0).raw() == Some(CLUSTER_SECRET.1)
}

pub fn have_same_content(one: &Object, other: &Object) -> bool {
    let is_same = |path: &&str| one.at(path).same_value(other.at(path));
    one.is_same(other) || (CONTENT.iter().all(is_same) && (!is_cluster_secret(one) || is_same(&"metadata")))
}

impl Sight {
    pub fn holds(kind: Kind) -> bool {
        READ.contains(&kind)
    }

    /// `namespace` is for those that name none.
    pub fn add(&mut self, objects: &[Object], namespace: Option<&str>, site: &Site, stage: Stage) {
        for object in objects {
            let Some(kind) = READ.iter().find(|kind| object.is(**kind)) else { continue };
            let namespace = object.namespace().or(namespace).unwrap_or_default();
            let is_listed = is_cluster_secret(object) || object.is(kinds::FLUX_INPUT_PROVIDER);
            for name in object.name().map(Some).into_iter().chain(is_listed.then_some(None)) {
                let key = (site.cluster_key(), kind.name, namespace.to_owned(), name.map(str::to_owned));
                let seen = Seen { object: object.clone(), folder: site.folder.clone(), stage };
                self.0.entry(key).or_default().push(seen);
            }
        }
    }
}

impl<'a> View<'a> {
    /// Each with how surely it is the one that this site's cluster holds.
    fn seen(
        self,
        kind: Kind,
        namespace: Option<&str>,
        name: Option<&str>,
    ) -> impl Iterator<Item = ((bool, Stage), &'a Object)> + Clone {
        let key = (
            self.site.cluster_key(),
            kind.name,
            namespace.unwrap_or_default().to_owned(),
            name.map(str::to_owned),
        );
        self.sight.0.get(&key).into_iter().flatten().filter_map(move |seen| {
            let is_near = seen.folder == self.site.folder;
            let counts = is_near || seen.stage != Stage::Written || self.site.cluster.is_some();
            counts.then_some(((is_near, seen.stage), &seen.object))
        })
    }

    /// `None` also if there are rivals that differ.
    pub fn find(self, kind: Kind, name: &str, namespace: Option<&str>) -> Option<&'a Object> {
        let all = self.seen(kind, namespace, Some(name));
        let best = all.clone().map(|(rank, _)| rank).max()?;
        let mut rivals = all.filter(|(rank, _)| *rank == best).map(|(_, object)| object);
        let first = rivals.next()?;
        rivals.all(|other| have_same_content(first, other)).then_some(first)
    }

    /// Argo CD's cluster Secrets or the input providers of a namespace, by name. The facts count too.
    pub fn list(self, kind: Kind, namespace: Option<&str>) -> Vec<&'a Object> {
        let live = self.facts.iter().filter(|it| it.is(kind) && it.namespace() == namespace);
        let mut all: Vec<_> = self.seen(kind, namespace, None).map(|(rank, it)| (Some(rank), it)).collect();
        all.extend(live.map(|object| (None, object)));
        all.sort_by_key(|(rank, object)| (object.name(), std::cmp::Reverse(*rank)));
        all.dedup_by_key(|(_, object)| object.name());
        all.into_iter().map(|(_, object)| object).collect()
    }
}
