//! Flags, exit codes and messages.

use std::io::Write;
use std::process::Stdio;

use crate::manifests::{CONFIG_MAP, nodes, stuck};
use crate::support::case::project_path;
use crate::support::sandbox::{Run, Sandbox};

#[test]
fn help_describes_every_flag() {
    insta::assert_snapshot!(Sandbox::with(&[]).run(&["check", "--help"]).stdout);
}

#[test]
fn one_finding_quotes_several_files() {
    let manifest = stuck()
        .replace("affinity: {", "affinity: {\n        ")
        .replace("[{topologyKey", "[{\n          topologyKey");
    let run = Sandbox::with(&[("web.yaml", &manifest), ("nodes.yaml", &nodes(2))]).run(&[
        "check",
        "--facts",
        "nodes.yaml",
    ]);
    insta::assert_snapshot!(run.stdout + &run.stderr);
}

#[test]
fn the_exit_code_follows_fail_on_and_the_chosen_rules() {
    let sandbox = Sandbox::with(&[("web.yaml", &stuck())]);
    let code = |arguments: &[&str]| sandbox.check(arguments).code;
    assert_eq!(code(&[]), 1);
    assert_eq!(code(&["--fail-on", "error"]), 0);
    assert_eq!(code(&["--fail-on", "never"]), 0);
    assert_eq!(code(&["--ignore", "rollout"]), 0);
    assert_eq!(code(&["--select", "admission"]), 0);
    assert_eq!(code(&["--ignore", "all", "--select", "antiaffinity-surge"]), 1);
    sandbox.write(".kubehazard.yaml", "rules: {rollout: off}");
    assert_eq!(code(&[]), 0);
    assert_eq!(code(&["--extend-select", "antiaffinity-surge"]), 1);
    sandbox.write(".kubehazard.yaml", "rules: {rollout: off, antiaffinity-surge: {level: error}}");
    assert_eq!(code(&["--fail-on", "error"]), 1);
}

#[test]
fn what_cannot_be_done_as_asked_exits_2_and_says_why() {
    let sandbox = Sandbox::with(&[("a.yaml", CONFIG_MAP), ("values.yaml", "a: 1"), ("bad.txt", "kind: [")]);
    let mut said = String::new();
    let mut attempt = |arguments: &str| {
        let run = sandbox.run(&arguments.split(' ').collect::<Vec<_>>());
        assert_eq!(run.code, 2, "{arguments}");
        said += &format!("{}\n", run.stderr.lines().find(|line| line.starts_with("error")).unwrap());
    };
    for flags in [
        "values.yaml",
        "--select rolout",
        "--cluster prod",
        "--facts bad.txt",
        "--facts values.yaml",
        "--base HEAD",
        "--format json --format short",
    ] {
        attempt(&format!("check {flags}"));
    }
    attempt("explain antiafinity-surge");
    for config in [
        "exlcude: []",
        "rules: {sintax: off}",
        "rules: {syntax: loud}",
        "exclude: ['a[']",
        "clusters: [{nodePools: [{count: 3, maxCount: 2}]}]",
        "clusters: [{nodePools: [{taints: [gpu]}]}]",
        "clusters: [{defaultNodeSelector: worker}]",
        "clusters: [{kubernetesVersion: latest}]",
        "clusters: [{name: a}, {name: a}]",
    ] {
        sandbox.write(".kubehazard.yaml", config);
        attempt("check");
    }
    insta::assert_snapshot!(said);
}

#[test]
fn a_bad_path_or_file_hides_no_other_finding() {
    let sandbox = Sandbox::with(&[("web.yaml", &format!("kind: [\n---\n{}", stuck()))]);
    let run = sandbox.check(&["missing.yaml", "web.yaml"]);
    assert_eq!(run.code, 2);
    assert_eq!(run.findings().len(), 2);
    assert!(run.findings()[1].ends_with(":12 warning antiaffinity-surge"));
}

#[test]
fn standard_input_may_be_json() {
    let value: serde_json::Value = serde_yaml::from_str(&stuck()).unwrap();
    let mut command = Sandbox::with(&[]).kubehazard();
    let command = command.current_dir(project_path("src")).args(["check", "-", "--format", "json"]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    write!(child.stdin.take().unwrap(), "{value}").unwrap();
    assert_eq!(
        Run::from(child.wait_with_output().unwrap()).findings(),
        ["<stdin>:1 warning antiaffinity-surge"]
    );
}

#[test]
fn the_output_is_the_same_for_any_thread_count_and_fingerprints_survive_moves() {
    let sandbox = Sandbox::with(&[]);
    (0..20).for_each(|number| sandbox.write(&format!("{number}/web.yaml"), stuck()));
    let output = |threads: &str| {
        Run::from(
            sandbox
                .kubehazard()
                .env("RAYON_NUM_THREADS", threads)
                .args(["check", "--format", "json"])
                .output()
                .unwrap(),
        )
    };
    let before = output("1");
    assert_eq!(before.stdout, output("8").stdout);
    sandbox.write("0/web.yaml", format!("# moved\n{}", stuck()));
    let first = |run: &Run| run.json()["findings"][0].clone();
    let (before, after) = (first(&before), first(&output("1")));
    assert_ne!(before["line"], after["line"]);
    assert_eq!(before["fingerprint"], after["fingerprint"]);
}

#[test]
fn each_cluster_checks_its_own_paths() {
    let config = "clusters:
  - {name: small, paths: [small, shared], nodePools: [{count: 2}]}
  - {name: large, paths: ['large/**', shared], nodePools: [{count: 9}]}";
    let sandbox = Sandbox::with(&[(".kubehazard.yaml", config)]);
    ["small", "large", "shared", "other"]
        .iter()
        .for_each(|folder| sandbox.write(&format!("{folder}/web.yaml"), stuck()));
    let found = ["other/web.yaml:10 warning", "shared/web.yaml:10 error", "small/web.yaml:10 error"];
    assert_eq!(sandbox.check(&[]).findings(), found.map(|found| format!("{found} antiaffinity-surge")));
    assert_eq!(sandbox.check(&["--cluster", "large"]).code, 0);
}

#[test]
fn the_readme_command_shows_the_five_hazards_and_exits_0() {
    let readme = std::fs::read_to_string(project_path("README.md")).unwrap();
    let arguments = readme.lines().find_map(|line| line.strip_prefix("cargo run --release -- ")).unwrap();
    let output =
        Sandbox::with(&[]).kubehazard().current_dir(project_path("")).args(arguments.split(' ')).output();
    let run = Run::from(output.unwrap());
    assert_eq!(run.code, 0);
    for rule in [
        "token-off-breaks-injector",
        "service-account-sticks",
        "node-selector-conflict",
        "antiaffinity-surge",
        "webhook-not-ready",
    ] {
        assert!(run.stdout.contains(&format!("[{rule}]")), "{rule}");
    }
}

#[test]
fn named_files_are_applied_in_the_order_named_even_beside_a_kustomization() {
    let install = crate::manifests::WEBHOOK;
    let files = [
        ("hook/install.yaml", install),
        ("hook/kustomization.yaml", "resources: [install.yaml]"),
        ("settings.yaml", CONFIG_MAP),
    ];
    let sandbox = Sandbox::with(&files);
    assert_eq!(
        sandbox.check(&["hook/install.yaml", "settings.yaml"]).findings(),
        ["settings.yaml:2 warning webhook-not-ready"]
    );
    assert_eq!(sandbox.check(&["settings.yaml", "hook/install.yaml"]).code, 0);
}

#[test]
fn one_mistake_gives_one_finding() {
    let web = crate::manifests::deployment("", "");
    let with_container = |more: &str| web.replace("web:1}", &format!("web:1, {more}}}"));
    let mistakes = [
        (web.replace("  selector:", "  selecter:"), "unknown-field"),
        (with_container("livenessProbe: {periodSeconds: 5}, tcpSocket: {port: 80}"), "unknown-field"),
        (
            with_container("volumeMounts: [{name: a, mountPath: /a}]")
                .replace("      containers", "      volums: [{name: a, emptyDir: {}}]\n      containers"),
            "unknown-field",
        ),
        (with_container("volumeMounts: [{}]"), "missing-field"),
        (with_container("env: [{name: A, value: 1}]"), "non-string-scalar"),
        (web.replace("namespace: shop", "namespace: shop, labels: {version: 1.10}"), "non-string-scalar"),
    ];
    for (manifest, rule) in mistakes {
        let found = Sandbox::with(&[("a.yaml", &manifest)]).check(&[]).findings();
        assert!(found.len() == 1 && found[0].ends_with(rule), "{found:?} in {manifest}");
    }
}

#[test]
fn with_no_program_on_path_a_root_is_still_built() {
    let web = crate::manifests::deployment("", "").replace("  selector: {matchLabels: {app: web}}\n", "");
    let sandbox = Sandbox::with(&[("web.yaml", &web), ("kustomization.yaml", "resources: [web.yaml]\n")]);
    let code = || Run::from(sandbox.kubehazard().env("PATH", "").arg("check").output().unwrap()).code;
    assert_eq!(code(), 1);
    sandbox.write("kustomization.yaml", "resources: [web.yaml]\ncommonLabels: {app: web}\n");
    assert_eq!(code(), 0);
}

#[test]
fn only_missing_reference_takes_the_option_strict() {
    let config = "rules:\n  pdb-overlap: {options: {strict: true}}\n";
    let run = Sandbox::with(&[(".kubehazard.yaml", config), ("a.yaml", CONFIG_MAP)]).check(&[]);
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains(".kubehazard.yaml:2") && run.stderr.contains("no option"), "{}", run.stderr);
}
