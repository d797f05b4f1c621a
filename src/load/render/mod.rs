//! Runs `kustomize` and `helm` on a repository that isn't trusted.

mod process;
mod progress;
mod stage;

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock, PoisonError};

pub use stage::Stage;

use self::progress::Progress;
use super::Files;
use crate::finding::UncheckedCode;

/// Why there is no output.
#[derive(Clone, Debug)]
pub enum Failure {
    /// Nothing need be wrong with the input.
    Unchecked(UncheckedCode, String),
    /// The program's own message.
    Broken(String),
    /// It hasn't changed, and only new findings are wanted.
    Deferred,
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Unchecked(UncheckedCode::Unreadable, error.to_string())
    }
}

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
    helm: OnceLock<Option<PathBuf>>,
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
        if self.locate(job.program).is_none() {
            let reason = match job.program {
                Program::Kustomize => {
                    "neither kustomize nor kubectl is on PATH, so Kustomize roots are checked only as far as their files show"
                }
                Program::Helm => "helm is not on PATH, so charts are not checked",
            };
            return Err(Failure::Unchecked(UncheckedCode::NeedsProgram, reason.to_owned()));
        }
        let output = render(past.is_none() && edits.is_empty());
        outputs().insert(key, output.clone());
        output
    }

    /// Maps `items` in parallel, with a progress bar if that takes a while.
    pub fn each<T: Sync, R: Send>(&self, items: &[T], render: impl Fn(&T) -> R + Sync) -> Vec<R> {
        self.progress.track(items, render)
    }

    /// The program's path, and the subcommand that renders.
    fn locate(&self, program: Program) -> Option<(&Path, &'static str)> {
        // A relative entry of PATH would find a program of the repository under review.
        let find = |name| which::which_global(name).ok().filter(|path| path.is_absolute());
        match program {
            Program::Helm => self.helm.get_or_init(|| find("helm")).as_deref().map(|path| (path, "template")),
            Program::Kustomize => {
                let either = || {
                    find("kustomize")
                        .map(|path| (path, "build"))
                        .or_else(|| Some((find("kubectl")?, "kustomize")))
                };
                self.kustomize.get_or_init(either).as_ref().map(|(path, verb)| (path.as_path(), *verb))
            }
        }
    }

    /// Runs `program` with `verb`, or with its rendering subcommand, and gives its output.
    pub fn run(
        &self,
        program: Program,
        verb: Option<&str>,
        stage: &Stage,
        arguments: impl FnOnce(&mut Command),
    ) -> Result<String, Failure> {
        let (path, renders) =
            self.locate(program).ok_or(std::io::Error::from(std::io::ErrorKind::NotFound))?;
        let mut command = Command::new(path);
        command.arg(verb.unwrap_or(renders));
        arguments(&mut command);
        process::confine(&mut command, stage.scratch(), self.allow_network);
        process::output(command).map_err(|failure| match failure {
            Failure::Broken(message) => Failure::Broken(stage.without_own_paths(&message)),
            other => other,
        })
    }
}
