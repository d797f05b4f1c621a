//! Edits to fields that the API server freezes once an object exists.

mod data;
mod edit;
mod storage;
mod workloads;

use std::cell::OnceCell;

use serde_json::Value;

pub use edit::Edit;
pub use storage::Resize;

use super::defaults::{Omitted, Stored, differences, stored};
use crate::manifest::{Answer, Object};

/// Two versions of one object, compared as the API server holds them.
pub struct Versions<'a> {
    old: &'a Object,
    new: &'a Object,
    stored: OnceCell<[Value; 2]>,
}

impl<'a> Versions<'a> {
    pub fn of(old: &'a Object, new: &'a Object) -> Self {
        Self { old, new, stored: OnceCell::new() }
    }

    /// What an apply changes at or below `paths`. A default that neither version writes stays as it is.
    pub fn edits(&self, paths: &[&str]) -> Vec<Edit<'a>> {
        let all = paths.iter().flat_map(|path| self.below(path, Omitted::after(self.old)));
        all.filter(|edit| edit.old.is_set() || edit.new.is_set()).collect()
    }

    fn below(&self, path: &str, omitted: Omitted) -> Vec<Edit<'a>> {
        let (before, after) = (self.old.at(path), self.new.at(path));
        if before.same_value(after) || [before, after].iter().any(|it| it.is_absent() == Answer::Unknown) {
            return Vec::new();
        }
        let [old, new] = self.stored();
        let found = differences(Stored::new(self.old, old), Stored::new(self.new, new), path, omitted);
        found.into_iter().map(Edit::from).collect()
    }

    fn stored(&self) -> &[Value; 2] {
        self.stored.get_or_init(|| [self.old, self.new].map(stored))
    }
}
