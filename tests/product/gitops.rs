//! Flux and Argo CD objects that deploy what is in the repository.

use crate::git::with_first_commit;
use crate::helm::{TEMPLATE, repository};
use crate::kustomize::overlay;
use crate::manifests::CONFIG_MAP;
use crate::repository::{NO_POD_MAY_STOP, NONE, add_chart, surge_at, web_with};
use crate::server::Server;
use crate::support::sandbox::Sandbox;

const DEPLOYER: &str = "cluster/shop.yaml";

fn flux_kustomization(fields: &str) -> String {
    format!(
        "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\n\
         metadata: {{name: shop, namespace: flux-system}}\n\
         spec: {{interval: 5m, prune: true, sourceRef: {{kind: GitRepository, name: flux-system}}, {fields}}}\n"
    )
}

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
fn a_deployed_chart_is_not_also_judged_by_its_defaults() {
    let sandbox = repository();
    sandbox.write("charts/shop/values.yaml", "unavailable: 0\n");
    sandbox.write(DEPLOYER, helm_release("chart: ./charts/shop", "GitRepository", "{unavailable: 1}"));
    assert_eq!(sandbox.check(&[]).findings(), NONE);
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
    for (values, code) in [(on_disk.to_str().unwrap(), "refused"), (&url, "needs-network")] {
        let source = format!("path: charts/shop, helm: {{valueFiles: ['{values}']}}");
        sandbox.write(DEPLOYER, application(&server, &source));
        let run = sandbox.check(&[]);
        assert_eq!(
            (run.findings().len(), run.unchecked(code).len(), server.connections()),
            (0, 1, 0),
            "{code}"
        );
    }
}

#[test]
#[ignore = "needs kustomize"]
fn a_broken_root_that_is_deployed_is_an_error() {
    let (sandbox, server) = (overlay("patches: [{path: absent.yaml}]\n"), Server::with(&[]));
    for deployer in [flux_kustomization("path: ./prod"), application(&server, "path: prod")] {
        sandbox.write(DEPLOYER, &deployer);
        assert_eq!(
            sandbox.check(&[]).findings_by_file(),
            ["prod/kustomization.yaml error render"],
            "{deployer}"
        );
    }
}

#[test]
#[ignore = "needs helm"]
fn a_broken_chart_that_is_deployed_is_an_error() {
    let sandbox = repository();
    sandbox.write(TEMPLATE, "{{ noSuchFunction }}");
    sandbox.write(DEPLOYER, helm_release("chart: ./charts/shop", "GitRepository", "{}"));
    let findings = sandbox.check(&[]).findings();
    assert!(matches!(&findings[..], [only] if only.ends_with("error render")), "{findings:?}");
}

#[test]
#[ignore = "needs kustomize"]
fn flux_sets_the_namespace_and_literal_substitutions() {
    let sandbox = overlay("");
    sandbox.write("base/web.yaml", web_with("${STOP}"));
    assert_eq!(sandbox.check(&[]).findings(), NONE);
    let fields = "path: ./prod, targetNamespace: shop, postBuild: {substitute: {STOP: '0'}}";
    sandbox.write(DEPLOYER, flux_kustomization(fields));
    let run = sandbox.check(&[]);
    assert_eq!(run.findings(), [surge_at(&sandbox, "base/web.yaml", "maxUnavailable")]);
    assert_eq!(run.occurrences("/object/namespace"), ["shop"]);
}

#[test]
#[ignore = "needs kustomize"]
fn flux_adds_its_components() {
    let sandbox = overlay("");
    let component =
        "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: a.yaml}]\n";
    sandbox.write("ha/kustomization.yaml", component);
    sandbox.write("ha/a.yaml", NO_POD_MAY_STOP);
    sandbox.write(DEPLOYER, flux_kustomization("path: ./prod, components: [../ha]"));
    assert_eq!(sandbox.check(&[]).findings(), [surge_at(&sandbox, "ha/a.yaml", "maxUnavailable")]);
}

#[test]
#[ignore = "needs kustomize"]
fn a_deployer_is_taken_only_as_its_own_deployer_patches_it() {
    let flux = |name: &str, spec: &str| {
        format!(
            "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {{name: {name}}}\nspec: {spec}\n"
        )
    };
    let to_child = r#"{patch: '[{"op": "add", "path": "/spec/targetNamespace", "value": "live"}]', target: {kind: Kustomization}}"#;
    let sandbox = Sandbox::with(&[
        ("clusters/top.yaml", &flux("top", &format!("{{path: ./apps, patches: [{to_child}]}}"))),
        ("apps/kustomization.yaml", "resources: [web.yaml]"),
        ("apps/web.yaml", &flux("web", "{path: ./web}")),
        ("web/web.yaml", &crate::manifests::stuck()),
    ]);
    let occurrences = sandbox.check(&[]).json()["findings"][0]["occurrences"].clone();
    assert_eq!(occurrences.as_array().unwrap().len(), 1, "{occurrences}");
    assert_eq!(occurrences[0]["object"]["namespace"], "live");
}

#[test]
#[ignore = "needs helm"]
fn new_only_sees_through_an_unchanged_chart_of_applications() {
    let server = Server::with(&[]);
    let root = application(&server, "path: charts/apps").replace("{name: shop,", "{name: apps,");
    let shop = application(&server, "path: charts/shop, helm: {valueFiles: [values-prod.yaml]}");
    let sandbox = Sandbox::with(&[
        (DEPLOYER, &root),
        ("charts/apps/Chart.yaml", "{apiVersion: v2, name: apps, version: 1.0.0}"),
        ("charts/apps/templates/shop.yaml", &shop),
    ]);
    add_chart(&sandbox, "charts/shop");
    sandbox.write("charts/shop/values-prod.yaml", "unavailable: 1\n");
    let sandbox = with_first_commit(sandbox);
    let new_only = || sandbox.check(&["--base", "HEAD", "--new-only"]);
    assert_eq!(new_only().code, 0);
    sandbox.write("charts/shop/values-prod.yaml", "unavailable: 0\n");
    assert_eq!(new_only().findings(), [surge_at(&sandbox, TEMPLATE, "maxUnavailable")]);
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

#[test]
#[ignore = "needs kustomize"]
fn a_root_that_deploys_itself_fills_in_the_paths_of_its_other_deployers() {
    let sandbox = Sandbox::with(&[
        ("clusters/prod/kustomization.yaml", "resources: [own.yaml, shop.yaml]"),
        (
            "clusters/prod/own.yaml",
            &flux_kustomization(
                "path: ./clusters/prod, postBuild: {substitute: {TIER: prod, ZONE: '${TIER}-a'}}",
            )
            .replace("{name: shop,", "{name: own,"),
        ),
        ("clusters/prod/shop.yaml", &flux_kustomization("path: './apps/${TIER}', targetNamespace: live")),
        ("apps/prod/web.yaml", &web_with("0")),
        ("apps/dev/web.yaml", &web_with("0")),
    ]);
    let findings = sandbox.check(&[]).json()["findings"].clone();
    let occurrences = |file: &str| {
        let finding = findings.as_array().unwrap().iter().find(|it| it["file"] == file).unwrap();
        finding["occurrences"].as_array().unwrap().clone()
    };
    let (prod, dev) = (occurrences("apps/prod/web.yaml"), occurrences("apps/dev/web.yaml"));
    assert_eq!((prod.len(), &prod[0]["object"]["namespace"]), (1, &"live".into()));
    assert_ne!(dev[0]["object"]["namespace"], "live");
}

#[test]
fn an_edit_that_argo_cd_is_told_to_ignore_is_not_refused() {
    let claim = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\n\
                 spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: old}\n";
    let (server, respect) = (Server::with(&[]), "RespectIgnoreDifferences=true");
    for (paths, option, findings) in [
        ("jsonPointers: [/spec/volumeName]", respect, 0),
        ("jqPathExpressions: ['.spec.volumeName']", respect, 0),
        ("jsonPointers: [/spec/dataSource]", respect, 1),
        ("jsonPointers: [/spec/volumeName]", "Prune=true", 1),
    ] {
        let deployer = format!(
            "{}  ignoreDifferences: [{{kind: PersistentVolumeClaim, {paths}}}]\n  syncPolicy: {{syncOptions: [{option}]}}\n",
            application(&server, "path: apps/shop")
        );
        let sandbox =
            with_first_commit(Sandbox::with(&[(DEPLOYER, &deployer), ("apps/shop/data.yaml", claim)]));
        sandbox.write("apps/shop/data.yaml", claim.replace("old", "new"));
        assert_eq!(sandbox.check(&["--base", "HEAD"]).findings().len(), findings, "{paths} {option}");
    }
}
