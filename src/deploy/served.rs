//! The custom APIs that a chart's cluster serves: those of the facts, and of the CRDs that go there.

use std::collections::BTreeSet;
use std::path::Path;

use super::options::{Options, Provided};
use crate::config::Platform;
use crate::kube::kinds;
use crate::manifest::Object;
use crate::render::Served;
use crate::schema::Definition;

pub fn apis_of(objects: &[Object]) -> BTreeSet<String> {
    let of_crd = |crd| {
        let (group, kind) = Definition(crd).defines()?;
        let versions = Definition(crd).served_versions().filter_map(|it| it.get("name").text());
        Some(versions.flat_map(move |it| [format!("{group}/{it}"), format!("{group}/{it}/{kind}")]))
    };
    objects.iter().filter(|it| it.is(kinds::CRD)).filter_map(of_crd).flatten().collect()
}

/// The APIs that the release at `file` sees. Those that it installs itself, from `own`, are left out: a chart
/// may install a CRD only if it is absent.
pub fn to_release(file: &Path, own: &Path, cluster: Option<&String>, options: Options) -> Served {
    let (config, position) = (options.config(), options.cluster_for(file));
    let is_there = |it: &&Provided| {
        it.by != own
            && options.cluster_for(&it.by) == position
            && cluster.is_none_or(|name| it.clusters.is_empty() || it.clusters.contains(name))
    };
    let mut custom = options.facts.get(&position).map(|facts| apis_of(facts)).unwrap_or_default();
    custom.extend(options.provided.iter().filter(is_there).flat_map(|it| it.apis.iter().cloned()));
    let platform = position.and_then(|at| config.settings.clusters[at].platform);
    let shows_openshift = || custom.iter().any(|api| api.starts_with("config.openshift.io/"));
    Served { is_openshift: platform.map_or_else(shows_openshift, |it| it == Platform::OpenShift), custom }
}
