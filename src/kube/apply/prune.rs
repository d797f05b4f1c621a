//! Whether a tool deletes an object that has left its manifests, or whose deployer is deleted.

use super::{Basis, Plan, helm};
use crate::kube::gitops::{CASCADE, is_all_on_main, is_suspended, sources_of};
use crate::kube::kinds;
use crate::manifest::{BundleKind, Field, Object, Tool};

/// Flux doesn't prune an object that has any of these, as a label or an annotation.
const FLUX_EXEMPTIONS: [(&str, &str); 4] = [
    ("fluxcd.controlplane.io/prune", "disabled"),
    ("kustomize.toolkit.fluxcd.io/prune", "disabled"),
    ("kustomize.toolkit.fluxcd.io/reconcile", "disabled"),
    ("kustomize.toolkit.fluxcd.io/ssa", "ignore"),
];

pub struct Pruning<'a> {
    /// The deployer's line that turns pruning on.
    pub setting: Option<Field<'a>>,
    pub condition: Option<&'static str>,
    /// The annotation that would have kept the object.
    pub keeper: &'static str,
}

impl<'a> Plan<'a> {
    pub fn may_prune(&self) -> bool {
        !matches!(self.tool, Tool::Kubectl | Tool::KubectlServerSide)
    }

    /// How deploying this bundle deletes `old`, which it no longer has.
    pub fn prunes(&self, old: &Object) -> Option<Pruning<'a>> {
        let deployer = self.bundle.deployed_by.as_ref();
        if deployer.is_some_and(is_suspended) || self.is_spared(old, "Prune") {
            return None;
        }
        if let Some(set) = deployer.filter(|_| self.bundle.kind == BundleKind::Generated) {
            let policy = set.at("spec.syncPolicy.applicationsSync").raw();
            return (!matches!(policy, Some("create-only" | "create-update")))
                .then(|| self.pruning(None, None));
        }
        let (setting, unseen) = match self.tool {
            Tool::Kubectl | Tool::KubectlServerSide => return None,
            Tool::Helm3 | Tool::Helm4 => {
                let doubt = "the chart is deployed by `helm upgrade` (--applied-by would settle it)";
                return Some(self.pruning(None, (self.basis != Basis::Known).then_some(doubt)));
            }
            Tool::Flux => (
                deployer.map(|it| it.at("spec.prune")),
                "Flux deploys it with prune: true (its Kustomization in the input would settle it)",
            ),
            Tool::ArgoCd => {
                let automated = deployer.map(|it| it.at("spec.syncPolicy.automated"));
                let is_idle = |automated: Field| {
                    automated.get("enabled").bool() == Some(false)
                        || (self.bundle.objects().is_empty()
                            && deployer.is_some_and(|it| sources_of(it).len() < 2)
                            && automated.get("allowEmpty").bool() != Some(true))
                };
                if automated.is_some_and(is_idle) {
                    return None;
                }
                (
                    automated.map(|it| it.get("prune")),
                    "Argo CD syncs it with pruning (its Application in the input would settle it)",
                )
            }
        };
        let is_on = setting.is_none_or(|setting| setting.bool() == Some(true));
        is_on.then(|| self.pruning(setting, setting.is_none().then_some(unseen)))
    }

    /// How deleting this bundle's deployer deletes `object`, which is one of the bundle's.
    pub fn uninstalls(&self, object: &Object) -> Option<Pruning<'a>> {
        let deployer = self.bundle.deployed_by.as_ref()?;
        if is_suspended(deployer) || self.is_spared(object, "Delete") {
            return None;
        }
        let setting = if deployer.is(kinds::ARGO_APPLICATION) {
            let cascades = |item: &Field| item.raw().is_some_and(|name| name.starts_with(CASCADE));
            Some(deployer.at("metadata.finalizers").items().find(cascades)?)
        } else if deployer.is(kinds::FLUX_KUSTOMIZATION) {
            let (policy, prune) = (deployer.at("spec.deletionPolicy"), deployer.at("spec.prune"));
            match policy.text_or("MirrorPrune")? {
                "MirrorPrune" if prune.bool()? => Some(prune),
                "Delete" | "WaitForTermination" => Some(policy),
                _ => return None,
            }
        } else {
            None
        };
        Some(self.pruning(setting, None))
    }

    fn pruning(&self, setting: Option<Field<'a>>, condition: Option<&'static str>) -> Pruning<'a> {
        let keeper = match self.tool {
            Tool::Flux if self.bundle.kind == BundleKind::Generated => {
                "fluxcd.controlplane.io/prune: disabled"
            }
            Tool::ArgoCd => "argocd.argoproj.io/sync-options: Prune=false,Delete=false",
            Tool::Flux => "kustomize.toolkit.fluxcd.io/prune: disabled",
            _ => "helm.sh/resource-policy: keep",
        };
        let is_pinned = self.bundle.deployed_by.as_ref().is_some_and(|it| !is_all_on_main(it));
        let condition =
            condition.or(is_pinned.then_some("the change reaches the revision that its deployer names"));
        Pruning { setting, condition, keeper }
    }

    /// `argo_option` is the sync option that governs this way of deleting.
    fn is_spared(&self, object: &Object, argo_option: &str) -> bool {
        let helm_keeps = may_be(object.annotation(helm::RESOURCE_POLICY), "keep");
        self.is_hook(object)
            || object.is_fragment()
            || match self.tool {
                Tool::Flux => is_kept_by_flux(object),
                // Argo CD puts no tracking label or annotation on a CRD, so it never prunes one.
                Tool::ArgoCd => {
                    object.is(kinds::CRD)
                        || matches!(self.sync_option(object, argo_option), Some("false" | "confirm"))
                        || (argo_option == "Delete" && helm_keeps)
                }
                _ => helm_keeps || helm::is_in_crds_folder(object),
            }
    }
}

/// Whether `object` may have a label or an annotation that exempts it from Flux's pruning.
pub fn is_kept_by_flux(object: &Object) -> bool {
    FLUX_EXEMPTIONS.iter().any(|(key, value)| {
        may_be(object.annotation(key), value) || may_be(object.at("metadata.labels").get(key), value)
    })
}

fn may_be(mark: Field, value: &str) -> bool {
    !mark.is_absent().is_yes() && mark.text().is_none_or(|it| it.trim().eq_ignore_ascii_case(value))
}
