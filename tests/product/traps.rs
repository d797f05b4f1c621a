//! What real repositories hold besides tidy manifests.

use serde_json::{Value, json};

use crate::manifests::{CONFIG_MAP, REPELS_ITSELF, WEBHOOK, deployment, nodes, stuck, with_account};
use crate::programs::Programs;
use crate::repository::{NONE, SAFE_WEB, add_chart, surge_at, web_with};
use crate::support::sandbox::{Run, Sandbox};

/// With no renderer, so that the verdict is the same on every machine.
fn check_with(files: &[(&str, &str)], arguments: &[&str]) -> Run {
    Programs::git_and(&[]).check(&Sandbox::with(files), arguments)
}

fn check(text: &str) -> Run {
    check_with(&[("a.yaml", text)], &[])
}

/// Asserts that the only finding is the stuck rollout, on its own line.
#[track_caller]
fn assert_only_stuck(file: &str, text: &str, objects: u64) {
    let sandbox = Sandbox::with(&[(file, text)]);
    let run = sandbox.check(&[]);
    assert_eq!(run.findings(), [surge_at(&sandbox, file, "topologyKey")], "{text}");
    assert_eq!(run.objects(), objects, "{text}");
}

fn stuck_json() -> Value {
    serde_yaml::from_str(&stuck()).unwrap()
}

#[test]
fn empty_documents_are_skipped_and_lines_still_count() {
    assert_only_stuck("a.yaml", &format!("---\n# none\n---\n\n---\nnull\n---\n{}---\n", stuck()), 1);
}

#[test]
fn dashes_in_a_block_scalar_separate_nothing() {
    let data = "data:\n  a: |\n    ---\n    kind: [\n    -----BEGIN CERTIFICATE-----\n    ...\n";
    assert_only_stuck("a.yaml", &format!("{CONFIG_MAP}{data}---\n{}", stuck()), 2);
}

#[test]
fn lists_are_unwrapped_by_their_items() {
    for (version, kind) in [("v1", "List"), ("apps/v1", "DeploymentList"), ("example.com/v1", "Parcel")] {
        let list = format!("apiVersion: {version}\nkind: {kind}\nitems:\n- {}\n", stuck_json());
        assert_only_stuck("a.yaml", &list, 1);
    }
    assert_eq!(check("apiVersion: example.com/v1\nkind: AllowList\nmetadata: {name: a}\n").objects(), 1);
}

#[test]
fn kindless_items_inherit_the_kind_of_a_typed_list() {
    let item = json!({"metadata": stuck_json()["metadata"], "spec": stuck_json()["spec"]});
    assert_only_stuck("a.yaml", &format!("apiVersion: apps/v1\nkind: DeploymentList\nitems:\n- {item}\n"), 1);
}

#[test]
fn an_empty_list_is_fine_and_a_nested_one_is_not() {
    for items in ["[]", ""] {
        let run = check(&format!("apiVersion: v1\nkind: List\nitems: {items}\n"));
        assert_eq!((run.code, run.objects()), (0, 0), "{}", run.stdout);
    }
    let run = check("apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: List, items: []}\n");
    assert_eq!(run.findings(), ["a.yaml:4 error syntax"]);
}

#[test]
fn a_document_that_is_no_object_is_an_error_and_later_ones_are_read() {
    for document in ["{apiVersion: v1, metadata: {name: a}}", "{}", "words", "[1, 2]"] {
        assert_eq!(
            check(&format!("# first\n{document}\n---\n{}", stuck())).findings(),
            ["a.yaml:2 error syntax", "a.yaml:13 warning antiaffinity-surge"],
            "{document}"
        );
    }
}

#[test]
fn a_number_is_no_name() {
    assert_eq!(
        check(&CONFIG_MAP.replace("settings", "123")).findings(),
        ["a.yaml:3 error non-string-scalar"]
    );
    assert_eq!(check(&CONFIG_MAP.replace("settings", "'123'")).findings(), NONE);
}

#[test]
fn a_number_is_no_label_value() {
    let labelled = |value| check(&CONFIG_MAP.replace('}', &format!(", labels: {{version: {value}}}}}")));
    assert_eq!(labelled("'1.10'").findings(), NONE);
    assert_eq!(labelled("null").findings(), NONE);
    let findings = labelled("1.10").findings();
    assert!(matches!(&findings[..], [only] if only.starts_with("a.yaml:3 error")), "{findings:?}");
}

#[test]
fn a_null_selector_is_absent_and_an_empty_one_matches_everything() {
    let selecting =
        |selector| deployment("replicas: 2", &REPELS_ITSELF.replace("{matchLabels: {app: web}}", selector));
    assert_eq!(check(&selecting("null")).findings(), ["a.yaml:10 warning antiaffinity-misses-self"]);
    assert_only_stuck("a.yaml", &selecting("{}"), 1);
    assert_only_stuck("a.yaml", &deployment("replicas: 2\n  strategy:", REPELS_ITSELF), 1);
}

#[test]
fn braces_in_a_valid_manifest_are_text() {
    let alert = "data:\n  summary: '{{ $labels.pod }} is down'\n  body: |\n    {{ range .Alerts }}\n";
    assert_only_stuck("a.yaml", &format!("{CONFIG_MAP}{alert}---\n{}", stuck()), 2);
}

#[test]
fn unrendered_templates_are_said_to_be_skipped() {
    for text in [web_with("{{x}}"), format!("{{{{ if .enabled }}}}\n{}{{{{ end }}}}\n", stuck())] {
        let run = check_with(&[("a.yaml", &text), ("b.yaml", CONFIG_MAP)], &[]);
        assert_eq!(run.findings(), NONE);
        assert_eq!(run.unchecked("template"), ["a.yaml"]);
    }
}

#[test]
fn a_chart_template_that_parses_is_still_no_object() {
    let sandbox = Sandbox::with(&[("chart/templates/plain.yaml", &stuck()), ("b.yaml", CONFIG_MAP)]);
    add_chart(&sandbox, "chart");
    let run = Programs::git_and(&[]).check(&sandbox, &[]);
    assert_eq!((run.findings().len(), run.objects()), (0, 1));
    assert_only_stuck("templates/a.yaml", &stuck(), 1);
}

#[test]
fn a_patch_is_known_by_the_kindless_kustomization_that_names_it() {
    for name in ["kustomization.yaml", "kustomization.yml", "Kustomization"] {
        for patches in ["patches: [{path: ha.yaml}]", "patchesStrategicMerge: [ha.yaml]"] {
            let root = format!("resources: [web.yaml]\n{patches}\n");
            let run = check_with(&[(name, &root), ("web.yaml", SAFE_WEB), ("ha.yaml", &stuck())], &[]);
            assert_eq!((run.findings().len(), run.objects()), (0, 1), "{name}: {patches}");
        }
    }
}

#[test]
fn a_component_is_no_root() {
    let component =
        "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: a.yaml}]\n";
    let files = [("ha/kustomization.yaml", component), ("ha/a.yaml", &stuck()), ("b.yaml", CONFIG_MAP)];
    let run = check_with(&files, &[]);
    assert_eq!((run.findings().len(), run.objects()), (0, 1));
    assert_eq!(run.unchecked("needs-program"), NONE);
}

#[test]
fn nothing_follows_from_what_an_unlisted_patch_lacks() {
    let root = ("kustomization.yaml", "resources: [b.yaml]\n");
    assert_eq!(check_with(&[root, ("b.yaml", SAFE_WEB), ("spare.yaml", &stuck())], &[]).findings(), NONE);
    // With nothing to patch, it is a whole object that nothing deploys.
    let whole = check_with(&[root, ("b.yaml", CONFIG_MAP), ("spare.yaml", &stuck())], &[]);
    assert_eq!(whole.findings(), ["spare.yaml:10 note antiaffinity-surge"]);
}

#[test]
fn an_encrypted_object_exists_and_its_values_are_unknown() {
    let sealed = deployment("", "nodeSelector: {disk: 'ENC[AES256_GCM,data:AA==,type:str]'}");
    let text = format!("{sealed}sops: {{version: 3.9.0}}\n");
    let node = "apiVersion: v1\nkind: Node\nmetadata: {name: a, labels: {disk: ssd}}\n";
    let run = check_with(&[("a.yaml", &text), ("n.yaml", node)], &["a.yaml", "--facts", "n.yaml"]);
    assert_eq!((run.findings().len(), run.objects()), (0, 1));
}

#[test]
fn a_variable_is_unknown_even_with_a_default() {
    for variable in ["${STOP}", "${STOP:=0}"] {
        let run = check(&web_with(variable).replace("name: web\n", "name: ${APP}\n"));
        assert_eq!((run.findings().len(), run.objects()), (0, 1), "{variable}");
    }
}

#[test]
fn an_openshift_template_is_checked_with_its_parameters_unknown() {
    let template = |object: &str| {
        format!(
            "apiVersion: template.openshift.io/v1\nkind: Template\nmetadata: {{name: web}}\n\
             parameters: [{{name: COUNT, value: '2'}}]\nobjects:\n- {}",
            object.replace('\n', "\n  ")
        )
    };
    assert_only_stuck("a.yaml", &template(&stuck()), 1);
    for parameter in ["${COUNT}", "${{COUNT}}"] {
        let run = check(&template(&deployment(&format!("replicas: {parameter}"), REPELS_ITSELF)));
        assert_eq!((run.findings().len(), run.objects()), (0, 1), "{parameter}");
    }
}

#[test]
fn generated_names_are_valid_and_never_the_same_object() {
    let generated = |text: String| text.replace("{name: web, namespace", "{generateName: web-, namespace");
    let (old, new) = (generated(with_account("tenant")), generated(deployment("", "")));
    let files = [("old.yaml", old.as_str()), ("new.yaml", &format!("{new}---\n{new}"))];
    let run = check_with(&files, &["new.yaml", "--previous", "old.yaml"]);
    assert_eq!((run.findings().len(), run.objects()), (0, 2));
}

#[test]
fn a_kind_of_another_group_is_another_kind() {
    let run = check(&stuck().replace("apps/v1", "example.com/v1"));
    assert_eq!((run.findings().len(), run.objects()), (0, 1));
    let others = nodes(2).replace("apiVersion: v1", "apiVersion: example.com/v1");
    assert_only_stuck("a.yaml", &(stuck() + &others), 3);
}

#[test]
fn sibling_alternatives_never_contradict_each_other() {
    let lenient = format!("{CONFIG_MAP}---\n{WEBHOOK}");
    let widget = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: a, namespace: shop}\n";
    assert_eq!(check(&format!("{WEBHOOK}---\n{widget}")).code, 1);
    assert_eq!(check_with(&[("dev/a.yaml", &lenient), ("prod/a.yaml", widget)], &[]).findings(), NONE);
    let run = check_with(&[("dev.yaml", &with_account("dev")), ("prod.yaml", &deployment("", ""))], &[]);
    assert_eq!((run.findings().len(), run.objects()), (0, 2));
}

#[test]
fn a_concatenation_beside_its_sources_is_no_duplicate() {
    let install = format!("{CONFIG_MAP}---\n{WEBHOOK}");
    let run = check_with(&[("a.yaml", CONFIG_MAP), ("b.yaml", WEBHOOK), ("install.yaml", &install)], &[]);
    assert_eq!((run.findings().len(), run.objects()), (0, 8));
}

#[test]
fn an_omitted_namespace_is_not_default() {
    let term = REPELS_ITSELF.replace("topologyKey", "namespaces: [default], topologyKey");
    let text = deployment("replicas: 2", &term).replace(", namespace: shop", "");
    assert_eq!(check(&text).findings(), NONE);
    assert_eq!(check_with(&[("a.yaml", &text)], &["--namespace", "default"]).findings().len(), 1);
}

#[test]
fn pods_of_known_custom_resources_are_read() {
    for kind in [
        "argoproj.io/v1alpha1\nkind: Rollout",
        "apps.openshift.io/v1\nkind: DeploymentConfig",
        "serving.knative.dev/v1\nkind: Service",
    ] {
        let text = deployment("", "nodeSelector: {disk: nvme}").replace("apps/v1\nkind: Deployment", kind);
        let run = check_with(&[("a.yaml", &text), ("n.yaml", &nodes(2))], &["a.yaml", "--facts", "n.yaml"]);
        assert_eq!(run.findings(), ["a.yaml:10 error no-eligible-node"], "{kind}");
    }
}

#[test]
fn the_objects_of_a_helm_release_are_said_to_be_unseen() {
    let release = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: cache}\n\
        spec: {chart: {spec: {chart: cache, sourceRef: {kind: HelmRepository, name: vendor}}}}\n";
    let run = check(release);
    assert_eq!((run.code, run.unchecked("external-chart").len()), (0, 1));
}

#[test]
fn json_may_be_a_stream_and_other_json_is_ignored() {
    let settings = json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}});
    for separator in ["", "\n", "\n---\n"] {
        assert_only_stuck("a.json", &format!("{settings:#}{separator}{:#}", stuck_json()), 2);
    }
    let others = [("a.yaml", CONFIG_MAP), ("package.json", "{\"name\": 1}"), ("b.json", "// note\n{]")];
    let run = check_with(&others, &[]);
    assert_eq!((run.code, run.objects()), (0, 1));
}

#[test]
fn the_config_of_a_tool_is_no_cluster_object() {
    for (version, kind) in
        [("skaffold/v4beta6", "Config"), ("v1", "Config"), ("install.istio.io/v1alpha1", "IstioOperator")]
    {
        let text = format!("apiVersion: {version}\nkind: {kind}\n");
        let run = check_with(&[("tool.yaml", &text), ("a.yaml", CONFIG_MAP)], &[]);
        assert_eq!((run.code, run.objects()), (0, 1));
        assert_eq!(run.unchecked("not-kubernetes"), ["tool.yaml"]);
    }
}

#[test]
fn the_last_of_a_repeated_key_or_anchor_wins() {
    let anchors = "minReadySeconds: &n 9\n  revisionHistoryLimit: &n 2\n  replicas: *n";
    for spec in ["replicas: 9\n  replicas: 2 # kubehazard: ignore[duplicate-key]", anchors] {
        assert_only_stuck("a.yaml", &deployment(spec, REPELS_ITSELF), 1);
    }
}

#[test]
fn a_hidden_directory_is_read_only_if_named() {
    let files = [(".archive/a.yaml", stuck()), ("b.yaml", CONFIG_MAP.to_owned())];
    let files = files.each_ref().map(|(name, text)| (*name, text.as_str()));
    assert_eq!(check_with(&files, &[]).findings(), NONE);
    assert_eq!(check_with(&files, &[".archive"]).findings().len(), 1);
}

#[test]
fn a_config_map_is_refused_from_one_byte_over_a_mebibyte() {
    let findings = |bytes: usize| {
        let text = format!("{CONFIG_MAP}data:\n  a: {}\nbinaryData:\n  b: Yg==\n", "x".repeat(bytes - 1));
        check_with(&[("a.yaml", &text)], &["--select", "api-refuses"]).findings().len()
    };
    assert_eq!((findings(1 << 20), findings((1 << 20) + 1)), (0, 1));
}

#[test]
fn a_file_that_git_crypt_has_locked_is_skipped() {
    let run = check_with(&[("a.yaml", "\0GITCRYPT\0\x01\x02"), ("b.yaml", CONFIG_MAP)], &[]);
    assert_eq!(run.findings(), NONE);
    assert_eq!(run.unchecked("not-kubernetes"), ["a.yaml"]);
}

#[test]
fn a_file_that_awaits_sed_or_the_reader_is_a_template() {
    for rest in
        ["data:\n  host: %HOST%.example\n", "data:\n  host: @HOST@\n", "data:\n  a: b\n  ...\n  c: d\n"]
    {
        let run = check_with(&[("a.yaml", &format!("{CONFIG_MAP}{rest}")), ("b.yaml", CONFIG_MAP)], &[]);
        assert_eq!(run.findings(), NONE, "{rest}");
        assert_eq!(run.unchecked("template"), ["a.yaml"]);
    }
}
