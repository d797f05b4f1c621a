//! A stand-in for GitHub's runner, which runs the steps of action.yml on the shallow clone of a pull request.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::Value;

use crate::git::{committed, git};
use crate::manifests::{deployment, with_account};
use crate::repository::everything_in;
use crate::support::case::project_path;
use crate::support::sandbox::{Run, Sandbox};

const BINARY: &str = env!("CARGO_BIN_EXE_kubehazard");
pub const TAG: &str = concat!("v", env!("CARGO_PKG_VERSION"));
const TARGET: &str = "x86_64-unknown-linux-musl";
pub const WORKSPACE: &str = "work $(touch expanded)";
pub const FOLDER: &str = "my apps $(touch expanded)";
pub const NAMESPACE: &str = include_str!("../../../examples/node-selector-conflict/namespace.yaml");
pub const CONFLICTING: &str = include_str!("../../../examples/node-selector-conflict/transcoder.yaml");

/// Records its arguments, and installs the binary under test.
const CARGO: &str = r#"#!/bin/sh
echo "$PWD: $*" >>"$RUNNER_TEMP/cargo.log"
while [ "$1" != --root ]; do shift; done
mkdir -p "$2/bin" && ln -s "$BINARY_UNDER_TEST" "$2/bin/kubehazard"
"#;

/// The values that expressions can name, such as `inputs.paths`.
#[derive(Clone, Default)]
pub struct Context(HashMap<String, String>);

impl Context {
    pub fn set(&mut self, name: impl Into<String>, value: &str) {
        self.0.insert(name.into(), value.to_owned());
    }

    /// Understands what action.yml uses: names, joined by `||`.
    fn evaluate(&self, expression: &Value) -> String {
        let names = expression.as_str().unwrap().trim_start_matches("${{").trim_end_matches("}}").split("||");
        let mut values = names.filter_map(|name| self.0.get(name.trim()));
        values.find(|value| !value.is_empty()).cloned().unwrap_or_default()
    }
}

pub struct Runner {
    pub machine: Sandbox,
    pub origin: Sandbox,
    pub github: Context,
    /// These take the place of the runner's usual ones.
    pub variables: Vec<(&'static str, String)>,
}

pub struct Job {
    pub code: i32,
    pub log: String,
    pub outputs: HashMap<String, String>,
}

impl Runner {
    /// The pull request deletes a `serviceAccountName`, beside a hazard that its base already has.
    pub fn new() -> Self {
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
        let mut runner = Self { machine, origin, github: Context::default(), variables: Vec::new() };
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

    pub fn check_out(&self) {
        let url = format!("file://{}", self.origin.path("").display());
        git(&self.machine, &["clone", "-q", "--depth=1", &url, WORKSPACE]);
    }

    /// Publishes the binary as the release workflow does, and returns the asset's path.
    pub fn release(&self) -> String {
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

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.machine.path(name)).unwrap_or_default()
    }

    pub fn run(&self, inputs: &[(&str, &str)]) -> Job {
        let action: Value = serde_yaml::from_str(include_str!("../../../action.yml")).unwrap();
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
            if code != 0 || is_skipped {
                continue;
            }
            if step.get("uses").is_some() {
                self.run_cache_step(step, &context);
            } else {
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

    /// Stands in for actions/cache, with a folder for each key.
    fn run_cache_step(&self, step: &Value, context: &Context) {
        let [key, path] = ["key", "path"].map(|name| context.evaluate(&step["with"][name]));
        let script = match step["uses"].as_str().unwrap().split('@').next().unwrap() {
            "actions/cache/save" => r#"mkdir -p caches && cp -aT "$2" "caches/$1""#,
            "actions/cache/restore" => {
                r#"found=$(ls -dt "caches/$1"* | head -n 1)
                [ -z "$found" ] || { mkdir -p "$2" && cp -aT --remove-destination "$found" "$2"; }"#
            }
            other => panic!("no stand-in for {other}"),
        };
        let output = self.machine.command("sh").args(["-c", script, "sh", &key, &path]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }

    /// Adds files to the pull request, and starts a new job: only the caches outlast the old one.
    pub fn push(&mut self, files: &[(&str, &str)]) {
        files.iter().for_each(|(name, text)| self.origin.write(name, text));
        git(&self.origin, &["add", "."]);
        git(&self.origin, &["commit", "-qm", "more", "--allow-empty"]);
        self.github.set("github.event.pull_request.head.sha", &self.commit("feature"));
        [WORKSPACE, "temp dir"].iter().for_each(|name| fs::remove_dir_all(self.machine.path(name)).unwrap());
        self.machine.write("temp dir/summary", "");
        self.check_out();
    }

    /// Whether any saved cache of downloads holds `text`.
    pub fn has_saved(&self, text: &str) -> bool {
        let saved = everything_in(&self.machine).into_iter();
        let mut saved =
            saved.filter(|(path, _)| path.to_string_lossy().contains("caches/kubehazard-sources"));
        saved.any(|(_, bytes)| String::from_utf8_lossy(&bytes.unwrap_or_default()).contains(text))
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
            ("RUNNER_ENVIRONMENT", "github-hosted".to_owned()),
            ("RUNNER_OS", "Linux".to_owned()),
            ("RUNNER_TEMP", path("temp dir")),
            ("PATH", format!("{}:{}", path("bin"), std::env::var("PATH").unwrap())),
            ("BINARY_UNDER_TEST", BINARY.to_owned()),
            ("KUBEHAZARD_CACHE_DIR", path("temp dir/own cache")),
            ("KUBEHAZARD_HELM_URL", format!("file://{}", path("server"))),
        ]);
        bash.envs(self.variables.iter().cloned());
        let own = step["env"].as_object().into_iter().flatten();
        bash.envs(own.map(|(name, value)| (name, context.evaluate(value))));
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
    pub fn expect(&self, code: i32, errors: &str) {
        assert_eq!((self.code, self.outputs["errors"].as_str()), (code, errors), "{}", self.log);
    }

    #[track_caller]
    pub fn expect_refusal(&self, reason: &str) {
        self.expect(2, "");
        assert!(
            self.log.lines().any(|line| line.starts_with("::error") && line.contains(reason)),
            "{}",
            self.log
        );
    }

    /// The pull request's own error, and this many warnings.
    #[track_caller]
    pub fn expect_warnings(&self, count: &str, text: &str) {
        self.expect(1, "1");
        assert!(self.outputs["warnings"] == count && self.log.contains(text), "{}", self.log);
    }
}
