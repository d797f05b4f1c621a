//! Flux and Argo CD objects that deploy a folder or a chart of the input.

mod argocd;
mod flux;
mod follow;
mod paths;

pub use follow::Deployments;
pub use paths::Destinations;

use super::unit::Unit;
use crate::kube::kinds;
use crate::manifest::{Field, Kind, Object};

const DEPLOYERS: [Kind; 3] = [kinds::FLUX_KUSTOMIZATION, kinds::FLUX_HELM_RELEASE, kinds::ARGO_APPLICATION];

/// Whether what `object` deploys can only be found by rendering the root that holds it. Most
/// releases name a chart of a registry, which is never in the input.
pub fn may_deploy_input(object: &Object) -> bool {
    let is_from_registry = object.at("spec.chartRef").is_set()
        || object.at("spec.chart.spec.sourceRef.kind").raw() == Some("HelmRepository");
    is_deployer(object) && !is_from_registry
}

pub fn is_deployer(object: &Object) -> bool {
    DEPLOYERS.iter().any(|kind| object.is(*kind))
}

/// For text that doesn't parse yet, such as a template.
pub fn may_hold_deployer(text: &str) -> bool {
    DEPLOYERS
        .iter()
        .any(|kind| text.contains(kind.name) && kind.groups.iter().any(|group| text.contains(group)))
}

/// Whether both deploy the same thing in the same way, as one object does in several overlays.
pub fn is_repeat(one: &Object, other: &Object) -> bool {
    one.has_identity_of(other) && one.at("spec").same_value(other.at("spec"))
}

impl Destinations<'_> {
    /// What `deployer` builds from the input. If it installs a chart from elsewhere, it
    /// is added to `absent`.
    fn units_of(&self, deployer: &Object, absent: &mut Vec<Object>) -> Vec<Unit> {
        let mut lacks_chart = false;
        let mut units = if deployer.is(kinds::FLUX_KUSTOMIZATION) {
            flux::kustomization(deployer, self)
        } else if deployer.is(kinds::FLUX_HELM_RELEASE) {
            let units = flux::helm_release(deployer, self);
            lacks_chart = units.is_empty();
            units
        } else {
            let sources = deployer.at("spec.sources").items().chain([deployer.at("spec.source")]);
            let of_source = |source: Field| {
                let units = argocd::application(deployer, source, self);
                lacks_chart |=
                    units.is_empty() && (source.get("chart").is_set() || source.get("helm").is_set());
                units
            };
            sources.flat_map(of_source).collect()
        };
        absent.extend(lacks_chart.then(|| deployer.clone()));
        units.iter_mut().for_each(|unit| unit.deployed_by = Some(deployer.clone()));
        units
    }
}
