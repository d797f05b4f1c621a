//! All that the flags and the config bring to a check, read once and before it starts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::facts::Facts;
use super::past::Past;
use super::pipeline::Pipeline;
use super::{Arguments, policies, targets};
use crate::config::{Config, Workdir};
use crate::engine::{Run, Selection};
use crate::kube::Version;
use crate::load::{Files, Options, Renderer, Target, Values};
use crate::manifest::Object;

pub struct Setup<'a> {
    pub arguments: &'a Arguments,
    pub targets: Vec<Target>,
    pub config: Config,
    pub selection: Selection,
    pub files: Files<'a>,
    pub facts: Facts,
    pub policies: Vec<Object>,
    /// Whether only the findings that the old version lacks are wanted.
    pub new_only: bool,
    past: Option<Past>,
    renderer: Renderer,
    values: Vec<Values>,
    /// The facts, the old version and the baseline, which a walk leaves out.
    reserved: Vec<PathBuf>,
    tracked: Option<BTreeSet<PathBuf>>,
    versions: BTreeMap<Option<usize>, Version>,
}

impl<'a> Setup<'a> {
    pub fn gather(arguments: &'a Arguments, targets: Vec<Target>, workdir: &Workdir) -> Result<Self> {
        let config = config(arguments, &targets, workdir)?;
        let selection = Selection::new(arguments.choice(), &config)?;
        let values = given_values(arguments, workdir)?;
        let files = Files::on_disk(workdir.clone());
        let renderer = Renderer::new(arguments.allow_network);
        let facts = Facts::load(arguments, &config, &files, &renderer)?;
        let policies = policies::load(arguments, &config, &files, &renderer)?;
        let named = [&arguments.previous, &arguments.baseline, &arguments.write_baseline];
        let reserved = named.into_iter().flatten().chain(&facts.paths).map(|path| workdir.absolute(path));
        let tracked = || targets::repository(&targets, workdir, "--tracked")?.tracked();
        let mut setup = Self {
            reserved: reserved.collect(),
            tracked: arguments.tracked.then(tracked).transpose()?,
            arguments,
            targets,
            config,
            selection,
            files,
            facts,
            policies,
            renderer,
            values,
            // These three depend on the options that the others make up.
            past: None,
            new_only: false,
            versions: BTreeMap::new(),
        };
        (setup.past, setup.new_only) =
            Past::chosen(arguments, &setup.targets, &setup.files, setup.options())?;
        setup.versions = setup.facts.versions(setup.options());
        Ok(setup)
    }

    pub fn pipeline(&self) -> Pipeline<'_> {
        let is_for_one_cluster = self.arguments.cluster.is_some();
        let holds_config = |target: &Target| self.config.directory.starts_with(target.path());
        let run = Run {
            config: &self.config,
            selection: &self.selection,
            facts: &self.facts.by_cluster,
            policies: &self.policies,
            versions: &self.versions,
            tool: self.arguments.applied_by,
            adopt_streams: is_for_one_cluster,
            covers_config: !is_for_one_cluster && self.targets.iter().any(holds_config),
        };
        Pipeline {
            targets: &self.targets,
            files: &self.files,
            options: self.options(),
            run,
            past: self.past.as_ref(),
            new_only: self.new_only,
        }
    }

    fn options(&self) -> Options<'_> {
        let arguments = self.arguments;
        Options {
            namespace: arguments.namespace.as_deref(),
            together: arguments.together,
            only: self.tracked.as_ref(),
            reserved: &self.reserved,
            values: &self.values,
            version: arguments.kubernetes_version,
            server_versions: &self.facts.server_versions,
            compares_versions: arguments.base.is_some() || arguments.previous.is_some(),
            ..Options::plain(&self.config, &self.renderer)
        }
    }
}

fn config(arguments: &Arguments, targets: &[Target], workdir: &Workdir) -> Result<Config> {
    let paths: Vec<_> = targets.iter().map(|target| target.on_disk().unwrap_or(workdir.path())).collect();
    crate::cli::config::open(arguments.config.as_deref(), &paths, workdir)
}

fn given_values(arguments: &Arguments, workdir: &Workdir) -> Result<Vec<Values>> {
    let given = |file: &PathBuf| {
        Values::given(file, workdir).with_context(|| format!("cannot read {}", file.display()))
    };
    arguments.values.iter().map(given).collect()
}
