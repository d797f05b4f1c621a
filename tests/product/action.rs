//! The `run:` steps of action.yml, run as a runner would on the shallow clone of a pull request.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::Value;

use crate::fetching::{base, helm_repository, release, root};
use crate::git::{committed, git};
use crate::hosts::github::{GitHub, TOKENS};
use crate::hosts::{PASSWORD, USER, Web, sha256};
use crate::manifests::{deployment, stuck, with_account};
use crate::programs::real;
use crate::repository::{NONE, everything_in};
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
    /// These take the place of the runner's usual ones.
    variables: Vec<(&'static str, String)>,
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
    fn push(&mut self, files: &[(&str, &str)]) {
        files.iter().for_each(|(name, text)| self.origin.write(name, text));
        git(&self.origin, &["add", "."]);
        git(&self.origin, &["commit", "-qm", "more", "--allow-empty"]);
        self.github.set("github.event.pull_request.head.sha", &self.commit("feature"));
        [WORKSPACE, "temp dir"].iter().for_each(|name| fs::remove_dir_all(self.machine.path(name)).unwrap());
        self.machine.write("temp dir/summary", "");
        self.check_out();
    }

    /// Whether any saved cache of downloads holds `text`.
    fn has_saved(&self, text: &str) -> bool {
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
    for input in ["config", "cluster", "enforce"] {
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
        ("fetch", "yes", "fetch must be true or false"),
        ("cache", "true", "cache must be public, all or none"),
        ("args", "--ignore 'all", "unmatched quote"),
    ] {
        runner.run(&[(name, value)]).expect_refusal(reason);
    }
}

impl Job {
    /// The pull request's own error, and this many warnings.
    #[track_caller]
    fn expect_warnings(&self, count: &str, text: &str) {
        self.expect(1, "1");
        assert!(self.outputs["warnings"] == count && self.log.contains(text), "{}", self.log);
    }
}

#[test]
#[ignore = "needs bash, curl and helm"]
fn it_fetches_unless_told_not_to_and_keeps_what_it_fetched() {
    let (mut runner, web) = (Runner::new(), helm_repository(&["1.0.0"]));
    runner.push(&[("shop.yaml", &release(&web.url, "shop", "1.0.0"))]);
    runner.run(&[("fetch", "false")]).expect_warnings("1", "unchecked-change");
    assert_eq!(web.paths(), NONE);
    for (cache, requests) in [("public", 2), ("public", 0), ("none", 2), ("all", 2), ("all", 0)] {
        runner.push(&[]);
        let job = runner.run(&[("cache", cache)]);
        job.expect_warnings("1", "antiaffinity-surge");
        assert_eq!((web.paths().len(), &*job.outputs["fetch-failures"]), (requests, "0"), "{cache}");
    }
    let caches = runner.machine.path("caches").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(caches.filter(|key| key.to_string_lossy().contains("sources")).count(), 2);
    assert!(!runner.has_saved("maxUnavailable: 0"));
}

#[test]
#[ignore = "needs bash and curl"]
fn what_may_be_private_is_kept_only_if_asked_for() {
    let (mut runner, private, public) = (Runner::new(), Web::start().with_login(), Web::start());
    let url_of = |web: &Web, mark: &str| {
        let url = web.commit("base.git", "v1.0.0", &base(&format!("# {mark}\n{}", stuck())));
        root(&format!("{url}//web?ref=v1.0.0"))
    };
    let roots = [url_of(&private, "for us"), url_of(&public, "for all")];
    let roots = [("a/kustomization.yaml", &*roots[0]), ("b/kustomization.yaml", &*roots[1])];
    let login =
        format!("[credential]\nhelper = \"!printf 'username={USER}\\\\npassword={PASSWORD}\\\\n' #\"\n");
    runner.machine.write("gitconfig", login);
    runner.variables.push(("GIT_CONFIG_GLOBAL", runner.machine.path("gitconfig").display().to_string()));

    let mirror = format!("{}={}\n", public.url, public.files.path("").display());
    for (environment, inputs, saved) in [
        ("github-hosted", &[("mirrors", &*mirror)][..], [false, false]),
        ("self-hosted", &[], [false, false]),
        ("github-hosted", &[], [true, false]),
        ("github-hosted", &[("cache", "all")], [true, true]),
    ] {
        runner.push(&roots);
        runner.variables.push(("RUNNER_ENVIRONMENT", environment.to_owned()));
        // A second step of the same job finds what the first has left.
        for _ in 0..2 {
            let job = runner.run(inputs);
            job.expect_warnings("2", "antiaffinity-surge");
            assert!(
                job.outputs["fetch-failures"] == "0" && !job.log.contains("unchecked-change"),
                "{}",
                job.log
            );
        }
        assert_eq!(["for all", "for us"].map(|mark| runner.has_saved(mark)), saved, "{inputs:?}");
        assert_eq!(public.paths().is_empty(), inputs.iter().any(|(name, _)| *name == "mirrors"));
    }
}

#[test]
#[ignore = "needs bash and curl"]
fn a_failed_fetch_is_annotated_and_hides_no_finding() {
    let (mut runner, web) = (Runner::new(), Web::start().with_login());
    runner.push(&[("shop.yaml", &release(&web.url, "shop", "1.0.0"))]);
    let job = runner.run(&[]);
    job.expect_warnings("1", "unchecked-change");
    assert!(job.log.contains("::warning title=kubehazard::cannot fetch shop 1.0.0"), "{}", job.log);
    let summary = runner.read("temp dir/summary");
    assert!(summary.contains("wants a login") && summary.contains("service-account-sticks"), "{summary}");

    // With no base there is no change to warn of.
    let job = runner.run(&[("base", "none"), ("paths", &format!("shop.yaml\n{FOLDER}"))]);
    job.expect(0, "0");
    assert!(job.outputs["fetch-failures"] == "1" && job.log.contains("::warning"), "{}", job.log);
    runner.run(&[("base", "none"), ("paths", "shop.yaml"), ("args", "--strict")]).expect(2, "0");
}

#[test]
#[ignore = "needs bash, curl and helm"]
fn where_there_is_no_helm_the_pinned_one_is_installed() {
    let (mut runner, charts, downloads) = (Runner::new(), helm_repository(&["1.0.0"]), Web::start());
    runner.push(&[("shop.yaml", &release(&charts.url, "shop", "1.0.0"))]);
    runner.variables.push(("KUBEHAZARD_HELM_URL", downloads.url.clone()));
    runner.run(&[]).expect_warnings("1", "antiaffinity-surge");
    assert_eq!(downloads.paths(), NONE);

    // Every program of this machine but helm.
    for folder in std::env::split_paths(&std::env::var_os("PATH").unwrap()) {
        for program in folder.read_dir().into_iter().flatten().flatten().filter(|it| it.file_name() != "helm")
        {
            // The first of each name wins.
            let _ = std::os::unix::fs::symlink(
                program.path(),
                runner.machine.path("bin").join(program.file_name()),
            );
        }
    }
    runner.variables.push(("PATH", runner.machine.path("bin").display().to_string()));
    runner.run(&[]).expect_warnings("1", "::warning title=kubehazard::cannot download helm-v");

    let pins = include_str!("../../action/helm.sha256");
    let (digest, name) =
        pins.lines().find(|it| it.contains("linux-amd64")).unwrap().split_once("  ").unwrap();
    downloads
        .files
        .write("linux-amd64/helm", format!("#!/bin/sh\nexec '{}' \"$@\"\n", real("helm").display()));
    fs::set_permissions(downloads.files.path("linux-amd64/helm"), fs::Permissions::from_mode(0o755)).unwrap();
    assert!(downloads.files.command("tar").args(["-czf", name, "linux-amd64"]).status().unwrap().success());
    runner.run(&[]).expect_refusal("does not match its checksum");

    // A copy of the action that pins this archive.
    let sources = ["action", "Cargo.toml", "Cargo.lock"].map(project_path);
    ["copy/src/a", "copy/rules/a"].iter().for_each(|name| runner.machine.write(name, ""));
    assert!(runner.machine.command("cp").arg("-R").args(sources).arg("copy").status().unwrap().success());
    let own = sha256(&fs::read(downloads.files.path(name)).unwrap());
    runner.machine.write("copy/action/helm.sha256", pins.replace(digest, &own));
    runner.variables.push(("GITHUB_ACTION_PATH", runner.machine.path("copy").display().to_string()));
    runner.run(&[]).expect_warnings("1", "antiaffinity-surge");
}

/// A runner whose pull request is on `github`.
fn commenting_on(github: &GitHub) -> Runner {
    let mut runner = Runner::new();
    runner.release();
    runner.github.set("github.event.pull_request.number", "7");
    let variables = [
        ("GITHUB_API_URL", &*github.url),
        ("GITHUB_REPOSITORY", "OWNER/shop"),
        ("GITHUB_WORKFLOW", "ci"),
        ("GITHUB_JOB", "lint"),
    ];
    runner.variables.extend(variables.map(|(name, value)| (name, value.to_owned())));
    runner
}

#[test]
#[ignore = "needs bash, curl and jq"]
fn one_comment_is_kept_up_to_date_however_many_come_before_it() {
    for token in [TOKENS[0], TOKENS[2]] {
        let github = GitHub::start((0..230).map(|number| format!("remark {number}")));
        let mut runner = commenting_on(&github);
        let body =
            |position: usize| github.comments.lock().unwrap()[position]["body"].as_str().unwrap().to_owned();
        let job = runner.run(&[("comment", "true"), ("token", token)]);
        job.expect(1, "1");
        let first = body(230);
        assert!(
            first.ends_with(&runner.read("temp dir/summary")) && first.contains("**Failed.**"),
            "{first}"
        );
        assert!(!job.log.contains(token));

        // A visitor has copied it, mark and all.
        github.comments.lock().unwrap()[3]["body"] = first.clone().into();
        runner.push(&[(&format!("{FOLDER}/web.yaml"), &with_account("other"))]);
        runner.run(&[("comment", "true"), ("token", token)]).expect(0, "0");
        assert!(
            body(230).contains("**Passed.**") && body(230).contains("serviceAccountName: other"),
            "{}",
            body(230)
        );
        assert_eq!(github.comments.lock().unwrap().len(), 231);
        assert_eq!(body(3), first);
    }
}

#[test]
#[ignore = "needs bash, curl and jq"]
fn without_the_permission_it_says_so_and_writes_only_the_summary() {
    let github = GitHub::start(std::iter::empty());
    let runner = commenting_on(&github);
    for (token, words) in [(TOKENS[1], "'pull-requests: write'"), ("expired", "status 401")] {
        let job = runner.run(&[("comment", "true"), ("token", token), ("fail-on", "never")]);
        job.expect(0, "1");
        assert!(
            job.log.lines().any(|line| line.starts_with("::warning") && line.contains(words)),
            "{}",
            job.log
        );
    }
    runner.run(&[("token", TOKENS[0])]).expect(1, "1");
    assert!(runner.read("temp dir/summary").contains("service-account-sticks"));
    assert!(github.comments.lock().unwrap().is_empty());
}
