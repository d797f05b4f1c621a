//! The edits that Flux and Argo CD make to settings. Each edited value keeps the line that set it.

use std::path::{Path, PathBuf};

use crate::discover::kustomization::Kustomization;
use crate::discover::names::kustomization_in;
use crate::manifest::{Field, FlawKind, Object, Place};
use crate::render::value::{Dialect, Shape, Value};
use crate::render::{self, Root};
use crate::vfs::{Boundary, Files};

pub fn value_of(field: Field) -> Value {
    Value::of(field, Dialect::Settings)
}

/// The text of `field`, unless that is empty.
pub fn given(field: Field<'_>) -> Option<&str> {
    field.raw().filter(|text| !text.is_empty())
}

pub fn is_on(field: Field) -> bool {
    field.bool() == Some(true)
}

/// The entry `key` of `map`, which is made anew unless it is of `shape`. `None` if `map` is no mapping.
pub fn part<'v>(map: &'v mut Value, key: &str, shape: Shape, place: &Place) -> Option<&'v mut Value> {
    if map.get(key).is_some_and(Value::is_null) {
        map.remove(key);
    }
    map.get_or_create(key, shape, place)
}

pub fn push(map: &mut Value, key: &str, item: Value) {
    let list = part(map, key, Shape::List, &item.place).and_then(Value::items_mut);
    list.into_iter().zip([item]).for_each(|(list, item)| list.push(item));
}

/// The mapping `field` with only these keys.
pub fn only(field: Field, keys: &[&str]) -> Value {
    let mut value = value_of(field);
    value.entries_mut().into_iter().for_each(|all| all.retain(|entry| keys.contains(&&*entry.key)));
    value
}

/// Merges mappings at any depth. All else of `patch` replaces, and a null deletes: RFC 7386.
pub fn merge(target: &mut Value, patch: &Value) {
    if patch.shape() != Shape::Map {
        *target = patch.clone();
        return;
    }
    if target.shape() != Shape::Map {
        *target = Value::empty(Shape::Map, patch.place.clone());
    }
    for entry in patch.entries() {
        if entry.value.is_null() {
            target.remove(&entry.key);
        } else if let Some(own) = target.get_or_create(&entry.key, Shape::Map, &entry.value.place) {
            merge(own, &entry.value);
        }
    }
}

/// `None` if it is too large to print.
pub fn to_object(value: Value) -> Option<Object> {
    let path = value.place.object().source().path.clone();
    render::to_objects(vec![value], path)?.pop()
}

/// The kustomization of a folder, as a tool finds it before its edits.
pub struct EditableKustomization {
    directory: PathBuf,
    file: PathBuf,
    document: Option<Object>,
    /// `None` if it can't be read, which the build then reports.
    pub settings: Option<Value>,
}

impl EditableKustomization {
    pub fn find(directory: &Path, boundary: &Boundary, files: &Files) -> Option<Self> {
        let file = kustomization_in(directory, files)?;
        let contents = files.read(&file).ok().filter(|_| boundary.allows_file(&files.real(&file), directory));
        let contents = contents.filter(|it| it.flaws.iter().all(|flaw| flaw.kind != FlawKind::Syntax));
        let document = contents.as_ref().and_then(|it| it.documents.first().cloned());
        let settings = document.as_ref().map(|it| value_of(it.root())).filter(|it| it.shape() == Shape::Map);
        Some(Self { directory: directory.to_owned(), file, document, settings })
    }

    /// For a folder that has none. `file` stands for it in messages.
    pub fn made(directory: PathBuf, file: PathBuf, settings: Value) -> Self {
        Self { directory, file, document: None, settings: Some(settings) }
    }

    pub fn is_blank(&self, files: &Files) -> bool {
        files.read(&self.file).is_ok_and(|it| it.documents.is_empty() && it.flaws.is_empty())
    }

    pub fn into_root(self, files: &Files) -> Root {
        let is_changed = |settings: &Value| {
            self.document.as_ref().is_none_or(|it| value_of(it.root()).to_json() != settings.to_json())
        };
        let edited = self.settings.filter(is_changed).and_then(to_object);
        let document = edited.as_ref().or(self.document.as_ref());
        Root::in_clone(Kustomization::of(&self.directory, self.file, document, files), edited.is_some())
    }
}
