//! Runs `kustomize` and `helm` on a repository that isn't trusted.

mod failure;
mod process;
mod progress;
mod stage;

use std::ffi::OsString;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock, PoisonError};

use foldhash::HashMap;

pub use failure::Failure;
pub use stage::Stage;

use self::progress::Progress;
use super::Files;
use crate::finding::UncheckedCode;

/// Lets Kustomize run Helm.
pub const ENABLE_HELM: &str = "--enable-helm";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Kustomize,
    Helm,
}

/// One for the whole run, so that a root which two revisions share is rendered once.
pub struct Renderer {
    pub allow_network: bool,
    outputs: Mutex<HashMap<String, Result<String, Failure>>>,
    kustomize: OnceLock<Option<(PathBuf, &'static str)>>,
    helm: OnceLock<Option<(PathBuf, &'static str)>>,
    progress: Progress,
}

/// A render that may not have to happen.
pub struct Job<'a> {
    pub program: Program,
    /// Tells it from every other render of the same revision.
    pub key: String,
    /// Every file that it reads.
    pub inputs: &'a [PathBuf],
}

impl Renderer {
    pub fn new(allow_network: bool) -> Self {
        Self {
            allow_network,
            outputs: Mutex::default(),
            kustomize: OnceLock::new(),
            helm: OnceLock::new(),
            progress: Progress::default(),
        }
    }

    /// Calls `render` unless the output is known. It is told whether the files on disk will do.
    pub fn once(
        &self,
        job: &Job,
        files: &Files,
        render: impl FnOnce(bool) -> Result<String, Failure>,
    ) -> Result<String, Failure> {
        let past =
            files.revision().filter(|revision| !job.inputs.iter().all(|path| revision.is_as_it_was(path)));
        let edits: Vec<_> = job.inputs.iter().filter_map(|path| Some((path, files.edit_of(path)?))).collect();
        let version = BuildHasherDefault::<DefaultHasher>::default().hash_one(&edits);
        let key = format!("{}\0{version}\0{}", past.map_or("", |revision| &revision.name), job.key);
        let outputs = || self.outputs.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(output) = outputs().get(&key) {
            return output.clone();
        }
        self.locate(job.program)?;
        let output = render(past.is_none() && edits.is_empty());
        outputs().insert(key, output.clone());
        output
    }

    /// Maps `items` in parallel, with a progress bar if that takes a while.
    pub fn each<T: Sync, R: Send>(&self, items: &[T], render: impl Fn(&T) -> R + Sync) -> Vec<R> {
        self.progress.track(items, render)
    }

    /// The program's path, and the subcommand that renders.
    fn locate(&self, program: Program) -> Result<(&Path, &'static str), Failure> {
        // A relative entry of PATH would find a program of the repository under review.
        let find = |name| which::which_global(name).ok().filter(|path| path.is_absolute());
        let (found, if_missing) = match program {
            Program::Helm => (
                self.helm.get_or_init(|| Some((find("helm")?, "template"))),
                "helm is not on PATH, so charts are not checked",
            ),
            Program::Kustomize => (
                self.kustomize.get_or_init(|| {
                    find("kustomize")
                        .map(|path| (path, "build"))
                        .or_else(|| Some((find("kubectl")?, "kustomize")))
                }),
                "neither kustomize nor kubectl is on PATH, so Kustomize roots are checked only as far as their files show",
            ),
        };
        match found {
            Some((path, subcommand)) => Ok((path, subcommand)),
            None => Err(Failure::Unchecked(UncheckedCode::NeedsProgram, if_missing.to_owned())),
        }
    }

    /// What `program` prints, given its rendering subcommand and then `arguments`.
    pub fn render(
        &self,
        program: Program,
        arguments: Vec<OsString>,
        stage: &Stage,
    ) -> Result<String, Failure> {
        let (path, subcommand) = self.locate(program)?;
        self.run(Command::new(path).arg(subcommand).args(arguments), stage)
    }

    /// Fills `charts/` in the stage's copy of `chart`.
    pub fn fetch_dependencies(&self, chart: &Path, stage: &Stage) -> Result<(), Failure> {
        let (helm, _) = self.locate(Program::Helm)?;
        match self.run(Command::new(helm).args(["dependency", "update"]).arg(stage.path(chart)), stage) {
            Err(Failure::Broken(message)) => Err(Failure::Unchecked(UncheckedCode::NeedsNetwork, message)),
            other => other.map(drop),
        }
    }

    fn run(&self, command: &mut Command, stage: &Stage) -> Result<String, Failure> {
        process::confine(command, stage.scratch(), self.allow_network);
        // Nobody has looked at the `helmCharts` of a remote base.
        if command.get_args().any(|argument| argument == ENABLE_HELM) {
            command.env("GIT_ALLOW_PROTOCOL", "none");
        }
        process::output(command).map_err(|failure| match failure {
            Failure::Broken(message) => Failure::broken(&stage.without_own_paths(&message)),
            other => other,
        })
    }
}
