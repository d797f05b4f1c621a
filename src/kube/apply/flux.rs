//! Flux's order: stages within one Kustomization, and `dependsOn` between them.

use super::plan::Step;
use crate::kube::kinds;
use crate::manifest::{Answer, Bundle, Object};

/// Of the order within a stage, only that webhook configurations go last is modelled.
pub(super) fn step(object: &Object) -> Step<'_> {
    let wave = match object.kind() {
        "CustomResourceDefinition" | "Namespace" | "ClusterRole" => 0,
        kind if kind.ends_with("Class") => 1,
        _ => 2,
    };
    let last = [kinds::MUTATING_WEBHOOKS, kinds::VALIDATING_WEBHOOKS];
    let rank = last.iter().position(|kind| object.is(*kind)).map_or(0, |position| position + 1);
    Step { wave, rank, ..Step::default() }
}

/// The Flux Kustomization that applies `bundle` to the cluster that Flux runs in.
pub fn kustomization_of(bundle: &Bundle) -> Option<&Object> {
    let deployer = bundle.deployed_by.as_ref()?;
    (deployer.is(kinds::FLUX_KUSTOMIZATION) && !deployer.at("spec.kubeConfig").is_set()).then_some(deployer)
}

/// Whether `consumer` may be applied while `release`, which `provider` applies, is still starting.
/// That is known only of two Kustomizations that one of `bundles` defines.
pub fn races(consumer: &Object, provider: &Object, release: &Object, bundles: &[&Bundle]) -> bool {
    let defines = |bundle: &Bundle, wanted: &Object| {
        let mut named = bundle.named(kinds::FLUX_KUSTOMIZATION, wanted.name().unwrap_or_default());
        named.any(|object| object.node().same_value(wanted.node()))
    };
    let Some(home) = bundles.iter().find(|bundle| defines(bundle, consumer) && defines(bundle, provider))
    else {
        return false;
    };
    // Two definitions of one name are for different clusters, and a parent's patch may add the wait.
    let patches = home.deployed_by.iter().flat_map(|parent| parent.at("spec.patches").items());
    let mut patches = patches.filter_map(|patch| patch.get("patch").raw());
    if consumer.has_identity_of(provider)
        || patches.any(|patch| ["dependsOn", "wait", "healthChecks"].iter().any(|key| patch.contains(key)))
    {
        return false;
    }
    let depends_on = |one: &Object, other: &Object| {
        dependencies(one, home).is_none_or(|all| all.iter().any(|found| found.name() == other.name()))
    };
    let covers_release = |dependency: &&Object| {
        let mut checks = dependency.at("spec.healthChecks").items();
        checks.any(|check| check.get("name").raw() == release.name())
            || (!waits(dependency).is_no()
                && (dependency.name() == provider.name() || depends_on(dependency, provider)))
    };
    !depends_on(provider, consumer)
        && dependencies(consumer, home).is_some_and(|all| !all.iter().any(covers_release))
}

/// Whether the Kustomization waits for health before it reports Ready.
fn waits(kustomization: &Object) -> Answer {
    let wait = kustomization.at("spec.wait").or_default(|wait| wait.bool(), false);
    Answer::from(wait).or(!kustomization.at("spec.healthChecks").is_empty())
}

/// The Kustomizations that `start` depends on, directly or not. `None` if `home` doesn't define one of them.
fn dependencies<'a>(start: &'a Object, home: &'a Bundle) -> Option<Vec<&'a Object>> {
    let (mut found, mut pending) = (Vec::<&Object>::new(), vec![start]);
    while let Some(current) = pending.pop() {
        for reference in current.at("spec.dependsOn").items() {
            let namespace = reference.get("namespace").raw().or(current.namespace());
            let dependency = home
                .named(kinds::FLUX_KUSTOMIZATION, reference.get("name").text()?)
                .find(|candidate| !candidate.is_in(namespace).is_no())?;
            if !found.iter().any(|seen| seen.is_same(dependency)) {
                found.push(dependency);
                pending.push(dependency);
            }
        }
    }
    Some(found)
}

pub(super) fn how_to_wait_for(provider: Option<&Object>) -> String {
    let name = provider.and_then(Object::name).unwrap_or("NAME");
    format!(
        "set wait: true on the Flux Kustomization that installs the chart, and apply this from another that has:\ndependsOn: [{{name: {name}}}]"
    )
}
