//! Pairs the objects of two graphs, cluster by cluster.

use std::hash::Hash;
use std::path::Path;

use foldhash::{HashMap, HashSet};

use crate::deploy::Graph;
use crate::kube::kinds;
use crate::manifest::{Bundle, BundleKind, Object, Standing, is_random};
use crate::render::without_hash;

/// The displayed name of each entry point.
pub type EntryPoints<'a> = HashMap<&'a Path, String>;

/// An object in one of the clusters that it goes to.
#[derive(Clone, Copy)]
pub struct Applied<'a> {
    pub place: &'a str,
    pub cluster: Option<&'a str>,
    pub bundle: &'a Bundle,
    pub object: &'a Object,
}

pub struct Pairing<'a> {
    pub pairs: Vec<[Applied<'a>; 2]>,
    pub removed: Vec<Applied<'a>>,
    pub added: Vec<Applied<'a>>,
}

impl<'a> Applied<'a> {
    fn all(graph: &'a Graph, entry_points: &'a EntryPoints) -> Vec<Self> {
        let mut all = Vec::new();
        for bundle in graph.bundles.iter().filter(|bundle| bundle.standing != Standing::Unlisted) {
            // Among loose files, a fragment is a patch that nothing uses.
            let is_a_patch = |object: &Object| bundle.kind == BundleKind::Loose && object.is_fragment();
            let objects = bundle.objects().iter().filter(|it| !is_a_patch(it));
            let lineage = bundle
                .lineages
                .first()
                .filter(|_| bundle.lineages.len() == 1 && bundle.deployed_by.is_some());
            let entry_point = lineage.and_then(|path| entry_points.get(path.as_path()));
            for cluster in graph.clusters_of(bundle) {
                let place = cluster.unwrap_or(entry_point.unwrap_or(&bundle.name));
                all.extend(objects.clone().map(|object| Self { place, cluster, bundle, object }));
            }
        }
        all
    }

    /// Those with random names pair in their order.
    fn identity(&self) -> (&'a str, &'a str, Option<&'a str>, Option<&'a str>) {
        (
            self.object.group(),
            self.object.kind(),
            self.object.namespace(),
            self.object.name().filter(|it| !is_random(it)),
        )
    }

    /// Its name without the hash, if Kustomize generated it.
    pub fn generated_name(&self) -> Option<&'a str> {
        let holds_data = self.object.is(kinds::CONFIG_MAP) || self.object.is(kinds::SECRET);
        without_hash(self.object.name().filter(|_| holds_data && self.bundle.kind != BundleKind::Loose)?)
    }

    fn has_a_deployer(&self) -> bool {
        self.bundle.deployed_by.is_some()
    }

    fn folder(&self) -> Option<&'a Path> {
        self.bundle.home.as_ref()?.path.as_deref()
    }
}

impl<'a> Pairing<'a> {
    pub fn of(old: &'a Graph, new: &'a Graph, entry_points: &'a EntryPoints) -> Self {
        let [removed, added] = [Applied::all(old, entry_points), Applied::all(new, entry_points)];
        let mut pairing = Self { pairs: Vec::new(), removed, added };
        let in_bundle = |it: &Applied<'a>| (&it.bundle.name, it.has_a_deployer(), it.identity());
        // Among alternatives in one folder, only the file can tell.
        pairing.pair_by(|it| (it.cluster, in_bundle(it), &it.object.source().path), |_, _| true);
        pairing.pair_by(|it| (it.cluster, in_bundle(it)), |_, _| true);
        pairing.pair_by(in_bundle, |old, new| old.cluster.is_none() || new.cluster.is_none());
        pairing.drop_undeployed_selves([old, new]);

        let [old_names, new_names] =
            [old, new].map(|graph| graph.bundles.iter().map(|it| &it.name).collect::<HashSet<_>>());
        // Two overlays or plain folders stand for two clusters, so an object doesn't move between them,
        // unless the folder was renamed.
        let may_have_moved = |old: &Applied, new: &Applied| {
            old.cluster.is_some()
                || (old.has_a_deployer() && new.has_a_deployer())
                || (old.bundle.kind == BundleKind::Loose && new.bundle.kind != BundleKind::Loose)
                || (!new_names.contains(&old.bundle.name) && !old_names.contains(&new.bundle.name))
        };
        let in_cluster = |it: &Applied<'a>| (it.cluster, it.identity());
        pairing.pair_by(in_cluster, |old, new| {
            may_have_moved(old, new) && old.object.root().same_value(new.object.root())
        });
        pairing.pair_by(in_cluster, may_have_moved);
        pairing.pair_by(
            |it| (it.cluster, &it.bundle.name, it.object.kind(), it.object.namespace(), it.generated_name()),
            |old, _| old.generated_name().is_some(),
        );
        pairing
    }

    /// Pairs the unpaired objects that have the same `key`, and `fit`.
    fn pair_by<K: Hash + Eq>(
        &mut self,
        key: impl Fn(&Applied<'a>) -> K,
        fit: impl Fn(&Applied, &Applied) -> bool,
    ) {
        let mut candidates: HashMap<_, Vec<_>> = HashMap::default();
        self.removed
            .iter()
            .zip(0..)
            .for_each(|(old, position)| candidates.entry(key(old)).or_default().push(position));
        let mut olds: Vec<_> = self.removed.drain(..).map(Some).collect();
        self.added.retain(|new| {
            let mut positions = candidates.get(&key(new)).into_iter().flatten();
            let old = positions.find_map(|position: &usize| olds[*position].take_if(|old| fit(old, new)));
            self.pairs.extend(old.map(|old| [old, *new]));
            old.is_none()
        });
        self.removed = olds.into_iter().flatten().collect();
    }

    /// Drops the copies that were never in a cluster. A root that gains its first deployer only adds objects,
    /// and one that loses its last only removes them. Nor does a base count as deployed in the version in
    /// which no overlay uses it.
    fn drop_undeployed_selves(&mut self, [old, new]: [&Graph; 2]) {
        for (objects, other) in [(&mut self.removed, new), (&mut self.added, old)] {
            let deployed = other.bundles.iter().filter(|it| it.deployed_by.is_some());
            let deployed: HashSet<_> = deployed.filter_map(|it| it.home.as_ref()?.path.as_deref()).collect();
            let sources =
                other.bundles.iter().filter(|it| it.kind == BundleKind::Kustomize).flat_map(|it| &it.sources);
            let bases: HashSet<_> = sources.filter_map(|source| source.path.parent()).collect();
            let roots: HashSet<_> =
                other.bundles.iter().filter_map(|it| it.home.as_ref()?.path.as_deref()).collect();
            let is_unused =
                |folder| deployed.contains(folder) || (bases.contains(folder) && !roots.contains(folder));
            objects.retain(|it| it.has_a_deployer() || !it.folder().is_some_and(is_unused));
        }
    }
}
