//! `--fix` and `--diff`: what they write, and what they leave alone.

use std::os::unix::fs::{MetadataExt, PermissionsExt};

use rayon::prelude::*;

use crate::git::{committed, git};
use crate::repository::{NONE, SAFE_WEB, add_chart, web_with};
use crate::support::case::Case;
use crate::support::sandbox::Sandbox;

const FLAG: &str = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: flags}\ndata:\n  debug: no # for now\n";
const QUOTED: &str =
    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: flags}\ndata:\n  debug: \"no\" # for now\n";
const ALL: [&str; 2] = ["--fix", "--unsafe-fixes"];

#[test]
fn every_fix_of_every_case_removes_its_finding() {
    let cases: Vec<_> = Case::all().into_iter().filter(|case| !case.expected().is_empty()).collect();
    let outcome = |case: &Case| {
        let offered = case.check().fixable();
        (offered > 0)
            .then(|| (case.rule.clone(), case.name.clone(), case.fixed().check().fixable() < offered))
    };
    let outcomes: Vec<_> =
        cases.par_iter().filter(|it| it.header("needs").is_none()).filter_map(outcome).collect();
    let mut rules: Vec<_> = outcomes.iter().filter(|it| it.2).map(|it| it.0.as_str()).collect();
    rules.dedup();
    // These are withheld, as the fix lays bare another finding.
    let withheld: Vec<_> = outcomes.iter().filter(|it| !it.2).map(|it| it.1.as_str()).collect();
    insta::assert_snapshot!(format!("fixed:\n{}\n\nwithheld:\n{}", rules.join("\n"), withheld.join("\n")));
}

#[test]
fn a_choice_needs_the_second_flag() {
    let sandbox = Sandbox::with(&[("flags.yaml", FLAG), ("web.yaml", &web_with("0"))]);
    assert!(sandbox.run(&["check"]).stderr.contains("--fix corrects 1, and 1 more with --unsafe-fixes."));
    let safe = sandbox.check(&["--fix"]);
    assert_eq!((safe.code, safe.findings().len()), (1, 1));
    assert_eq!((sandbox.read("flags.yaml"), sandbox.read("web.yaml")), (QUOTED.to_owned(), web_with("0")));
    assert_eq!(sandbox.check(&ALL).code, 0);
    assert_eq!(sandbox.read("web.yaml"), SAFE_WEB);
}

#[test]
fn git_applies_the_diff_and_nothing_is_written() {
    let unended = FLAG.trim_end().replace("flags", "other");
    let crlf = FLAG.replace("flags", "third").replace('\n', "\r\n");
    let files = [("app/flags.yaml", FLAG), ("app/two words.yaml", &unended), ("app/é \"x\".yaml", &crlf)];
    let (patched, fixed) = (committed(&files), Sandbox::with(&files));
    let run = patched.run(&["check", "--diff"]);
    assert_eq!((run.code, patched.read("app/flags.yaml")), (1, FLAG.to_owned()));
    patched.write("fix.patch", run.stdout);
    git(&patched, &["apply", "fix.patch"]);
    assert_eq!(fixed.check(&["--fix"]).findings(), NONE);
    for (name, _) in files {
        assert_eq!(patched.read(name), fixed.read(name));
    }
}

#[test]
fn the_diff_leaves_out_what_would_show_a_secret_and_still_applies() {
    let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  pin: 987654\n";
    let beside = format!("{}  password: hunter2\n", FLAG.replace("flags", "other"));
    let all_in_one = format!("{FLAG}---\n{secret}");
    let sandbox = committed(&[("all.yaml", &all_in_one), ("beside.yaml", &beside)]);
    let run = sandbox.run(&["check", "--diff"]);
    assert!(!run.stdout.contains("987654") && !run.stdout.contains("hunter2"), "{}", run.stdout);
    assert_eq!(run.stderr.matches("its patch would show a secret value").count(), 2, "{}", run.stderr);
    sandbox.write("fix.patch", run.stdout);
    git(&sandbox, &["apply", "fix.patch"]);
    assert_eq!(sandbox.read("all.yaml"), format!("{QUOTED}---\n{secret}"));
    assert_eq!(sandbox.check(&["--fix"]).findings(), NONE);
}

#[test]
fn json_and_sarif_carry_the_edits_and_no_secret() {
    let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {pin: 987654}\n";
    let sandbox = Sandbox::with(&[("db.yaml", secret)]);
    let json = sandbox.check(&[]);
    let sarif = sandbox.run(&["check", "--format", "sarif"]);
    assert!(!json.stdout.contains("987654") && !sarif.stdout.contains("987654"));
    let (json, sarif) = (json.json(), sarif.json());
    insta::assert_snapshot!(format!(
        "{:#}\n{:#}",
        json["findings"][0]["fix"], sarif["runs"][0]["results"][0]["fixes"]
    ));
}

#[test]
fn the_mode_and_a_link_survive_and_a_read_only_file_is_left_alone() {
    let sandbox = Sandbox::with(&[("real/flags.yaml", FLAG), ("locked.yaml", FLAG)]);
    let set_mode =
        |name, mode| std::fs::set_permissions(sandbox.path(name), PermissionsExt::from_mode(mode)).unwrap();
    set_mode("real/flags.yaml", 0o750);
    set_mode("locked.yaml", 0o444);
    std::os::unix::fs::symlink("real/flags.yaml", sandbox.path("link.yaml")).unwrap();
    assert_eq!(sandbox.check(&["link.yaml", "--fix"]).code, 0);
    assert!(sandbox.path("link.yaml").is_symlink());
    assert_eq!(sandbox.read("real/flags.yaml"), QUOTED);
    assert_eq!(sandbox.path("real/flags.yaml").metadata().unwrap().permissions().mode() & 0o777, 0o750);
    let locked = sandbox.check(&["locked.yaml", "--fix"]);
    assert_eq!((locked.code, sandbox.read("locked.yaml")), (2, FLAG.to_owned()));
    assert_eq!(locked.findings(), ["locked.yaml:5 error non-string-scalar"]);
}

#[test]
fn the_owner_survives() {
    let sandbox = Sandbox::with(&[("flags.yaml", FLAG)]);
    // Only root can give it away. For anyone else it stays their own.
    let _ = std::os::unix::fs::chown(sandbox.path("flags.yaml"), Some(1234), Some(1234));
    let owner = || sandbox.path("flags.yaml").metadata().map(|it| (it.uid(), it.gid())).unwrap();
    let before = owner();
    sandbox.check(&["--fix"]);
    assert_eq!((sandbox.read("flags.yaml"), owner()), (QUOTED.to_owned(), before));
}

#[test]
fn a_shared_anchor_an_encrypted_file_and_an_ignored_finding_are_not_edited() {
    let shared = FLAG.replace("no # for now", "&flag no\n  trace: *flag");
    let inside =
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, annotations: &all {debug: no}}\ndata: *all\n";
    let encrypted = format!("{FLAG}  key: ENC[AES256_GCM,data:AA==,type:str]\nsops: {{version: 3.9.0}}\n");
    let ignored = FLAG.replace("for now", "kubehazard: ignore[non-string-scalar] known");
    for text in [&shared, inside, &encrypted, &ignored] {
        let sandbox = Sandbox::with(&[("a.yaml", text)]);
        assert_eq!(sandbox.check(&[]).fixable(), 0, "{text}");
        sandbox.check(&ALL);
        assert_eq!(sandbox.read("a.yaml"), *text);
    }
}

#[test]
fn a_fix_that_would_bring_another_finding_is_withheld() {
    let pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers:\n    - name: web\n      image: web:1\n      \
               resources: {requests: {memory: 512m}, limits: {memory: 256Mi}}\n";
    let sandbox = Sandbox::with(&[("web.yaml", pod), ("flags.yaml", FLAG)]);
    let run = sandbox.check(&["--fix"]);
    assert!(run.stderr.contains("not fixed: web.yaml:8: it would bring another finding"), "{}", run.stderr);
    assert_eq!((sandbox.read("web.yaml"), sandbox.read("flags.yaml")), (pod.to_owned(), QUOTED.to_owned()));
}

#[test]
#[ignore = "needs helm"]
fn a_template_is_not_edited() {
    let sandbox = Sandbox::with(&[("shop/templates/flags.yaml", FLAG)]);
    add_chart(&sandbox, "shop");
    let run = sandbox.check(&ALL);
    assert_eq!((run.findings().len(), sandbox.read("shop/templates/flags.yaml")), (1, FLAG.to_owned()));
}

fn overlays(patch: &str) -> Sandbox {
    let roomy =
        format!("resources: [../base]\npatches:\n  - target: {{kind: Deployment}}\n    patch: '{patch}'\n");
    committed(&[
        ("base/kustomization.yaml", "resources: [web.yaml, flags.yaml]\n"),
        ("base/web.yaml", &web_with("25%")),
        ("base/flags.yaml", &FLAG.replace("no #", "1 #")),
        ("small/kustomization.yaml", "resources: [../base]\nnamePrefix: small-\n"),
        ("other/kustomization.yaml", &roomy),
    ])
}

#[test]
fn a_base_is_edited_only_if_that_suits_every_overlay() {
    let alike = overlays("- {op: replace, path: /spec/replicas, value: 3}");
    assert_eq!(alike.check(&ALL).findings(), NONE);
    assert_eq!(alike.read("base/web.yaml"), SAFE_WEB);
    for paths in [".", "base", "base/web.yaml", "small"] {
        let unlike = overlays("- {op: remove, path: /spec/template/spec/affinity}");
        assert_eq!(unlike.check(&[paths, "--fix", "--unsafe-fixes"]).code, 1, "{paths}");
        assert_eq!(unlike.read("base/web.yaml"), web_with("25%"), "{paths}");
        assert_eq!(
            unlike.read("base/flags.yaml").contains("\"1\""),
            [".", "base"].contains(&paths),
            "{paths}"
        );
    }
}

#[test]
fn a_fix_that_would_break_an_overlay_outside_the_paths_is_withheld() {
    let sandbox = overlays("- {op: remove, path: /spec/pausde}");
    let misspelt = SAFE_WEB.replace("  replicas", "  pausde: false\n  replicas");
    sandbox.write("base/web.yaml", &misspelt);
    assert!(sandbox.check(&["base", "--fix"]).stderr.contains("not fixed: base/web.yaml:6"));
    assert_eq!(sandbox.read("base/web.yaml"), misspelt);
}

#[test]
fn an_injectors_settings_move_with_its_key() {
    let settings = "dapr.io/enabled: \"true\"\n    dapr.io/app-id: web";
    let web = SAFE_WEB.replace("  name: web\n", &format!("  name: web\n  annotations:\n    {settings}\n"));
    let sandbox = Sandbox::with(&[("web.yaml", &web)]);
    assert_eq!(sandbox.check(&["--fix"]).findings(), NONE);
    let moved = "{annotations: {dapr.io/enabled: \"true\", dapr.io/app-id: web}, labels: {app: web}}";
    assert_eq!(sandbox.read("web.yaml"), SAFE_WEB.replace("{labels: {app: web}}", moved));
}

#[test]
fn to_grant_a_privilege_is_a_choice() {
    let web = SAFE_WEB.replace("      affinity:", "      hostPid: true\n      affinity:");
    let sandbox = Sandbox::with(&[("web.yaml", &web)]);
    assert_eq!((sandbox.check(&["--fix"]).fixable(), sandbox.read("web.yaml")), (1, web));
}
