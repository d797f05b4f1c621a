//! The one object that a front end calls.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::pipeline::{Pipeline, conclude, secrets};
use super::policies::PolicyFiles;
use super::project::Project;
use super::recheck::{self, Wanted};
use super::rendering::Rendering;
use super::settings::Settings;
use super::shared::Shared;
use super::versions::Versions;
use super::{facts, policies, targets};
use crate::config::{self, Config};
use crate::deploy::{self, Graph, Options, Progress};
use crate::diff::Comparison;
use crate::discover::Target;
use crate::engine::Selection;
use crate::fetch::{Fetcher, Mirror, Tally};
use crate::finding::{Outcome, Unchecked, UncheckedCode};
use crate::fix::{Edited, Fixed};
use crate::kube::policy::PolicyKind;
use crate::render::{Cache, Values};
use crate::secrets::Secrets;
use crate::text;
use crate::vfs::Files;

pub struct Workspace<'a> {
    shared: Shared<'a>,
    targets: Vec<Target>,
    /// One for each config. Those in folders below the targets are found by the first check.
    projects: Vec<Project>,
    /// The folders whose config has no cluster of the name that was asked for.
    of_other_clusters: Vec<PathBuf>,
    /// What could not be done as asked, while the rest could.
    pub failures: Vec<String>,
}

pub struct Checked {
    /// One for each config.
    pub graphs: Vec<Graph>,
    pub outcome: Outcome,
    /// One for each config, if a diff is wanted and there is a revision.
    pub comparisons: Vec<Comparison>,
}

impl Checked {
    pub fn secrets(&self) -> Secrets {
        secrets(self.graphs.iter(), std::iter::empty())
    }
}

impl<'a> Workspace<'a> {
    pub fn open(
        settings: &'a Settings,
        targets: Vec<Target>,
        work_tree: &'a Files<'a>,
        versions: &'a Versions,
        cache: &'a Cache<'a>,
        progress: &'a dyn Progress,
    ) -> Result<Self> {
        let no_config = Config::default();
        Selection::new(settings.choice(), &no_config)?;
        let plain = Options::plain(&no_config, cache);
        let given = |file: &PathBuf| {
            Values::given(file, work_tree).with_context(|| format!("cannot read {}", file.display()))
        };
        let shared = Shared {
            values: settings.values.iter().map(given).collect::<Result<_>>()?,
            facts: facts::read(&settings.facts, work_tree, plain)?,
            policies: PolicyFiles::read(&settings.policies, work_tree, plain)?,
            directories: targets
                .iter()
                .filter_map(Target::on_disk)
                .filter(|it| work_tree.is_dir(it))
                .map(Path::to_owned)
                .collect(),
            files: work_tree.in_version(versions.present.as_deref().unwrap_or(work_tree.system)),
            settings,
            work_tree,
            versions,
            cache,
            progress,
        };
        let mut workspace = Self {
            shared,
            targets,
            projects: Vec::new(),
            of_other_clusters: Vec::new(),
            failures: Vec::new(),
        };
        workspace.open_projects()?;
        Ok(workspace)
    }

    fn open_projects(&mut self) -> Result<()> {
        self.projects.clear();
        self.failures = self.shared.versions.failure.iter().cloned().collect();
        self.targets_by_config()
            .into_iter()
            .try_for_each(|(file, targets)| self.add_project(file.as_deref(), targets))
    }

    fn targets_by_config(&self) -> Vec<(Option<PathBuf>, Vec<Target>)> {
        let Shared { settings, files, .. } = &self.shared;
        let place = |target: &'_ Target| target.on_disk().unwrap_or(files.workdir().path()).to_owned();
        let places: Vec<_> = self.targets.iter().map(place).collect();
        let all: Vec<_> = places.iter().map(PathBuf::as_path).collect();
        let mut groups: Vec<(_, Vec<_>)> = Vec::new();
        for (target, place) in self.targets.iter().zip(&all) {
            let file = match &settings.config {
                Some(named) => Some(files.real(named)),
                None if settings.previous().is_some() => Config::nearest_file(&all, files),
                None => Config::nearest_file(&[place], files),
            };
            match groups.iter_mut().find(|(own, _)| *own == file) {
                Some((_, targets)) => targets.push(target.clone()),
                None => groups.push((file, vec![target.clone()])),
            }
        }
        groups
    }

    /// If the config is broken, that is recorded as a failure and the paths are checked without one.
    fn add_project(&mut self, file: Option<&Path>, targets: Vec<Target>) -> Result<()> {
        let shared = &self.shared;
        let own = file.map(|file| shared.config(file, &targets)).transpose();
        let enforced = shared.enforced_config(&targets);
        let errors: Vec<_> = own
            .as_ref()
            .err()
            .into_iter()
            .chain(enforced.as_ref().err())
            .map(|error| format!("{error:#}"))
            .collect();
        let opened =
            Project::open(targets, own.ok().flatten().unwrap_or_default(), enforced.ok().flatten(), shared);
        self.failures.extend(errors.iter().cloned());
        let project =
            opened.map_err(|error| if errors.is_empty() { error } else { anyhow!(errors.join("; ")) })?;
        for it in project.with_enforced() {
            self.failures.extend(it.policies.complaints());
        }
        self.failures.extend(project.enforced.iter().flat_map(|it| it.policies.mistakes()));
        self.projects.push(project);
        Ok(())
    }

    fn add_nested(&mut self, folder: &Path) {
        let (file, targets) = (folder.join(config::FILE_NAME), vec![Target::Path(folder.to_owned())]);
        let is_known = |project: &Project| project.targets.iter().any(|target| target.path() == folder);
        if self.projects.iter().any(is_known) {
            return;
        }
        if self.shared.is_of_other_clusters(folder) {
            self.of_other_clusters.push(folder.to_owned());
        } else if let Err(error) = self.add_project(Some(&file), targets) {
            self.failures.push(format!("{error:#}"));
        }
    }

    /// With some files `edited` in memory.
    pub fn check(&mut self, edited: &Edited) -> Checked {
        let (mut passes, mut done) = (Vec::new(), 0);
        while let Some(project) = self.projects.get_mut(done) {
            let own = project.check(&self.shared, edited);
            own[0].graph.scope.nested.iter().for_each(|folder| self.add_nested(folder));
            passes.extend(own);
            done += 1;
        }
        let comparisons = passes.iter_mut().filter_map(|pass| pass.comparison.take()).collect();
        let (graphs, mut outcome) = conclude(passes);
        outcome.unchecked.extend(self.of_other_clusters.drain(..).map(|folder| Unchecked {
            code: UncheckedCode::Excluded,
            file: self.shared.files.workdir().show(&folder),
            reason: "its own config describes no cluster of that name".to_owned(),
        }));
        self.failures = text::distinct(self.failures.drain(..));
        Checked { graphs, outcome, comparisons }
    }

    /// Downloads all that either version deploys from elsewhere, until nothing new is asked for.
    pub fn fetch(&mut self, mirrors: &[Mirror]) -> Result<Tally> {
        const MAX_ROUNDS: usize = 32;
        let (cache, progress) = (self.shared.cache, self.shared.progress);
        let mut fetcher = Fetcher::new(&cache.remote, mirrors)?;
        for _ in 0..MAX_ROUNDS {
            let mut graphs = self.graphs();
            for (graph, project) in graphs.iter().zip(&mut self.projects) {
                let enforced =
                    project.enforced_beside(graph, &self.shared).map(|it| it.pipeline(&self.shared));
                enforced.into_iter().for_each(|it| _ = deploy::build(it.targets, it.files, it.options));
            }
            let present = cache.remote.asked();
            for (graph, project) in graphs.iter_mut().zip(&self.projects) {
                let Pipeline { targets, files, options, past, .. } = project.pipeline(&self.shared);
                past.into_iter().for_each(|past| _ = past.compare(graph, targets, files, options));
            }
            progress.begin("fetching");
            let has_fetched = fetcher.catch_up(&present, |count| progress.expect(count), || progress.step());
            progress.begin("rendering");
            if !has_fetched {
                return Ok(fetcher.tally);
            }
            // A config may have failed only because one that it extends had not been fetched yet.
            if !self.failures.is_empty() {
                self.open_projects()?;
            }
        }
        fetcher
            .tally
            .failures
            .push(format!("sources name further sources more than {MAX_ROUNDS} deep, which is the limit"));
        Ok(fetcher.tally)
    }

    /// One for each config.
    pub fn graphs(&mut self) -> Vec<Graph> {
        let mut graphs = Vec::new();
        while let Some(project) = self.projects.get(graphs.len()) {
            let pipeline = project.pipeline(&self.shared);
            let graph = deploy::build(pipeline.targets, pipeline.files, pipeline.options);
            graph.scope.nested.iter().for_each(|folder| self.add_nested(folder));
            graphs.push(graph);
        }
        graphs
    }

    /// What would be applied. No rule is run.
    pub fn render(&mut self, shows_secrets: bool) -> Rendering {
        let graphs = self.graphs();
        let (secrets, mut rendering) = (secrets(graphs.iter(), std::iter::empty()), Rendering::default());
        for (graph, project) in graphs.iter().zip(&self.projects) {
            let run = project.pipeline(&self.shared).run;
            let is_wanted = |bundle: &_| run.facts.keys().any(|cluster| run.goes_to(bundle, *cluster));
            rendering.add(graph, is_wanted, &secrets, shows_secrets);
        }
        rendering
    }

    /// The fixes that a second check confirms. Nothing is written. Call it after [`Self::check`].
    pub fn fix(&self, wanted: &Wanted) -> Result<Fixed> {
        let mut all = Fixed::default();
        for project in self.projects.iter().flat_map(Project::with_enforced) {
            // Two rewrites of one file can't be joined.
            let hide = |outcome: &mut Outcome| {
                (wanted.hide)(outcome);
                outcome.findings.retain(|finding| {
                    let mut edits = finding.fix.iter().flat_map(|fix| &fix.edits);
                    !edits.any(|edit| all.files.contains_key(&edit.location.source.path))
                });
            };
            let fixed = recheck::fix(project, &self.shared, &Wanted { hide: &hide, ..*wanted })?;
            all.count += fixed.count;
            all.files.extend(fixed.files);
            all.withheld.extend(fixed.withheld);
        }
        Ok(all)
    }

    /// Whether only the findings that the old version lacks are reported.
    pub fn new_only(&self) -> bool {
        self.shared.new_only()
    }

    /// Whether an edit on disk counts only once it is staged or committed.
    pub fn ignores_edits_on_disk(&self) -> bool {
        self.shared.versions.ignores_edits_on_disk
    }

    /// Whether `rule` ran on `path`, or with `None` on what has no path.
    pub fn has_run(&self, rule: &str, path: Option<&Path>) -> bool {
        let workdir = self.shared.files.workdir().path();
        let all = self
            .projects
            .iter()
            .flat_map(|project| project.targets.iter().map(move |it| (project, it.path())));
        let above =
            all.filter(|(_, target)| path.map_or(*target == workdir, |path| path.starts_with(target)));
        above.max_by_key(|(_, target)| *target).is_some_and(|(project, _)| project.selection.includes(rule))
    }

    /// Whether the rule or policy `id` is enforced, so that no baseline may hide its findings.
    pub fn enforces(&self, id: &str) -> bool {
        self.projects.iter().filter_map(Project::enforced_rules).any(|it| it.covers(id))
    }

    /// Where each setting comes from, for the configs that are made of several files.
    pub fn origins(&self) -> Vec<String> {
        let all = self.projects.iter().flat_map(Project::with_enforced);
        text::distinct(all.flat_map(|project| project.config.origins()))
    }

    /// The names of the policies of `--policy` and of the configs.
    pub fn named_policies(&self) -> Vec<String> {
        let objects = self.projects.iter().flat_map(|project| &project.policies.objects);
        text::distinct(
            objects.filter(|it| PolicyKind::of(it).is_some()).filter_map(|it| it.name().map(str::to_owned)),
        )
    }

    /// Remarks on the facts and the flags that don't make the check fail.
    pub fn notices(&self) -> Vec<String> {
        let of_project = |project: &Project| project.facts.notices(project.versions.values().copied());
        let overruled = self.shared.settings.ignore.iter().filter(|id| self.enforces(id));
        let overruled = overruled.map(|id| format!("--ignore {id} has no effect, as that is enforced"));
        text::distinct(self.projects.iter().flat_map(of_project).chain(overruled))
    }

    /// A complaint for each policy that is selected and isn't there.
    pub fn absent_policies(&self, checked: &Checked) -> Vec<String> {
        let consulted = self
            .projects
            .iter()
            .flat_map(Project::with_enforced)
            .flat_map(|it| it.policies.objects.iter().chain(it.facts.by_cluster.values().flatten()));
        policies::selected_but_absent(self.shared.settings, consulted, &checked.graphs)
    }

    /// A complaint for each target under which nothing could be checked.
    pub fn unchecked_targets(&self, checked: &Checked) -> Vec<String> {
        let mut complaints = targets::unchecked(&self.targets, &checked.graphs, self.shared.files.workdir());
        let is_empty =
            complaints.is_empty() && checked.outcome.objects == 0 && checked.outcome.findings.is_empty();
        let cluster = self.shared.settings.cluster.as_ref().filter(|_| is_empty);
        complaints
            .extend(cluster.map(|name| format!("nothing in the named paths goes to the cluster `{name}`")));
        complaints
    }
}
