//! Ignores, baselines, `--base auto` and `init`.

use crate::git::{committed, git};
use crate::manifests::{CONFIG_MAP, deployment, nodes, stuck, with_account};
use crate::support::sandbox::{Run, Sandbox};

const IGNORE: &str = "# kubehazard: ignore[antiaffinity-surge] five nodes";

#[test]
fn an_ignore_hides_its_own_finding_and_no_other() {
    let other = stuck().replace("name: web,", "name: api,");
    let hidden = [
        stuck().replace("}]}}\n", &format!("}}]}}}} {IGNORE}\n")),
        stuck().replace("      affinity", &format!("      {IGNORE}\n      affinity")),
        format!("{IGNORE}\n{}", stuck()),
        format!("{IGNORE}\n---\n{}", stuck()).replace('\n', "\r\n"),
        format!("# kubehazard: ignore[rollout]\n{}", stuck()),
        stuck().replace("shop}", "shop, annotations: {kubehazard.io/ignore: 'antiaffinity-surge'}}"),
    ];
    for manifest in hidden {
        let run = Sandbox::with(&[("a.yaml", &format!("{manifest}---\n{other}"))]).check(&[]);
        assert_eq!(run.findings().len(), 1, "{manifest}");
        assert_eq!(run.json()["findings"][0]["object"]["name"], "api");
        assert!(run.stderr.contains("1 ignored"), "{}", run.stderr);
    }
    let config = "ignore: [{rule: antiaffinity-surge, kind: Deployment, name: 'w*', reason: five nodes}]";
    let run =
        Sandbox::with(&[("a.yaml", &stuck()), ("b.yaml", &other), (".kubehazard.yaml", config)]).check(&[]);
    assert_eq!(run.findings(), ["b.yaml:10 warning antiaffinity-surge"]);
}

#[test]
fn an_ignore_on_another_line_or_of_another_rule_hides_nothing() {
    for manifest in [
        stuck().replace("replicas: 2", &format!("replicas: 2 {IGNORE}")),
        format!("# kubehazard: ignore[syntax]\n{}", stuck()),
    ] {
        assert_eq!(Sandbox::with(&[("a.yaml", &manifest)]).check(&[]).code, 1, "{manifest}");
    }
}

#[test]
fn a_baseline_survives_moving_lines_and_other_working_directories() {
    let sandbox = Sandbox::with(&[("apps/web.yaml", &stuck())]);
    assert_eq!(sandbox.run(&["check", "--write-baseline", "known.json"]).code, 0);
    insta::assert_snapshot!(std::fs::read_to_string(sandbox.path("known.json")).unwrap());
    sandbox.write("apps/web.yaml", format!("{CONFIG_MAP}---\n{}", stuck()));
    assert_eq!(sandbox.check(&["--baseline", "known.json"]).code, 0);
    let below = sandbox
        .kubehazard()
        .current_dir(sandbox.path("apps"))
        .args(["check", "web.yaml", "--baseline", "../known.json"])
        .output();
    assert_eq!(Run::from(below.unwrap()).code, 0);
}

#[test]
fn a_baseline_hides_nothing_new_or_worse_and_reports_what_is_stale() {
    let sandbox =
        Sandbox::with(&[("a/web.yaml", &stuck()), ("b/web.yaml", &stuck()), ("nodes.txt", &nodes(2))]);
    sandbox.run(&["check", "--write-baseline", "known.json"]);
    assert_eq!(sandbox.check(&["--baseline", "known.json", "--facts", "nodes.txt"]).findings().len(), 2);
    assert!(!sandbox.check(&["a", "--baseline", "known.json"]).stderr.contains("stale"));
    sandbox.write("b/web.yaml", CONFIG_MAP);
    sandbox.write("c/web.yaml", stuck());
    let run = sandbox.check(&["--baseline", "known.json"]);
    assert_eq!(run.findings(), ["c/web.yaml:10 warning antiaffinity-surge"]);
    assert!(
        run.stderr.contains("stale baseline entry: antiaffinity-surge on Deployment shop/web in b"),
        "{}",
        run.stderr
    );
}

#[test]
fn writing_a_baseline_loses_neither_other_entries_nor_another_file() {
    let sandbox = Sandbox::with(&[("a/web.yaml", &stuck()), ("b/web.yaml", &stuck()), ("notes.json", "{}")]);
    sandbox.run(&["check", "a", "--write-baseline", "known.json"]);
    sandbox.run(&["check", "b", "--write-baseline", "known.json"]);
    assert_eq!(sandbox.check(&["--baseline", "known.json"]).code, 0);
    assert_eq!(sandbox.run(&["check", "--write-baseline", "notes.json"]).code, 2);
    assert_eq!(std::fs::read_to_string(sandbox.path("notes.json")).unwrap(), "{}");
    sandbox.write("later.json", r#"{"kubehazardBaseline": 2}"#);
    assert!(sandbox.run(&["check", "--baseline", "later.json"]).stderr.contains("version 2"));
}

#[test]
fn base_auto_compares_with_the_remote_and_reports_only_new_findings_for_a_commit() {
    let sandbox = committed(&[("web.yaml", &with_account("tenant")), ("old/web.yaml", &stuck())]);
    git(&sandbox, &["update-ref", "refs/remotes/origin/main", "HEAD"]);
    git(&sandbox, &["remote", "add", "origin", "."]);
    let found = || sandbox.check(&["--base", "auto"]).findings();
    assert_eq!(found(), ["old/web.yaml:10 warning antiaffinity-surge"]);

    // An account that was never deployed may be removed again.
    sandbox.write("new/web.yaml", with_account("draft"));
    git(&sandbox, &["add", "."]);
    git(&sandbox, &["commit", "-qm", "draft"]);
    sandbox.write("new/web.yaml", deployment("", ""));
    sandbox.write("web.yaml", deployment("", ""));
    git(&sandbox, &["add", "."]);
    assert_eq!(found(), ["web.yaml:9 error service-account-sticks"]);
}

#[test]
fn base_auto_works_before_the_first_commit() {
    let sandbox = Sandbox::with(&[("web.yaml", &stuck())]);
    git(&sandbox, &["init", "-q"]);
    git(&sandbox, &["add", "."]);
    assert_eq!(sandbox.check(&["--base", "auto", "--tracked"]).findings().len(), 1);
}

#[test]
fn init_writes_a_config_whose_examples_work_and_never_overwrites() {
    let sandbox = Sandbox::with(&[
        ("a.yaml", CONFIG_MAP),
        ("charts/shop/Chart.yaml", ""),
        ("charts/shop/values-prod.yaml", ""),
    ]);
    assert_eq!(sandbox.run(&["init"]).code, 0);
    assert_eq!(sandbox.check(&["a.yaml"]).code, 0);
    let written = std::fs::read_to_string(sandbox.path(".kubehazard.yaml")).unwrap();
    let is_example = |rest: &&str| !rest.starts_with(' ') || rest.starts_with("  ");
    let uncommented: Vec<_> =
        written.lines().filter_map(|line| line.strip_prefix('#').filter(is_example)).collect();
    sandbox.write(".kubehazard.yaml", uncommented.join("\n"));
    assert!(uncommented.contains(&"clusters:"));
    assert_eq!(sandbox.check(&["a.yaml"]).code, 0);
    assert_eq!(sandbox.run(&["init"]).code, 2);
    assert_eq!(std::fs::read_to_string(sandbox.path(".kubehazard.yaml")).unwrap(), uncommented.join("\n"));
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(Sandbox::with(&[]).run(&["completions", shell]).stdout.contains("write-baseline"), "{shell}");
    }
}
