//! Renders with the `helm` on PATH.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use super::failure::Failure;
use super::process;
use super::request::{Renderer, Request};
use super::stage::Stage;
use crate::finding::UncheckedCode;

const RENDER_LIMIT: Duration = Duration::from_secs(60);
const VERSION_LIMIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Helm {
    path: OnceLock<Result<PathBuf, Failure>>,
    version: OnceLock<Option<String>>,
}

pub fn locate(name: &str) -> Result<PathBuf, Failure> {
    // A relative entry of PATH would find a program of the repository under review.
    which::which_global(name).ok().filter(|path| path.is_absolute()).ok_or_else(|| {
        Failure::Unchecked(
            UncheckedCode::NeedsProgram,
            format!("{name} is not on PATH, so charts are not checked"),
        )
    })
}

impl Helm {
    fn command(&self) -> Result<Command, Failure> {
        self.path.get_or_init(|| locate("helm")).clone().map(Command::new)
    }
}

impl Renderer for Helm {
    fn render(&self, request: &Request) -> Result<String, Failure> {
        let mut command = self.command()?;
        let stage = Stage::of(request)?;
        let target = stage.path().join(&request.target);
        run(command.arg("template").args(&request.options).arg(target), &stage)
    }

    /// Runs `helm version`, as a version manager's shim stays the same file when the version changes.
    fn version(&self) -> Option<String> {
        let ask = || {
            let (stage, mut command) = (Stage::empty().ok()?, self.command().ok()?);
            process::confine(command.arg("version"), stage.path(), false);
            let printed = process::output_within(&mut command, VERSION_LIMIT).ok()?;
            Some(format!("{} {printed}", command.get_program().display()))
        };
        self.version.get_or_init(ask).clone()
    }
}

fn run(command: &mut Command, stage: &Stage) -> Result<String, Failure> {
    process::confine(command, stage.path(), false);
    process::output_within(command, RENDER_LIMIT).map_err(|failure| match failure {
        Failure::Broken(message) => Failure::broken(&stage.without_own_paths(&message)),
        other => other,
    })
}
