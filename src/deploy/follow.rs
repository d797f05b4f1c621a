//! Follows deployers from the entry points down, so that each is taken as its own deployer leaves it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::clusters::{ClusterFolders, Edge, Parent};
use super::deployers::{Deployed, is_repeat};
use super::destinations::Destinations;
use super::options::Options;
use super::plan::{Built, Plan, Recipe};
use crate::discover::objects::is_deployer;
use crate::discover::{FoundBy, Inventory};
use crate::kube::kinds;
use crate::manifest::{ClusterKey, Object};
use crate::vfs::{Files, Workdir};

/// Apps of apps of apps; a chart that keeps making new ones ends here.
const MAX_DEPTH: usize = 8;

/// All that the deployers of the input deploy.
#[derive(Default)]
pub struct Followed {
    pub built: Vec<Built>,
    /// The roots that had to be built because they are entry points.
    pub entry_roots: Vec<Built>,
    /// The loose files, and the directories of the roots, that deploy part of the input and that nothing deploys.
    pub entry_points: BTreeSet<PathBuf>,
    /// The files and directories that something deploys.
    pub taken: BTreeSet<PathBuf>,
    /// Deployers whose chart isn't in the input.
    pub external: Vec<Object>,
    /// Deployers of which nothing was found in the input.
    pub unresolved: Vec<Object>,
    /// Whether a deployer outside any hidden folder deploys part of the input.
    pub has_visible_deployers: bool,
    pub cluster_folders: ClusterFolders,
    edges: Vec<Edge>,
    /// For each deployer that has been followed, the position of its first edge.
    seen: HashMap<ClusterKey, Vec<usize>>,
}

/// A loose file or a root that holds deployers. It is an entry point unless another one deploys it.
struct Candidate {
    path: PathBuf,
    /// What they take, going by how they are written.
    claims: BTreeSet<PathBuf>,
}

type Found = (Parent, Object);

impl Followed {
    pub fn of(inventory: &Inventory, input: &Destinations, options: Options) -> Self {
        let environment = input.environment;
        let roots = inventory.kustomizations.roots(inventory.survey.entries.iter());
        let mut roots: Vec<_> = roots.into_iter().map(Plan::of_root).collect();
        let of_files = inventory
            .manifests()
            .filter_map(|(entry, manifest)| Candidate::new(&entry.path, &manifest.objects, input));
        let of_roots = roots.iter().filter_map(|plan| match &plan.recipe {
            Recipe::Root(root) => Candidate::new(&plan.directory, &root.listed(environment), input),
            Recipe::Chart(_) => None,
        });
        let mut pending: Vec<_> = of_files.chain(of_roots).collect();
        let has_visible_deployers = drop_unused(&mut pending, inventory, environment.files);
        let mut all = Self { has_visible_deployers, ..Self::default() };
        while !pending.is_empty() {
            let tops = unclaimed(&pending);
            let mut found = Vec::new();
            for (entry, manifest) in inventory.manifests().filter(|(entry, _)| tops.contains(&entry.path)) {
                found.extend(
                    deployers(&manifest.objects).map(|it| (Parent::EntryPoint(entry.path.clone()), it)),
                );
            }
            let plans = roots.extract_if(.., |root| tops.contains(&root.directory)).collect();
            for root in Plan::build_all(plans, environment, input.bases, options) {
                let parent = Parent::EntryPoint(root.0.directory.clone());
                found.extend(first_deployers(&root, input).into_iter().map(|it| (parent.clone(), it)));
                all.entry_roots.push(root);
            }
            let deploying = pending.iter().filter(|it| tops.contains(&it.path) && !it.claims.is_empty());
            all.entry_points.extend(deploying.map(|candidate| candidate.path.clone()));
            all.descend(found, input, options);
            pending
                .retain(|candidate| !tops.contains(&candidate.path) && !all.taken.contains(&candidate.path));
        }
        all.entry_roots.retain(|(plan, _)| !all.taken.contains(&plan.directory));
        all.name_variants(environment.files);
        all.cluster_folders =
            ClusterFolders::of(&all.edges, |path| environment.files.boundary(path).directory);
        let clusters = all.cluster_folders.spread(&all.edges, all.built.len());
        all.built
            .iter_mut()
            .zip(clusters)
            .for_each(|((plan, _), clusters)| plan.inferred_clusters = clusters);
        all
    }

    fn descend(&mut self, mut found: Vec<Found>, input: &Destinations, options: Options) {
        for _ in 0..MAX_DEPTH {
            let (first, mut plans) = (self.built.len(), Vec::new());
            for (parent, deployer) in found {
                let namesakes = self.seen.entry(deployer.cluster_key()).or_default();
                let children =
                    match namesakes.iter().find(|at| is_repeat(&self.edges[**at].deployer, &deployer)) {
                        Some(earlier) => self.edges[*earlier].children.clone(),
                        None => {
                            namesakes.push(self.edges.len());
                            let (start, mut deployed) = (first + plans.len(), Deployed::by(&deployer, input));
                            self.external.extend(deployed.has_external_chart.then(|| deployer.clone()));
                            self.unresolved.extend(deployed.plans.is_empty().then(|| deployer.clone()));
                            plans.append(&mut deployed.plans);
                            (start..first + plans.len()).collect()
                        }
                    };
                self.edges.push(Edge { parent, deployer, children });
            }
            self.taken.extend(plans.iter().flat_map(Plan::takes));
            self.built.extend(Plan::build_all(plans, input.environment, input.bases, options));
            let within = |(position, (plan, output)): (usize, &Built)| {
                let others = deployers(&output.objects).filter(|deployer| !is_own_deployer(deployer, plan));
                others.map(|deployer| (Parent::Deployment(position), deployer)).collect::<Vec<_>>()
            };
            found = self.built.iter().enumerate().skip(first).flat_map(within).collect();
        }
    }

    /// Where several objects deploy one directory, each bundle is named after its own.
    fn name_variants(&mut self, files: &Files) {
        let mut by_directory: BTreeMap<_, Vec<&mut Plan>> = BTreeMap::new();
        for (plan, _) in &mut self.built {
            by_directory.entry(plan.directory.clone()).or_default().push(plan);
        }
        for plan in by_directory.into_values().filter(|plans| plans.len() > 1).flatten() {
            let describe = |deployer: &Object| {
                let file = files.workdir().absolute(&deployer.written_at().source.path);
                format!("{deployer} in {}", Workdir::at(&plan.boundary.directory).show(&file))
            };
            plan.variant = plan.deployer.as_ref().map(describe);
        }
    }
}

impl Candidate {
    fn new(path: &Path, objects: &[Object], input: &Destinations) -> Option<Self> {
        let mut written = deployers(objects).peekable();
        written.peek()?;
        let plans = written.flat_map(|deployer| Deployed::by(&deployer, input).plans);
        Some(Self { path: path.to_owned(), claims: plans.flat_map(|plan| plan.takes()).collect() })
    }
}

/// Takes out the candidates that have been put away, and tells whether one that surely hasn't deploys anything.
fn drop_unused(candidates: &mut Vec<Candidate>, inventory: &Inventory, files: &Files) -> bool {
    // Flux finds a file only through the kustomization beside it. An Application there is often applied by hand.
    let unlisted = inventory.manifests().filter(|(entry, manifest)| {
        manifest.is_unlisted
            && matches!(entry.found, FoundBy::Walk)
            && manifest.objects.iter().any(|object| object.is(kinds::FLUX_KUSTOMIZATION))
    });
    let unlisted: BTreeSet<_> = unlisted.map(|(entry, _)| &entry.path).collect();
    let is_unused = |Candidate { path, .. }: &Candidate, beside_others| {
        (beside_others && unlisted.contains(path))
            || inventory.survey.scope.is_archive(path, &files.boundary(path).directory, beside_others)
    };
    let has_others = candidates.iter().any(|it| !it.claims.is_empty() && !is_unused(it, true));
    candidates.retain(|candidate| !is_unused(candidate, has_others));
    has_others
}

/// The candidates that no other deploys. A cycle has none, and is entered at its first.
fn unclaimed(candidates: &[Candidate]) -> BTreeSet<PathBuf> {
    let claimed: BTreeSet<_> =
        candidates.iter().flat_map(|it| it.claims.iter().filter(|path| **path != it.path)).collect();
    let paths = || candidates.iter().map(|candidate| candidate.path.clone());
    let tops: BTreeSet<_> = paths().filter(|path| !claimed.contains(path)).collect();
    if tops.is_empty() { paths().take(1).collect() } else { tops }
}

fn deployers(objects: &[Object]) -> impl Iterator<Item = Object> {
    objects.iter().filter(|object| is_deployer(object)).cloned()
}

/// A root that deploys itself, as Flux's own does, hands its other deployers on only as that one leaves
/// them. Until then a variable in their paths would stand for the folders of every cluster.
fn first_deployers((root, output): &Built, input: &Destinations) -> Vec<Object> {
    let deploys_root = |deployer: &Object| {
        let fills_in = deployer.at("spec.postBuild").is_set() || deployer.at("spec.patches").is_set();
        fills_in
            && matches!(&Deployed::by(deployer, input).plans[..], [only] if only.directory == root.directory)
    };
    let (own, others): (Vec<_>, _) = deployers(&output.objects).partition(deploys_root);
    if own.is_empty() { others } else { own }
}

/// Whether `deployer` is the one that `plan` was made for, met again in what it deploys.
fn is_own_deployer(deployer: &Object, plan: &Plan) -> bool {
    let is_original = |own: &Object| {
        own.has_identity_of(deployer) && own.written_at().source.path == deployer.written_at().source.path
    };
    plan.deployer.as_ref().is_some_and(is_original)
}
