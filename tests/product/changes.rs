//! Refused updates that show only once both versions are rendered.

use crate::git::committed;
use crate::repository::{SAFE_WEB, append};

#[test]
#[ignore = "needs kustomize"]
fn a_label_that_an_overlay_adds_is_quoted_beside_the_old_selector() {
    let sandbox = committed(&[
        ("base/kustomization.yaml", "resources: [web.yaml]\n"),
        ("base/web.yaml", SAFE_WEB),
        ("prod/kustomization.yaml", "resources: [../base]\n"),
    ]);
    append(&sandbox, "prod/kustomization.yaml", "commonLabels:\n  team: checkout\n");
    assert_eq!(
        sandbox.check(&["--base", "HEAD"]).findings(),
        ["prod/kustomization.yaml:3 error selector-changed"]
    );
    let shown = sandbox.run(&["check", "--base", "HEAD"]).stdout;
    for quoted in
        ["team: checkout", "team is now checkout", "selector: {matchLabels: {app: web}}", "team was unset"]
    {
        assert!(shown.contains(quoted), "no {quoted:?} in {shown}");
    }
}

#[test]
#[ignore = "needs helm"]
fn a_chart_version_bump_is_quoted_in_both_renderings() {
    let chart = |version| format!("apiVersion: v2\nname: shop\nversion: {version}\n");
    let labels = "{app: web, helm.sh/chart: shop-{{ .Chart.Version }} }";
    let template = SAFE_WEB.replace("{app: web}", labels);
    let sandbox = committed(&[("shop/Chart.yaml", &chart("1.0.0")), ("shop/templates/web.yaml", &template)]);
    let findings = || sandbox.check(&["--base", "HEAD"]).findings_by_file();
    assert_eq!(findings(), ["shop/templates/web.yaml warning version-label-frozen"]);
    sandbox.write("shop/Chart.yaml", chart("1.1.0"));
    assert_eq!(findings(), ["shop/templates/web.yaml error selector-changed"]);
    let shown = sandbox.run(&["check", "--base", "HEAD"]).stdout;
    for quoted in ["helm.sh/chart: shop-1.1.0", "helm.sh/chart: shop-1.0.0"] {
        assert!(shown.contains(quoted), "no {quoted:?} in {shown}");
    }
}
