//! What only one version deploys, although its files are in both.
//!
//! A deployer that no kustomization lists looks like an entry point, and a root that no deployer names
//! looks like one that is applied by hand. Only the other version shows that nothing deploys them.

use std::path::{Path, PathBuf};

use foldhash::HashSet;

use crate::deploy::Graph;
use crate::manifest::{Bundle, Object, Standing};
use crate::vfs::Workdir;

/// Marks the orphaned bundles of each graph as unlisted. Returns the files of the new graph that only orphans
/// use.
pub fn mark(old: &mut Graph, new: &mut Graph, workdir: &Workdir) -> Vec<PathBuf> {
    let [in_old, in_new] = [(&*old, &*new), (new, old)].map(|(own, other)| unlisted(own, other, workdir));
    let in_new = [in_new, left_behind(old, new)].concat();
    for (graph, positions) in [(&mut *old, &in_old), (new, &in_new)] {
        positions.iter().for_each(|at| graph.bundles[*at].standing = Standing::Unlisted);
    }
    let files_of = |bundle: &'_ Bundle| bundle.sources.iter().map(|it| it.path.clone()).collect::<Vec<_>>();
    let mut files: HashSet<_> = in_new.iter().flat_map(|at| files_of(&new.bundles[*at])).collect();
    if !files.is_empty() {
        let deployed = new.bundles.iter().filter(|it| it.standing != Standing::Unlisted);
        deployed.flat_map(|it| &it.sources).for_each(|source| _ = files.remove(&source.path));
    }
    files.iter().map(|file| workdir.absolute(file)).collect()
}

/// The positions in `graph` of the bundles that hold, or come only from, a deployer that the entry
/// points of both versions reach in the `other` version alone.
fn unlisted(graph: &Graph, other: &Graph, workdir: &Workdir) -> Vec<usize> {
    let [own, others] =
        [graph, other].map(|it| it.bundles.iter().flat_map(|it| &it.lineages).collect::<HashSet<_>>());
    let is_lasting =
        |bundle: &&Bundle| bundle.lineages.iter().any(|it| own.contains(it) && others.contains(it));
    let newcomers: Vec<_> =
        graph.bundles.iter().filter(|it| !is_lasting(it) && it.deployed_by.is_some()).collect();
    if newcomers.is_empty() {
        return Vec::new();
    }
    let [reached, reached_there] = [graph, other]
        .map(|it| it.bundles.iter().filter(is_lasting).filter_map(deployers_file).collect::<HashSet<_>>());
    let (mut files, mut lineages) = (HashSet::default(), HashSet::default());
    for bundle in newcomers {
        let file = deployers_file(bundle).filter(|it| reached_there.contains(it) && !reached.contains(it));
        let Some(file) = file else { continue };
        for lineage in bundle.lineages.iter().filter(|it| workdir.absolute(&file).starts_with(it)) {
            lineages.insert(lineage);
            files.insert(file.clone());
        }
    }
    positions(graph, |bundle| match bundle.deployed_by {
        Some(_) => !bundle.lineages.is_empty() && bundle.lineages.iter().all(|it| lineages.contains(it)),
        None => bundle.sources.iter().any(|source| files.contains(&source.path)),
    })
}

/// The positions in `new` of the roots, charts and folders whose deployer now names another path.
fn left_behind(old: &Graph, new: &Graph) -> Vec<usize> {
    fn folder(bundle: &Bundle) -> Option<&Path> {
        bundle.home.as_ref()?.path.as_deref()
    }
    let deployer = |bundle: &Bundle| bundle.deployed_by.as_ref().map(Object::cluster_key);
    let deployers: HashSet<_> = new.bundles.iter().filter_map(deployer).collect();
    let deployed: HashSet<_> =
        new.bundles.iter().filter(|it| it.deployed_by.is_some()).filter_map(folder).collect();
    let is_left = |bundle: &&Bundle| {
        deployer(bundle).is_some_and(|it| deployers.contains(&it))
            && folder(bundle).is_some_and(|it| !deployed.contains(it))
    };
    let left: Vec<_> = old.bundles.iter().filter(is_left).collect();
    let folders: HashSet<_> = left.iter().copied().filter_map(folder).collect();
    let files: HashSet<_> = left.iter().flat_map(|it| &it.sources).map(|it| &it.path).collect();
    positions(new, |bundle| match folder(bundle) {
        _ if bundle.deployed_by.is_some() => false,
        Some(folder) => folders.contains(folder),
        None => !bundle.sources.is_empty() && bundle.sources.iter().all(|it| files.contains(&it.path)),
    })
}

fn positions(graph: &Graph, is_orphan: impl Fn(&Bundle) -> bool) -> Vec<usize> {
    (0..graph.bundles.len()).filter(|at| is_orphan(&graph.bundles[*at])).collect()
}

fn deployers_file(bundle: &Bundle) -> Option<PathBuf> {
    Some(bundle.deployed_by.as_ref()?.written_at().source.path.clone())
}
