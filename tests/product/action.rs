//! The `run:` steps of action.yml, run as a runner would on the shallow clone of a pull request.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::Value;

use crate::git::{committed, git};
use crate::manifests::{deployment, with_account};
use crate::support::case::project_path;
use crate::support::sandbox::{Run, Sandbox};

const BINARY: &str = env!("CARGO_BIN_EXE_kubehazard");
const TAG: &str = concat!("v", env!("CARGO_PKG_VERSION"));
const TARGET: &str = "x86_64-unknown-linux-musl";
const WORKSPACE: &str = "work $(touch expanded)";
const FOLDER: &str = "my apps $(touch expanded)";
const NAMESPACE: &str = include_str!("../../examples/node-selector-conflict/namespace.yaml");
const CONFLICTING: &str = include_str!("../../examples/node-selector-conflict/transcoder.yaml");

/// Records its arguments, and installs the binary under test.
const CARGO: &str = r#"#!/bin/sh
echo "$PWD: $*" >>"$RUNNER_TEMP/cargo.log"
while [ "$1" != --root ]; do shift; done
mkdir -p "$2/bin" && ln -s "$BINARY_UNDER_TEST" "$2/bin/kubehazard"
"#;

/// The values that expressions can name, such as `inputs.paths`.
#[derive(Clone, Default)]
struct Context(HashMap<String, String>);

impl Context {
    fn set(&mut self, name: impl Into<String>, value: &str) {
        self.0.insert(name.into(), value.to_owned());
    }

    /// Understands what action.yml uses: names, joined by `||`.
    fn evaluate(&self, expression: &Value) -> String {
        let names = expression.as_str().unwrap().trim_start_matches("${{").trim_end_matches("}}").split("||");
        let mut values = names.filter_map(|name| self.0.get(name.trim()));
        values.find(|value| !value.is_empty()).cloned().unwrap_or_default()
    }
}

struct Runner {
    machine: Sandbox,
    origin: Sandbox,
    github: Context,
}

struct Job {
    code: i32,
    log: String,
    outputs: HashMap<String, String>,
}

impl Runner {
    /// The pull request deletes a `serviceAccountName`, beside a hazard that its base already has.
    fn new() -> Self {
        let web = format!("{FOLDER}/web.yaml");
        let origin = committed(&[
            (&web, &with_account("tenant")),
            ("old/namespace.yaml", NAMESPACE),
            ("old/app.yaml", CONFLICTING),
        ]);
        git(&origin, &["checkout", "-qb", "feature"]);
        origin.write(&web, deployment("", ""));
        git(&origin, &["commit", "-qam", "drop the account"]);

        let machine = Sandbox::with(&[("bin/cargo", CARGO), ("temp dir/summary", "")]);
        fs::set_permissions(machine.path("bin/cargo"), fs::Permissions::from_mode(0o755)).unwrap();
        let mut runner = Self { machine, origin, github: Context::default() };
        runner.github.set("github.action_repository", "OWNER/kubehazard");
        runner.github.set("github.action_ref", TAG);
        runner.github.set("github.event.pull_request.base.sha", &runner.commit("main"));
        runner.github.set("github.event.pull_request.head.sha", &runner.commit("feature"));
        runner.check_out();
        runner
    }

    fn commit(&self, name: &str) -> String {
        Run::from(self.origin.command("git").args(["rev-parse", name]).output().unwrap())
            .stdout
            .trim()
            .to_owned()
    }

    fn check_out(&self) {
        let url = format!("file://{}", self.origin.path("").display());
        git(&self.machine, &["clone", "-q", "--depth=1", &url, WORKSPACE]);
    }

    /// Publishes the binary as the release workflow does, and returns the asset's path.
    fn release(&self) -> String {
        let folder = format!("server/OWNER/kubehazard/releases/download/{TAG}");
        let mut script = self.machine.command(project_path("scripts/release-asset"));
        assert!(
            script
                .arg(Path::new(BINARY).parent().unwrap())
                .args([TARGET, &folder])
                .status()
                .unwrap()
                .success()
        );
        format!("{folder}/kubehazard-{TARGET}")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.machine.path(name)).unwrap_or_default()
    }

    fn run(&self, inputs: &[(&str, &str)]) -> Job {
        let action: Value = serde_yaml::from_str(include_str!("../../action.yml")).unwrap();
        let mut context = self.github.clone();
        for (name, input) in action["inputs"].as_object().unwrap() {
            context.set(format!("inputs.{name}"), input["default"].as_str().unwrap_or_default());
        }
        for (name, value) in inputs {
            assert!(action["inputs"].get(name).is_some(), "no input {name}");
            context.set(format!("inputs.{name}"), value);
        }
        let (mut code, mut log) = (0, String::new());
        for step in action["runs"]["steps"].as_array().unwrap() {
            let is_skipped = step.get("if").is_some_and(|condition| context.evaluate(condition).is_empty());
            if code == 0 && !is_skipped && step.get("run").is_some() {
                let run = self.run_step(step, &mut context);
                code = run.code;
                log += &(run.stdout + &run.stderr);
            }
        }
        let outputs = action["outputs"].as_object().unwrap().iter();
        let outputs =
            outputs.map(|(name, output)| (name.clone(), context.evaluate(&output["value"]))).collect();
        Job { code, log, outputs }
    }

    fn run_step(&self, step: &Value, context: &mut Context) -> Run {
        let script = step["run"].as_str().unwrap();
        assert!(!script.contains("${{"), "an expression is pasted into shell: {script}");
        let path = |name| self.machine.path(name).display().to_string();
        self.machine.write("temp dir/output", "");
        let mut bash = self.machine.command("bash");
        bash.args(["--noprofile", "--norc", "-eo", "pipefail", "-c", script]).current_dir(path(WORKSPACE));
        bash.envs([
            ("GITHUB_ACTIONS", "true".to_owned()),
            ("GITHUB_ACTION_PATH", env!("CARGO_MANIFEST_DIR").to_owned()),
            ("GITHUB_OUTPUT", path("temp dir/output")),
            ("GITHUB_SERVER_URL", format!("file://{}", path("server"))),
            ("GITHUB_STEP_SUMMARY", path("temp dir/summary")),
            ("GITHUB_WORKSPACE", path(WORKSPACE)),
            ("RUNNER_ARCH", "X64".to_owned()),
            ("RUNNER_OS", "Linux".to_owned()),
            ("RUNNER_TEMP", path("temp dir")),
            ("PATH", format!("{}:{}", path("bin"), std::env::var("PATH").unwrap())),
            ("BINARY_UNDER_TEST", BINARY.to_owned()),
        ]);
        bash.envs(
            step["env"].as_object().unwrap().iter().map(|(name, value)| (name, context.evaluate(value))),
        );
        let run = bash.output().unwrap().into();
        for line in self.read("temp dir/output").lines() {
            let (name, value) = line.split_once('=').unwrap();
            context.set(format!("steps.{}.outputs.{name}", step["id"].as_str().unwrap()), value);
        }
        run
    }
}

impl Job {
    #[track_caller]
    fn expect(&self, code: i32, errors: &str) {
        assert_eq!((self.code, self.outputs["errors"].as_str()), (code, errors), "{}", self.log);
    }

    #[track_caller]
    fn expect_refusal(&self, reason: &str) {
        self.expect(2, "");
        assert!(
            self.log.lines().any(|line| line.starts_with("::error") && line.contains(reason)),
            "{}",
            self.log
        );
    }
}

#[test]
#[ignore = "needs bash and curl"]
fn a_release_annotates_the_line_writes_the_reports_and_fails_the_job() {
    let runner = Runner::new();
    runner.release();
    let sarif = "reports $(touch expanded)/out.sarif";
    let job = runner.run(&[("paths", &format!("{FOLDER}\nold\n")), ("sarif-file", sarif)]);
    job.expect(1, "1");
    assert_eq!(["warnings", "notes", "sarif-file"].map(|name| &job.outputs[name]), ["0", "0", sarif]);
    let annotation = job.log.lines().find(|line| line.starts_with("::error ")).unwrap();
    assert!(annotation.contains(&format!("file={FOLDER}/web.yaml,line=9,")), "{annotation}");
    assert!(runner.read("temp dir/summary").contains("service-account-sticks"));

    let sarif: Value = serde_json::from_str(&runner.read(&format!("{WORKSPACE}/{sarif}"))).unwrap();
    assert_eq!(sarif["version"], "2.1.0");
    let location = &sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"];
    assert!(location["artifactLocation"]["uri"].as_str().unwrap().starts_with("my%20apps%20"));
    assert_eq!(location["region"]["startLine"], 9);
    assert!(!runner.machine.path(WORKSPACE).join("expanded").exists());
    assert_eq!(runner.read("temp dir/cargo.log"), "");
}

#[test]
#[ignore = "needs bash and curl"]
fn a_wrong_or_missing_checksum_is_refused() {
    let runner = Runner::new();
    let asset = runner.release();
    runner.machine.write(&asset, "damaged");
    runner.run(&[]).expect_refusal("does not match its checksum");
    fs::remove_file(runner.machine.path(&format!("{asset}.sha256"))).unwrap();
    runner.run(&[]).expect_refusal("no checksum");
}

#[test]
#[ignore = "needs bash and curl"]
fn without_a_release_its_own_checkout_is_built_once() {
    let runner = Runner::new();
    runner.run(&[]).expect(1, "1");
    runner.run(&[]).expect(1, "1");
    let builds = runner.read("temp dir/cargo.log");
    assert!(
        builds.starts_with(concat!(env!("CARGO_MANIFEST_DIR"), ": install --locked --path . ")),
        "{builds}"
    );
    assert_eq!(builds.lines().count(), 1);
}

#[test]
#[ignore = "needs bash and curl"]
fn a_branch_is_built_unless_a_version_is_named() {
    let mut runner = Runner::new();
    runner.release();
    runner.github.set("github.action_ref", "main");
    runner.run(&[("version", TAG)]).expect(1, "1");
    assert_eq!(runner.read("temp dir/cargo.log"), "");
    runner.run(&[]).expect(1, "1");
    assert_ne!(runner.read("temp dir/cargo.log"), "");
}

#[test]
#[ignore = "needs bash and curl"]
fn inputs_reach_the_check() {
    let runner = Runner::new();
    runner.run(&[("base", "origin/main"), ("new-only", "false"), ("fail-on", "never")]).expect(0, "2");
    runner.run(&[("base", "none"), ("paths", FOLDER)]).expect(0, "0");
    runner
        .run(&[("base", &"0".repeat(40)), ("paths", "old/app.yaml"), ("facts", "old/namespace.yaml")])
        .expect(1, "1");
    let arguments = format!("--ignore service-account-sticks\n--format 'short={FOLDER}/short.txt'");
    runner.run(&[("args", &arguments)]).expect(0, "0");
    assert!(runner.machine.path(WORKSPACE).join(FOLDER).join("short.txt").exists());
    for input in ["config", "cluster"] {
        let job = runner.run(&[(input, "absent")]);
        assert!(job.code == 2 && job.log.contains("absent"), "{}", job.log);
    }
}

#[test]
#[ignore = "needs bash and curl"]
fn a_merge_is_compared_with_what_it_was_merged_into() {
    let runner = Runner::new();
    git(&runner.origin, &["checkout", "-q", "main"]);
    runner.origin.write("later/namespace.yaml", NAMESPACE.replace("media", "later"));
    runner.origin.write("later/app.yaml", CONFLICTING.replace("media", "later"));
    git(&runner.origin, &["add", "."]);
    git(&runner.origin, &["commit", "-qm", "another hazard, after the event"]);
    git(&runner.origin, &["merge", "-q", "--no-edit", "feature"]);
    fs::remove_dir_all(runner.machine.path(WORKSPACE)).unwrap();
    runner.check_out();
    runner.run(&[]).expect(1, "1");
}

#[test]
#[ignore = "needs bash and curl"]
fn a_bad_input_gets_an_error_annotation() {
    let runner = Runner::new();
    for (name, value, reason) in [
        ("version", "99.0.0", "cannot download release v99.0.0"),
        ("version", "../1", "version must be"),
        ("base", "absent", "cannot fetch the base 'absent'"),
        ("base", "--all", "base must be"),
        ("new-only", "50%\nno", "not '50%25%0Ano'"),
        ("args", "--ignore 'all", "unmatched quote"),
    ] {
        runner.run(&[(name, value)]).expect_refusal(reason);
    }
}
