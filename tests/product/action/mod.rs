//! The `run:` steps of action.yml, run as a runner would on the shallow clone of a pull request.

mod runner;

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::Value;

use self::runner::{CONFLICTING, FOLDER, NAMESPACE, Runner, TAG, WORKSPACE};
use crate::fetching::{base, helm_repository, release, root};
use crate::git::git;
use crate::hosts::github::{GitHub, TOKENS};
use crate::hosts::{PASSWORD, USER, Web, sha256};
use crate::manifests::{stuck, with_account};
use crate::programs::real;
use crate::repository::NONE;
use crate::support::case::project_path;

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

    let pins = include_str!("../../../action/helm.sha256");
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
