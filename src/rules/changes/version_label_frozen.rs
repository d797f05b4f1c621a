use super::selector_changed::KINDS;
use crate::finding::Report;
use crate::kube::edits::Versions;
use crate::manifest::{Field, Object};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for object in KINDS.iter().flat_map(|kind| cx.bundle.of_kind(*kind)) {
        let old = || cx.old_version(object).map(|old| old.object);
        let is_updated = || {
            !object.at("metadata.ownerReferences").is_set()
                && !cx.plans().iter().any(|plan| plan.recreates(object))
        };
        // If this very change edits the selector, `selector-changed` reports it.
        let selector = version_labels(object.at("spec.selector.matchLabels"));
        if !selector.is_empty()
            && is_updated()
            && old().is_none_or(|it| Versions::of(it, object).frozen_in_selector().is_empty())
        {
            // One finding is enough, as the same line often sets both, and one deletion cures both.
            let claims = claim_labels(object).flat_map(version_labels);
            warn(object, "selector", &selector.into_iter().chain(claims).collect::<Vec<_>>(), report);
            continue;
        }
        let claims: Vec<_> = claim_labels(object).flat_map(version_labels).collect();
        let keeps_labels =
            |old| claim_labels(old).zip(claim_labels(object)).all(|(old, new)| old.same_value(new));
        if !claims.is_empty() && is_updated() && old().is_none_or(keeps_labels) {
            warn(object, "claim template", &claims, report);
        }
    }
}

fn claim_labels(object: &Object) -> impl Iterator<Item = Field<'_>> {
    object.at("spec.volumeClaimTemplates").items().map(|claim| claim.at("metadata.labels"))
}

/// An object that is named after its version is a new one in each release.
fn version_labels(labels: Field<'_>) -> Vec<(&str, Field<'_>)> {
    let dashed = |text: &str| text.replace(['.', '_', '+'], "-");
    let is_in_name = |version| dashed(labels.object().name().unwrap_or_default()).contains(&dashed(version));
    let changes = |(key, value): &(&str, _)| version_in(key, *value).is_some_and(|it| !is_in_name(it));
    labels.entries().filter(changes).collect()
}

/// A release's number, such as 1.4.2. `v1`, `stable` and `latest` name a track, and stay.
fn version_in<'a>(key: &str, value: Field<'a>) -> Option<&'a str> {
    let is_release = |text: &&str| {
        let parts = text.split_once('.');
        parts.is_some_and(|(major, rest)| {
            major.parse::<u64>().is_ok() && rest.starts_with(|it: char| it.is_ascii_digit())
        })
    };
    if !["helm.sh/chart", "chart", "app.kubernetes.io/version"].contains(&key) {
        return None;
    }
    let value = value.text()?;
    let tails = value.match_indices('-').map(|(dash, _)| &value[dash + 1..]);
    [value].into_iter().chain(tails).map(|tail| tail.trim_start_matches('v')).find(is_release)
}

fn warn(object: &Object, part: &str, labels: &[(&str, Field)], report: &mut Report) {
    let [(key, field), others @ ..] = labels else { return };
    let value = field.raw().unwrap_or_default();
    let in_claims = claim_labels(object).any(|labels| !version_labels(labels).is_empty());
    let places = if part == "selector" && in_claims { "selector and the claim template" } else { part };
    report
        .breaks(format!("the next release of {object} will be refused: its {part} holds {key}: {value}"))
        .at(*field, format!("this follows the version, but a {part} can never change"))
        .also_each(others.iter().map(|(_, field)| (field.place(), "so does this".to_owned())))
        .only_if([format!("a later release changes {key}")])
        .help(format!(
            "remove {key} from the {places}; where the {} is installed, that edit is refused too, \
             so delete it once with --cascade=orphan and apply again",
            object.kind()
        ));
}
