//! Finds the HelmRelease or Application whose chart installs a CRD.

use std::sync::Arc;

use crate::cluster::Surroundings;
use crate::kube::apply::{chart_seems_to_serve, crd_policy};
use crate::kube::gitops::references;
use crate::kube::kinds;
use crate::manifest::{Bundle, BundleKind, Field, Object};

/// This chart is installed before any deployer runs, since the deployers' own pods need a network.
const NETWORK_PLUGIN: &str = "cilium";

/// A HelmRelease or an Application, with the name of its chart and its own deployer.
pub(super) struct Release {
    object: Object,
    chart: String,
    parent: Option<Object>,
}

/// The release that brings a CRD.
pub struct CrdProvider {
    pub release: Object,
    /// What deploys the release.
    pub parent: Object,
    /// Whether the release's chart was rendered, and holds the CRD.
    pub is_certain: bool,
}

pub(super) fn releases_of(bundle: &Bundle, input: &Bundle) -> Vec<Release> {
    let release = |object: &Object, chart: Option<&str>| {
        let chart = chart.unwrap_or_default().rsplit('/').next().unwrap_or_default().to_owned();
        Release { object: object.clone(), chart, parent: bundle.deployed_by.clone() }
    };
    let of_flux = bundle.of_kind(kinds::FLUX_HELM_RELEASE).map(|object| {
        let source = references(object).into_iter().find(|it| it.kind == kinds::FLUX_OCI_REPOSITORY);
        let source = source.and_then(|it| input.named_in(it.kind, it.name, it.namespace).next());
        release(object, object.at("spec.chart.spec.chart").raw().or_else(|| source?.at("spec.url").raw()))
    });
    let of_argo = bundle.of_kind(kinds::ARGO_APPLICATION).flat_map(|object| {
        let sources = object.at("spec.sources").items().chain([object.at("spec.source")]);
        sources.filter(|it| it.is_set()).map(move |source| release(object, source.get("chart").raw()))
    });
    of_flux.chain(of_argo).collect()
}

/// Whether `values` set to false a key with "crd" in its name, or `enabled`, `install` or `create`
/// directly under such a key.
fn turns_crds_off(values: Field, is_under_one: bool) -> bool {
    values.entries().any(|(key, field)| {
        let is_one = key.to_ascii_lowercase().contains("crd") && !key.starts_with("skip");
        let is_a_switch = is_one || (is_under_one && matches!(key, "enabled" | "install" | "create"));
        (is_a_switch && field.bool() == Some(false)) || turns_crds_off(field, is_one)
    })
}

impl Surroundings<'_> {
    /// The one release that the CRD of `object` comes from. `None` if the cluster may get it otherwise.
    pub fn crd_provider(&self, object: &Object, bundles: &[&Bundle]) -> Option<Arc<CrdProvider>> {
        let gitops = self.gitops(bundles);
        gitops.providers.get((object.group().to_owned(), object.kind().to_owned()), || {
            let facts = &self.cluster.facts;
            if facts.crd_for(kinds::CRD, object).is_some() || object.group().contains("fluxcd") {
                return None;
            }
            let holders: Vec<_> =
                bundles.iter().filter(|it| it.crd_for(kinds::CRD, object).is_some()).collect();
            let is_provider = |release: &&Release| match &holders[..] {
                [] => chart_seems_to_serve(release.chart.trim_end_matches("-crds"), object.group()),
                [holder] => {
                    holder.kind == BundleKind::Helm
                        && holder.deployed_by.as_ref().is_some_and(|it| it.has_identity_of(&release.object))
                }
                _ => false,
            };
            let [release] = gitops.releases.iter().filter(is_provider).collect::<Vec<_>>()[..] else {
                return None;
            };
            let own = &release.object;
            let names = [Some(&*release.chart), own.name()].into_iter().flatten();
            let may_bring_it = |other: &Object| {
                let text = [other.name(), other.at("spec.path").raw(), other.at("spec.sourceRef.name").raw()];
                text.into_iter().flatten().any(|it| it.contains("crd") || it.contains(&release.chart))
            };
            if names
                .into_iter()
                .any(|name| name == NETWORK_PLUGIN || self.cluster.preinstalled.contains(name))
                || gitops.unseen.iter().any(may_bring_it)
            {
                return None;
            }
            let is_off = turns_crds_off(own.at("spec"), false)
                || (own.is(kinds::FLUX_HELM_RELEASE) && crd_policy(own, "install") == Some("Skip"));
            let provider = CrdProvider {
                release: own.clone(),
                parent: release.parent.clone()?,
                is_certain: !holders.is_empty(),
            };
            (provider.is_certain || !is_off).then(|| Arc::new(provider))
        })
    }
}
