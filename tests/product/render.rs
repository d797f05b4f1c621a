//! `kubehazard render`

use crate::git::committed;
use crate::kustomize::overlay;
use crate::manifests::CONFIG_MAP;
use crate::support::sandbox::Sandbox;

#[test]
fn it_prints_each_root_once_and_no_base_by_itself() {
    let sandbox = committed(&[
        ("base/kustomization.yaml", "configMapGenerator: [{name: settings, literals: [mode=fast]}]\n"),
        ("prod/kustomization.yaml", "resources: [../base]\nnamespace: shop\n"),
    ]);
    let run = sandbox.run(&["render"]);
    let object =
        "apiVersion: v1\ndata:\n  mode: fast\nkind: ConfigMap\nmetadata:\n  name: settings-t82mkhg8fd\n";
    assert_eq!((run.code, &*run.stderr), (0, ""));
    assert_eq!(run.stdout, format!("---\n# Bundle: prod\n{object}  namespace: shop\n"));
}

#[test]
fn secrets_are_hidden_unless_asked_for() {
    let sandbox = overlay(
        "secretGenerator: [{name: login, literals: [password=Qx7rTz93kLm2]}]
replacements:
- source: {kind: Secret, fieldPath: data.password}
  targets: [{select: {kind: Deployment}, fieldPaths: [metadata.annotations.copy], options: {create: true}}]
",
    );
    let encoded = "UXg3clR6OTNrTG0y";
    let hidden = sandbox.run(&["render"]).stdout;
    assert!(hidden.contains("  password: ") && !hidden.contains(encoded), "{hidden}");
    assert_eq!(sandbox.run(&["render", "--show-secrets"]).stdout.matches(encoded).count(), 2);
}

#[test]
fn what_is_not_rendered_is_named_and_hides_nothing_else() {
    let sandbox = committed(&[
        ("broken/kustomization.yaml", "resources: [gone.yaml]\n"),
        ("remote/kustomization.yaml", "resources: ['https://git.example/shop/base.git']\n"),
        ("plain/map.yaml", CONFIG_MAP),
    ]);
    let run = sandbox.run(&["render"]);
    assert_eq!((run.code, run.stdout.matches("kind: ").count()), (2, 1));
    for said in ["not rendered: broken: broken/kustomization.yaml:1", "not rendered: remote: "] {
        assert!(run.stderr.contains(said), "{}", run.stderr);
    }
    let empty = Sandbox::with(&[]).run(&["render"]);
    assert!(empty.code == 2 && empty.stderr.contains("nothing to"), "{}", empty.stderr);
}

#[test]
fn a_cluster_gets_only_its_own_objects() {
    let sandbox = committed(&[
        (".kubehazard.yaml", "clusters: [{name: east, paths: [east]}, {name: west, paths: [west]}]\n"),
        ("east/kustomization.yaml", "configMapGenerator: [{name: east}]\n"),
        ("west/kustomization.yaml", "configMapGenerator: [{name: west}]\n"),
    ]);
    let run = sandbox.run(&["render", "--cluster", "west"]);
    assert!(
        run.code == 0 && run.stdout.contains("name: west-") && !run.stdout.contains("east"),
        "{}",
        run.stderr
    );
}

#[test]
fn any_part_of_a_secret_that_is_copied_is_hidden() {
    let long = "eyJhbGci".repeat(200);
    let copy = |from: &str, to: &str| {
        format!(
            "- source: {{kind: Secret, {from}}}\n  targets: [{{select: {{kind: ConfigMap}}, fieldPaths: ['{to}']}}]\n"
        )
    };
    let replacements = [
        copy("fieldPath: stringData.pair, options: {delimiter: ':', index: 1}", "data.part"),
        copy("fieldPath: stringData.long", "data.long"),
        copy("fieldPath: stringData.lines", "data.lines"),
        copy("fieldPath: stringData.odd", "data.json.a"),
        copy("fieldPath: metadata.name", "data.name"),
    ];
    let var = "vars: [{name: PIN, objref: {apiVersion: v1, kind: Secret, name: login}, fieldref: {fieldPath: stringData.pin}}]";
    let objects = format!(
        "apiVersion: v1\nkind: Secret\nmetadata: {{name: login}}\n\
         stringData: {{pair: 'admin:tulip', long: {long}, lines: \"lily\\nrose\", odd: 'iris<&', pin: aster}}\n---\n\
         apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: copies, labels: {{a: 'is $(PIN)'}}}}\n\
         data: {{part: x, long: x, lines: x, name: x, json: '{{\"a\": \"x\"}}', number: 1}}\n"
    );
    let kustomization = format!("resources: [all.yaml]\n{var}\nreplacements:\n{}", replacements.concat());
    let sandbox = committed(&[("kustomization.yaml", &kustomization), ("all.yaml", &objects)]);
    let (shown, hidden) = (sandbox.run(&["render", "--show-secrets"]), sandbox.run(&["render"]));
    let checked = sandbox.run(&["check"]);
    assert!(hidden.stdout.contains("  name: login\n  number") && checked.stdout.contains("(rendered)"));
    for part in ["tulip", "eyJhbGci", "rose", "iris", "aster"] {
        assert!(shown.stdout.matches(part).count() >= 2, "{part}");
        assert!(!hidden.stdout.contains(part) && !checked.stdout.contains(part), "{part}");
    }
}
