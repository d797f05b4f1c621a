//! What a finding shows of a namespace's quotas.

use crate::manifests::deployment;
use crate::support::sandbox::Sandbox;

#[test]
fn a_demand_that_several_quotas_make_is_shown_once() {
    let quotas =
        [("a", "requests.cpu"), ("b", "requests.cpu"), ("c", "limits.memory")].map(|(name, demand)| {
            let metadata = format!("metadata: {{name: {name}, namespace: shop}}");
            format!(
                "---\n{{apiVersion: v1, kind: ResourceQuota, {metadata}, spec: {{hard: {{{demand}: 9}}}}}}\n"
            )
        });
    let (quotas, app) = (quotas.concat(), deployment("replicas: 1", ""));
    let run = Sandbox::with(&[("quotas.yaml", &quotas), ("web.yaml", &app)])
        .check(&["--select", "quota-needs-resources"]);
    let report = run.json();
    let related = report["findings"][0]["related"].as_array().unwrap();
    assert_eq!(related.iter().map(|label| &label["line"]).collect::<Vec<_>>(), [2, 6]);
}
