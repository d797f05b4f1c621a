//! What Kustomize does once, at the root: hashes, name references, vars, the order and a tidy-up.

use super::accumulator::Accumulator;
use super::documents::check_identity;
use super::fault::{Fault, Result};
use super::provenance::{ORIGIN, TRANSFORMATIONS};
use super::resource::Resource;
use super::setting::{as_text, entry};
use super::settings_file::Settings;
use super::tables::kinds;
use super::transform::names;
use super::{name_references, vars};
use crate::render::value::{Shape, Value};

/// The release whose behaviour is modelled.
const MANAGED_BY: &str = "kustomize-v5.8.1";

const INTERNAL_PREFIX: &str = "internal.config.kubernetes.io/";
/// Annotations that Kustomize and its functions use internally, and leave out of the output.
const INTERNAL: [&str; 5] = ["path", "index", "seqindent", "id", "annotations-migration-resource-id"];
const FORMERLY_INTERNAL: [&str; 3] =
    ["config.kubernetes.io/path", "config.kubernetes.io/index", "config.k8s.io/id"];

/// Returns the objects that are annotated `local-config`, which are left out of the output.
pub fn finish(gathered: &mut Accumulator, settings: &Settings) -> Result<Vec<Resource>> {
    names::add_hashes(&mut gathered.resources);
    let result = name_references::update(&mut gathered.resources, &gathered.config);
    gathered.note_change(result)?;
    let result = vars::fill_in(gathered);
    gathered.note_change(result)?;
    let result = gathered.resources.iter().try_for_each(check_identity);
    gathered.note(result)?;
    let is_local = |it: &mut Resource| {
        it.annotation("config.kubernetes.io/local-config").is_some_and(|it| it.text() != "false")
    };
    let local = gathered.resources.extract_if(.., is_local).collect();
    gathered.check_distinct(|_| None)?;
    let result = sort(&mut gathered.resources, settings);
    gathered.note(result)?;
    gathered.resources.iter_mut().for_each(|resource| tidy(resource, settings));
    Ok(local)
}

fn sort(resources: &mut [Resource], settings: &Settings) -> Result {
    let (mut first, mut last) = (kinds::FIRST.to_vec(), kinds::LAST.to_vec());
    if let Some(options) = settings.get("sortOptions") {
        let (order, lists) = (entry(options, "order"), entry(options, "legacySortOptions"));
        match (&*as_text(order), lists.is_set()) {
            ("fifo", false) => return Ok(()),
            ("fifo", true) => return Err(Fault::new(lists, "`legacySortOptions` needs `order: legacy`")),
            ("legacy", false) => {}
            ("legacy", true) => {
                [first, last] = ["orderFirst", "orderLast"].map(|key| entry(lists, key).strings().collect())
            }
            _ => return Err(Fault::new(order, "`order` must be legacy or fifo")),
        }
    }
    resources.sort_by_cached_key(|resource| {
        let (rank, gvk) = kinds::sort_key(&first, &last, resource.gvk());
        let is_real_namespace = matches!(resource.gvk(), ["", _, "Namespace"]);
        let namespace = if resource.namespace().is_empty() { "~X" } else { resource.namespace() };
        (
            rank,
            !(is_real_namespace && first.contains(&"Namespace")),
            gvk,
            format!("{namespace}|{}", resource.name()),
        )
    });
    Ok(())
}

fn tidy(resource: &mut Resource, settings: &Settings) {
    let asked = |option: &str| settings.list("buildMetadata").find(|item| item.raw() == Some(option));
    if let Some(option) = asked("managedByLabel") {
        let place = option.place();
        let labels =
            resource.value.get_mut("metadata").and_then(|it| it.get_or_create("labels", Shape::Map, &place));
        if let Some(labels) = labels {
            if labels.is_null() {
                *labels = Value::empty(Shape::Map, place.clone());
            }
            labels.set("app.kubernetes.io/managed-by", Value::string(MANAGED_BY, place));
        }
    }
    let stays = |key: &str| match key {
        ORIGIN => asked("originAnnotations").is_some(),
        TRANSFORMATIONS => asked("transformerAnnotations").is_some(),
        _ => {
            !FORMERLY_INTERNAL.contains(&key)
                && !key.strip_prefix(INTERNAL_PREFIX).is_some_and(|name| INTERNAL.contains(&name))
        }
    };
    resource.edit_pairs("annotations", |all| all.retain(|(key, _)| stays(key)));
}
