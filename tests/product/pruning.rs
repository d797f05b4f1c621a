//! `data-pruned` across a repository: deployers, roots and charts.

use crate::git::{committed, git};
use crate::manifests::CONFIG_MAP;
use crate::repository::NONE;
use crate::support::sandbox::Sandbox;

const CLAIM: &str = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n";
const PRUNED: [&str; 1] = ["apps/shop/data.yaml:3 warning data-pruned"];

fn flux(name: &str, path: &str, settings: &str) -> String {
    format!(
        "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {{name: {name}, namespace: flux-system}}
spec: {{path: ./{path}, sourceRef: {{kind: GitRepository, name: flux-system}}, {settings}}}\n"
    )
}

fn argo(metadata: &str, policy: &str) -> String {
    format!(
        "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {{name: shop, namespace: argocd, {metadata}}}
spec: {{source: {{path: apps/shop}}, syncPolicy: {{{policy}}}}}\n"
    )
}

/// Flux deploys `cluster`, where `deployer` deploys `apps/shop`.
fn repository(deployer: &str) -> Sandbox {
    committed(&[
        ("cluster/top.yaml", &flux("top", "cluster", "prune: true")),
        ("cluster/shop.yaml", deployer),
        ("apps/shop/data.yaml", CLAIM),
        ("apps/shop/settings.yaml", CONFIG_MAP),
    ])
}

fn findings(sandbox: &Sandbox) -> Vec<String> {
    let check = |more: &[&str]| {
        sandbox.check(&[&["--base", "HEAD", "--select", "data-pruned"], more].concat()).findings()
    };
    let all = check(&[]);
    assert_eq!(check(&["--new-only"]), all);
    all
}

fn after_removing(deployer: &str, paths: &[&str]) -> Vec<String> {
    let sandbox = repository(deployer);
    git(&sandbox, &[&["rm", "-qr"], paths].concat());
    findings(&sandbox)
}

#[test]
#[ignore = "needs kustomize"]
fn a_removal_counts_only_under_a_deployer_that_prunes() {
    let after = |deployer: String| after_removing(&deployer, &["apps/shop/data.yaml"]);
    assert_eq!(after(flux("shop", "apps/shop", "prune: true")), PRUNED);
    assert_eq!(after(flux("shop", "apps/shop", "prune: false")), NONE);
    assert_eq!(after(flux("shop", "apps/shop", "prune: true, suspend: true")), NONE);
    assert_eq!(after(argo("", "automated: {prune: true}")), PRUNED);
    assert_eq!(after(argo("", "automated: {}")), NONE);
}

#[test]
#[ignore = "needs kustomize"]
fn a_pruned_deployer_takes_its_objects_along() {
    let (pruning, deployer) = (flux("shop", "apps/shop", "prune: true"), ["cluster/shop.yaml"]);
    assert_eq!(after_removing(&pruning, &deployer), PRUNED);
    assert_eq!(after_removing(&pruning, &["cluster/shop.yaml", "apps"]), PRUNED);
    assert_eq!(after_removing(&pruning, &["apps"]), NONE);
    assert_eq!(
        after_removing(&flux("shop", "apps/shop", "prune: true, deletionPolicy: Orphan"), &deployer),
        NONE
    );
    assert_eq!(
        after_removing(&argo("finalizers: [resources-finalizer.argocd.argoproj.io]", ""), &deployer),
        PRUNED
    );
    assert_eq!(after_removing(&argo("", "automated: {prune: true}"), &deployer), NONE);
}

#[test]
#[ignore = "needs kustomize"]
fn a_root_is_followed_to_its_new_path_unless_it_does_not_build() {
    let sandbox = repository(&flux("shop", "apps/shop", "prune: true"));
    git(&sandbox, &["mv", "apps/shop", "apps/store"]);
    sandbox.write("cluster/shop.yaml", flux("shop", "apps/store", "prune: true"));
    assert_eq!(findings(&sandbox), NONE);
    git(&sandbox, &["rm", "-qf", "apps/store/data.yaml"]);
    assert_eq!(findings(&sandbox), PRUNED);
    sandbox.write("apps/store/kustomization.yaml", "resources: [settings.yaml, absent.yaml]");
    assert_eq!(findings(&sandbox), NONE);
}

#[test]
#[ignore = "needs helm"]
fn a_chart_loses_its_templates_but_not_its_crds() {
    let crd = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: carts.example.com}}";
    let sandbox = committed(&[
        ("Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}"),
        ("templates/data.yaml", CLAIM),
        ("templates/settings.yaml", CONFIG_MAP),
        ("crds/carts.yaml", crd),
    ]);
    git(&sandbox, &["rm", "-qr", "crds", "templates/data.yaml"]);
    assert_eq!(findings(&sandbox), ["templates/data.yaml:3 warning data-pruned"]);
    sandbox.write("templates/settings.yaml", "{{ required \"a size\" .Values.size }}");
    assert_eq!(findings(&sandbox), NONE);
}

#[test]
fn every_format_says_that_the_line_is_in_the_old_version() {
    let sandbox = committed(&[("data.yaml", CLAIM), ("settings.yaml", CONFIG_MAP)]);
    git(&sandbox, &["rm", "-q", "data.yaml"]);
    for format in ["pretty", "short", "json", "sarif", "github", "gitlab", "junit", "markdown"] {
        let run = sandbox.run(&[
            "check",
            "--base",
            "HEAD",
            "--new-only",
            "--applied-by",
            "flux",
            "--format",
            format,
        ]);
        let text = run.stdout.replace('\\', "");
        assert!(run.code == 1 && text.contains("HEAD") && text.contains("data.yaml"), "{format}: {text}");
    }
}
