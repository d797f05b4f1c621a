//! Helm's order: `crds/`, pre hooks, ordinary objects by kind, post hooks.

use super::plan::{Phase, Step};
use crate::kube::kinds;
use crate::manifest::{Answer, Field, Object, Tool};

pub const HOOK: &str = "helm.sh/hook";
pub const HOOK_WEIGHT: &str = "helm.sh/hook-weight";
pub const RESOURCE_POLICY: &str = "helm.sh/resource-policy";

pub const INSTALL: &[(&str, Phase)] = &[("pre-install", Phase::Pre), ("post-install", Phase::Post)];
pub const UPGRADE: &[(&str, Phase)] = &[("pre-upgrade", Phase::Pre), ("post-upgrade", Phase::Post)];

const HELM_3_ORDER: &[&str] = &[
    "PriorityClass",
    "Namespace",
    "NetworkPolicy",
    "ResourceQuota",
    "LimitRange",
    "PodSecurityPolicy",
    "PodDisruptionBudget",
    "ServiceAccount",
    "Secret",
    "ConfigMap",
    "StorageClass",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "CustomResourceDefinition",
    "ClusterRole",
    "ClusterRoleBinding",
    "Role",
    "RoleBinding",
    "Service",
    "DaemonSet",
    "Pod",
    "ReplicationController",
    "ReplicaSet",
    "Deployment",
    "HorizontalPodAutoscaler",
    "StatefulSet",
    "Job",
    "CronJob",
    "IngressClass",
    "Ingress",
    "APIService",
];
const ADDED_BY_HELM_4: &[&str] = &[kinds::MUTATING_WEBHOOKS.name, kinds::VALIDATING_WEBHOOKS.name];

/// Kinds that Helm doesn't know share the last rank.
pub fn rank(kind: &str, tool: Tool) -> usize {
    let added = if tool == Tool::Helm4 { ADDED_BY_HELM_4 } else { &[] };
    HELM_3_ORDER.iter().chain(added).position(|known| *known == kind).unwrap_or(usize::MAX)
}

pub fn step<'a>(object: &'a Object, tool: Tool, phases: &[(&str, Phase)]) -> Option<Step<'a>> {
    let rank = rank(object.kind(), tool);
    if is_in_crds_folder(object) {
        return Some(Step { phase: Phase::Crds, ..Step::default() });
    }
    if !object.annotation(HOOK).is_set() {
        return Some(Step { rank, tie: (object.kind(), 0), ..Step::default() });
    }
    Some(Step {
        phase: first_phase(object.annotation(HOOK), phases)?,
        wave: number(object.annotation(HOOK_WEIGHT))?,
        rank: 0,
        tie: (object.name()?, rank),
    })
}

/// The first of `phases` that a hook annotation lists.
pub fn first_phase(hook: Field, phases: &[(&str, Phase)]) -> Option<Phase> {
    let events = hook.text()?;
    let listed = phases.iter().find(|(name, _)| events.split(',').any(|event| event.trim() == *name));
    listed.map(|(_, phase)| *phase)
}

/// A weight or a wave. The tools read text that is no number as 0.
pub fn number(annotation: Field) -> Option<i64> {
    if !annotation.is_set() {
        return Some(0);
    }
    annotation.int().or_else(|| Some(annotation.text()?.parse().unwrap_or(0)))
}

pub fn is_in_crds_folder(object: &Object) -> bool {
    object.is(kinds::CRD) && {
        let in_chart = object.origin().and_then(|origin| origin.path_in_chart(object));
        let file = in_chart.map_or_else(|| object.written_at().source.name(), str::to_owned);
        file.rsplit('/')
            .take_while(|part| *part != "charts")
            .filter(|part| matches!(*part, "crds" | "templates"))
            .last()
            == Some("crds")
    }
}

/// Whether Flux has Helm wait for the ordinary objects of a HelmRelease.
pub fn release_waits(release: &Object) -> Answer {
    release.at("spec.install.disableWait").or_default(Field::bool, false).map(|disabled| !disabled).into()
}

/// Flux leaves a failed install alone unless the HelmRelease asks for retries.
pub fn release_retries(release: &Object) -> Answer {
    let install = release.at("spec.install");
    Answer::from(install.at("remediation.retries").int_or(0).map(|retries| retries != 0)).or(install
        .at("strategy.name")
        .text_or("")
        .map(|name| name == "RetryOnFailure")
        .into())
}

/// The policy that a HelmRelease's `install` or `upgrade` has for the chart's `crds/`, after
/// internal/action/crds.go in helm-controller.
pub fn crd_policy<'a>(release: &'a Object, action: &str) -> Option<&'a str> {
    let settings = release.at("spec").get(action);
    let creates = action == "install" && settings.get("skipCRDs").bool() != Some(true);
    settings.get("crds").text_or(if creates { "Create" } else { "Skip" })
}

/// Whether a HelmRelease's `install` or `upgrade` runs no hooks.
pub fn disables_hooks(release: Option<&Object>, action: &str) -> bool {
    release.is_some_and(|it| it.at("spec").get(action).get("disableHooks").bool() == Some(true))
}
