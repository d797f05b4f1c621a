//! The objects that a deployer reads from its own cluster: its source, its variables and its values.

use std::path::{Path, PathBuf};

use foldhash::HashMap;

use crate::discover::names::is_candidate;
use crate::kube::gitops::{OWN_SOURCE, SECRET_TYPE};
use crate::kube::kinds;
use crate::manifest::{Kind, Object};
use crate::memo::Memo;
use crate::text;

const READ: [Kind; 8] = [
    kinds::FLUX_HELM_REPOSITORY,
    kinds::FLUX_HELM_CHART,
    kinds::CONFIG_MAP,
    kinds::SECRET,
    kinds::FLUX_GIT_REPOSITORY,
    kinds::FLUX_OCI_REPOSITORY,
    kinds::FLUX_BUCKET,
    kinds::FLUX_INPUT_PROVIDER,
];
/// The fields of those objects that a deployer reads.
const CONTENT: [&str; 6] =
    ["spec.sparseCheckout", "data", "stringData", "spec.url", "spec.ignore", "spec.defaultValues"];

/// The entry point and the cluster through which an object was reached.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Provenance {
    /// The cluster that the entry point's folder stands for.
    pub cluster: Option<String>,
    /// The other cluster that a deployer on the way has sent it to.
    pub remote: Option<String>,
    /// The entry point's folder.
    pub folder: PathBuf,
    /// The entry point, or its folder if that is one cluster's.
    pub lineage: PathBuf,
}

impl Provenance {
    fn cluster_key(&self) -> [Option<String>; 2] {
        [self.cluster.clone(), self.remote.clone()]
    }

    /// `path` is a file, or the directory of a root.
    pub fn at(path: &Path, cluster: Option<String>) -> Self {
        let folder = if is_candidate(path) { path.parent().unwrap_or(path) } else { path };
        let is_shared = cluster.is_some() && !folder.ends_with("clusters");
        Self {
            cluster,
            remote: None,
            folder: folder.to_owned(),
            lineage: if is_shared { folder } else { path }.to_owned(),
        }
    }
}

/// How certain it is that an object reaches the cluster as we see it, least certain first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// In a file that may or may not be applied.
    Written,
    /// In a root that is an entry point. It may yet be deployed with changes.
    Built,
    Deployed,
}

struct Entry {
    object: Object,
    folder: PathBuf,
    stage: Stage,
}

/// By cluster, kind, namespace and name. Those that are found by their labels have no name.
type Key = ([Option<String>; 2], &'static str, String, Option<String>);

/// The objects that deployers may read, from all that has been built so far.
#[derive(Default)]
pub struct ObjectIndex {
    seen: HashMap<Key, Vec<Entry>>,
    /// By [`Object::key`].
    contents: Memo<usize, String>,
}

/// The objects that a deployer of one provenance can read.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub index: &'a ObjectIndex,
    pub provenance: &'a Provenance,
    pub facts: &'a [Object],
}

/// Whether it is the Secret of an Argo CD cluster, or an object from which an operator makes one.
pub fn is_cluster_secret(object: &Object) -> bool {
    let (key, value) = (SECRET_TYPE, "cluster");
    if object.is(kinds::SECRET) {
        return object.at("metadata.labels").get(key).raw() == Some(value);
    }
    makes_a_secret(object) && object.may_have_entry(|own, it| own == key && it.as_str() == Some(value))
}

fn makes_a_secret(object: &Object) -> bool {
    matches!(object.kind(), "ExternalSecret" | "SealedSecret")
}

impl ObjectIndex {
    /// A digest of all that a deployer reads of `object`.
    pub fn content_of(&self, object: &Object) -> String {
        let paths = CONTENT
            .into_iter()
            .chain(
                (object.group() == kinds::FLUX_BUCKET.groups[0] && object.name() != Some(OWN_SOURCE))
                    .then_some("spec"),
            )
            .chain(is_cluster_secret(object).then_some("metadata"));
        self.contents.get(object.key(), || text::digest(paths.map(|path| object.at(path).canonical())))
    }

    pub fn holds(kind: Kind) -> bool {
        READ.contains(&kind)
    }

    /// `namespace` is for the objects that name none. Returns the names that were added.
    pub fn add<'o>(
        &mut self,
        objects: &'o [Object],
        namespace: Option<&str>,
        provenance: &Provenance,
        stage: Stage,
    ) -> Vec<&'o str> {
        let mut names = Vec::new();
        for object in objects {
            // An ExternalSecret or a SealedSecret counts as a Secret whose keys are unknown.
            let made = makes_a_secret(object).then_some(&kinds::SECRET);
            let Some(kind) = READ.iter().find(|kind| object.is(**kind)).or(made) else { continue };
            let name = object.at("spec.target.name").raw().or(object.name());
            let namespace = object.namespace().or(namespace).unwrap_or_default();
            let is_listed = is_cluster_secret(object) || object.is(kinds::FLUX_INPUT_PROVIDER);
            for name in name.map(Some).into_iter().chain(is_listed.then_some(None)) {
                let key =
                    (provenance.cluster_key(), kind.name, namespace.to_owned(), name.map(str::to_owned));
                let seen = Entry { object: object.clone(), folder: provenance.folder.clone(), stage };
                self.seen.entry(key).or_default().push(seen);
            }
            names.extend(name);
        }
        names
    }
}

impl<'a> View<'a> {
    /// The matching objects, each ranked by how surely it is the one in this view's cluster.
    fn seen(
        self,
        kind: Kind,
        namespace: Option<&str>,
        name: Option<&str>,
    ) -> impl Iterator<Item = ((bool, Stage), &'a Object)> + Clone {
        let key = (
            self.provenance.cluster_key(),
            kind.name,
            namespace.unwrap_or_default().to_owned(),
            name.map(str::to_owned),
        );
        self.index.seen.get(&key).into_iter().flatten().filter_map(move |seen| {
            let is_near = seen.folder == self.provenance.folder;
            let counts = is_near || seen.stage != Stage::Written || self.provenance.cluster.is_some();
            counts.then_some(((is_near, seen.stage), &seen.object))
        })
    }

    /// The best match. `None` if there is none, or if equally good ones differ.
    pub fn find(self, kind: Kind, name: &str, namespace: Option<&str>) -> Option<&'a Object> {
        let all = self.seen(kind, namespace, Some(name));
        let best = all.clone().map(|(rank, _)| rank).max()?;
        let mut rivals = all.filter(|(rank, _)| *rank == best).map(|(_, object)| object);
        let first = rivals.next()?;
        rivals.all(|other| self.index.content_of(first) == self.index.content_of(other)).then_some(first)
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
