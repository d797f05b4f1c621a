//! What only one version deploys, although its files are in both.
//!
//! A deployer that no kustomization lists looks like an entry point, and a root that no deployer reaches
//! looks like one that is applied by hand. Only the other version shows that nothing deploys them.

use std::path::{Path, PathBuf};

use foldhash::HashSet;

use crate::deploy::Graph;
use crate::manifest::{Bundle, BundleKind, ClusterKey, Standing};
use crate::vfs::Workdir;

/// Marks the orphaned bundles of each graph as unlisted. Returns, for each, the files that only orphans use.
pub fn mark(old: &mut Graph, new: &mut Graph, workdir: &Workdir) -> [Vec<PathBuf>; 2] {
    let [in_old, in_new] = [(&*old, &*new), (new, old)]
        .map(|(own, other)| [unlisted(own, other, workdir), left_behind(own, other)].concat());
    [(old, in_old), (new, in_new)].map(|(graph, orphans)| {
        orphans.iter().for_each(|at| graph.bundles[*at].standing = Standing::Unlisted);
        let mut files = files_of(orphans.iter().map(|at| &graph.bundles[*at]));
        if !files.is_empty() {
            files = &files - &files_of(graph.bundles.iter().filter(|it| it.standing != Standing::Unlisted));
        }
        files.iter().map(|file| workdir.absolute(file)).collect()
    })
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

/// The positions in `graph` of the roots, charts and folders that have no deployer, although a deployer of both
/// versions includes them in the `other`.
fn left_behind(graph: &Graph, other: &Graph) -> Vec<usize> {
    /// Each cluster may have a deployer of the same name, so its entry point counts too.
    fn deployers(bundle: &Bundle) -> impl Iterator<Item = (ClusterKey, &PathBuf)> {
        bundle
            .deployed_by
            .iter()
            .flat_map(|it| bundle.lineages.iter().map(|lineage| (it.cluster_key(), lineage)))
    }
    let has_deployer = |bundle: &&Bundle| bundle.deployed_by.is_some();
    let whole = graph.bundles.iter().filter(|it| it.kind != BundleKind::Unrendered);
    let built: HashSet<_> = whole.flat_map(deployers).collect();
    let is_lasting = |bundle: &&Bundle| deployers(bundle).all(|it| built.contains(&it));
    let deployed = files_of(graph.bundles.iter().filter(has_deployer));
    let dropped = &files_of(other.bundles.iter().filter(has_deployer).filter(is_lasting)) - &deployed;
    positions(graph, |bundle| {
        let mut own =
            bundle.sources.iter().map(|it| &*it.path).filter(|it| !deployed.contains(it)).peekable();
        bundle.deployed_by.is_none() && own.peek().is_some() && own.all(|it| dropped.contains(it))
    })
}

fn files_of<'a>(bundles: impl Iterator<Item = &'a Bundle>) -> HashSet<&'a Path> {
    bundles.flat_map(|it| &it.sources).map(|it| &*it.path).collect()
}

fn positions(graph: &Graph, is_orphan: impl Fn(&Bundle) -> bool) -> Vec<usize> {
    (0..graph.bundles.len()).filter(|at| is_orphan(&graph.bundles[*at])).collect()
}

fn deployers_file(bundle: &Bundle) -> Option<PathBuf> {
    Some(bundle.deployed_by.as_ref()?.written_at().source.path.clone())
}
