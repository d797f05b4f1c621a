//! What any deployer deploys, whichever tool it is for.

use super::destinations::Destinations;
use super::plan::Plan;
use super::{argocd, flux};
use crate::kube::kinds;
use crate::manifest::Object;

pub struct Deployed {
    /// What it builds from the input.
    pub plans: Vec<Plan>,
    /// Whether it installs a chart that lives elsewhere.
    pub has_external_chart: bool,
}

impl Deployed {
    pub fn by(deployer: &Object, input: &Destinations) -> Self {
        let mut deployed = Self { plans: Vec::new(), has_external_chart: false };
        if deployer.is(kinds::FLUX_KUSTOMIZATION) {
            deployed.plans = flux::kustomization(deployer, input);
        } else if deployer.is(kinds::FLUX_HELM_RELEASE) {
            deployed.plans = flux::helm_release(deployer, input);
            deployed.has_external_chart = deployed.plans.is_empty();
        } else {
            for source in deployer.at("spec.sources").items().chain([deployer.at("spec.source")]) {
                let mut plans = argocd::application(deployer, source, input);
                deployed.has_external_chart |=
                    plans.is_empty() && (source.get("chart").is_set() || source.get("helm").is_set());
                deployed.plans.append(&mut plans);
            }
        }
        deployed.plans.iter_mut().for_each(|plan| plan.deployer = Some(deployer.clone()));
        deployed
    }
}

/// Whether both deploy the same thing in the same way, as one object does in several overlays.
pub fn is_repeat(one: &Object, other: &Object) -> bool {
    one.has_identity_of(other) && one.at("spec").same_value(other.at("spec"))
}
