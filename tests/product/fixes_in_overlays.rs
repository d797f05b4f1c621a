//! A fix to a base leaves every root's output the same but for the field that it is meant for.

use serde_json::json;

use crate::editor::Editor;
use crate::git::{committed, git};
use crate::repository::append;
use crate::support::sandbox::{Run, Sandbox};

const REPORT: &str = "apiVersion: batch/v1beta1
kind: CronJob
metadata: {name: report}
spec:
  schedule: '@daily'
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: report, image: registry.example/report:1}]
";
const SUSPEND: &str = r#"[{"op": "add", "path": "/spec/suspend", "value": true}]"#;

fn overlaid(base: &str, overlay: &str) -> Sandbox {
    committed(&[
        ("base/report.yaml", base),
        ("base/kustomization.yaml", "resources: [report.yaml]\n"),
        ("quiet/kustomization.yaml", &format!("resources: [../base]\n{overlay}\n")),
    ])
}

fn patched(base: &str, target: &str) -> Sandbox {
    overlaid(base, &format!("patches: [{{target: {{{target}}}, patch: '{SUSPEND}'}}]"))
}

/// The finding about a detached patch would stop a fix too, but a user may turn its rule off.
fn fix(sandbox: &Sandbox, arguments: &[&str]) -> Run {
    sandbox.check(&[&["--fix", "--ignore", "unmatched-entry"], arguments].concat())
}

#[track_caller]
fn assert_withheld(sandbox: &Sandbox, run: &Run, base: &str, reason: &str) {
    assert!(
        run.stderr.contains("not fixed: base/report.yaml") && run.stderr.contains(reason),
        "{}",
        run.stderr
    );
    assert_eq!(sandbox.read("base/report.yaml"), base);
}

#[test]
fn a_fix_that_detaches_or_attaches_a_patch_is_withheld() {
    for target in ["version: v1beta1, kind: CronJob", "version: v1, kind: CronJob"] {
        for paths in [".", "base"] {
            let sandbox = patched(REPORT, target);
            let run = fix(&sandbox, &["--unsafe-fixes", paths]);
            assert_withheld(&sandbox, &run, REPORT, "also change spec.suspend of CronJob report in quiet");
        }
    }
    let misspelt =
        REPORT.replace("v1beta1", "v1").replace("{name: report}", "{name: report, lables: {tier: a}}");
    let sandbox = patched(&misspelt, "labelSelector: tier=a");
    assert_withheld(&sandbox, &sandbox.check(&["--fix"]), &misspelt, "also change spec.suspend");
}

#[test]
fn a_base_is_fixed_although_its_overlay_has_another_config() {
    for config in ["base/.kubehazard.yaml", "quiet/.kubehazard.yaml"] {
        let sandbox = patched(REPORT, "kind: CronJob");
        sandbox.write(config, "{}\n");
        let run = sandbox.check(&["--fix"]);
        assert_eq!(sandbox.read("base/report.yaml"), REPORT.replace("v1beta1", "v1"), "{}", run.stderr);
    }
}

#[test]
fn an_editor_is_offered_only_the_fix_that_leaves_the_patch_in_place() {
    for (target, fixes) in [("version: v1beta1, kind: CronJob", 0), ("kind: CronJob", 1)] {
        let sandbox = patched(REPORT, target);
        let mut editor = Editor::start(&sandbox, sandbox.kubehazard());
        let found = editor.edit("base/report.yaml", &format!("# Not saved\n{REPORT}"));
        let question =
            json!({"textDocument": {"uri": editor.uri("base/report.yaml")}, "range": found[0]["range"]});
        // The second answer is the one that the server has remembered.
        for _ in 0..2 {
            let actions = editor.request("textDocument/codeAction", question.clone());
            let titles = actions.as_array().unwrap().iter().map(|it| it["title"].as_str().unwrap());
            let (ignores, others): (Vec<_>, Vec<_>) = titles.partition(|it| it.starts_with("ignore "));
            assert_eq!((ignores.len(), others.len()), (1, fixes), "{target}: {actions}");
        }
    }
}

#[test]
fn a_fix_that_leaves_the_patch_in_place_is_made() {
    let mended = REPORT.replace("v1beta1", "v1");
    for base in [REPORT, &mended.replace("restartPolicy", "restartPolcy")] {
        let sandbox = patched(base, "kind: CronJob");
        let run = sandbox.check(&["--fix"]);
        assert_eq!(sandbox.read("base/report.yaml"), mended, "{}", run.stderr);
    }
}

#[test]
fn under_a_root_that_waits_only_what_nothing_unseen_can_patch_is_fixed() {
    let waiting = |target, key: &str| {
        let sandbox = patched(REPORT, target);
        append(
            &sandbox,
            "quiet/kustomization.yaml",
            &format!("{key}: ['https://git.example/shop/parts.git']\n"),
        );
        sandbox
    };
    let sandbox = waiting("kind: Job", "components");
    assert_withheld(&sandbox, &fix(&sandbox, &[]), REPORT, "could not be rendered");
    let sandbox = waiting("version: v1beta1, kind: CronJob", "bases");
    assert_withheld(&sandbox, &fix(&sandbox, &[]), REPORT, "also change spec.suspend");

    let sandbox = waiting("kind: Job", "bases");
    fix(&sandbox, &[]);
    assert_eq!(sandbox.read("base/report.yaml"), REPORT.replace("v1beta1", "v1"));
}

#[test]
fn a_deployers_patch_counts_too() {
    let deployer = format!(
        "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {{name: quiet}}\n\
         spec:\n  path: ./base\n  sourceRef: {{kind: GitRepository, name: flux-system}}\n  \
         patches: [{{target: {{version: v1beta1, kind: CronJob}}, patch: '{SUSPEND}'}}]\n"
    );
    let sandbox = committed(&[("base/report.yaml", REPORT), ("cluster/quiet.yaml", &deployer)]);
    assert_withheld(&sandbox, &fix(&sandbox, &["base"]), REPORT, "also change spec.suspend");
}

#[test]
fn a_mode_that_works_today_is_changed_only_by_choice() {
    let pod = |mode: &str| {
        format!(
            "apiVersion: v1\nkind: Pod\nmetadata: {{name: a}}\nspec:\n  containers: [{{name: a, image: a}}]\n  \
             volumes: [{{name: a, configMap: {{name: a, defaultMode: {mode}}}}}]\n"
        )
    };
    for (written, flags, left) in [
        ("440", &["--fix"][..], "440"),
        ("440", &["--fix", "--unsafe-fixes"], "0440"),
        ("644", &["--fix"], "0644"),
    ] {
        let sandbox = Sandbox::with(&[("a.yaml", &pod(written))]);
        sandbox.check(flags);
        assert_eq!(sandbox.read("a.yaml"), pod(left));
    }
}

#[test]
fn an_overlay_that_is_out_of_sight_counts_too() {
    let overlay = patched(REPORT, "version: v1beta1, kind: CronJob").read("quiet/kustomization.yaml");
    let base = [("base/report.yaml", REPORT), ("base/kustomization.yaml", "resources: [report.yaml]\n")];
    for others in [
        [(".quiet/kustomization.yaml", &*overlay), (".kubehazard.yaml", "{}")],
        [("quiet/kustomization.yaml", &overlay), (".kubehazard.yaml", "exclude: [quiet]")],
        [("quiet/kustomization.yaml", &overlay), (".gitmodules", "")],
    ] {
        let sandbox = committed(&[base, others].concat());
        if others[1].0 == ".gitmodules" {
            git(&sandbox, &["init", "-q", "base"]);
        }
        assert_withheld(&sandbox, &fix(&sandbox, &["base"]), REPORT, "also change spec.suspend");
    }
}

#[test]
#[ignore = "needs helm"]
fn a_value_that_a_chart_makes_at_random_is_no_side_effect() {
    let token =
        "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  a: x{{ randAlphaNum 20 }}\n";
    let sandbox = committed(&[
        ("report.yaml", REPORT),
        ("kustomization.yaml", "resources: [report.yaml]\nhelmCharts: [{name: a, releaseName: a}]\n"),
        ("charts/a/Chart.yaml", "{apiVersion: v2, name: a, version: 1.0.0}"),
        ("charts/a/values.yaml", "{}"),
        ("charts/a/templates/token.yaml", token),
    ]);
    let run = sandbox.check(&["--fix"]);
    assert_eq!(sandbox.read("report.yaml"), REPORT.replace("v1beta1", "v1"), "{}", run.stderr);
}
