//! Flux and Argo CD objects that deploy what is in the repository.

use crate::helm::{TEMPLATE, repository};
use crate::manifests::CONFIG_MAP;
use crate::repository::{surge_at, web_with};
use crate::server::Server;
use crate::support::sandbox::Sandbox;

const DEPLOYER: &str = "cluster/shop.yaml";

fn helm_release(chart: &str, source_kind: &str, values: &str) -> String {
    format!(
        "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {{name: shop, namespace: shop}}\n\
         spec:\n  interval: 5m\n  values: {values}\n  chart:\n    \
         spec: {{{chart}, sourceRef: {{kind: {source_kind}, name: flux-system}}}}\n"
    )
}

/// Its repository is `server`, so that a test can tell if it is contacted.
fn application(server: &Server, source: &str) -> String {
    format!(
        "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {{name: shop, namespace: argocd}}\n\
         spec:\n  destination: {{name: in-cluster, namespace: shop}}\n  \
         source: {{repoURL: '{}/shop.git', {source}}}\n",
        server.url
    )
}

#[test]
#[ignore = "needs helm"]
fn a_chart_in_the_repository_is_rendered_with_the_values_of_its_deployer() {
    let (sandbox, server) = (repository(), Server::with(&[]));
    let release = |chart, values| helm_release(chart, "GitRepository", values);
    let helm = |settings| application(&server, &format!("path: charts/shop, helm: {{{settings}}}"));
    for deployer in [
        release("chart: ./charts/shop", "{unavailable: 0}"),
        release("chart: charts/shop, valuesFiles: [charts/shop/values-prod.yaml]", "{}"),
        helm("valueFiles: [values-prod.yaml]"),
        helm("values: 'unavailable: 0'"),
        helm("valuesObject: {unavailable: 0}"),
        helm("parameters: [{name: unavailable, value: '0'}]"),
    ] {
        sandbox.write(DEPLOYER, &deployer);
        let run = sandbox.check(&["--strict"]);
        assert_eq!(run.findings(), [surge_at(&sandbox, TEMPLATE, "maxUnavailable")], "{deployer}");
        assert_eq!((run.code, server.connections()), (1, 0));
    }
}

#[test]
#[ignore = "needs helm"]
fn charts_from_elsewhere_are_counted_even_if_a_local_one_has_their_name() {
    let (sandbox, server) = (repository(), Server::with(&[]));
    sandbox.write("flux/shop.yaml", helm_release("chart: shop", "HelmRepository", "{unavailable: 0}"));
    sandbox.write("argo/shop.yaml", application(&server, "chart: shop, targetRevision: 1.0.0"));
    let run = sandbox.check(&[]);
    assert_eq!((run.code, run.unchecked("external-chart").len()), (0, 2));
    let summary = run.stderr.lines().last().unwrap().split_once("Not checked:").unwrap().1;
    assert!(summary.contains(" 2 "), "{summary}");
    assert_eq!((sandbox.check(&["--strict"]).code, server.connections()), (2, 0));
}

#[test]
#[ignore = "needs helm"]
fn values_may_not_come_from_outside_the_repository() {
    let (sandbox, server) = (repository(), Server::with(&[("values.yaml", "unavailable: 0\n")]));
    let on_disk =
        pathdiff::diff_paths(server.files.path("values.yaml"), sandbox.path("charts/shop")).unwrap();
    let url = format!("{}/values.yaml", server.url);
    // Argo CD fails at the first too.
    for (values, findings, code) in [(on_disk.to_str().unwrap(), 1, "broken"), (&url, 0, "needs-network")] {
        let source = format!("path: charts/shop, helm: {{valueFiles: ['{values}']}}");
        sandbox.write(DEPLOYER, application(&server, &source));
        let run = sandbox.check(&[]);
        assert_eq!(
            (run.findings().len(), run.unchecked(code).len(), server.connections()),
            (findings, 1, 0),
            "{code}"
        );
    }
}

/// If each went through every directory, this would run for minutes.
#[test]
fn thousands_of_applications_each_find_their_folder() {
    let (sandbox, server) = (Sandbox::with(&[]), Server::with(&[]));
    let mut applications = Vec::new();
    for number in 0..4000 {
        sandbox.write(&format!("apps/a{number}/app/settings.yaml"), CONFIG_MAP);
        let own = application(&server, &format!("path: apps/a{number}/app"));
        applications.push(own.replace("{name: shop,", &format!("{{name: a{number},")));
    }
    sandbox.write("apps/a3999/app/web.yaml", web_with("0"));
    sandbox.write(DEPLOYER, applications.join("---\n"));
    let run = sandbox.check(&["--select", "antiaffinity-surge"]);
    assert_eq!(run.occurrences("/object/namespace"), ["shop"]);
}
