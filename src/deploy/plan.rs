//! A deployment that is yet to be built.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use super::clone::InClone;
use super::mistake::{Mistake, MistakeKind};
use super::options::Options;
use super::post_build::PostBuild;
use super::served;
use super::source_ignore::SourceIgnore;
use crate::discover::kustomization::Kustomization;
use crate::discover::names::CHART_FILE;
use crate::finding::Severity;
use crate::manifest::{BundleKind, Object};
use crate::remote::Address;
use crate::render::{Bases, Environment, Failure, Output, PostRender, Release, Root};
use crate::source::Location;
use crate::vfs::Boundary;

pub struct Plan {
    /// For what a set generates, and for what comes from elsewhere, the deployer's file.
    pub directory: PathBuf,
    /// Sets it apart from other plans of the same directory.
    pub variant: Option<String>,
    pub boundary: Arc<Boundary>,
    pub deployer: Option<Object>,
    /// For objects that name none.
    pub namespace: Option<String>,
    /// The config's clusters that it is for, if not all that cover its path.
    pub clusters: Option<Vec<usize>>,
    /// The clusters that its deployers show it to go to.
    pub inferred_clusters: BTreeSet<String>,
    /// The first cluster that it was built for. It is kept only where that tells it from another plan.
    pub first_cluster: Option<String>,
    /// The entry points that lead to it. Those in one cluster's folder count as that folder.
    pub lineages: BTreeSet<PathBuf>,
    /// The entry points to whose own cluster it goes, as no deployer on the way names another.
    pub local_entry_points: BTreeSet<PathBuf>,
    pub recipe: Recipe,
    /// Its directory, and the files and roots that its deployer finds there.
    pub takes: Vec<PathBuf>,
    /// The files there that its deployer is told to pass over.
    pub leaves_out: Vec<PathBuf>,
    pub uncertainty: Option<Uncertainty>,
    /// Further files that its deployer reads.
    pub reads: Vec<PathBuf>,
    pub post_build: PostBuild,
    pub source_ignore: Option<SourceIgnore>,
    /// A failure of its deployer that comes before the build.
    pub failure: Option<(Failure, Option<Location>)>,
    /// Whether that failure is a flaw in a file, which is already reported as a finding of its own.
    pub has_shown_flaw: bool,
    pub mistakes: Vec<Mistake>,
    pub in_clone: Option<Box<InClone>>,
}

pub enum Recipe {
    Root(Root),
    Chart(Box<Release>, Option<PostRender>),
    /// It needs no build. The output is taken once.
    Ready(Option<Box<Output>>),
}

/// Why a plan's folder may not be the one that its deployer means.
#[derive(Clone, Copy, PartialEq)]
pub enum Uncertainty {
    /// Nothing shows that its source is this repository.
    Source,
    /// Its path holds a variable, or is so short that any repository may have it.
    Folder,
}

pub type Built = (Plan, Output);

/// Why a deployer, or one of its sources, gives nothing to build.
#[derive(Clone)]
pub enum Gap {
    /// Its chart is elsewhere, and we can't tell where.
    ExternalChart,
    NotFetched(Address),
    /// The reason follows the deployer's name.
    NotFollowed(String),
    /// The same, where its source is, or may be, another repository.
    Elsewhere(&'static str),
    OverLimit(String),
    Mistake(Box<Mistake>),
    Broken(String, Location),
}

impl Gap {
    pub fn not_followed(reason: &str) -> Self {
        Self::NotFollowed(reason.to_owned())
    }
}

impl From<Mistake> for Gap {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(Box::new(mistake))
    }
}

impl Plan {
    pub fn new(directory: PathBuf, boundary: Arc<Boundary>, recipe: Recipe) -> Self {
        Self {
            takes: vec![directory.clone()],
            directory,
            variant: None,
            boundary,
            deployer: None,
            namespace: None,
            clusters: None,
            inferred_clusters: BTreeSet::new(),
            first_cluster: None,
            lineages: BTreeSet::new(),
            local_entry_points: BTreeSet::new(),
            recipe,
            leaves_out: Vec::new(),
            uncertainty: None,
            reads: Vec::new(),
            post_build: PostBuild::default(),
            source_ignore: None,
            failure: None,
            has_shown_flaw: false,
            mistakes: Vec::new(),
            in_clone: None,
        }
    }

    pub fn of_root((root, boundary): (&Kustomization, Arc<Boundary>)) -> Self {
        Self::new(root.directory.clone(), boundary, Recipe::Root(Root::plain(root.clone())))
    }

    /// The objects that a set generates.
    pub fn generated(&self) -> &[Object] {
        match &self.recipe {
            Recipe::Ready(Some(output)) if output.kind == BundleKind::Generated => &output.objects,
            _ => &[],
        }
    }

    /// In parallel.
    pub fn build_all(
        plans: Vec<Self>,
        environment: Environment,
        bases: &Bases,
        options: Options,
    ) -> Vec<Built> {
        options.progress.expect(plans.len());
        let built = plans.into_par_iter().with_max_len(1).map(|plan| plan.build(environment, bases, options));
        built.inspect(|_| options.progress.step()).collect()
    }

    fn build(mut self, environment: Environment, bases: &Bases, options: Options) -> Built {
        let Some(clone) = self.in_clone.take() else { return self.build_here(environment, bases, options) };
        let workdir = environment.files.workdir();
        let there = Environment {
            files: &clone.fetched.files(workdir),
            kustomizations: &clone.kustomizations,
            ..environment
        };
        let (mut plan, mut output) = self.build_here(there, &Bases::default(), options);
        clone.attribute_to_deployer(&mut output, &mut plan.mistakes, workdir);
        (plan.directory, plan.boundary, plan.has_shown_flaw) = (clone.home.0, clone.home.1, false);
        (plan, output)
    }

    fn build_here(mut self, environment: Environment, bases: &Bases, options: Options) -> Built {
        let mut output = match &mut self.recipe {
            Recipe::Root(root) => root.build(&self.boundary, environment, bases, &self.post_build),
            Recipe::Chart(release, post_render) => {
                if release.outside.is_none() {
                    release.directory.clone_from(&self.directory);
                }
                let namespace =
                    release.namespace.as_deref().or(self.namespace.as_deref()).or(options.namespace);
                release.namespace = namespace.map(str::to_owned);
                let file = if release.outside.is_some() {
                    self.directory.clone()
                } else {
                    self.directory.join(CHART_FILE)
                };
                release.version = release.version.or_else(|| options.version_for(&file));
                release.served =
                    served::to_release(&file, &self.directory, self.first_cluster.as_ref(), options);
                release.has_only_defaults =
                    (release.values.is_empty() || release.is_for_an_environment) && self.deployer.is_none();
                release.finds_random_values = options.compares_versions;
                let mut output = release.build(&self.boundary, environment);
                if let Some(post_render) = post_render.as_ref().filter(|_| output.failure.is_none()) {
                    post_render.apply(&mut output, &self.boundary, environment, bases, &self.post_build);
                }
                output
            }
            Recipe::Ready(output) => output
                .take()
                .map_or_else(|| Output::empty(BundleKind::Generated, self.directory.clone()), |it| *it),
        };
        self.mistakes.append(&mut self.post_build.take_mistakes());
        for mistake in self.mistakes.iter_mut().filter(|_| self.uncertainty.is_some()) {
            mistake.condition = Some("this is the folder that it deploys");
            if self.uncertainty == Some(Uncertainty::Folder) {
                mistake.severity = Severity::Note;
            }
        }
        let fatal = self.mistakes.iter().find(|mistake| mistake.is_fatal);
        let fatal = fatal.map(|it| (Failure::Broken(it.to_string()), None));
        let own = self.failure.take().or(fatal).or_else(|| self.ignored_input(&output, environment));
        if own.is_some() {
            output.failure = own;
            if output.kind == BundleKind::Kustomize {
                output.kind = BundleKind::Unrendered;
            }
        }
        output.inputs.extend_from_slice(&self.reads);
        let strays = self.mistakes.iter().filter(|mistake| mistake.kind == MistakeKind::NotAManifest);
        output.files.extend(strays.map(|it| environment.files.workdir().absolute(&it.location.source.path)));
        (self, output)
    }

    /// A file that the build reads, and that Flux's copy of the repository lacks.
    fn ignored_input(
        &self,
        output: &Output,
        Environment { files, .. }: Environment,
    ) -> Option<(Failure, Option<Location>)> {
        let (ignore, deployer) = self.source_ignore.as_ref().zip(self.deployer.as_ref())?;
        let reason = |file| Some((file, ignore.reason_to_leave_out(file, &self.boundary, files)?));
        let (file, reason) =
            output.inputs.iter().filter_map(|file| reason(file)).find(|(file, _)| files.is_file(file))?;
        let message = format!("it needs {}, and {reason}", files.workdir().show(file));
        Some((Failure::Broken(message), Some(deployer.at("spec.path").place().location())))
    }
}
