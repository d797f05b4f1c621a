//! Kustomize's strategic merge, which is not the API server's. It walks the whole object whatever the
//! patch holds, drops keys that have no value, and puts the patch's items first in a list that merges.

use std::borrow::Cow;
use std::sync::Arc;

use foldhash::HashSet;

use super::fault::{Fault, Result};
use super::schema::{OpenApi, Schema};
use crate::render::value::{Data, Entry, Shape, Value};

const DIRECTIVE: &str = "$patch";

#[derive(Clone, Copy, PartialEq)]
enum Directive {
    Merge,
    Replace,
    Delete,
}

pub struct Merger<'a>(pub Option<&'a OpenApi>);

/// The values of an item's merge keys. One that it lacks is empty.
type Identity = Vec<String>;

impl Merger<'_> {
    /// `None` if the patch deletes it.
    pub fn merge(&self, old: &Value, patch: &Value) -> Result<Option<Value>> {
        self.walk(Some(old), Some(patch), None)
    }

    fn walk(
        &self,
        written: Option<&Value>,
        patch: Option<&Value>,
        schema: Option<Schema>,
    ) -> Result<Option<Value>> {
        let old = written.filter(|old| !old.is_null());
        if patch.is_some_and(Value::is_null) {
            return Ok(None);
        }
        // An explicit `null` stays, while a key with no value is dropped.
        let Some(either) = old.or(patch) else {
            return Ok(written.filter(|it| !it.text().is_empty()).cloned());
        };
        if let Some(patch) = patch.filter(|patch| patch.shape() != either.shape()) {
            let (new, old) = (patch.shape().noun(), either.shape().noun());
            return Err(Fault::in_content(
                &patch.place,
                format!("this patch gives {new} where the object has {old}"),
            ));
        }
        match either.shape() {
            Shape::Map => self.map(old, patch, schema.or_else(|| Schema::of(either, self.0))),
            Shape::List => match schema.and_then(Schema::merge_keys) {
                Some(keys) => self.list(old, patch, &keys, schema.and_then(Schema::item)),
                None => Ok(patch.or(old).cloned()),
            },
            Shape::Scalar => Ok(patch.or(old).cloned()),
        }
    }

    fn map(
        &self,
        old: Option<&Value>,
        patch: Option<&Value>,
        schema: Option<Schema>,
    ) -> Result<Option<Value>> {
        let directive = match patch.and_then(|patch| patch.get(DIRECTIVE)).map(directive).transpose() {
            Ok(directive) => directive,
            Err(_) if old.is_none() => None,
            Err(fault) => return Err(fault),
        };
        let mut patch = patch.map(Cow::Borrowed);
        if let Some(patch) = patch.as_mut().filter(|_| directive.is_some()) {
            patch.to_mut().remove(DIRECTIVE);
        }
        let patch = patch.as_deref();
        // A mapping that only the patch has is merged with itself, which applies its directives and drops its
        // nulls.
        let old = match (directive, old.or(patch)) {
            (Some(Directive::Delete), _) | (_, None) => return Ok(None),
            (Some(Directive::Replace), Some(old)) => patch.unwrap_or(old),
            (_, Some(old)) => old,
        };
        let mut entries = Vec::with_capacity(old.entries().len());
        let merged = |key: &str, old| {
            self.walk(old, patch.and_then(|it| it.get(key)), schema.and_then(|it| it.field(key)))
        };
        for Entry { key, is_text, value: before } in old.entries() {
            if let Some(after) = merged(key, Some(before))? {
                let mut value = before.clone();
                value.assign(after);
                entries.push(Entry { key: key.clone(), is_text: *is_text, value });
            }
        }
        let mut map = Value { data: Data::Map(Arc::new(entries)), place: old.place.clone() };
        for Entry { key, is_text, .. } in patch.map_or(&[][..], Value::entries) {
            if old.get(key).is_none()
                && map.get(key).is_none()
                && let Some(value) = merged(key, None)?
            {
                map.append(Entry { key: key.clone(), is_text: *is_text, value });
            }
        }
        Ok(Some(map))
    }

    fn list(
        &self,
        old: Option<&Value>,
        patch: Option<&Value>,
        keys: &[&str],
        item: Option<Schema>,
    ) -> Result<Option<Value>> {
        let mut new = patch.map_or(&[][..], Value::items).to_vec();
        let marker = new.iter().find_map(|item| Some((item.get(DIRECTIVE)?, item.entries().len())));
        let marker =
            marker.filter(|(_, entries)| *entries == 1 && old.is_some()).map(|(marker, _)| marker.clone());
        let directive = marker.as_ref().map(directive).transpose()?;
        if let Some(marker) = marker {
            put(&mut new, None, &[DIRECTIVE], &[marker.text().to_owned()]);
        }
        let (old, place) = match (directive, old, patch) {
            (Some(Directive::Delete), ..) | (_, None, None) => return Ok(None),
            (Some(Directive::Replace), _, Some(patch)) | (_, None, Some(patch)) => (None, &patch.place),
            (_, Some(old), _) => (Some(old.items().to_vec()), &old.place),
        };
        let items = if keys.is_empty() {
            let mut seen = HashSet::default();
            new.into_iter()
                .chain(old.into_iter().flatten())
                .filter(|it| !it.is_null() && seen.insert(it.text().to_owned()))
                .collect()
        } else {
            self.keyed(old, &new, keys, item)?
        };
        Ok(Some(Value { data: Data::List(Arc::new(items)), place: place.clone() }))
    }

    /// Merges lists by their merge keys. With no `old` items, the patch is merged with itself.
    fn keyed(
        &self,
        old: Option<Vec<Value>>,
        patch: &[Value],
        keys: &[&str],
        schema: Option<Schema>,
    ) -> Result<Vec<Value>> {
        let is_own = old.is_none();
        let mut old = old.unwrap_or_else(|| patch.to_vec());
        let identities = identities(patch.iter().chain(&old), keys);
        let is_used = |at: &usize| identities.iter().any(|identity| !identity[*at].is_empty());
        let mut used: Vec<_> = (0..keys.len()).filter(is_used).collect();
        if used.is_empty() {
            used = (0..keys.len()).collect();
        }
        let keys: Vec<_> = used.iter().map(|at| keys[*at]).collect();
        let mut merged = Vec::new();
        for identity in &identities {
            let identity: Identity = used.iter().map(|at| identity[*at].clone()).collect();
            let position = find(&old, &keys, &identity);
            let before = position.map(|at| &old[at]);
            let change = if is_own { before } else { find(patch, &keys, &identity).map(|at| &patch[at]) };
            let replaces = !is_own && change.is_some_and(|it| it.text_of(DIRECTIVE) == "replace");
            let Some(mut after) = self.walk(before, change, schema)?.filter(|after| !after.is_blank()) else {
                put(&mut old, None, &keys, &identity);
                continue;
            };
            for (key, text) in keys.iter().zip(&identity).filter(|(_, text)| !text.is_empty()) {
                // A patch repeats a merge key only to say which item it means.
                let written = before.and_then(|before| before.get(key)).unwrap_or(&after).place.clone();
                match after.get_mut(key) {
                    Some(value) => value.place = written,
                    None => after.set(key, Value::scalar(text, None, written)),
                }
            }
            if let Some(at) = position.filter(|_| !replaces) {
                old[at] = after.clone();
            }
            put(&mut merged, Some(after), &keys, &identity);
        }
        old.into_iter().try_for_each(|item| append(&mut merged, item, &keys))?;
        Ok(merged)
    }
}

fn directive(marker: &Value) -> Result<Directive> {
    match marker.text() {
        "merge" => Ok(Directive::Merge),
        "replace" => Ok(Directive::Replace),
        "delete" => Ok(Directive::Delete),
        _ => Err(Fault::in_content(&marker.place, "`$patch` must be merge, replace or delete")),
    }
}

/// The distinct identities of `items`. With several merge keys, an item that lacks one takes it from another
/// item that agrees on the rest.
fn identities<'v>(items: impl Iterator<Item = &'v Value>, keys: &[&str]) -> Vec<Identity> {
    let of_item = |item: &Value| keys.iter().map(|key| item.text_of(key).to_owned()).collect();
    let mut all: Vec<Identity> = crate::text::distinct(items.map(of_item));
    for one in (0..all.len()).filter(|_| keys.len() > 1) {
        let first = all[one].clone();
        for other in 0..all.len() {
            let pairs = || first.iter().zip(&all[other]);
            if pairs().any(|(a, b)| a == b) && pairs().all(|(a, b)| a == b || a.is_empty() || b.is_empty()) {
                all[one] = pairs().map(|(a, b)| a.max(b).clone()).collect();
                all[other] = all[one].clone();
            }
        }
    }
    all
}

/// The first item that has the values which `identity` gives.
fn find(items: &[Value], keys: &[&str], identity: &[String]) -> Option<usize> {
    let is_blank = identity.iter().all(String::is_empty);
    let wanted = || keys.iter().zip(identity).filter(|(_, text)| is_blank || !text.is_empty());
    items
        .iter()
        .position(|item| wanted().all(|(key, text)| item.get(key).is_some_and(|own| own.text() == text)))
}

/// Puts `new` in place of each item with this identity, or else at the end. An empty part of the identity
/// matches any item that has the key. Null and empty items are dropped.
fn put(items: &mut Vec<Value>, new: Option<Value>, keys: &[&str], identity: &[String]) {
    let has = |item: &Value, (key, text): (&&str, &String)| {
        item.get(key).is_some_and(|own| text.is_empty() || own.text() == text)
    };
    let mut is_found = false;
    items.retain_mut(|item| {
        if item.is_null() || (item.shape() == Shape::Map && item.is_blank()) {
            return false;
        }
        // With no values at all, upstream keeps nothing.
        if identity.is_empty() || !keys.iter().zip(identity).all(|pair| has(item, pair)) {
            return !identity.is_empty();
        }
        is_found = true;
        new.as_ref().map(|new| *item = new.clone()).is_some()
    });
    items.extend(new.filter(|new| !is_found && !new.is_null()));
}

/// Adds an old item to the merged list. As in Kustomize, an item that lacks a merge key may replace others.
fn append(merged: &mut Vec<Value>, item: Value, keys: &[&str]) -> Result {
    if item.shape() != Shape::Map && !item.is_null() {
        return Err(Fault::wrong_shape(&item, "an item of a list that a patch merges", Shape::Map));
    }
    let identity: Identity = keys.iter().filter_map(|key| Some(item.get(key)?.text().to_owned())).collect();
    merged.extend(std::iter::repeat_n(&item, keys.len() - identity.len()).cloned());
    if keys.len() > 1 {
        put(merged, None, keys, &identity);
    }
    put(merged, Some(item), keys, &identity);
    Ok(())
}
