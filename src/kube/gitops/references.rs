//! The objects that a Flux Kustomization or a HelmRelease names.

use crate::kube::kinds;
use crate::manifest::{Field, Kind, Object, group_of};

const SOURCES: [Kind; 5] = [
    kinds::FLUX_GIT_REPOSITORY,
    kinds::FLUX_OCI_REPOSITORY,
    kinds::FLUX_BUCKET,
    kinds::FLUX_HELM_REPOSITORY,
    kinds::FLUX_HELM_CHART,
];
const DATA: [Kind; 2] = [kinds::CONFIG_MAP, kinds::SECRET];
const WATCHED: [Kind; 6] = [
    kinds::FLUX_HELM_RELEASE,
    kinds::FLUX_KUSTOMIZATION,
    kinds::DEPLOYMENT,
    kinds::STATEFUL_SET,
    kinds::DAEMON_SET,
    kinds::JOB,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Source,
    Dependency,
    Values,
    Variables,
    HealthCheck,
}

#[derive(Clone, Copy)]
pub struct Reference<'a> {
    pub purpose: Purpose,
    pub kind: Kind,
    pub name: &'a str,
    pub namespace: Option<&'a str>,
    /// The mapping that holds `name`.
    pub entry: Field<'a>,
    pub is_optional: bool,
}

/// In the order in which they are written. Those of kinds that we don't know are left out.
pub fn references(deployer: &Object) -> Vec<Reference<'_>> {
    let Some(own) =
        [kinds::FLUX_KUSTOMIZATION, kinds::FLUX_HELM_RELEASE].into_iter().find(|kind| deployer.is(*kind))
    else {
        return Vec::new();
    };
    let spec = deployer.at("spec");
    let source = spec.get("sourceRef").or(spec.get("chartRef")).or(spec.at("chart.spec.sourceRef"));
    // With `wait`, Flux watches all that it applies instead.
    let checks = spec.get("healthChecks").items().filter(|_| spec.get("wait").bool() != Some(true));
    let entries = [(Purpose::Source, source)]
        .into_iter()
        .chain(spec.get("dependsOn").items().map(|it| (Purpose::Dependency, it)))
        .chain(spec.get("valuesFrom").items().map(|it| (Purpose::Values, it)))
        .chain(spec.at("postBuild.substituteFrom").items().map(|it| (Purpose::Variables, it)))
        .chain(checks.map(|it| (Purpose::HealthCheck, it)));
    let read = |(purpose, entry): (Purpose, Field<'_>)| {
        let among =
            |kinds: &[Kind]| kinds.iter().copied().find(|kind| Some(kind.name) == entry.get("kind").raw());
        match purpose {
            Purpose::Source => among(&SOURCES),
            Purpose::Dependency => Some(own),
            Purpose::Values | Purpose::Variables => among(&DATA),
            Purpose::HealthCheck => {
                let group = group_of(entry.get("apiVersion").raw().unwrap_or("apps/v1"));
                among(&WATCHED).filter(|kind| kind.groups.contains(&group) && entry.get("namespace").is_set())
            }
        }
    };
    let reference = entries.filter_map(|(purpose, entry)| {
        let stated = entry
            .get("namespace")
            .raw()
            .filter(|it| !it.is_empty() && !matches!(purpose, Purpose::Values | Purpose::Variables));
        Some(Reference {
            purpose,
            kind: read((purpose, entry))?,
            name: entry.get("name").raw()?,
            namespace: stated.or(deployer.namespace()),
            entry,
            is_optional: entry.get("optional").bool() == Some(true),
        })
    });
    reference.collect()
}
