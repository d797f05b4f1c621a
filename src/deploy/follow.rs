//! Follows deployers from the entry points down. Each is read after its parent's patches and variables have
//! been applied to it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::clusters::{ClusterFolders, Edge, Parent, remote_cluster};
use super::deployers::{self, claims, deployed_by};
use super::destinations::Destinations;
use super::entry_points::{candidates, drop_unused, unclaimed};
use super::object_index::{ObjectIndex, Provenance, Stage, View};
use super::options::Options;
use super::plan::{Built, Gap, Plan, Uncertainty};
use super::queue::{Queue, Queued};
use crate::discover::Inventory;
use crate::discover::objects::is_deployer;
use crate::kube::resources::with_default_namespace;
use crate::manifest::{ClusterKey, Object};
use crate::text;
use crate::vfs::{Files, Workdir};

/// How deep deployers may nest. It stops a chart that keeps generating new ones.
const MAX_DEPTH: usize = 16;
/// How often one folder may appear within itself, as one chart may make the Applications of several levels.
const MAX_RECURRENCES: usize = 4;
const MAX_DEPLOYERS: usize = 50_000;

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
    /// The files in a deployed folder that its deployer is told to pass over.
    pub left_out: BTreeSet<PathBuf>,
    /// The deployers, or sources of one, that gave nothing to build.
    pub gaps: Vec<(Object, Gap)>,
    /// Whether a deployer outside any hidden folder deploys part of the input.
    pub has_visible_deployers: bool,
    pub cluster_folders: ClusterFolders,
    edges: Vec<Edge>,
    index: ObjectIndex,
    facts: Vec<Object>,
    runs: Vec<Run>,
    /// In `runs`, by a deployer and a digest of its settings and of the objects that it read.
    positions: HashMap<(ClusterKey, String), usize>,
    /// The deployments whose own deployers have been queued, once for each provenance.
    opened: HashSet<(usize, Provenance)>,
    /// The deployers that came out of a deployment, each with its file.
    deployed: HashSet<(ClusterKey, PathBuf)>,
}

/// A deployer that has been followed. One that is met again, and reads the same, is not built again.
struct Run {
    deployer: Object,
    provenance: Provenance,
    deployments: Range<usize>,
}

impl Followed {
    pub fn of(inventory: &Inventory, input: &Destinations, options: Options) -> Self {
        let environment = input.environment;
        let roots = inventory.kustomizations.roots(inventory.survey.entries.iter());
        let mut roots: Vec<_> = roots.into_iter().map(Plan::of_root).collect();
        let mut pending = candidates(inventory, &roots, input);
        let has_visible_deployers = drop_unused(&mut pending, inventory, environment.files);
        let mut all = Self { has_visible_deployers, ..Self::default() };
        all.facts.extend(options.facts.values().flatten().filter(|_| !pending.is_empty()).cloned());
        let mut is_first = true;
        while !pending.is_empty() {
            let tops = unclaimed(&pending);
            let mut found = Vec::new();
            for (entry, manifest) in inventory.manifests().filter(|(entry, _)| tops.contains(&entry.path)) {
                found.extend(deployers(&manifest.objects).map(|it| (entry.path.clone(), it)));
            }
            let plans = roots.extract_if(.., |root| tops.contains(&root.directory)).collect();
            let built = Plan::build_all(plans, environment, input.bases, options);
            for root in &built {
                found.extend(
                    first_deployers(root, input).into_iter().map(|it| (root.0.directory.clone(), it)),
                );
            }
            all.cluster_folders.add(&found, |path| environment.files.boundary(path).directory);
            for (entry, manifest) in inventory.manifests().filter(|(_, it)| is_first && !it.is_unlisted) {
                all.index.add(
                    &manifest.objects,
                    options.namespace,
                    &all.provenance_of(&entry.path),
                    Stage::Written,
                );
            }
            for (plan, output) in &built {
                all.index.add(
                    &output.objects,
                    options.namespace,
                    &all.provenance_of(&plan.directory),
                    Stage::Built,
                );
            }
            is_first = false;
            all.entry_roots.extend(built);
            let deploying = pending.iter().filter(|it| tops.contains(&it.path) && !it.claims.is_empty());
            all.entry_points.extend(deploying.map(|candidate| candidate.path.clone()));
            let queued = |(path, deployer): (PathBuf, _)| Queued {
                provenance: all.provenance_of(&path),
                parent: Parent::EntryPoint(path.clone()),
                entry_point: path,
                deployer,
                trail: Arc::default(),
            };
            all.descend(found.into_iter().map(queued).collect(), input, options);
            pending
                .retain(|candidate| !tops.contains(&candidate.path) && !all.taken.contains(&candidate.path));
        }
        all.entry_roots.retain(|(plan, _)| !all.taken.contains(&plan.directory));
        all.name_variants(environment.files);
        let clusters = all.cluster_folders.spread(&all.edges, all.built.len());
        all.built
            .iter_mut()
            .zip(clusters)
            .for_each(|((plan, _), clusters)| plan.inferred_clusters = clusters);
        all
    }

    /// Whether another deployer applies it.
    pub fn is_deployed(&self, deployer: &Object) -> bool {
        self.deployed.contains(&(deployer.cluster_key(), deployer.written_at().source.path.clone()))
    }

    fn provenance_of(&self, path: &Path) -> Provenance {
        Provenance::at(path, self.cluster_folders.cluster_at(path))
    }

    fn view<'a>(&'a self, provenance: &'a Provenance) -> View<'a> {
        View { index: &self.index, provenance, facts: &self.facts }
    }

    fn descend(&mut self, entry_level: Vec<Queued>, input: &Destinations, options: Options) {
        let mut queue = Queue::default();
        entry_level.into_iter().for_each(|queued| queue.push(queued));
        loop {
            let lacks = |it: &Queued| {
                deployers::inputs(&it.deployer, self.view(&it.provenance))
                    .iter()
                    .filter(|it| it.is_none())
                    .count()
            };
            let ready = queue.take_next(lacks);
            if ready.is_empty() {
                return;
            }
            let first_new = self.runs.len();
            let runs: Vec<_> = ready.iter().map(|queued| self.run_for(queued)).collect();
            self.build_runs(first_new, input, options);
            for (queued, run) in ready.into_iter().zip(runs) {
                let children: Vec<_> =
                    run.into_iter().flat_map(|run| self.runs[run].deployments.clone()).collect();
                children.iter().for_each(|child| self.open(*child, &queued, &mut queue));
                self.edges.push(Edge { parent: queued.parent, deployer: queued.deployer, children });
            }
        }
    }

    /// The position of an earlier run that gives the same, or else of a new one. `None` past a limit.
    fn run_for(&mut self, Queued { deployer, provenance, trail, .. }: &Queued) -> Option<usize> {
        let inputs = deployers::inputs(deployer, self.view(provenance));
        let contents =
            inputs.into_iter().map(|it| it.map(|object| self.index.content_of(object)).unwrap_or_default());
        let key = (
            deployer.cluster_key(),
            text::digest([deployer.at("spec").canonical()].into_iter().chain(contents)),
        );
        if let Some(earlier) = self.positions.get(&key) {
            return Some(*earlier);
        }
        let recurs =
            trail.last().is_some_and(|last| trail.iter().filter(|it| *it == last).count() > MAX_RECURRENCES);
        if recurs || trail.len() >= MAX_DEPTH || self.runs.len() >= MAX_DEPLOYERS {
            self.gaps.push((
                deployer.clone(),
                Gap::OverLimit(format!(
                    "lies past the limit of {MAX_DEPLOYERS} deployers, nested {MAX_DEPTH} deep, with one folder \
                     {MAX_RECURRENCES} times within itself"
                )),
            ));
            return None;
        }
        self.positions.insert(key, self.runs.len());
        self.runs.push(Run { deployer: deployer.clone(), provenance: provenance.clone(), deployments: 0..0 });
        Some(self.runs.len() - 1)
    }

    fn build_runs(&mut self, first: usize, input: &Destinations, options: Options) {
        let deployed: Vec<_> = self.runs[first..]
            .par_iter()
            .map(|run| deployed_by(&run.deployer, input, self.view(&run.provenance)))
            .collect();
        let mut plans = Vec::new();
        for (run, results) in self.runs[first..].iter_mut().zip(deployed) {
            let start = self.built.len() + plans.len();
            for result in results {
                match result {
                    Ok(plan) => plans.push(Plan { first_cluster: run.provenance.cluster.clone(), ..plan }),
                    Err(gap) => self.gaps.push((run.deployer.clone(), gap)),
                }
            }
            run.deployments = start..self.built.len() + plans.len();
        }
        self.taken.extend(plans.iter().flat_map(|plan| plan.takes.clone()));
        self.left_out.extend(plans.iter().flat_map(|plan| plan.leaves_out.clone()));
        self.built.extend(Plan::build_all(plans, input.environment, input.bases, options));
        for run in self.runs[first..].iter().filter(|run| run.deployer.at("spec.sources").is_set()) {
            keep_last_copies(&mut self.built[run.deployments.clone()]);
        }
    }

    /// Adds the objects of a deployment to the index, and queues its deployers.
    fn open(&mut self, position: usize, by: &Queued, queue: &mut Queue) {
        if !self.opened.insert((position, by.provenance.clone())) {
            return;
        }
        let (plan, output) = &mut self.built[position];
        plan.lineages.insert(by.provenance.lineage.clone());
        // What goes to another cluster is read only by the deployers that go there with it.
        let provenance = Provenance {
            remote: remote_cluster(&by.deployer).or(by.provenance.remote.clone()),
            ..by.provenance.clone()
        };
        plan.local_entry_points.extend(provenance.remote.is_none().then(|| by.entry_point.clone()));
        let names = self.index.add(&output.objects, plan.namespace.as_deref(), &provenance, Stage::Deployed);
        names.into_iter().for_each(|name| queue.wake(name));
        let trail = Arc::new([&by.trail[..], std::slice::from_ref(&plan.directory)].concat());
        for deployer in deployers(&output.objects).filter(|deployer| !is_own_deployer(deployer, plan)) {
            let deployer = with_default_namespace(deployer, plan.namespace.as_deref());
            self.deployed.insert((deployer.cluster_key(), deployer.written_at().source.path.clone()));
            queue.push(Queued {
                parent: Parent::Deployment(position),
                deployer,
                provenance: provenance.clone(),
                entry_point: by.entry_point.clone(),
                trail: trail.clone(),
            });
        }
    }

    /// Where several objects deploy one directory, each bundle is named after its own.
    fn name_variants(&mut self, files: &Files) {
        let mut by_directory: BTreeMap<_, Vec<&mut Plan>> = BTreeMap::new();
        for (plan, _) in &mut self.built {
            let own = plan.variant.clone();
            by_directory.entry((plan.directory.clone(), own)).or_default().push(plan);
        }
        for mut plans in by_directory.into_values() {
            if let [only] = &mut plans[..] {
                only.first_cluster = None;
                continue;
            }
            let describe = |plan: &Plan| {
                let deployer = plan.deployer.as_ref()?;
                let file = files.workdir().absolute(&deployer.written_at().source.path);
                Some(format!("{deployer} in {}", Workdir::at(&plan.boundary.directory).show(&file)))
            };
            let names: Vec<_> = plans.iter().map(|plan| describe(plan)).collect();
            let mut counts: HashMap<_, usize> = HashMap::default();
            names.iter().for_each(|name| *counts.entry(name).or_default() += 1);
            for (plan, name) in plans.iter_mut().zip(&names) {
                plan.first_cluster.take_if(|_| counts[name] == 1);
                plan.variant.clone_from(name);
            }
        }
    }
}

/// Of an object that several sources of an Application give, Argo CD applies the last.
fn keep_last_copies(sources: &mut [Built]) {
    let mut later = HashSet::default();
    for (plan, output) in
        sources.iter_mut().rev().filter(|(plan, _)| plan.uncertainty != Some(Uncertainty::Folder))
    {
        let key =
            |object: &Object| with_default_namespace(object.clone(), plan.namespace.as_deref()).cluster_key();
        output.objects.retain(|object| object.name().is_none() || !later.contains(&key(object)));
        later.extend(output.objects.iter().map(key));
    }
}

fn deployers(objects: &[Object]) -> impl Iterator<Item = Object> {
    objects.iter().filter(|object| is_deployer(object)).cloned()
}

/// The deployers to follow first in an entry root. If it deploys itself with variables or patches, as Flux's
/// own root does, that is only the deployer which does so. The others follow from its output: before that, a
/// variable in their paths would match the folders of every cluster.
fn first_deployers((root, output): &Built, input: &Destinations) -> Vec<Object> {
    let deploys_root = |deployer: &Object| {
        let fills_in = deployer.at("spec.postBuild").is_set() || deployer.at("spec.patches").is_set();
        fills_in && claims(deployer, input, 0).iter().eq([&root.directory])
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
