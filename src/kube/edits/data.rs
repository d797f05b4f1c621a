//! What may not change in an immutable ConfigMap or Secret.

use super::{Edit, Versions};
use crate::kube::config_data::secret_value;
use crate::kube::defaults::{Difference, Stored};
use crate::manifest::{Object, is_placeholder};
use crate::text::distinct;

impl<'a> Versions<'a> {
    /// The refused edits: one for each changed key, and one if `immutable` itself changes.
    pub fn frozen_in_data(&self) -> Vec<Edit<'a>> {
        if self.old.at("immutable").bool() != Some(true) {
            return Vec::new();
        }
        let mut edits = Vec::new();
        for map in ["data", "binaryData"] {
            let sides = self.stored().each_ref().map(|value| &value[map]);
            let keys =
                distinct(sides.iter().filter_map(|side| side.as_object()).flat_map(|side| side.keys()));
            let is_readable = sides.iter().all(|side| side.is_null() || side.is_object());
            if is_readable && !keys.iter().any(|key| is_placeholder(key)) {
                edits.extend(keys.iter().filter_map(|key| self.edit_of_key(map, key)).map(Edit::from));
            }
        }
        edits.extend(self.edits(&["immutable"]));
        edits
    }

    fn edit_of_key(&self, map: &str, key: &str) -> Option<Difference<'a, '_>> {
        let [before, after] = self.stored().each_ref().map(|value| &value[map][key]);
        if before == after {
            return None;
        }
        let field = |object: &'a Object| {
            let plain = object.at("stringData").get(key);
            if plain.is_set() || !object.at(map).is_set() && object.at("stringData").is_set() {
                plain
            } else {
                object.at(map).get(key)
            }
        };
        let is_known = |object: &'a Object| {
            let hides_placeholder = secret_value(object, key).is_some_and(|it| is_placeholder(&it.text));
            field(object).is_absent().is_yes() || (field(object).text().is_some() && !hides_placeholder)
        };
        // The live Secret has no stringData, so taking a key out of it removes nothing.
        let stays = after.is_null() && (self.old.is_live() || !self.old.at(map).get(key).is_set());
        (is_known(self.old) && is_known(self.new) && !stays).then(|| Difference {
            path: format!("{map}.{key}"),
            old: Stored { field: field(self.old), value: before },
            new: Stored { field: field(self.new), value: after },
        })
    }
}
