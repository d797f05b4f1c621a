//! Helm charts: their values, where findings land, and what rendering may not do.

use crate::git::{committed, git};
use crate::manifests::{CONFIG_MAP, WEBHOOK, stuck};
use crate::programs::Programs;
use crate::repository::{NONE, add_chart, append, everything_in, surge_at, web_template, web_with};
use crate::server::Server;
use crate::support::sandbox::{Run, Sandbox};

pub const TEMPLATE: &str = "charts/shop/templates/web.yaml";
const PROD_VALUES: [&str; 3] = ["charts/shop", "--values", "charts/shop/values-prod.yaml"];

/// The chart `charts/shop`, committed beside one plain manifest.
pub fn repository() -> Sandbox {
    let sandbox = committed(&[("plain/settings.yaml", CONFIG_MAP)]);
    add_chart(&sandbox, "charts/shop");
    git(&sandbox, &["add", "."]);
    git(&sandbox, &["commit", "-qm", "chart"]);
    sandbox
}

#[test]
#[ignore = "needs helm"]
fn a_hazard_of_the_production_values_is_reported_only_with_them() {
    let sandbox = repository();
    let run = sandbox.check(&["--strict"]);
    assert_eq!((run.code, run.findings().len(), run.objects()), (0, 0, 2));
    let run = sandbox.check(&PROD_VALUES);
    assert_eq!(run.findings(), [surge_at(&sandbox, TEMPLATE, "maxUnavailable")]);
    let later_wins = [&PROD_VALUES[..], &["--values", "charts/shop/values.yaml"]].concat();
    assert_eq!(sandbox.check(&later_wins).findings(), NONE);
}

#[test]
#[ignore = "needs helm"]
fn the_rendered_excerpt_is_shown() {
    let run = repository().run(&[&["check"], &PROD_VALUES[..]].concat());
    assert!(run.stdout.contains(TEMPLATE) && run.stdout.contains("maxUnavailable: 0"), "{}", run.stdout);
}

#[test]
#[ignore = "needs helm"]
fn a_branch_that_was_not_taken_is_never_blamed() {
    let sandbox = repository();
    let (unused, used) = (web_with("0 # unused"), web_with("0"));
    sandbox.write(TEMPLATE, format!("{{{{ if false }}}}\n{unused}{{{{ else }}}}\n{used}{{{{ end }}}}\n"));
    let run = sandbox.check(&[]);
    assert_eq!(run.findings_by_file(), [format!("{TEMPLATE} warning antiaffinity-surge")]);
    let (file, object, field) = (1, 23, 32);
    let line = run.json()["findings"][0]["line"].as_u64().unwrap();
    assert!([file, object, object + 1, field].contains(&line), "line {line}");
}

#[test]
#[ignore = "needs helm"]
fn the_config_gives_a_chart_any_number_of_value_sets() {
    let sandbox = repository();
    let named = "name: {{ .Release.Name }}\n  namespace: {{ .Release.Namespace }}\n";
    sandbox.write(TEMPLATE, web_template(".Values.unavailable").replace("name: web\n", named));
    sandbox.write(
        ".kubehazard.yaml",
        "charts:
- {path: charts/shop, release: dev}
- {path: charts/shop, values: [charts/shop/values-prod.yaml], release: east, namespace: a, cluster: small}
- {path: charts/shop, values: [charts/shop/values-prod.yaml], release: west, namespace: b, cluster: large}
clusters:
- {name: small, nodePools: [{name: workers, count: 2}]}
- {name: large, nodePools: [{name: workers, count: 5}]}
",
    );
    let run = sandbox.check(&[]);
    assert_eq!(run.findings(), [surge_at(&sandbox, TEMPLATE, "maxUnavailable").replace("warning", "error")]);
    assert_eq!(run.occurrences("/object/name"), ["east"]);
    assert_eq!(run.occurrences("/object/namespace"), ["a"]);
    assert_eq!(run.occurrences("/cluster"), ["small"]);
}

#[test]
#[ignore = "needs helm"]
fn the_kubernetes_version_reaches_the_chart() {
    let sandbox = repository();
    sandbox.write(TEMPLATE, web_template(r#"ternary 0 1 (eq .Capabilities.KubeVersion.Minor "31")"#));
    assert_eq!(sandbox.check(&["--kubernetes-version", "1.31"]).findings().len(), 1);
    assert_eq!(sandbox.check(&["--kubernetes-version", "1.32"]).findings(), NONE);
}

#[test]
#[ignore = "needs helm"]
fn a_subchart_is_checked_through_its_parent() {
    let sandbox = repository();
    add_chart(&sandbox, "charts/shop/charts/cart");
    let dependency = "dependencies: [{name: cart, version: 1.0.0, condition: cart.enabled}]\n";
    append(&sandbox, "charts/shop/Chart.yaml", dependency);
    sandbox.write(TEMPLATE, CONFIG_MAP);
    sandbox.write("charts/shop/values.yaml", "cart: {enabled: true, unavailable: 0}\n");
    let template = "charts/shop/charts/cart/templates/web.yaml";
    assert_eq!(sandbox.check(&[]).findings(), [surge_at(&sandbox, template, "maxUnavailable")]);
    sandbox.write("charts/shop/values.yaml", "cart: {enabled: false}\n");
    sandbox.write("charts/shop/charts/cart/values.yaml", "unavailable: 0\n");
    assert_eq!(sandbox.check(&[]).findings(), NONE);
}

#[test]
#[ignore = "needs helm"]
fn crds_are_part_of_the_chart_and_are_not_templated() {
    let sandbox = repository();
    sandbox.write(
        "charts/shop/crds/widget.yaml",
        "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n\
         metadata: {name: widgets.example.com, annotations: {note: '{{ fail }}'}}\n",
    );
    let run = sandbox.check(&["charts/shop"]);
    assert_eq!(run.findings(), ["charts/shop/crds/widget.yaml:2 error missing-field"]);
    assert_eq!(run.objects(), 2);
}

#[test]
#[ignore = "needs helm"]
fn a_hook_is_checked_and_runs_in_its_phase() {
    let hooked = |phase| {
        let sandbox = repository();
        sandbox.write("charts/shop/templates/guard.yaml", WEBHOOK);
        let widget = "apiVersion: example.com/v1\nkind: Widget\n\
            metadata: {name: a, namespace: shop, annotations: {helm.sh/hook: PHASE}}\n";
        sandbox.write("charts/shop/templates/widget.yaml", widget.replace("PHASE", phase));
        let run = sandbox.check(&["charts/shop"]);
        assert_eq!(run.objects(), 5);
        run.findings()
    };
    assert_eq!(hooked("pre-install"), NONE);
    assert!(matches!(&hooked("post-install")[..], [only] if only.ends_with("webhook-not-ready")));
}

#[test]
#[ignore = "needs helm"]
fn a_chart_that_needs_values_is_unchecked_and_says_how_to_give_them() {
    let schema = r#"{"type": "object", "required": ["unavailable"]}"#;
    let required = web_template(r#"required "say how many may stop" .Values.unavailable"#);
    for (file, text) in [(TEMPLATE, required.as_str()), ("charts/shop/values.schema.json", schema)] {
        let sandbox = repository();
        sandbox.write("charts/shop/values.yaml", "");
        sandbox.write(file, text);
        let run = sandbox.check(&[]);
        assert_eq!((run.code, run.findings().len()), (0, 0), "{file}");
        assert_eq!(run.unchecked("needs-values"), ["charts/shop"]);
        assert!(run.reasons("needs-values").contains("--values"));
        assert_eq!(sandbox.check(&["--strict"]).code, 2);
        assert_eq!(sandbox.check(&PROD_VALUES).code, 1);
    }
}

#[test]
#[ignore = "needs helm"]
fn a_broken_chart_is_a_warning_unless_it_is_named_or_this_change_broke_it() {
    let sandbox = repository();
    sandbox.write(TEMPLATE, web_template("noSuchFunction"));
    for (arguments, severity) in
        [(&["."][..], "warning"), (&["charts/shop"], "error"), (&["--base", "HEAD"], "error")]
    {
        let run = sandbox.check(arguments);
        let places =
            [TEMPLATE, "charts/shop/Chart.yaml"].map(|file| vec![format!("{file} {severity} render")]);
        assert!(places.contains(&run.findings_by_file()), "{arguments:?}: {}", run.stdout);
        assert!(run.stdout.contains("noSuchFunction"));
    }
}

#[test]
fn a_missing_helm_is_said_once_and_plain_manifests_are_still_checked() {
    let sandbox = repository();
    add_chart(&sandbox, "charts/cart");
    sandbox.write("plain/web.yaml", stuck());
    let programs = Programs::git_and(&[]);
    let run = programs.check(&sandbox, &[]);
    assert_eq!(run.findings(), ["plain/web.yaml:10 warning antiaffinity-surge"]);
    assert_eq!(run.unchecked("needs-program"), ["charts/cart", "charts/shop"]);
    assert_eq!(run.stderr.lines().filter(|line| line.contains("helm")).count(), 1, "{}", run.stderr);
    assert_eq!((run.code, programs.check(&sandbox, &["--strict"]).code), (1, 2));
}

#[test]
#[ignore = "needs helm"]
fn an_absent_dependency_is_fetched_only_if_allowed_and_never_into_the_repository() {
    let (server, programs) = (Server::with(&[]), Programs::git_and(&["helm"]));
    add_chart(&server.files, "cart");
    for arguments in [&["package", "cart"][..], &["repo", "index", ".", "--url", &server.url]] {
        let run = Run::from(programs.confine(server.files.command("helm")).args(arguments).output().unwrap());
        assert_eq!(run.code, 0, "{}", run.stderr);
    }
    let sandbox = repository();
    let dependency =
        format!("dependencies: [{{name: cart, version: 1.0.0, repository: '{}'}}]\n", server.url);
    append(&sandbox, "charts/shop/Chart.yaml", &dependency);
    sandbox.write(TEMPLATE, CONFIG_MAP);
    sandbox.write("charts/shop/values.yaml", "cart: {unavailable: 0}\n");
    let before = everything_in(&sandbox);
    let run = programs.check(&sandbox, &[]);
    assert_eq!(run.unchecked("needs-network"), ["charts/shop"]);
    assert!(run.reasons("needs-network").contains("--allow-network"));
    assert_eq!((run.code, server.connections()), (0, 0));
    let run = programs.check(&sandbox, &["--allow-network", "--strict"]);
    assert_eq!((run.code, run.occurrences("/object/name")), (1, vec!["web".to_owned()]));
    assert!(before == everything_in(&sandbox));
}

#[test]
#[ignore = "needs helm"]
fn the_cluster_is_never_asked() {
    let (sandbox, cluster) = (repository(), Server::with(&[]));
    sandbox.write(TEMPLATE, web_template(r#"len (lookup "v1" "ConfigMap" "shop" "settings")"#));
    let config = "apiVersion: v1\nkind: Config\ncurrent-context: a\n\
        contexts: [{name: a, context: {cluster: a}}]\nclusters: [{name: a, cluster: {server: 'URL'}}]\n";
    cluster.files.write("config", config.replace("URL", &cluster.url));
    let programs = Programs::git_and(&["helm"]);
    let mut command = programs.check_command(&sandbox, &["--allow-network"]);
    let run = Run::from(command.env("KUBECONFIG", cluster.files.path("config")).output().unwrap());
    assert_eq!((run.objects(), cluster.connections()), (2, 0));
}

#[test]
#[ignore = "needs helm"]
fn a_chart_may_not_link_out_of_the_repository() {
    let (sandbox, outside) = (repository(), Sandbox::with(&[("web.yaml", &stuck())]));
    std::os::unix::fs::symlink(outside.path("web.yaml"), sandbox.path("charts/shop/templates/a.yaml"))
        .unwrap();
    let run = sandbox.check(&[]);
    assert_eq!(run.findings(), NONE);
    assert_eq!(run.unchecked("refused"), ["charts/shop"]);
}

#[test]
#[ignore = "needs helm"]
fn a_change_of_values_is_new_and_writes_nothing() {
    let sandbox = repository();
    sandbox.write("charts/shop/values.yaml", "unavailable: 0\n");
    let before = everything_in(&sandbox);
    let new_only = || sandbox.check(&["--base", "HEAD", "--new-only"]).findings();
    assert_eq!(new_only(), [surge_at(&sandbox, TEMPLATE, "maxUnavailable")]);
    assert!(before == everything_in(&sandbox));
    git(&sandbox, &["commit", "-qam", "stuck"]);
    append(&sandbox, TEMPLATE, "  minReadySeconds: 5\n");
    assert_eq!(new_only(), NONE);
}

#[test]
#[ignore = "needs helm"]
fn an_aliased_subchart_is_traced_and_a_values_file_counts_as_checked() {
    let sandbox = Sandbox::with(&[
        (
            "shop/Chart.yaml",
            "{apiVersion: v2, name: shop, version: 1.0.0, dependencies: [{name: web, version: 1.0.0, alias: front}]}",
        ),
        ("shop/prod.yaml", "front: {}"),
        ("shop/charts/folder/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}"),
        ("shop/charts/folder/templates/web.yaml", &crate::manifests::stuck()),
    ]);
    let run = sandbox.check(&["--values", "shop/prod.yaml"]);
    assert_eq!(run.findings(), ["shop/charts/folder/templates/web.yaml:10 warning antiaffinity-surge"]);
    assert!(run.unchecked("not-kubernetes").is_empty());
}

#[test]
#[ignore = "needs helm"]
fn a_value_that_the_defaults_leave_blank_is_only_a_note() {
    let claim = "volumes: [{name: data, persistentVolumeClaim: {claimName: '{{ .Values.claim }}'}}]";
    let template =
        crate::manifests::deployment("", claim).replace("registry.example/web:1", "'{{ .Values.image }}'");
    let sandbox = Sandbox::with(&[
        ("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}"),
        ("shop/templates/web.yaml", &template),
        ("prod.yaml", "claim: data"),
    ]);
    let run = sandbox.check(&["shop"]);
    assert_eq!((run.code, run.findings().len()), (0, 2), "{}", run.stdout);
    assert_eq!(sandbox.check(&["shop", "--values", "prod.yaml"]).code, 1);
}

#[test]
#[ignore = "needs helm"]
fn a_packed_dependency_installs_its_crds_first() {
    let sandbox = committed(&[
        ("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}"),
        ("shop/templates/cart.yaml", "{apiVersion: shop.example/v1, kind: Cart, metadata: {name: first}}"),
        ("carts/Chart.yaml", "{apiVersion: v2, name: carts, version: 1.0.0}"),
        (
            "carts/crds/cart.yaml",
            "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: carts.shop.example}\n\
             spec: {group: shop.example, scope: Namespaced, names: {kind: Cart, plural: carts}}\n",
        ),
    ]);
    sandbox.write("shop/charts/.keep", "");
    git(&sandbox, &["archive", "--output=shop/charts/carts-1.0.0.tgz", "--prefix=carts/", "HEAD:carts"]);
    let run = sandbox.check(&["shop", "--select", "cr-with-its-crd"]);
    assert_eq!((run.findings().len(), run.objects()), (0, 2));
}

#[test]
#[ignore = "needs helm"]
fn values_from_a_pipe_serve_every_render() {
    let sandbox = repository();
    add_chart(&sandbox, "charts/till");
    let script = r#""$0" check --format short --values <(cat charts/shop/values-prod.yaml)"#;
    let output =
        sandbox.command("bash").args(["-c", script, env!("CARGO_BIN_EXE_kubehazard")]).output().unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    assert_eq!(stdout.matches("antiaffinity-surge").count(), 2, "{stdout}");
}

#[test]
#[ignore = "needs helm"]
fn a_function_that_meets_an_absent_value_needs_values() {
    let sandbox = repository();
    for pipeline in [r#"index .Values "a" "b""#, "len .Values.a", ".Values.a | b64enc", "tpl .Values.a ."] {
        sandbox.write(TEMPLATE, web_template(pipeline));
        let run = sandbox.check(&["charts/shop"]);
        assert_eq!(run.findings(), NONE, "{pipeline}");
        assert_eq!(run.unchecked("needs-values"), ["charts/shop"], "{pipeline}");
        assert_eq!(sandbox.check(&PROD_VALUES).findings_by_file(), [format!("{TEMPLATE} error render")]);
    }
}

#[test]
#[ignore = "needs helm"]
fn a_name_that_ends_in_a_blank_default_is_only_a_note() {
    let sandbox = Sandbox::with(&[
        ("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}"),
        (
            "shop/templates/a.yaml",
            "{apiVersion: v1, kind: Secret, metadata: {name: 'mirror-{{ .Values.of }}'}}",
        ),
    ]);
    assert_eq!(sandbox.check(&["shop"]).findings_by_file(), ["shop/templates/a.yaml note name-format"]);
}

#[test]
#[ignore = "needs kustomize"]
fn a_root_that_a_chart_is_made_from_is_a_template() {
    let sandbox = Sandbox::with(&[
        ("plain.yaml", CONFIG_MAP),
        ("source/kustomization.yaml", "{namespace: '{{ .Release.Namespace }}', resources: [cart.yaml]}"),
        ("source/cart.yaml", "{apiVersion: v1, kind: Service, metadata: {name: cart}, spec: SPEC_GOES_HERE}"),
    ]);
    let run = sandbox.check(&[]);
    assert_eq!(run.findings(), NONE);
    assert_eq!(run.unchecked("template"), ["source"]);
}
