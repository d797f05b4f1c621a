//! What only one version deploys, although its files are in both, under the same paths or under others.
//!
//! A deployer that no kustomization lists looks like an entry point, and a root that no deployer reaches
//! looks like one that is applied by hand. Only the other version shows that nothing deploys them.

use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::removals::deployers;
use crate::deploy::{Graph, State};
use crate::discover::names::is_candidate;
use crate::manifest::{Bundle, BundleKind, Object, Standing};
use crate::vfs::Workdir;

/// Marks the orphaned bundles of each graph as unlisted. Returns, for each, the files that only orphans use.
pub fn mark(old: &mut Graph, new: &mut Graph, workdir: &Workdir) -> [Vec<PathBuf>; 2] {
    let [in_old, in_new] = [(&*old, &*new), (new, old)].map(|(own, other)| {
        [unlisted(own, other, workdir), left_behind(own, other), put_aside(own, other, workdir)].concat()
    });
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
    let lasting = lasting_lineages(graph, other);
    let is_lasting = |bundle: &&Bundle| bundle.lineages.iter().any(|it| lasting.contains(it));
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
    let has_deployer = |bundle: &&Bundle| bundle.deployed_by.is_some();
    if graph.bundles.iter().all(|it| has_deployer(&it)) || !other.bundles.iter().any(|it| has_deployer(&it)) {
        return Vec::new();
    }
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

/// The positions in `graph` of what has been taken out of deployment and moved at once: its files are in this
/// version alone, nothing reaches it, and it holds an object that is deployed only in the `other`.
fn put_aside(graph: &Graph, other: &Graph, workdir: &Workdir) -> Vec<usize> {
    let lasting = lasting_lineages(graph, other);
    let is_new = |file: &Path| !other.has_loaded(&workdir.absolute(file));
    let mut moved =
        positions(graph, |it| it.deployed_by.is_none() && it.sources.iter().any(|it| is_new(&it.path)));
    if lasting.is_empty() || moved.is_empty() {
        return Vec::new();
    }
    let dropped = dropped_objects(graph, other, &lasting, is_new);
    let in_use = files_of(reached(graph, &lasting));
    moved.retain(|at| {
        let bundle = &graph.bundles[*at];
        let mut own = bundle.sources.iter().map(|it| &*it.path).filter(|it| !in_use.contains(it));
        own.all(|file| is_new(file) && !is_beside_an_entry_point(&workdir.absolute(file), &lasting))
            && !names_of([bundle].into_iter()).is_disjoint(&dropped)
    });
    // A deployer that has moved with its app looks like an entry point, so what it deploys goes too.
    let files = files_of(moved.iter().map(|at| &graph.bundles[*at]));
    let has_moved = |lineage: &PathBuf| {
        !lasting.contains(lineage) && files.iter().any(|file| workdir.absolute(file).starts_with(lineage))
    };
    [moved, positions(graph, |it| !it.lineages.is_empty() && it.lineages.iter().all(has_moved))].concat()
}

/// The objects that the `lasting` entry points deploy in `other`, and not in `graph`.
fn dropped_objects<'a>(
    graph: &'a Graph,
    other: &'a Graph,
    lasting: &HashSet<&PathBuf>,
    is_new: impl Fn(&Path) -> bool,
) -> HashSet<(&'a str, &'a str)> {
    let deployed = names_of(reached(graph, lasting));
    let is_in_use = |it: &&Object| {
        !is_new(&it.written_at().source.path)
            || it.name().is_some_and(|name| deployed.contains(&(it.kind(), name)))
    };
    // A deployer that doesn't build prunes nothing, and may be meant to deploy the new folder.
    let unbuilt = graph.deployments.iter().filter(|it| !matches!(it.state, State::Rendered));
    let stuck: HashSet<_> =
        unbuilt.filter_map(|it| it.deployer.as_ref()).filter(is_in_use).map(Object::cluster_key).collect();
    let can_prune =
        |it: &&Bundle| it.deployed_by.as_ref().is_none_or(|it| !stuck.contains(&it.cluster_key()));
    &names_of(reached(other, lasting).filter(can_prune)) - &deployed
}

/// A new file in the folder of an entry point is likely applied in the same way.
fn is_beside_an_entry_point(file: &Path, entry_points: &HashSet<&PathBuf>) -> bool {
    entry_points.iter().any(|it| file.starts_with(it) || (is_candidate(it) && it.parent() == file.parent()))
}

fn reached<'a>(graph: &'a Graph, entry_points: &HashSet<&PathBuf>) -> impl Iterator<Item = &'a Bundle> {
    graph.bundles.iter().filter(|bundle| bundle.lineages.iter().any(|it| entry_points.contains(it)))
}

/// The entry points of both versions.
fn lasting_lineages<'a>(one: &'a Graph, other: &'a Graph) -> HashSet<&'a PathBuf> {
    let [one, other] =
        [one, other].map(|it| it.bundles.iter().flat_map(|it| &it.lineages).collect::<HashSet<_>>());
    &one & &other
}

/// The kind and name of each object. A root has other namespaces on its own than under its deployer.
fn names_of<'a>(bundles: impl Iterator<Item = &'a Bundle>) -> HashSet<(&'a str, &'a str)> {
    bundles.flat_map(Bundle::objects).filter_map(|it| Some((it.kind(), it.name()?))).collect()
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
