//! Finds the object that a target which matches nothing was likely meant for.

use std::sync::Arc;

use crate::manifest::Field;
use crate::render::effect::{Effect, EffectKind, Match, Miss, NearMiss};
use crate::render::kustomize::resource::{NO_NAMESPACE, Resource};
use crate::render::kustomize::selector::{PARTS, Selector, parts_of};
use crate::render::kustomize::setting::{entry, text};
use crate::text::nearest;

const KIND: usize = 2;
const NAME: usize = 3;
const WORKLOADS: [&str; 4] = ["Deployment", "StatefulSet", "DaemonSet", "Rollout"];

/// The candidate that `name` is a misspelling of. Names that differ on purpose don't count: `web-1` and
/// `web-2`, `web-eu` and `web-us`, or `TCPRoute` and `UDPRoute`.
pub fn misspelt<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let is_misspelling = |other: &&str| {
        let letters = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
        let (one, other) = (name.to_lowercase(), other.to_lowercase());
        let differing: Vec<_> =
            one.bytes().zip(other.bytes()).enumerate().filter(|(_, (a, b))| a != b).collect();
        let has_other_word =
            one.len() == other.len() && matches!(differing[..], [(first, _), (last, _)] if last - first < 3);
        match strsim::osa_distance(&one, &other) {
            0 => true,
            1 => letters(&one) != letters(&other),
            2 => letters(&one) != letters(&other) && !has_other_word,
            _ => false,
        }
    };
    nearest(name, candidates.filter(|other| *other != name).filter(is_misspelling))
}

pub fn of_selector(selector: &Selector, resources: &[Resource]) -> Miss {
    let written = |key| text(selector.field, key);
    let labelled =
        ["labelSelector", "annotationSelector"].map(written).into_iter().filter(|it| !it.is_empty());
    let kind = if written("kind").is_empty() { "object".into() } else { written("kind") };
    let name = Some(written("name")).filter(|name| !name.is_empty());
    let wanted =
        name.iter().map(|name| format!(" named {name}")).chain(labelled.map(|it| format!(" with {it}")));
    Miss {
        wanted: format!("{kind}{}", wanted.collect::<String>()),
        near_miss: [4, 1, 0, NAME, KIND].into_iter().find_map(|part| in_part(selector, part, resources)),
        selects_whole_kinds: name.is_none(),
        has_candidates: resources.iter().any(|resource| selector.part_holds(KIND, resource)),
    }
}

/// Revises the near misses of one kustomization's unmatched patches, once its other steps have produced
/// `resources`.
pub fn reconsider(effects: &mut [Arc<Effect>], resources: &[Resource]) {
    let matched =
        effects.iter().filter(|it| matches!((it.kind, &it.result), (EffectKind::Patch, Match::Some)));
    let names: Vec<_> = matched.map(|it| text(it.entry.field(), "name").into_owned()).collect();
    for effect in effects.iter_mut().filter_map(Arc::get_mut) {
        let Effect { entry, kind: EffectKind::Patch, result: Match::None(miss), .. } = effect else {
            continue;
        };
        // Several patches for one name, one for each kind that the workload may have, are deliberate.
        let has_twin = names.iter().any(|name| *name == text(entry.field(), "name"));
        miss.near_miss
            .take_if(|near| has_twin && near.part.field().raw().is_some_and(|it| WORKLOADS.contains(&it)));
        let selected = Selector::of(entry.field()).and_then(|selector| selector.select(resources));
        let Some(other) = selected.unwrap_or_default().first().map(|at| &resources[*at]) else { continue };
        miss.near_miss.get_or_insert_with(|| NearMiss {
            part: entry.clone(),
            other: (other.name_place().clone(), "this matches only after the patches have run".to_owned()),
            help: "select it as it is before this file's name affixes, namespace, labels and annotations"
                .to_owned(),
        });
    }
}

/// An object that matches the selector in all of its [`PARTS`] but `part`.
fn in_part(selector: &Selector, part: usize, resources: &[Resource]) -> Option<NearMiss> {
    let field = entry(selector.field, PARTS[part]);
    let (wanted, is_named) = (field.raw()?, !selector.patterns[NAME].is_empty());
    let only_fails_here = |resource: &&Resource| {
        (0..PARTS.len()).all(|other| selector.part_holds(other, resource) == (other != part))
            && selector.matches_pairs(resource).unwrap_or_default()
    };
    let candidates: Vec<_> = resources.iter().filter(only_fails_here).collect();
    let own = |resource: &'_ Resource| parts_of(resource.id())[part].to_owned();
    let spelt: Vec<_> = candidates.iter().map(|it| own(it)).collect();
    let misspelling_of = misspelt(wanted, spelt.iter().map(String::as_str));
    let other = candidates.iter().find(|it| match PARTS[part] {
        _ if misspelling_of.is_some() => misspelling_of == Some(&own(it)),
        "name" => false,
        "kind" => is_named && WORKLOADS.contains(&wanted) && WORKLOADS.contains(&it.kind()),
        // A patch with no name is often meant for any object that may later be added to a namespace or a
        // group.
        "namespace" | "group" => is_named || wanted.contains('/'),
        _ => true,
    })?;
    Some(describe(field, PARTS[part], other, &own(other)))
}

fn describe(part: Field, key: &str, other: &Resource, own: &str) -> NearMiss {
    let has_none =
        own.is_empty() || own == NO_NAMESPACE || (key == "namespace" && other.namespace().is_empty());
    let (label, help) = if has_none {
        (format!("at this point {other} has no {key}"), format!("leave `{key}` out"))
    } else {
        (format!("at this point its {key} is {own}"), format!("write {own}"))
    };
    let place = match key {
        "group" | "version" => other.value.get("apiVersion"),
        "kind" => other.value.get(key),
        _ => other.metadata(key),
    };
    NearMiss {
        part: part.place(),
        other: (place.map_or(other.name_place(), |it| &it.place).clone(), label),
        help,
    }
}

/// Why a patch with no `target` finds nothing, as the end of a sentence.
pub fn of_patch(patch: &Resource, resources: &[Resource]) -> String {
    let of_kind = || resources.iter().filter(|it| it.kind() == patch.kind());
    match of_kind().find(|it| it.has_gone_by(patch.name())) {
        Some(other) if other.gvk() != patch.gvk() => {
            format!("; write `apiVersion: {}`", other.value.text_of("apiVersion"))
        }
        Some(other) => namespace_hint(other),
        None => match resources
            .iter()
            .find(|it| it.has_gone_by(patch.name()))
            .filter(|_| of_kind().next().is_none())
        {
            Some(other) => format!("; there is {other}"),
            None => crate::text::suggestion(patch.name(), of_kind().map(Resource::name)),
        },
    }
}

/// How to match `other`, which differs only in its namespace, as the end of a sentence.
pub fn namespace_hint(other: &Resource) -> String {
    match other.namespace() {
        "" => "; that has no namespace yet, so leave this one's out".to_owned(),
        namespace => format!("; write `namespace: {namespace}`"),
    }
}
