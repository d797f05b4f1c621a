//! Which tool applies a bundle.

use super::{Basis, Plan, argo, helm};
use crate::kube::kinds;
use crate::manifest::{Answer, Bundle, BundleKind, Object, Tool};

impl<'a> Plan<'a> {
    /// The ways in which `bundle` may be installed: one, or two if Helm's version is unknown.
    pub fn all_for(bundle: &'a Bundle, stated: Option<Tool>) -> Vec<Self> {
        let deployer = |kind| bundle.deployed_by.as_ref().filter(|deployer| deployer.is(kind));
        let (application, release) = (deployer(kinds::ARGO_APPLICATION), deployer(kinds::FLUX_HELM_RELEASE));
        let known = stated
            .or(application.or(deployer(kinds::ARGO_APPLICATION_SET)).map(|_| Tool::ArgoCd))
            .or(bundle.deployed_by.as_ref().map(|_| Tool::Flux));
        let tool = known.or_else(|| implied_by_objects(bundle));
        let tools = match tool {
            // Flux hands a chart to Helm, in a version that depends on its own.
            None | Some(Tool::Flux) if bundle.kind == BundleKind::Helm => vec![Tool::Helm3, Tool::Helm4],
            _ => vec![tool.unwrap_or(Tool::Kubectl)],
        };
        let basis = match (known, tool) {
            (Some(_), _) => Basis::Known,
            (None, Some(_)) => Basis::Implied,
            (None, None) => Basis::Guessed,
        };
        let unseen_release = if tool == Some(Tool::Flux) { Answer::Unknown } else { Answer::No };
        let plan = |tool| {
            let mut plan = Self::new(bundle, tool);
            plan.basis = basis;
            plan.is_assumed =
                known.is_none() && matches!(bundle.kind, BundleKind::Loose | BundleKind::Unrendered);
            plan.helm_waits = match release {
                Some(release) => helm::release_waits(release),
                None if known == Some(Tool::Flux) => Answer::Yes,
                None => Answer::Unknown,
            };
            plan.retries = match tool {
                Tool::Kubectl | Tool::KubectlServerSide => Answer::No,
                Tool::Helm3 | Tool::Helm4 => release.map_or(unseen_release, helm::release_retries),
                Tool::ArgoCd => application.map_or(Answer::Unknown, argo::retries),
                Tool::Flux => Answer::Yes,
            };
            plan
        };
        tools.into_iter().map(plan).collect()
    }
}

fn implied_by_objects(bundle: &Bundle) -> Option<Tool> {
    let is_for_argo = |object: &Object| {
        [argo::WAVE, argo::HOOK, argo::SYNC_OPTIONS].iter().any(|key| object.annotation(key).is_set())
    };
    let is_for_flux = |object: &Object| {
        let mut keys =
            object.at("metadata.annotations").entries().chain(object.at("metadata.labels").entries());
        object.is(kinds::FLUX_HELM_RELEASE)
            || keys.any(|(key, _)| key.starts_with("kustomize.toolkit.fluxcd.io/"))
    };
    if bundle.objects().iter().any(is_for_argo) {
        Some(Tool::ArgoCd)
    } else {
        bundle.objects().iter().any(is_for_flux).then_some(Tool::Flux)
    }
}
