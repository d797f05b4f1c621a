//! Renders with the `kustomize` and `helm` on PATH.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use super::failure::Failure;
use super::request::{Program, Renderer, Request};
use super::stage::Stage;
use super::{process, values_schema};
use crate::finding::UncheckedCode;
use crate::vfs;

const RENDER_LIMIT: Duration = Duration::from_secs(60);
const VERSION_LIMIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Programs {
    kustomize: OnceLock<Option<Installed>>,
    helm: OnceLock<Option<Installed>>,
}

struct Installed {
    path: PathBuf,
    render: &'static str,
    print_version: &'static [&'static str],
    version: OnceLock<Option<String>>,
}

impl Installed {
    fn find(name: &str, render: &'static str, print_version: &'static [&'static str]) -> Option<Self> {
        // A relative entry of PATH would find a program of the repository under review.
        let path = which::which_global(name).ok().filter(|path| path.is_absolute())?;
        Some(Self { path, render, print_version, version: OnceLock::new() })
    }
}

impl Programs {
    fn locate(&self, program: Program) -> Result<&Installed, Failure> {
        let (found, if_missing) = match program {
            Program::Helm => (
                self.helm.get_or_init(|| Installed::find("helm", "template", &["version"])),
                "helm is not on PATH, so charts are not checked",
            ),
            Program::Kustomize => (
                self.kustomize.get_or_init(|| {
                    Installed::find("kustomize", "build", &["version"])
                        .or_else(|| Installed::find("kubectl", "kustomize", &["version", "--client"]))
                }),
                "neither kustomize nor kubectl is on PATH, so Kustomize roots are checked only as far as their files show",
            ),
        };
        found.as_ref().ok_or_else(|| Failure::Unchecked(UncheckedCode::NeedsProgram, if_missing.to_owned()))
    }
}

impl Renderer for Programs {
    fn render(&self, request: &Request) -> Result<String, Failure> {
        let program = self.locate(request.program)?;
        let stage = Stage::of(request)?;
        let target = stage.path().join(&request.target);
        let mut command = Command::new(&program.path);
        command.arg(program.render);
        if request.fetches_dependencies {
            run(Command::new(&program.path).args(["dependency", "update"]).arg(&target), request, &stage)
                .map_err(|failure| match failure {
                    Failure::Broken(message) => Failure::Unchecked(UncheckedCode::NeedsNetwork, message),
                    other => other,
                })?;
            let refers_outside =
                |file: PathBuf| values_schema::refers_outside(&file, || vfs::read_file(&file).ok());
            let is_unsafe = stage.files_in(&request.target.join("charts")).any(refers_outside);
            command.args(is_unsafe.then_some(values_schema::SKIP));
        }
        run(command.args(&request.options).arg(target), request, &stage)
    }

    /// It asks the program, as a version manager's shim stays the same file when the version changes.
    fn version(&self, program: Program) -> Option<String> {
        let program = self.locate(program).ok()?;
        let ask = || {
            let (stage, mut command) = (Stage::empty().ok()?, Command::new(&program.path));
            process::confine(command.args(program.print_version), stage.path(), false);
            let printed = process::output_within(&mut command, VERSION_LIMIT).ok()?;
            Some(format!("{} {printed}", program.path.display()))
        };
        program.version.get_or_init(ask).clone()
    }
}

fn run(command: &mut Command, request: &Request, stage: &Stage) -> Result<String, Failure> {
    process::confine(command, stage.path(), request.allow_network);
    // Nobody has looked at the `helmCharts` of a remote base.
    if request.inflates_charts() {
        command.env("GIT_ALLOW_PROTOCOL", "none");
    }
    process::output_within(command, RENDER_LIMIT).map_err(|failure| match failure {
        Failure::Broken(message) => Failure::broken(&stage.without_own_paths(&message)),
        other => other,
    })
}
