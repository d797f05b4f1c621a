//! Argo CD's order: phase, wave, kind, name. It waits for health between phases and waves.

use super::helm;
use super::plan::{Phase, Step};
use crate::kube::kinds;
use crate::manifest::{Answer, Field, Object, Tool};

pub const HOOK: &str = "argocd.argoproj.io/hook";
pub const WAVE: &str = "argocd.argoproj.io/sync-wave";
pub const SYNC_OPTIONS: &str = "argocd.argoproj.io/sync-options";
const APPLICATION_HEALTH: &str = "resource.customizations.health.argoproj.io_Application";

const PHASES: &[(&str, Phase)] = &[("PreSync", Phase::Pre), ("Sync", Phase::Main), ("PostSync", Phase::Post)];
const HELM_PHASES: &[(&str, Phase)] = &[
    ("pre-install", Phase::Pre),
    ("pre-upgrade", Phase::Pre),
    ("crd-install", Phase::Main),
    ("post-install", Phase::Post),
    ("post-upgrade", Phase::Post),
];

pub fn step(object: &Object) -> Option<Step<'_>> {
    let hooks = [(object.annotation(HOOK), PHASES), (object.annotation(helm::HOOK), HELM_PHASES)];
    let phase = match hooks.into_iter().find(|(hook, _)| hook.is_set()) {
        Some((hook, phases)) => helm::first_phase(hook, phases)?,
        None => Phase::Main,
    };
    Some(Step {
        phase,
        wave: helm::number(object.annotation(WAVE).or(object.annotation(helm::HOOK_WEIGHT)))?,
        rank: if object.kind() == "PriorityClass" {
            usize::MAX
        } else {
            helm::rank(object.kind(), Tool::Helm3)
        },
        tie: (object.name().unwrap_or_default(), 0),
    })
}

/// An automated sync is retried by default, and a manual one only if the Application says so.
pub fn retries(application: &Object) -> Answer {
    let policy = application.at("spec.syncPolicy");
    if policy.at("retry.limit").is_set() {
        policy.at("retry.limit").int().map(|limit| limit != 0).into()
    } else {
        !policy.get("automated").is_absent()
    }
}

/// Whether an `entry` of `ignoreDifferences` may be for `object`.
pub fn may_be_about(entry: Field, object: &Object) -> bool {
    let may_be = |key, own| entry.get(key).text().is_none_or(|it| it == "*" || Some(it) == own);
    may_be("kind", Some(object.kind())) && may_be("name", object.name())
}

/// Whether the `ignoreDifferences` of `application` may cover the field of `object` at `path`.
pub fn ignores(application: &Object, object: &Object, path: &str) -> bool {
    let mut entries =
        application.at("spec.ignoreDifferences").items().filter(|entry| may_be_about(*entry, object));
    entries.any(|entry| ignored_paths(entry).any(|ignored| covers(ignored, path)))
}

/// The JSON pointers and jq paths in an `entry` of `ignoreDifferences`.
pub fn ignored_paths(entry: Field<'_>) -> impl Iterator<Item = &str> {
    ["jsonPointers", "jqPathExpressions"].into_iter().flat_map(move |key| entry.get(key).strings())
}

/// Whether the JSON pointer or jq path `ignored` leads to the dotted `path`, or to a field above it.
pub fn covers(ignored: &str, path: &str) -> bool {
    keys_of(path).starts_with(&keys_of(&ignored.replace("~1", "/")))
}

/// The keys of a dotted path, a JSON pointer or a jq path up to its first filter, without the indexes.
fn keys_of(path: &str) -> Vec<String> {
    let keys = path.split(['|', '(']).next().unwrap_or_default().split(['.', '/', '[', ']', '?', '"', ' ']);
    keys.filter(|key| !key.bytes().all(|byte| byte.is_ascii_digit())).map(str::to_owned).collect()
}

/// Whether `text` gives Applications a health check, in argocd-cm or in the values of Argo CD's chart.
pub fn adds_application_health(text: &str) -> bool {
    text.contains(APPLICATION_HEALTH) || text.contains("argoproj.io/Application:")
}

/// Whether `text` replaces the health check of claims, in argocd-cm or wherever that is made from.
pub fn overrides_claim_health(text: &str) -> bool {
    text.contains("resource.customizations.health.PersistentVolumeClaim")
        || (text.contains("PersistentVolumeClaim")
            && (text.contains("health.lua") || text.contains("resourceHealthChecks")))
}

pub fn how_to_wait_for(awaited: &Object, step: Step) -> String {
    let health = if awaited.is(kinds::ARGO_APPLICATION) {
        format!("set {APPLICATION_HEALTH} in argocd-cm, so that waves wait for Applications, and ")
    } else {
        String::new()
    };
    let phase = if step.phase == Phase::Post { format!("\n{HOOK}: PostSync") } else { String::new() };
    format!(
        "{health}put it in a later wave than {awaited}:{phase}\n{WAVE}: \"{}\"",
        step.wave.saturating_add(1)
    )
}
