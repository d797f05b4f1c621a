//! A project: the paths that share one config, with their facts, policies and choice of rules.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::consult;
use super::facts::Facts;
use super::past::Past;
use super::pipeline::{Pass, Pipeline};
use super::policies::PolicyFiles;
use super::shared::Shared;
use crate::config::{ChartConfig, Config};
use crate::deploy::{Graph, Options};
use crate::discover::names::is_kustomization;
use crate::discover::{self, Nested, Target};
use crate::engine::{Enforcement, Run, Selection};
use crate::fix::Edited;
use crate::kube::Version;
use crate::kube::policy::PolicyKind;
use crate::manifest::Object;

pub struct Project {
    pub targets: Vec<Target>,
    pub config: Config,
    pub selection: Selection,
    pub facts: Facts,
    pub policies: PolicyFiles,
    previous: Option<(PathBuf, Graph)>,
    /// The entries of the old config's `charts` whose files have since been renamed or deleted.
    former_charts: Vec<ChartConfig>,
    /// The facts, the old version and the baseline, which a walk leaves out.
    reserved: Vec<PathBuf>,
    pub versions: BTreeMap<Option<usize>, Version>,
    /// The same paths under the enforced config. It builds its own graph, as it may exclude fewer files.
    pub enforced: Option<Box<Project>>,
    /// Set if `config` is an enforced one.
    pub enforcement: Option<Enforcement>,
    /// Under an enforced config: the folders that another project covers.
    nested: Vec<PathBuf>,
}

impl Project {
    /// `own` is the repository's config, and `enforced` the one that it is held to, if any.
    pub fn open(
        targets: Vec<Target>,
        own: Config,
        enforced: Option<Config>,
        shared: &Shared,
    ) -> Result<Self> {
        let Some(enforced) = enforced else {
            return Self::under(targets, own, Some(&shared.policies), shared);
        };
        let mut bound = Self::under(targets.clone(), own.clone().bound_by(enforced.clone()), None, shared)?;
        let names: Vec<_> = bound
            .policies
            .objects
            .iter()
            .filter(|it| PolicyKind::of(it).is_some())
            .filter_map(Object::name)
            .collect();
        let (mut enforcement, selection) =
            Enforcement::new(&bound.config, &names, own.clone(), shared.work_tree.workdir())?;
        let baseline = shared
            .settings
            .baseline
            .as_ref()
            .and_then(|path| shared.work_tree.read(&shared.work_tree.real(path)).ok());
        baseline.iter().flat_map(|it| &it.documents).for_each(|it| enforcement.overrule_baseline(it));
        (bound.enforcement, bound.selection) = (Some(enforcement), selection);
        let project = Self::under(targets, own.with_defaults_of(enforced), Some(&shared.policies), shared)?;
        Ok(Self { enforced: Some(Box::new(bound)), ..project })
    }

    /// Opens the project under `config`. With no `named` policies it is the enforced project: `--cluster`
    /// doesn't narrow it, and the files of facts are checked too, so that the repository can't use either to
    /// escape the check.
    fn under(
        targets: Vec<Target>,
        config: Config,
        named: Option<&PolicyFiles>,
        shared: &Shared,
    ) -> Result<Self> {
        let (settings, files, is_own) = (shared.settings, shared.work_tree, named.is_some());
        let plain = Options::plain(&config, shared.cache);
        let facts = Facts::load(&shared.facts, settings.cluster.as_deref().filter(|_| is_own), files, plain)?;
        let policies = named.cloned().unwrap_or_default().with_configured(files, plain)?;
        let reserved = settings.reserved.iter().chain(settings.previous()).chain(&settings.facts);
        let reserved = reserved.chain(facts.paths.iter().filter(|_| is_own));
        let mut project = Self {
            reserved: reserved.map(|path| files.real(path)).collect(),
            selection: Selection::new(settings.choice(), &config)?,
            former_charts: shared.former_charts(&config),
            targets,
            config,
            facts,
            policies,
            enforced: None,
            enforcement: None,
            nested: Vec::new(),
            // These two are set below, as they need `options`, which reads the other fields.
            previous: None,
            versions: BTreeMap::new(),
        };
        project.versions = project.facts.versions(project.options(shared));
        if let Some(path) = settings.previous() {
            let options =
                Options { discover: discover::Options::plain(&project.config), ..project.options(shared) };
            let graph = consult::graph(path, files, options).context("cannot use --previous")?;
            project.previous = Some((files.real(path), graph));
        }
        Ok(project)
    }

    /// Runs one pass, and a second under the enforced config if there is one. `edited` overrides files in
    /// memory.
    pub fn check(&mut self, shared: &Shared, edited: &Edited) -> Vec<Pass> {
        let mut selection = self.selection.clone();
        self.enforced_rules().into_iter().for_each(|it| it.leave_out_of(&mut selection));
        let pipeline = self.pipeline(shared);
        let compares = shared.settings.wants_diff.then_some(shared.settings.cluster.as_deref());
        let first =
            Pipeline { run: Run { selection: &selection, ..pipeline.run }, compares, ..pipeline }.run(edited);
        let second = self
            .enforced_beside(&first.graph, shared)
            .map(|it| it.pipeline(shared).run(edited).after(&first));
        [first].into_iter().chain(second).collect()
    }

    /// Itself, and then the enforced one.
    pub fn with_enforced(&self) -> impl Iterator<Item = &Self> + Clone {
        [self].into_iter().chain(self.enforced.as_deref())
    }

    pub fn enforced_rules(&self) -> Option<&Enforcement> {
        self.enforced.as_ref()?.enforcement.as_ref()
    }

    /// The enforced project, told to skip the same nested projects as the `own` graph. A config in a folder
    /// that the repository excludes is not among those, so that folder is still checked.
    pub fn enforced_beside(&mut self, own: &Graph, shared: &Shared) -> Option<&Self> {
        let enforced = self.enforced.as_deref_mut()?;
        enforced.nested =
            own.scope.nested.iter().filter(|it| !shared.is_of_other_clusters(it)).cloned().collect();
        Some(enforced)
    }

    pub fn pipeline<'p>(&'p self, shared: &'p Shared) -> Pipeline<'p> {
        let is_for_one_cluster = shared.settings.cluster.is_some();
        let holds_config = |target: &Target| self.config.directory.starts_with(target.path());
        let run = Run {
            config: &self.config,
            selection: &self.selection,
            facts: &self.facts.by_cluster,
            policies: &self.policies.objects,
            enforcement: self.enforcement.as_ref(),
            versions: &self.versions,
            tool: shared.settings.tool,
            adopt_streams: is_for_one_cluster,
            covers_config: !is_for_one_cluster && self.targets.iter().any(holds_config),
        };
        let revision = shared.versions.past.as_ref();
        let revision = revision.map(|it| Past::Revision {
            system: &*it.system,
            differing: &it.differing,
            former_charts: &self.former_charts,
        });
        let options = self.options(shared);
        Pipeline {
            targets: &self.targets,
            files: &shared.files,
            options: Options {
                changed: shared.versions.past.as_ref().map_or(options.changed, |it| &it.differing),
                ..options
            },
            run,
            past: revision.or(self.previous.as_ref().map(|(top, graph)| Past::Manifests { top, graph })),
            new_only: shared.new_only(),
            compares: None,
        }
    }

    fn options<'p>(&'p self, shared: &'p Shared) -> Options<'p> {
        let settings = shared.settings;
        // Old manifests stand for the paths as they are named, so both sides have to be read alike.
        let is_as_named = settings.previous().is_some();
        let cluster = settings.cluster.as_deref().filter(|_| self.enforcement.is_none());
        let builds_alone =
            settings.builds_kustomizations_alone && self.targets.iter().all(|it| is_kustomization(it.path()));
        let discover = discover::Options {
            nested: match is_as_named || settings.config.is_some() || self.enforcement.is_some() {
                true => Nested::These(&self.nested),
                false => Nested::Find,
            },
            overrules_opt_outs: self.enforcement.is_some(),
            with_outside_deployers: !is_as_named && !builds_alone,
            // With these flags, the user says how the files are applied.
            follows_named_files: !settings.together && shared.values.is_empty(),
            reserved: &self.reserved,
            whole_run: &shared.directories,
            ..discover::Options::plain(&self.config)
        };
        Options {
            discover,
            cache: shared.cache,
            progress: shared.progress,
            follows_deployers: !builds_alone,
            only_cluster: cluster.and_then(|name| self.config.cluster_named(name)),
            namespace: settings.namespace.as_deref(),
            together: settings.together,
            values: &shared.values,
            further_charts: &[],
            version: settings.version,
            server_versions: &self.facts.server_versions,
            facts: &self.facts.by_cluster,
            provided: &[],
            compares_versions: settings.old.is_some(),
            ..Options::plain(&self.config, shared.cache)
        }
    }
}
