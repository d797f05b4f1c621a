//! Which old value the server sets beside a new one, and whether it has changed.

use foldhash::HashMap;
use serde_json::Value as Json;

use super::stored_value::{Content, StoredValue};
use crate::manifest::is_placeholder;

impl<'a> StoredValue<'a> {
    /// Each value directly within, with its old one. Of lists, only those of type `map` pair their items.
    pub fn paired_with<'h>(&'h self, old: Option<&'h Self>) -> Vec<(&'h Self, Option<&'h Self>)> {
        match (&self.content, old.map(|old| &old.content)) {
            (Content::Scalar(_), _) => Vec::new(),
            (Content::Map(entries), Some(Content::Map(old))) => {
                let old: HashMap<_, _> = old.iter().map(|(key, stored)| (*key, stored)).collect();
                entries.iter().map(|(key, stored)| (stored, old.get(key).copied())).collect()
            }
            (Content::Map(entries), _) => entries.iter().map(|(_, stored)| (stored, None)).collect(),
            (Content::List(items), Some(Content::List(old))) if self.is_keyed() => {
                let old: HashMap<_, _> = old.iter().map(|item| (self.key_of(item), item)).collect();
                items.iter().map(|item| (item, old.get(&self.key_of(item)).copied())).collect()
            }
            (Content::List(items), _) => items.iter().map(|item| (item, None)).collect(),
        }
    }

    fn is_keyed(&self) -> bool {
        self.schema.get("x-kubernetes-list-type").raw() == Some("map")
    }

    fn key_of(&self, item: &Self) -> Vec<Option<String>> {
        let keys = self.schema.get("x-kubernetes-list-map-keys").strings();
        let spelt = |key| match &item.get(key)?.content {
            Content::Scalar(value) => Some(value.to_string()),
            _ => None,
        };
        keys.map(spelt).collect()
    }

    /// A placeholder may equal anything, and a live object may keep what the manifest leaves out.
    pub fn may_equal(&self, old: &Self) -> bool {
        let is_live = old.field.object().is_live();
        let pairs_may_equal = || {
            let mut pairs = self.paired_with(Some(old)).into_iter();
            pairs.all(|(new, old)| old.is_some_and(|old| new.may_equal(old)))
        };
        match (&self.content, &old.content) {
            _ if self.is_unknown() || old.is_unknown() || (is_live && !self.field.is_set()) => true,
            (Content::Scalar(new), Content::Scalar(old)) => new == old,
            (Content::Map(new), Content::Map(old)) => {
                (is_live || new.len() == old.len()) && pairs_may_equal()
            }
            (Content::List(new), Content::List(old)) if self.is_keyed() => {
                (is_live || new.len() == old.len()) && pairs_may_equal()
            }
            (Content::List(new), Content::List(old)) => {
                new.len() == old.len() && new.iter().zip(old).all(|(new, old)| new.may_equal(old))
            }
            _ => false,
        }
    }

    /// Whether `old` holds something that this doesn't state, which another writer may own.
    pub fn leaves_out_of(&self, old: &Self) -> bool {
        let is_merged = matches!(self.content, Content::Map(_)) || self.is_keyed();
        let differs = |(old, new): (&Self, Option<&Self>)| new.is_none_or(|new| new.leaves_out_of(old));
        match (&self.content, &old.content) {
            (Content::Scalar(new), Content::Scalar(old)) => !self.field.is_set() && new != old,
            _ => is_merged && old.paired_with(Some(self)).into_iter().any(differs),
        }
    }

    fn is_unknown(&self) -> bool {
        matches!(&self.content, Content::Scalar(Json::String(text)) if is_placeholder(text))
    }
}
