//! The plugin `ValueAddTransformer`.

use super::namespace::Namespace;
use crate::manifest::Field;
use crate::render::kustomize::documents;
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::field_path::{self, Matcher};
use crate::render::kustomize::field_spec::MAX_DEPTH;
use crate::render::kustomize::layer::Layer;
use crate::render::kustomize::selector::Selector;
use crate::render::kustomize::setting::{as_text, entry, given, list, split_path, text};
use crate::render::value::{Shape, Value};

pub fn apply(layer: &mut Layer, config: Field) -> Result {
    let folder = layer.loader.directory.file_name().unwrap_or_default().to_string_lossy();
    let written = text(config, "value");
    let value = Value::string(
        if written.trim().is_empty() { &folder } else { written.trim() },
        entry(config, "value").place(),
    );
    let file = given(config, "targetFilePath")
        .map(|path| layer.loader.contents(&as_text(path), path))
        .transpose()?;
    let in_file = file.as_deref().map(documents::first).transpose()?.flatten();
    let targets: Vec<_> = [config].into_iter().chain(in_file).flat_map(|it| list(it, "targets")).collect();
    if targets.is_empty() {
        return Err(Fault::new(config, "a ValueAddTransformer needs `targets`"));
    }
    for target in targets {
        let (path, position) =
            (text(target, "fieldPath"), entry(target, "filePathPosition").int().unwrap_or_default());
        let parts = split_path(&path, '/');
        let Some(position) =
            usize::try_from(position).ok().filter(|_| !path.is_empty() && parts.len() <= MAX_DEPTH)
        else {
            return Err(Fault::new(
                target,
                "a target needs a `fieldPath`, and no negative `filePathPosition`",
            ));
        };
        for at in Selector::of(entry(target, "selector"))?.select(&layer.gathered.resources)? {
            let resource = &mut layer.gathered.resources[at];
            if path == "metadata/namespace" {
                Namespace::new(value.clone(), &[]).move_one(resource)?;
                continue;
            }
            let mut visit = |field: &mut Value| set(field, &value, position);
            let creation = Some((Shape::Scalar, &value.place));
            let mut matcher = Matcher {
                creation,
                visit: &mut visit,
                enters_text: &|_, _| false,
                matches: 0,
                dead_end: None,
            };
            let result = matcher.walk(&mut resource.value, &parts);
            result.map_err(|why| {
                Fault::in_content(target, format!("{path} can't be set in {resource}: {why}"))
            })?;
        }
    }
    Ok(())
}

/// From 1 up, `position` makes it a part of the file path that the field holds.
fn set(field: &mut Value, value: &Value, position: usize) -> field_path::Result<()> {
    let old = field.as_scalar().ok_or("it is not a single value")?.text.clone();
    let mut parts: Vec<_> = old.split('/').filter(|part| position > 0 && !part.is_empty()).collect();
    parts.insert(position.saturating_sub(1).min(parts.len()), value.text());
    let root = if position > 0 && old.starts_with('/') { "/" } else { "" };
    field.assign(field.derived(&format!("{root}{}", parts.join("/")), None, value.place.clone()));
    Ok(())
}
