//! Which cluster each deployment goes to, as far as the entry points and the deployers show it.
//!
//! To split one cluster in two would hide its CRDs and Namespaces from half of it. So an entry point
//! that shows no sign of its cluster gets none, and what it deploys may be in any.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use crate::discover::names::is_candidate;
use crate::kube::gitops::LOCAL_CLUSTER;
use crate::kube::kinds;
use crate::manifest::Object;

/// Where a deployer was found.
#[derive(Clone)]
pub enum Parent {
    /// The loose file, or the directory of the root, that nothing else deploys.
    EntryPoint(PathBuf),
    /// A deployment, by its position.
    Deployment(usize),
}

pub struct Edge {
    pub parent: Parent,
    pub deployer: Object,
    /// The positions of the deployments that it makes.
    pub children: Vec<usize>,
}

/// The folders that are one cluster's own.
#[derive(Default)]
pub struct ClusterFolders(HashSet<OsString>);

impl ClusterFolders {
    /// An entry point's folder is a cluster's if it is `clusters/NAME`, or if a folder beside it
    /// defines the same deployer, which one cluster can't hold twice.
    pub fn add(&mut self, deployers: &[(PathBuf, Object)], repository_of: impl Fn(&Path) -> PathBuf) {
        let mut folders = BTreeSet::new();
        let mut by_deployer: HashMap<_, BTreeSet<&Path>> = HashMap::default();
        for (path, deployer) in deployers.iter().filter(|(_, it)| !it.is(kinds::FLUX_HELM_RELEASE)) {
            let directory = if is_candidate(path) { path.parent().unwrap_or(path) } else { path };
            let top = repository_of(directory);
            let is_in_clusters =
                |it: &&Path| it.parent().is_some_and(|it| it.ends_with("clusters") && it.starts_with(&top));
            folders.extend(directory.ancestors().find(is_in_clusters));
            if deployer.known_namespace().is_some() {
                // In `clusters/prod.yaml`, the file stands for the folder.
                let place = if is_in_clusters(&path.as_path()) { path } else { directory };
                by_deployer.entry(deployer.cluster_key()).or_default().insert(place);
            }
        }
        for places in by_deployer.values() {
            for pair in Vec::from_iter(places).windows(2) {
                let forks = fork(pair[0], pair[1]).zip(fork(pair[1], pair[0]));
                folders.extend(forks.into_iter().flat_map(<[_; 2]>::from));
            }
        }
        self.0.extend(folders.into_iter().map(OsString::from));
    }

    /// The cluster that `path` belongs to. Only the folders' names count, so `web/prod` and `api/prod` are
    /// one cluster's.
    pub fn cluster_at(&self, path: &Path) -> Option<String> {
        let folders = path
            .ancestors()
            .take_while(|_| !self.0.is_empty())
            .filter(|above| self.0.contains(above.as_os_str()));
        let names: Vec<_> = folders.filter_map(Path::file_name).map(OsStr::to_string_lossy).collect();
        (!names.is_empty()).then(|| names.join(" of "))
    }

    /// The clusters of each of `count` deployments: its deployer's destination, or else its parent's.
    pub fn spread(&self, edges: &[Edge], count: usize) -> Vec<BTreeSet<String>> {
        let mut clusters = vec![BTreeSet::new(); count];
        let mut is_settled = false;
        while !is_settled {
            is_settled = true;
            for Edge { parent, deployer, children } in edges {
                let own = match (destination(deployer), parent) {
                    (Destination::Named(name), _) => BTreeSet::from([name]),
                    (Destination::Unknown, _) => continue,
                    (Destination::Own, Parent::Deployment(position)) => clusters[*position].clone(),
                    (Destination::Own, Parent::EntryPoint(path)) => {
                        let of_argo = (deployer.group() == "argoproj.io").then(|| LOCAL_CLUSTER.to_owned());
                        self.cluster_at(path).or(of_argo).into_iter().collect()
                    }
                };
                for child in children {
                    is_settled &= own.is_subset(&clusters[*child]);
                    clusters[*child].extend(own.iter().cloned());
                }
            }
        }
        clusters
    }
}

/// The outermost folder of `path` that doesn't hold `other`.
fn fork<'a>(path: &'a Path, other: &Path) -> Option<&'a Path> {
    path.ancestors().take_while(|above| !other.starts_with(above)).last()
}

/// The cluster that `deployer` deploys to, unless that is its own.
pub fn remote_cluster(deployer: &Object) -> Option<String> {
    match destination(deployer) {
        Destination::Own => None,
        Destination::Named(name) => Some(name),
        Destination::Unknown => Some(String::new()),
    }
}

enum Destination {
    /// The cluster that the deployer itself is in.
    Own,
    Named(String),
    Unknown,
}

fn destination(deployer: &Object) -> Destination {
    let paths = [
        "destination.name",
        "destination.server",
        "kubeConfig.secretRef.name",
        "kubeConfig.configMapRef.name",
    ];
    let mut fields = paths.iter().map(|path| deployer.at("spec").at(path));
    match fields.find(|field| field.raw().is_some_and(|text| !text.is_empty())).map(|field| field.text()) {
        None | Some(Some(LOCAL_CLUSTER)) => Destination::Own,
        Some(Some(server)) if server.starts_with("https://kubernetes.default") => Destination::Own,
        // A kubeconfig is known only within its namespace.
        Some(Some(name)) if deployer.at("spec.kubeConfig").is_set() => {
            Destination::Named(format!("{}/{name}", deployer.namespace().unwrap_or_default()))
        }
        Some(Some(name)) => Destination::Named(name.to_owned()),
        Some(None) => Destination::Unknown,
    }
}
