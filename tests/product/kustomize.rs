//! Kustomize roots: where findings land, and what a build may not do.

use crate::git::{committed, git};
use crate::manifests::{CONFIG_MAP, stuck};
use crate::programs::Programs;
use crate::repository::{NO_POD_MAY_STOP, NONE, SAFE_WEB, append, everything_in, surge_at, web_with};
use crate::server::Server;
use crate::support::sandbox::Sandbox;

const PROD: &str = "prod/kustomization.yaml";
const JSON_PATCH: &str = "- op: replace\n  path: /spec/strategy/rollingUpdate/maxUnavailable\n  value: 0\n\
    - {op: replace, path: /spec/strategy/rollingUpdate/maxSurge, value: 1}\n";

/// A safe base, and the overlay `prod` with these further lines.
pub fn overlay(lines: &str) -> Sandbox {
    committed(&[
        ("base/kustomization.yaml", "resources: [web.yaml]\n"),
        ("base/web.yaml", SAFE_WEB),
        (PROD, &format!("resources: [../base]\n{lines}")),
    ])
}

pub fn stuck_overlay() -> Sandbox {
    let sandbox = overlay("namePrefix: prod-\nnamespace: shop\npatches: [{path: ha.yaml}]\n");
    sandbox.write("prod/ha.yaml", NO_POD_MAY_STOP);
    sandbox
}

fn inline(patch: &str) -> String {
    let patch = patch.trim_end().replace('\n', "\n    ");
    format!("patches:\n- target: {{kind: Deployment}}\n  patch: |-\n    {patch}\n")
}

/// A JSON patch sets its field with the whole operation, so any of its three lines will do.
#[track_caller]
fn assert_in_operation(sandbox: &Sandbox, file: &str) {
    let lines = ["op:", "path: /spec", "value:"].map(|text| vec![surge_at(sandbox, file, text)]);
    let findings = sandbox.check(&[]).findings();
    assert!(lines.contains(&findings), "{findings:?}");
}

#[test]
#[ignore = "needs kustomize"]
fn a_finding_lands_in_the_patch_and_names_the_overlay_and_the_final_object() {
    let sandbox = stuck_overlay();
    for path in [".", "prod", PROD, "prod/ha.yaml"] {
        let run = sandbox.check(&[path]);
        assert_eq!(run.findings(), [surge_at(&sandbox, "prod/ha.yaml", "maxUnavailable")], "{path}");
        assert_eq!(run.occurrences("/bundle"), ["prod"]);
        assert_eq!(run.occurrences("/object/name"), ["prod-web"]);
        assert_eq!(run.occurrences("/object/namespace"), ["shop"]);
        assert_eq!((run.objects(), &run.json()["findings"][0]["column"]), (1, &7.into()));
    }
}

#[test]
#[ignore = "needs kustomize"]
fn one_line_of_a_base_is_one_finding_for_all_its_overlays() {
    let sandbox = overlay("namePrefix: prod-\n");
    sandbox.write("base/web.yaml", web_with("0"));
    sandbox.write("dev/kustomization.yaml", "resources: [../base]\nnameSuffix: -dev\nnamespace: dev\n");
    let run = sandbox.check(&[]);
    assert_eq!(run.findings(), [surge_at(&sandbox, "base/web.yaml", "maxUnavailable")]);
    assert_eq!(run.occurrences("/bundle"), ["dev", "prod"]);
}

#[test]
#[ignore = "needs kustomize"]
fn a_base_is_judged_only_through_the_overlay_that_cures_it() {
    let sandbox = overlay(&inline(SAFE_WEB));
    sandbox.write("base/web.yaml", web_with("0"));
    assert_eq!(sandbox.check(&[]).findings(), NONE);
    assert_eq!(sandbox.check(&["base"]).findings(), [surge_at(&sandbox, "base/web.yaml", "maxUnavailable")]);
}

#[test]
#[ignore = "needs kustomize"]
fn an_inline_patch_is_found_in_the_kustomization() {
    let sandbox = overlay(&inline(NO_POD_MAY_STOP));
    let run = sandbox.check(&[]);
    assert_eq!(run.findings(), [surge_at(&sandbox, PROD, "maxUnavailable")]);
    assert_eq!(run.json()["findings"][0]["column"], 11);
}

#[test]
#[ignore = "needs kustomize"]
fn a_json_patch_is_found_inline_or_in_its_file() {
    assert_in_operation(&overlay(&inline(JSON_PATCH)), PROD);
    for key in ["patches", "patchesJson6902"] {
        let target = "{group: apps, version: v1, kind: Deployment, name: web}";
        let sandbox = overlay(&format!("{key}: [{{path: ha.yaml, target: {target}}}]\n"));
        sandbox.write("prod/ha.yaml", JSON_PATCH);
        assert_in_operation(&sandbox, "prod/ha.yaml");
    }
}

#[test]
#[ignore = "needs kustomize"]
fn the_last_patch_to_set_a_field_is_at_fault() {
    let sandbox = overlay("patches: [{path: a.yaml}, {path: b.yaml}, {path: c.yaml}]\n");
    sandbox.write("prod/a.yaml", NO_POD_MAY_STOP.replace(": 0", ": 2"));
    sandbox.write("prod/b.yaml", NO_POD_MAY_STOP);
    sandbox
        .write("prod/c.yaml", NO_POD_MAY_STOP.replace("maxUnavailable: 0\n      maxSurge: 1", "maxSurge: 2"));
    assert_eq!(sandbox.check(&[]).findings(), [surge_at(&sandbox, "prod/b.yaml", "maxUnavailable")]);
}

#[test]
#[ignore = "needs kustomize"]
fn a_removed_field_leaves_the_finding_on_the_term_in_the_base() {
    let sandbox = overlay(&inline("- {op: remove, path: /spec/strategy}"));
    assert_eq!(sandbox.check(&[]).findings(), [surge_at(&sandbox, "base/web.yaml", "topologyKey")]);
}

#[test]
#[ignore = "needs kustomize"]
fn a_component_is_judged_through_its_user_and_past_a_renaming_base() {
    let sandbox = overlay("components: [../ha]\nnamePrefix: prod-\n");
    append(&sandbox, "base/kustomization.yaml", "namePrefix: shop-\n");
    let component =
        "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: a.yaml}]\n";
    sandbox.write("ha/kustomization.yaml", component);
    sandbox.write("ha/a.yaml", NO_POD_MAY_STOP);
    let run = sandbox.check(&[]);
    assert_eq!(run.findings(), [surge_at(&sandbox, "ha/a.yaml", "maxUnavailable")]);
    assert_eq!(run.occurrences("/bundle"), ["prod"]);
}

#[test]
#[ignore = "needs kustomize"]
fn a_replaced_value_is_never_blamed_on_the_line_that_it_replaced() {
    let sandbox = overlay(
        "replacements:\n- source: {kind: Deployment, fieldPath: spec.minReadySeconds}\n  targets:\n  \
         - {select: {kind: Deployment}, fieldPaths: [spec.strategy.rollingUpdate.maxUnavailable]}\n",
    );
    sandbox.write("base/web.yaml", web_with("1") + "  minReadySeconds: 0\n");
    let findings = sandbox.check(&[]).findings();
    assert!(matches!(&findings[..], [only] if only.ends_with("antiaffinity-surge")), "{findings:?}");
    assert_ne!(findings[0], surge_at(&sandbox, "base/web.yaml", "maxUnavailable"));
}

#[test]
#[ignore = "needs kubectl"]
fn kubectl_stands_in_for_kustomize() {
    let sandbox = stuck_overlay();
    let run = Programs::git_and(&["kubectl"]).check(&sandbox, &[]);
    assert_eq!(run.findings(), [surge_at(&sandbox, "prod/ha.yaml", "maxUnavailable")]);
}

#[test]
fn a_missing_program_is_said_once_and_complete_resources_are_still_checked() {
    let root = "resources: [web.yaml]\n";
    let sandbox = Sandbox::with(&[
        ("a/kustomization.yaml", root),
        ("a/web.yaml", &stuck()),
        ("b/kustomization.yaml", root),
        ("b/web.yaml", SAFE_WEB),
        ("plain/web.yaml", &stuck()),
    ]);
    let programs = Programs::git_and(&[]);
    let run = programs.check(&sandbox, &[]);
    assert_eq!(
        run.findings(),
        ["a/web.yaml", "plain/web.yaml"].map(|f| surge_at(&sandbox, f, "topologyKey"))
    );
    assert_eq!(run.unchecked("needs-program"), ["a", "b"]);
    assert_eq!(run.stderr.lines().filter(|line| line.contains("kustomize")).count(), 1, "{}", run.stderr);
    assert_eq!((run.code, programs.check(&sandbox, &["--strict"]).code), (1, 2));
}

#[test]
#[ignore = "needs kustomize"]
fn a_broken_root_is_a_warning_unless_it_is_named_or_this_change_broke_it() {
    let sandbox = overlay("");
    sandbox.write("plain/a.yaml", CONFIG_MAP);
    sandbox.write(PROD, "resources: [../base, absent.yaml]\n");
    let broken = |arguments: &[&str], severity, code| {
        let run = sandbox.check(arguments);
        assert_eq!(run.findings_by_file(), [format!("{PROD} {severity} render")], "{arguments:?}");
        assert_eq!(run.code, code);
        assert!(run.json()["findings"].to_string().contains("absent.yaml"), "{}", run.stdout);
    };
    broken(&[], "warning", 1);
    broken(&["prod"], "error", 1);
    broken(&["--base", "HEAD"], "error", 1);
    git(&sandbox, &["commit", "-qam", "break"]);
    broken(&["--base", "HEAD"], "warning", 1);
}

#[test]
#[ignore = "needs kustomize"]
fn a_remote_resource_is_fetched_only_if_allowed() {
    let server = Server::with(&[("web.yaml", &stuck())]);
    let sandbox = overlay("");
    sandbox.write("plain/a.yaml", CONFIG_MAP);
    sandbox.write("base/kustomization.yaml", format!("resources: ['{}/web.yaml']\n", server.url));
    let run = sandbox.check(&[]);
    assert_eq!((run.code, run.unchecked("needs-network")), (0, vec!["prod".to_owned()]));
    assert!(run.reasons("needs-network").contains("--allow-network"));
    assert_eq!((sandbox.check(&["--strict"]).code, server.connections()), (2, 0));
    let run = sandbox.check(&["--allow-network", "--strict"]);
    assert_eq!((run.code, run.occurrences("/bundle")), (1, vec!["prod".to_owned()]));
}

#[test]
#[ignore = "needs kustomize"]
fn no_other_field_downloads_anything() {
    let server = Server::with(&[]);
    for field in [
        "patches: [{path: 'URL/a.yaml'}]",
        "patchesStrategicMerge: ['URL/a.yaml']",
        "components: ['URL/team/repo.git//ha?ref=v1']",
        "transformers: ['URL/a.yaml']",
        "configMapGenerator: [{name: a, files: ['a=URL/a.txt']}]",
        "openapi: {path: 'URL/a.json'}",
        "helmCharts: [{name: cache, version: 1.0.0, repo: 'URL'}]",
    ] {
        let sandbox = overlay(&field.replace("URL", &server.url));
        assert_eq!(sandbox.check(&[]).unchecked("needs-network"), ["prod"], "{field}");
        assert_eq!(server.connections(), 0, "{field}");
    }
    let sandbox = overlay("generators: [cache.yaml]");
    let generator =
        "apiVersion: builtin\nkind: HelmChartInflationGenerator\nmetadata: {name: cache}\nname: cache";
    sandbox.write("prod/cache.yaml", format!("{generator}\nrepo: {}\n", server.url));
    assert_eq!(sandbox.check(&[]).unchecked("needs-network"), ["prod"]);
    assert_eq!(server.connections(), 0);
}

#[test]
#[ignore = "needs kustomize"]
fn a_root_may_read_outside_its_folder_but_not_outside_the_repository() {
    let sandbox = overlay("");
    sandbox.write("common/web.yaml", web_with("0"));
    sandbox.write(PROD, "resources: [../common/web.yaml]\n");
    assert_eq!(
        sandbox.check(&["prod"]).findings(),
        [surge_at(&sandbox, "common/web.yaml", "maxUnavailable")]
    );

    let outside = Sandbox::with(&[("web.yaml", &web_with("0"))]);
    let absolute = outside.path("web.yaml");
    let relative = pathdiff::diff_paths(&absolute, sandbox.path("prod")).unwrap();
    std::os::unix::fs::symlink(&absolute, sandbox.path("prod/link.yaml")).unwrap();
    for path in [absolute.to_str().unwrap(), relative.to_str().unwrap(), "link.yaml"] {
        for field in ["resources: ['FILE']", "configMapGenerator: [{name: a, files: ['a=FILE']}]"] {
            sandbox.write(PROD, field.replace("FILE", path));
            let run = sandbox.check(&["prod", "--allow-network"]);
            assert_eq!(run.unchecked("refused"), ["prod"], "{field}: {path}");
            assert_eq!(run.objects(), 0);
        }
    }
}

#[test]
#[ignore = "needs kustomize"]
fn a_plugin_is_refused_and_never_run() {
    let marker = Sandbox::with(&[]);
    let plugins =
        Programs::git_and(&[]).with_script("plugin", &format!("touch '{}'", marker.path("ran").display()));
    let sandbox = overlay("generators: [plugin.yaml]\n");
    std::fs::copy(plugins.path("plugin"), sandbox.path("prod/plugin")).unwrap();
    sandbox.write(
        "prod/plugin.yaml",
        "apiVersion: example.com/v1\nkind: Maker\nmetadata:\n  name: a\n  annotations:\n    \
         config.kubernetes.io/function: 'exec: {path: ./plugin}'\n",
    );
    assert_eq!(sandbox.check(&["--allow-network"]).unchecked("refused"), ["prod"]);
    assert!(!marker.path("ran").exists());
}

#[test]
#[ignore = "needs kustomize"]
fn nothing_is_written_into_the_repository() {
    let sandbox = stuck_overlay();
    append(&sandbox, "base/web.yaml", "  minReadySeconds: 5\n");
    let before = everything_in(&sandbox);
    assert_eq!(sandbox.check(&["--base", "HEAD"]).code, 1);
    assert!(before == everything_in(&sandbox));
}

#[test]
#[ignore = "needs kustomize"]
fn a_broken_root_gives_the_cause_and_its_line_without_the_layers_above() {
    let sandbox = overlay("");
    sandbox.write("base/stray.yaml", "apiVersion: v1\nkind: Service\nmetadata:\n  name: gone\n");
    for (base, place, cause) in [
        ("resources:\n- absent.yaml\n", "base/kustomization.yaml:2", "base/absent.yaml: no such file"),
        (
            "resources: [web.yaml]\npatches: [{path: stray.yaml}]\n",
            "base/stray.yaml:4",
            "no resource matches",
        ),
        (
            "configMapGenerator:\n- behavior: merge\n  name: gone\n",
            "base/kustomization.yaml:3",
            "ConfigMap gone does not exist",
        ),
        (
            "configMapGenerator:\n- {name: once, behavior: create}\n- {name: once, behavior: merge}\nsecretGenerator:\n- {name: gone, behavior: replace}\n",
            "base/kustomization.yaml:5",
            "Secret gone does not exist",
        ),
        (
            "resources: [web.yaml]\npatches: [stray.yaml]\n",
            "base/kustomization.yaml:2",
            "invalid Kustomization",
        ),
        (
            "kind: Kustomization\nimages:\n- name: web\n  kind: Pod\n",
            "base/kustomization.yaml:4",
            "invalid Kustomization",
        ),
        ("kind: Kustomization\n", "base/kustomization.yaml:1", "kustomization.yaml is empty"),
    ] {
        sandbox.write("base/kustomization.yaml", base);
        let run = sandbox.check(&["prod"]);
        assert_eq!(run.findings(), [format!("{place} error render")]);
        let message = run.json()["findings"][0]["message"].to_string();
        assert!(message.contains(&format!("prod does not build: {cause}")), "{message}");
    }
}

#[test]
#[ignore = "needs kustomize"]
fn a_root_with_a_file_that_git_crypt_has_locked_is_not_broken() {
    for lines in ["resources: [../base, key.yaml]", "secretGenerator: [{name: key, envs: [key.yaml]}]"] {
        let sandbox = overlay("");
        sandbox.write(PROD, lines);
        sandbox.write("prod/key.yaml", b"\0GITCRYPT\0\xff\xfe");
        let run = sandbox.check(&["prod", "base"]);
        assert_eq!(run.findings(), NONE, "{lines}");
        assert!(run.reasons("refused").contains("git-crypt"), "{}", run.stdout);
    }
}

#[test]
fn a_scaffold_is_a_template_but_braces_in_a_real_root_are_a_slip() {
    let unfilled = web_with("{{ most }}");
    let sandbox = Sandbox::with(&[
        ("new-app/kustomization.yaml", "namespace: {{ name }}\n"),
        ("templates/web/kustomization.yaml", "resources: [web.yaml]\n"),
        ("templates/web/web.yaml", &unfilled),
        (PROD, "resources: [web.yaml]\n"),
        ("prod/web.yaml", &unfilled),
    ]);
    let run = sandbox.check(&[]);
    assert_eq!(run.findings_by_file(), ["prod/web.yaml error syntax"]);
    assert_eq!(run.unchecked("template"), ["new-app", "templates/web"]);
}

#[test]
fn a_patch_that_is_commented_out_is_no_object_but_such_a_resource_is() {
    let old = "apiVersion: extensions/v1beta1\nkind: Ingress\nmetadata: {name: web}\n";
    let comments = "#- old.yaml\npatches:\n#- patches/tls.yaml\n# - path: ./host.yaml # for prod\n";
    let sandbox = overlay(comments);
    for file in ["prod/old.yaml", "prod/patches/tls.yaml", "prod/host.yaml"] {
        sandbox.write(file, old);
    }
    assert_eq!(sandbox.check(&["--select", "api-removed"]).findings(), ["prod/old.yaml:1 note api-removed"]);
}

#[test]
fn a_job_that_no_kustomization_lists_is_not_updated() {
    let job = "apiVersion: batch/v1\nkind: Job\nmetadata: {name: once}\n\
               spec: {template: {spec: {restartPolicy: Never, containers: [{name: once, image: 'once:1'}]}}}\n";
    let sandbox =
        committed(&[(PROD, "resources: [a.yaml]\n"), ("prod/a.yaml", CONFIG_MAP), ("prod/job.yaml", job)]);
    sandbox.write("prod/job.yaml", job.replace("once:1", "once:2"));
    assert_eq!(sandbox.check(&["--base", "HEAD"]).findings(), NONE);
}

#[test]
#[ignore = "needs kustomize and helm"]
fn a_chart_that_is_there_is_inflated_offline_and_blamed_on_its_entry() {
    let server = Server::with(&[]);
    let generator =
        "apiVersion: builtin\nkind: HelmChartInflationGenerator\nmetadata: {name: shop}\nname: shop\n";
    let listed = format!("helmCharts:\n- name: shop\n  repo: {}\n", server.url);
    for (root, place) in
        [("generators: [shop.yaml]\n", "prod/shop.yaml:4"), (&listed, "prod/kustomization.yaml:2")]
    {
        let sandbox = committed(&[
            (PROD, root),
            ("prod/shop.yaml", generator),
            ("prod/charts/shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}"),
            ("prod/charts/shop/values.yaml", "{}"),
            ("prod/charts/shop/templates/web.yaml", &web_with("0")),
        ]);
        let findings = sandbox.check(&[PROD]).findings();
        assert_eq!(findings, [format!("{place} warning antiaffinity-surge")]);
        assert_eq!(server.connections(), 0);
    }
}

#[test]
#[ignore = "needs kustomize"]
fn a_generated_object_is_blamed_on_its_generator() {
    let sandbox = overlay("configMapGenerator:\n- name: pages\n  files: [page.txt]\n");
    sandbox.write("prod/page.txt", "a".repeat(300_000));
    assert_eq!(sandbox.check(&[]).findings(), [format!("{PROD}:3 note last-applied-too-big")]);
}

#[test]
#[ignore = "needs kustomize"]
fn a_policy_that_the_root_installs_later_may_not_be_in_force_yet() {
    let policy = "apiVersion: admissionregistration.k8s.io/v1\nkind: ValidatingAdmissionPolicy\n\
        metadata: {name: none}\nspec:\n  validations: [{expression: 'false'}]\n  matchConstraints:\n    \
        resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: ['*'], resources: [deployments]}]\n---\n\
        apiVersion: admissionregistration.k8s.io/v1\nkind: ValidatingAdmissionPolicyBinding\n\
        metadata: {name: none}\nspec: {policyName: none, validationActions: [Deny]}\n";
    let sandbox = committed(&[
        (PROD, "resources: [policy.yaml, web.yaml]\n"),
        ("prod/policy.yaml", policy),
        ("prod/web.yaml", SAFE_WEB),
    ]);
    assert_eq!(sandbox.check(&[]).findings_by_file(), ["prod/web.yaml warning policy/none"]);
    assert_eq!(sandbox.check(&["--base", "HEAD"]).findings_by_file(), ["prod/web.yaml error policy/none"]);
}

#[test]
fn a_generator_may_add_keys_to_a_config_map_of_an_unrendered_root() {
    let objects = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata: {a: b}\n---\n\
        apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers:\n  - name: web\n    image: web:1\n    \
        env: [{name: C, valueFrom: {configMapKeyRef: {name: settings, key: c}}}]\n";
    let server = Server::with(&[]);
    for (name, findings) in [("settings", 0), ("other", 1)] {
        let root = format!(
            "resources: [a.yaml, '{}/b.yaml']\nconfigMapGenerator: [{{name: {name}, behavior: merge, literals: [c=d]}}]",
            server.url
        );
        let sandbox = Sandbox::with(&[(PROD, &root), ("prod/a.yaml", objects)]);
        assert_eq!(sandbox.check(&["--select", "config-key-missing"]).findings().len(), findings, "{name}");
    }
}

#[test]
#[ignore = "needs kustomize"]
fn a_generator_that_makes_what_the_base_has_is_pointed_at() {
    let generator = "configMapGenerator:\n- name: pages\n";
    let sandbox = overlay(generator);
    sandbox.write("base/kustomization.yaml", generator);
    let run = sandbox.check(&["prod"]);
    assert_eq!(run.findings(), [format!("{PROD}:3 error render")]);
    assert!(run.stdout.contains("does not build: ConfigMap pages exists;"), "{}", run.stdout);
}

#[test]
#[ignore = "needs kustomize"]
fn a_root_that_inflates_a_chart_is_unchecked_without_helm() {
    let sandbox = committed(&[
        (PROD, "helmCharts: [{name: shop}]\n"),
        ("prod/charts/shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}"),
        ("prod/charts/shop/values.yaml", "{}"),
        ("prod/charts/shop/templates/web.yaml", SAFE_WEB),
    ]);
    let run = Programs::git_and(&["kustomize"]).check(&sandbox, &[PROD]);
    assert_eq!(run.findings(), NONE);
    assert_eq!(run.unchecked("needs-program"), ["prod"]);
    assert!(run.reasons("needs-program").contains("helm is not on PATH"), "{}", run.stdout);
}

#[test]
fn a_subject_of_an_unrendered_root_follows_its_account() {
    let objects = |namespace| {
        format!(
            "apiVersion: v1\nkind: ServiceAccount\nmetadata: {{name: web, namespace: system}}\n---\n\
             apiVersion: v1\nkind: Pod\nmetadata: {{name: web}}\n\
             spec: {{serviceAccountName: web, containers: [{{name: web, image: 'web:1'}}]}}\n---\n\
             apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRoleBinding\nmetadata: {{name: web}}\n\
             roleRef: {{kind: ClusterRole, name: view}}\n\
             subjects: [{{kind: ServiceAccount, name: web, namespace: {namespace}}}]\n"
        )
    };
    for (namespace, findings) in [("system", 0), ("staging", 0), ("other", 1)] {
        let sandbox = committed(&[
            (PROD, "namespace: shop\nresources: [../base]\n"),
            ("base/kustomization.yaml", "namespace: staging\nresources: [web.yaml]\n"),
            ("base/web.yaml", &objects(namespace)),
        ]);
        let run = Programs::git_and(&[]).check(&sandbox, &["--select", "binding-wrong-namespace"]);
        assert_eq!(run.findings().len(), findings, "{namespace}");
    }
}

#[test]
fn a_loose_file_that_is_named_as_a_patch_is_a_fragment() {
    let patch = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\n";
    let files = ["patches/web.yaml", "a/web-patch.yaml", "b/patch_web.yaml", "c/dispatch.yaml"];
    let sandbox = Sandbox::with(&files.map(|file| (file, patch)));
    assert_eq!(sandbox.check(&[]).findings_by_file(), ["c/dispatch.yaml error missing-field"]);
}

#[test]
#[ignore = "needs kustomize"]
fn a_broken_root_is_reported_once_however_many_overlays_hold_its_deployer() {
    let deployer = "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\n\
        metadata: {name: web, namespace: flux-system}\n\
        spec: {path: ./prod, sourceRef: {kind: GitRepository, name: flux-system}}\n";
    let overlay = |interval| {
        format!(
            "resources: [../deployer]\npatches:\n- target: {{name: web}}\n  \
             patch: '[{{\"op\": \"add\", \"path\": \"/spec/interval\", \"value\": \"{interval}\"}}]'\n"
        )
    };
    let sandbox = committed(&[
        (PROD, "resources: [absent.yaml]\n"),
        ("deployer/kustomization.yaml", "resources: [web.yaml]\n"),
        ("deployer/web.yaml", deployer),
        ("east/kustomization.yaml", &overlay("1m")),
        ("west/kustomization.yaml", &overlay("2m")),
    ]);
    assert_eq!(sandbox.check(&[]).findings(), [format!("{PROD}:1 error render")]);
}
