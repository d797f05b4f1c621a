//! A report never replaces a file that the run reads.

use crate::git::committed;
use crate::manifests::{CONFIG_MAP, nodes, stuck};
use crate::repository::{add_chart, everything_in};
use crate::support::sandbox::Sandbox;

const FLAG: &str = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: flags}\ndata:\n  debug: no\n";
const FORMATS: [&str; 8] = ["pretty", "short", "json", "github", "sarif", "gitlab", "junit", "markdown"];

#[test]
fn each_sort_of_input_is_kept_and_nothing_else_is_written() {
    let sandbox = committed(&[
        (".kubehazard.yaml", "rules: {hardening: off}\n"),
        ("app/flags.yaml", FLAG),
        ("app/package.json", "{\"name\": \"shop\"}"),
        ("app/root/kustomization.yaml", "secretGenerator: [{name: db, envs: [db.env]}]\n"),
        ("app/root/db.env", "USER=shop\n"),
        ("nodes.yaml", &nodes(1)),
        ("old/a.yaml", CONFIG_MAP),
        ("prod.yaml", "unavailable: 1\n"),
        ("accepted.json", "{\"kubehazardBaseline\": 1, \"findings\": []}"),
    ]);
    add_chart(&sandbox, "app/chart");
    sandbox.write("app/chart/files/motd.txt", "hello");
    let before = everything_in(&sandbox);
    for file in [
        ".kubehazard.yaml",
        "app/flags.yaml",
        "old/../app/flags.yaml",
        "app/package.json",
        "app/root/db.env",
        "app/chart/files/motd.txt",
        "nodes.yaml",
        "old/a.yaml",
        "prod.yaml",
        "accepted.json",
    ] {
        let inputs =
            ["--facts=nodes.yaml", "--previous=old", "--values=prod.yaml", "--baseline=accepted.json"];
        let format = format!("--format=sarif={file}");
        let run = sandbox
            .run(&[&["check", "app", "--fix", "--format=json=new.json", &format], &inputs[..]].concat());
        assert_eq!(run.code, 2, "{file}");
        assert!(run.stderr.contains(&format!("{file} is input to this check")), "{}", run.stderr);
        assert!(before == everything_in(&sandbox), "{file}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_or_a_redirect_to_the_input_is_the_input() {
    let sandbox = Sandbox::with(&[("app/flags.yaml", FLAG)]);
    std::os::unix::fs::symlink("app/flags.yaml", sandbox.path("report.txt")).unwrap();
    assert_eq!(sandbox.run(&["check", "app", "--format=short=report.txt"]).code, 2);
    let mut command = sandbox.kubehazard();
    command.stdin(std::fs::File::open(sandbox.path("app/flags.yaml")).unwrap());
    let run: crate::support::sandbox::Run =
        command.args(["check", "-", "--format=short=app/flags.yaml"]).output().unwrap().into();
    assert_eq!((run.code, sandbox.read("app/flags.yaml")), (2, FLAG.to_owned()));
}

#[test]
fn an_earlier_report_among_the_input_is_replaced() {
    for manifest in [CONFIG_MAP.to_owned(), stuck()] {
        for format in FORMATS {
            let sandbox = Sandbox::with(&[("web.yaml", &manifest)]);
            add_chart(&sandbox, "chart");
            let arguments = ["check", "--fail-on=never", &format!("--format={format}=chart/report.json")];
            assert_eq!([sandbox.run(&arguments).code, sandbox.run(&arguments).code], [0, 0], "{format}");
        }
    }
}

#[test]
fn a_file_that_is_not_read_is_replaced() {
    let sandbox = Sandbox::with(&[("web.yaml", &stuck()), ("notes.txt", "old")]);
    assert_eq!(sandbox.run(&["check", "--format=short=notes.txt"]).code, 1);
    assert!(sandbox.read("notes.txt").starts_with("web.yaml:"));
}

#[test]
fn two_outputs_may_not_share_a_file() {
    let sandbox = Sandbox::with(&[("web.yaml", &stuck())]);
    for other in ["--format=sarif=./out.json", "--write-baseline=out.json"] {
        let run = sandbox.run(&["check", "--format=json=out.json", other]);
        assert!(run.code == 2 && run.stderr.contains("named for two outputs"), "{}", run.stderr);
        assert!(!sandbox.path("out.json").exists());
    }
}

#[test]
fn an_empty_file_that_a_root_names_is_no_earlier_report() {
    let generator = "configMapGenerator: [{name: a, envs: [a.env]}]";
    let sandbox = Sandbox::with(&[("kustomization.yaml", generator), ("a.env", "")]);
    assert_eq!(sandbox.run(&["check", "--format", "json=a.env"]).code, 2);
    assert_eq!(sandbox.read("a.env"), "");
}
