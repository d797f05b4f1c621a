//! `patches`, `patchesStrategicMerge` and `patchesJson6902`.

use std::sync::Arc;

use serde::de::IgnoredAny;

use super::near_miss;
use super::siblings::{Applied, containers_in, hints_in};
use crate::discover::kustomization::settings::is_inline;
use crate::manifest::Field;
use crate::render::effect::EffectKind;
use crate::render::kustomize::documents::{self, Documents};
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::json_patch;
use crate::render::kustomize::layer::Layer;
use crate::render::kustomize::loader::Loader;
use crate::render::kustomize::merge::Merger;
use crate::render::kustomize::resource::{History, Resource};
use crate::render::kustomize::selector::Selector;
use crate::render::kustomize::setting::{as_text, entry, flag, given, text};
use crate::render::value::{Defect, Shape, Value};

/// The patches of one kustomization or plugin.
#[derive(Default)]
pub struct Patches {
    pub applied: Vec<Applied>,
}

#[derive(Clone, Copy, Default)]
struct Options {
    may_change_name: bool,
    may_change_kind: bool,
}

impl Patches {
    /// An item of `patches`. A deployer's can't name a file.
    pub fn apply(&mut self, layer: &mut Layer, item: Field) -> Result {
        let path = given(item, "path");
        let (documents, path) = load(layer, item, path, "patch", Loader::trimmed_inline)?;
        let target = Some(entry(item, "target")).filter(|target| target.is_set());
        let patches = match (documents.all(), documents.contents.documents.first()) {
            (Err(_), Some(first)) if first.node().is_seq() => {
                let target = target.ok_or_else(|| Fault::new(item, "a JSON patch needs a `target`"))?;
                return self.json(layer, &documents, target, &path, true);
            }
            (patches, _) => patches?,
        };
        let options = entry(item, "options");
        let options = Options {
            may_change_name: flag(options, "allowNameChange"),
            may_change_kind: flag(options, "allowKindChange"),
        };
        match (target, patches) {
            (None, _) | (_, []) => self.by_identity(layer, patches, &path, options, false),
            (Some(target), [patch]) => {
                let hints = [hints_in(&path), vec![patch.name().to_owned()]].concat();
                let (selected, patch) = (
                    self.select(layer, target, hints, containers_in(&patch.value))?,
                    with_plain_metadata(patch),
                );
                selected
                    .into_iter()
                    .rev()
                    .try_for_each(|position| merge_into(layer, position, &patch, options))
            }
            (Some(target), _) => {
                Err(Fault::new(target, "a patch with a `target` may hold only one document: split it"))
            }
        }
    }

    /// `patchesStrategicMerge`, each item of which is a path or the patch itself. A plugin may have `more`.
    pub fn apply_merges(&mut self, layer: &mut Layer, list: Field, more: Option<Field>) -> Result {
        let mut is_empty = true;
        for item in list.items().chain(more).filter(|item| item.is_set()) {
            let text = as_text(item);
            let path = if is_inline(&text) { "" } else { &text };
            let documents = if path.is_empty() {
                Ok(layer.loader.inline(item))
            } else {
                layer.loader.documents(path, item)
            };
            is_empty &= documents.as_ref().is_ok_and(|it| it.all().is_ok_and(<[_]>::is_empty));
            let result =
                documents.and_then(|it| self.by_identity(layer, it.all()?, path, Options::default(), true));
            layer.gathered.note_change(result)?;
        }
        if is_empty { Err(Fault::new(list, "these files hold no patch")) } else { Ok(()) }
    }

    /// An item of `patchesJson6902`, whose inline text is under `key`.
    pub fn apply_json(&mut self, layer: &mut Layer, item: Field, key: &str) -> Result {
        let target = entry(item, "target");
        if text(target, "name").is_empty() {
            return Err(Fault::new(target, "an item of patchesJson6902 needs a `target` with a `name`"));
        }
        let (documents, path) = load(layer, item, given(item, "path"), key, Loader::inline)?;
        match documents::first(&documents.contents)? {
            Some(list) if list.items().next().is_some() => self.json(layer, &documents, target, &path, false),
            _ => Err(Fault::new(item, "this patch holds no list of operations")),
        }
    }

    /// For patches that have no `target`, and say by their own kind and name what they are for.
    fn by_identity(
        &mut self,
        layer: &mut Layer,
        patches: &[Resource],
        path: &str,
        options: Options,
        is_old_style: bool,
    ) -> Result {
        for patch in patches {
            let (resources, id) = (&layer.gathered.resources, patch.id());
            let found: Vec<_> = (0..resources.len()).filter(|at| resources[*at].answers_to(id)).collect();
            let result = match found[..] {
                [] => {
                    let near_miss = near_miss::of_patch(patch, resources);
                    Err(Fault::absent(
                        patch.name_place(),
                        format!("there is no {patch} for this patch to change{near_miss}"),
                    ))
                }
                [position] => {
                    let (name, object) = (patch.name_place().clone(), resources[position].clone());
                    self.applied.push(Applied {
                        name,
                        hints: hints_in(path),
                        object,
                        containers: containers_in(&patch.value),
                    });
                    let mut patch = if is_old_style { with_plain_metadata(patch) } else { patch.clone() };
                    // Kustomize notes the options in the patch's annotations, which makes strings of those.
                    if options.may_change_name || options.may_change_kind {
                        patch.edit_pairs("annotations", |_| {});
                    }
                    merge_into(layer, position, &patch, options)
                }
                _ => Err(Fault::in_content(
                    patch.name_place(),
                    format!("several objects have been {patch}: give this patch a `target`"),
                )),
            };
            layer.gathered.note_change(result)?;
        }
        Ok(())
    }

    fn select(
        &mut self,
        layer: &mut Layer,
        target: Field,
        hints: Vec<String>,
        containers: Vec<String>,
    ) -> Result<Vec<usize>> {
        let selector = Selector::of(target)?;
        let selected = selector.select(&layer.gathered.resources)?;
        layer.record(target, EffectKind::Patch, !selected.is_empty(), |it| {
            near_miss::of_selector(&selector, &it.resources)
        });
        // An object that a pattern selects counts as patched too, but the patch's hints aren't about it.
        let name = entry(target, "name");
        for object in
            selected.iter().filter(|_| name.is_set()).map(|at| layer.gathered.resources[*at].clone())
        {
            let hints = if object.has_gone_by(&as_text(name)) && selected.len() == 1 {
                hints.clone()
            } else {
                Vec::new()
            };
            self.applied.push(Applied { name: name.place(), hints, object, containers: containers.clone() });
        }
        Ok(selected)
    }

    fn json(
        &mut self,
        layer: &mut Layer,
        documents: &Documents,
        target: Field,
        path: &str,
        keeps_old_name: bool,
    ) -> Result {
        let Some(operations) = documents::first(&documents.contents)? else { return Ok(()) };
        let written = documents.contents.source.text();
        let is_meant_as_json =
            if path.is_empty() && keeps_old_name { written.trim_start() } else { written }.starts_with('[');
        if is_meant_as_json && serde_json::from_str::<IgnoredAny>(written).is_err() {
            let message = "a patch that starts with `[` must be strict JSON: quote its keys and strings, or write `- op:` items";
            return Err(Fault::new(operations, message));
        }
        if let Some(other) = operations.items().find(|item| item.node().is_some_and(|node| !node.is_map())) {
            return Err(Fault::new(other, "an operation must be a mapping, with `op` and `path`"));
        }
        for position in self.select(layer, target, hints_in(path), Vec::new())? {
            let (resource, size) = (&mut layer.gathered.resources[position], &mut layer.gathered.size);
            if keeps_old_name {
                resource.remember_id();
            }
            // Kustomize keeps its history in annotations, so a patch finds that mapping there.
            if !resource.history.is_empty() && resource.metadata("annotations").is_none_or(Value::is_blank) {
                resource.set_metadata(
                    "annotations",
                    Some(Value::empty(Shape::Map, resource.value.place.clone())),
                );
            }
            let subject = resource.to_string();
            resource.value.settle().map_err(|place| Fault::unprintable((Defect::TextAgainstTag, place)))?;
            json_patch::apply(&mut resource.value, operations, &subject, &mut |bytes, at| {
                size.grow(bytes, at)
            })?;
            resource.edit_pairs("annotations", |_| {});
        }
        Ok(())
    }
}

/// The patch of `item`, and its path if it has one.
fn load<'a>(
    layer: &Layer<'a>,
    item: Field,
    path: Option<Field>,
    inline_key: &str,
    read_inline: fn(&Loader<'a>, Field) -> Arc<Documents>,
) -> Result<(Arc<Documents>, String)> {
    match (path, given(item, inline_key).filter(|inline| !as_text(*inline).trim().is_empty())) {
        (Some(path), None) => Ok((layer.loader.documents(&as_text(path), path)?, as_text(path).into_owned())),
        (None, Some(inline)) => Ok((read_inline(&layer.loader, inline), String::new())),
        _ => Err(Fault::new(item, format!("a patch needs either `path` or `{inline_key}`, and not both"))),
    }
}

/// Here Kustomize makes strings of the patch's labels and annotations, so a null deletes none.
fn with_plain_metadata(patch: &Resource) -> Resource {
    let mut patch = patch.clone();
    ["labels", "annotations"].iter().for_each(|key| patch.edit_pairs(key, |_| {}));
    patch
}

fn merge_into(layer: &mut Layer, position: usize, patch: &Resource, options: Options) -> Result {
    let resource = &mut layer.gathered.resources[position];
    if options.may_change_name || options.may_change_kind {
        resource.remember_id();
    }
    let Some(merged) = Merger(layer.open_api).merge(&resource.value, &patch.value)? else {
        layer.gathered.resources.remove(position);
        return Ok(());
    };
    let old = Resource::new(std::mem::replace(&mut resource.value, merged));
    for key in ["apiVersion", "kind"].into_iter().filter(|key| *key != "kind" || !options.may_change_kind) {
        resource.value.remove(key);
        old.value.get(key).into_iter().for_each(|value| resource.value.set(key, value.clone()));
    }
    for key in ["name", "namespace"].into_iter().filter(|key| *key != "name" || !options.may_change_name) {
        resource.set_metadata(
            key,
            old.metadata(key).filter(|it| !it.is_null() && !it.text().is_empty()).cloned(),
        );
    }
    resource.value.update_aliases();
    let on_the_way = [Some(&patch.value), patch.value.get("metadata"), patch.metadata("annotations")];
    if on_the_way
        .into_iter()
        .flatten()
        .any(|it| it.is_null() || matches!(it.text_of("$patch"), "replace" | "delete"))
    {
        resource.history = History::default();
    }
    Ok(())
}
