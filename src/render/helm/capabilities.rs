//! What a chart is told that the cluster serves. `helm template` lists only groups, where a real install
//! lists each kind too: `GetVersionSet` in Helm's pkg/action/action.go.

use std::collections::BTreeSet;

use crate::kube::Version;
use crate::render::flow::ChartTree;
use crate::schema::served::is_prerelease;
use crate::schema::table;

/// Every cluster serves it, through the aggregator.
const AGGREGATED: [&str; 2] = ["apiregistration.k8s.io/v1", "apiregistration.k8s.io/v1/APIService"];

/// The APIs that a cluster serves beside Kubernetes' own, as far as we know.
#[derive(Clone, Default)]
pub struct Served {
    /// Each as `group/version` and as `group/version/Kind`.
    pub custom: BTreeSet<String>,
    pub is_openshift: bool,
}

/// The APIs to pass as `--api-versions`. Custom ones are listed only if the chart asks about them, so that
/// unrelated CRDs don't change the cache key. Built-in alpha and beta kinds are left out, as they are off by
/// default.
pub fn served(tree: &ChartTree, version: Version, cluster: &Served) -> Vec<String> {
    let Some(asked) = tree.apis_in_question() else { return Vec::new() };
    let built_in = table::kinds()
        .iter()
        .filter(|row| row.exists_in(version.nearest_known()) && !is_prerelease(row.name));
    let custom = cluster.custom.iter().filter(|api| is_asked(api, asked));
    let of_openshift = asked.iter().filter(|api| cluster.is_openshift && api.contains("openshift.io/"));
    let further = custom.chain(of_openshift).cloned().chain(AGGREGATED.map(str::to_owned));
    built_in.map(|row| row.name.replace(' ', "/")).chain(further).collect()
}

/// Whether `asked` names the group of `api`. A chart may compute the version and the kind.
pub fn is_asked(api: &str, asked: &BTreeSet<String>) -> bool {
    asked.iter().any(|it| it.split('/').next() == api.split('/').next())
}

/// The custom groups and kinds that the chart asks about by name. The cluster may have any of them.
pub fn custom(tree: &ChartTree) -> BTreeSet<String> {
    let asked = tree.apis_in_question().into_iter().flatten();
    asked.filter(|name| name.contains('/') && is_custom(name)).cloned().collect()
}

/// Whether `api` comes from a CRD. OpenShift's groups don't count: a chart that finds one configures itself
/// for that platform.
pub fn is_custom(api: &str) -> bool {
    let group = api.split('/').next().unwrap_or_default();
    group.contains('.')
        && !group.ends_with("openshift.io")
        && !AGGREGATED[0].starts_with(group)
        && !table::kinds().iter().any(|row| row.name.split('/').next() == Some(group))
}
