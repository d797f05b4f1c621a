//! The hooks, run by the real pre-commit from a local copy of this repository.

use std::path::Path;
use std::process::Command;

use crate::git::git;
use crate::manifests::{CONFIG_MAP, deployment, with_account};
use crate::programs::{Programs, real};
use crate::support::case::project_path;
use crate::support::sandbox::{Run, Sandbox};

const NAMESPACE: &str = include_str!("../../examples/node-selector-conflict/namespace.yaml");
const CONFLICTING: &str = include_str!("../../examples/node-selector-conflict/transcoder.yaml");
const CONFLICT: &str = "node-selector-conflict";

/// A user's repository with no commit yet, and the hook installed.
struct Hooked {
    repository: Sandbox,
    /// Holds the hook's repository and pre-commit's cache.
    source: Sandbox,
    path: String,
}

impl Hooked {
    fn with(files: &[(&str, &str)]) -> Self {
        let binaries = Path::new(env!("CARGO_BIN_EXE_kubehazard")).parent().unwrap();
        let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
        Self::new("kubehazard-system", path, files)
    }

    fn new(hook: &str, path: String, files: &[(&str, &str)]) -> Self {
        let source = Sandbox::with(&[]);
        let shipped = [
            ".pre-commit-hooks.yaml",
            "Cargo.toml",
            "Cargo.lock",
            "README.md",
            "pyproject.toml",
            "packaging",
            "src",
            "rules",
            "tests",
        ];
        assert!(
            source
                .command("cp")
                .arg("-R")
                .args(shipped.map(project_path))
                .arg(".")
                .status()
                .unwrap()
                .success()
        );
        git(&source, &["init", "-q"]);
        git(&source, &["add", "."]);
        git(&source, &["commit", "-qm", "release"]);
        git(&source, &["tag", "v1.0"]);

        let repository = Sandbox::with(files);
        let config =
            format!("repos: [{{repo: {:?}, rev: v1.0, hooks: [{{id: {hook}}}]}}]\n", source.path(""));
        repository.write(".pre-commit-config.yaml", config);
        git(&repository, &["init", "-q", "-b", "main"]);
        let hooked = Self { repository, source, path };
        passes(hooked.run("pre-commit", &["install"]));
        hooked
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Run {
        self.command(program).args(arguments).output().unwrap().into()
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = self.repository.command(program);
        command.env("PATH", &self.path).env("PRE_COMMIT_HOME", self.source.path("cache"));
        // It is the hook that is tested, and optimising would take minutes.
        command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("CARGO_PROFILE_RELEASE_LTO", "off");
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("pre-commit"));
        command
    }

    fn commit(&self) -> Run {
        git(&self.repository, &["add", "-A"]);
        self.run("git", &["commit", "-m", "change"])
    }

    fn commit_unchecked(&self) {
        git(&self.repository, &["add", "-A"]);
        git(&self.repository, &["commit", "-qm", "change", "--no-verify"]);
    }
}

#[track_caller]
fn passes(run: Run) {
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
}

#[track_caller]
fn is_refused(run: Run, rule: &str) {
    let output = run.stdout + &run.stderr;
    assert!(run.code == 1 && output.contains(&format!("[{rule}]")), "{output}");
}

#[test]
#[ignore = "needs pre-commit"]
fn deleting_the_account_line_is_refused_and_naming_default_passes() {
    let hooked = Hooked::with(&[("web.yaml", &with_account("tenant"))]);
    passes(hooked.commit());
    hooked.repository.write("web.yaml", deployment("", ""));
    is_refused(hooked.commit(), "service-account-sticks");
    hooked.repository.write("web.yaml", with_account("default"));
    passes(hooked.commit());
}

#[test]
#[ignore = "needs pre-commit"]
fn a_first_commit_is_checked_whole_and_may_hold_no_manifest() {
    passes(Hooked::with(&[]).commit());
    is_refused(Hooked::with(&[("namespace.yaml", NAMESPACE), ("app.yaml", CONFLICTING)]).commit(), CONFLICT);
}

#[test]
#[ignore = "needs pre-commit"]
fn a_commit_that_only_deletes_is_checked() {
    let node = |pool: &str| {
        format!("apiVersion: v1\nkind: Node\nmetadata: {{name: {pool}, labels: {{pool: {pool}}}}}\n")
    };
    let hooked = Hooked::with(&[
        ("app.yaml", CONFLICTING),
        ("settings.yaml", CONFIG_MAP),
        ("general.yaml", &node("general")),
        ("gpu.yaml", &node("gpu")),
    ]);
    passes(hooked.commit());
    git(&hooked.repository, &["rm", "-q", "settings.yaml"]);
    passes(hooked.commit());
    git(&hooked.repository, &["rm", "-q", "gpu.yaml"]);
    is_refused(hooked.commit(), "no-eligible-node");
}

#[test]
#[ignore = "needs pre-commit"]
fn an_old_hazard_lets_other_commits_pass_but_fails_all_files() {
    let hooked = Hooked::with(&[("namespace.yaml", NAMESPACE), ("app.yaml", CONFLICTING)]);
    hooked.commit_unchecked();
    hooked.repository.write("settings.yaml", CONFIG_MAP);
    passes(hooked.commit());
    passes(hooked.run("pre-commit", &["run", "--from-ref", "HEAD~", "--to-ref", "HEAD"]));
    is_refused(hooked.run("pre-commit", &["run", "--all-files"]), CONFLICT);
}

#[test]
#[ignore = "needs pre-commit"]
fn an_unmerged_deployment_may_be_reworked() {
    let hooked = Hooked::with(&[("settings.yaml", CONFIG_MAP)]);
    hooked.commit_unchecked();
    git(&hooked.repository, &["remote", "add", "origin", "."]);
    git(&hooked.repository, &["fetch", "-q", "origin"]);
    git(&hooked.repository, &["remote", "set-head", "origin", "main"]);
    git(&hooked.repository, &["checkout", "-qb", "feature"]);
    hooked.repository.write("web.yaml", with_account("tenant"));
    passes(hooked.commit());
    hooked.repository.write("web.yaml", deployment("", ""));
    passes(hooked.commit());
}

#[test]
#[ignore = "needs pre-commit"]
fn the_hook_that_init_prints_works_as_pasted() {
    let hooked = Hooked::with(&[("namespace.yaml", NAMESPACE), ("app.yaml", CONFLICTING)]);
    let printed = hooked.repository.run(&["init"]).stdout;
    let hook = printed.split("\n\n").find(|paragraph| paragraph.starts_with("repos:")).unwrap();
    hooked.repository.write(".pre-commit-config.yaml", hook);
    is_refused(hooked.commit(), CONFLICT);
}

#[test]
fn the_wheel_hook_asks_for_this_very_release() {
    let pin = format!("dependencies = [\"kubehazard=={}\"]", env!("CARGO_PKG_VERSION"));
    assert!(include_str!("../../pyproject.toml").contains(&pin));
}

#[test]
#[ignore = "needs pre-commit, maturin, pip, and the registries of crates and Python packages"]
fn pre_commit_installs_the_wheel_and_needs_only_git() {
    let files = [
        ("base/kustomization.yaml", "resources: [namespace.yaml]"),
        ("base/namespace.yaml", NAMESPACE),
        ("prod/kustomization.yaml", "resources: [../base, app.yaml]"),
        ("prod/app.yaml", CONFLICTING),
    ];
    let hooked = Hooked::new("kubehazard-wheel", std::env::var("PATH").unwrap(), &files);
    let wheels = hooked.source.path("wheels");
    // The other hook's `cargo install` takes the newest dependencies. With the same ones, they are compiled once.
    let mut update = hooked.command("cargo");
    update.current_dir(hooked.source.path("")).env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "allow");
    passes(update.arg("generate-lockfile").output().unwrap().into());
    let mut maturin = hooked.command("maturin");
    maturin.current_dir(hooked.source.path("packaging")).args(["build", "--release", "--out"]).arg(&wheels);
    passes(maturin.output().unwrap().into());
    // Without an index, the wheel can only be ours.
    passes(
        hooked.run("python3", &["-m", "pip", "download", "setuptools", "--dest", wheels.to_str().unwrap()]),
    );

    git(&hooked.repository, &["add", "-A"]);
    // `git submodule` is a shell script that calls these.
    let programs = Programs::git_and(&["basename", "sed", "uname"]);
    let mut pre_commit = programs.confine(hooked.command(real("pre-commit")));
    pre_commit.env("PIP_NO_INDEX", "1").env("PIP_FIND_LINKS", &wheels).arg("run");
    is_refused(pre_commit.output().unwrap().into(), CONFLICT);
}

#[test]
#[ignore = "needs pre-commit, and the crate registry for a release build"]
fn pre_commit_builds_the_binary_and_runs_it() {
    let files = [("namespace.yaml", NAMESPACE), ("app.yaml", CONFLICTING)];
    is_refused(Hooked::new("kubehazard", std::env::var("PATH").unwrap(), &files).commit(), CONFLICT);
}
