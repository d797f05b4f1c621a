//! Which departures from the catalogue's schema are mistakes, whichever release the cluster runs.
//!
//! A newer release or a fork may add a field or an enum value, or stop requiring a field. So an
//! unknown name counts only if it looks like a known one that is misspelt or in the wrong place.

use super::{Level, catalogue, wrong_type};
use crate::manifest::Field;
use crate::schema::typo::is_typo;
use crate::schema::{Fault, Hint};
use crate::yaml::Value;

/// How many mappings up or down the home of a misplaced field is looked for.
const FARTHEST: usize = 2;

/// A field name that more than this share of all types has is so common that any type may gain it.
const COMMON: f64 = 0.01;
/// The same, where the object doesn't even have the mapping that the field would belong in.
const COMMON_WITHOUT_A_HOME: f64 = 0.002;

pub fn holds(fault: &Fault, Level { field, schema }: Level) -> bool {
    match fault {
        Fault::Unknown { hint, .. } => hint.is_some(),
        // The packages write "a number or a string" alike for quantities and for ports.
        Fault::WrongType { .. } => {
            schema.get("type").is_set()
                || !field.node().is_some_and(|it| matches!(it.value(), Value::Float(_)))
        }
        Fault::Missing { .. } => false,
        Fault::Invalid { nearest, .. } => {
            field.text().zip(nearest.as_deref()).is_some_and(|(written, meant)| is_typo(written, meant))
        }
    }
}

/// What `key` was meant to be. `trail` holds the mappings around it, outermost first.
pub fn hint(key: &str, trail: &[Level]) -> Option<Hint> {
    let holder = *trail.last()?;
    let stray = Stray { key, value: holder.field.get(key), holder, is_at_the_top: trail.len() == 1 };
    stray
        .misspelt()
        .or_else(|| stray.belongs_in_match_labels())
        .or_else(|| stray.belongs_above(trail))
        .or_else(|| stray.belongs_below())
        .or_else(|| stray.belongs_next_door(trail))
}

/// A field that the schema of its mapping doesn't list.
struct Stray<'k, 'o, 's> {
    key: &'k str,
    value: Field<'o>,
    holder: Level<'o, 's>,
    is_at_the_top: bool,
}

impl Stray<'_, '_, '_> {
    fn misspelt(&self) -> Option<Hint> {
        let is_list = self.value.node().is_some_and(|node| node.is_seq());
        // An API often moves from one value to a list, as Argo's `schedule` did to `schedules`.
        let is_of_another_release = |name: &str, own: Field| {
            let (one, many) = if is_list { (name, self.key) } else { (self.key, name) };
            // Only an unfinished API drops the old field.
            let may_be_so = is_list || self.value.object().identity().version().contains("alpha");
            may_be_so && many.strip_suffix('s') == Some(one) && is_list != own.get("items").is_set()
        };
        let (meant, _) = self.holder.schema.get("properties").entries().find(|(name, own)| {
            is_typo(self.key, name)
                && !self.holder.field.get(name).is_written()
                && !is_of_another_release(name, *own)
        })?;
        Some(Hint::Misspelt(meant.to_owned()))
    }

    /// A label selector has the same two fields in every release.
    fn belongs_in_match_labels(&self) -> Option<Hint> {
        let fields: Vec<_> = self.holder.schema.get("properties").entries().map(|(name, _)| name).collect();
        let is_a_selector =
            fields.len() == 2 && fields.contains(&"matchLabels") && fields.contains(&"matchExpressions");
        (is_a_selector && self.value.raw().is_some()).then(|| Hint::BelongsBelow("matchLabels".to_owned()))
    }

    fn belongs_above(&self, trail: &[Level]) -> Option<Hint> {
        let mut around = trail.iter().rev().enumerate().skip(1).take(FARTHEST);
        let (levels, _) = around.find(|(_, home)| self.fits(**home) && self.stands_out(**home))?;
        Some(Hint::BelongsAbove(levels))
    }

    fn belongs_below(&self) -> Option<Hint> {
        let mut places = mappings_in("", self.holder);
        for _ in 0..FARTHEST {
            let homes: Vec<_> = places.iter().filter(|(_, home)| self.fits(*home)).collect();
            // Among several homes, only one that is in use is a good guess.
            let likely = homes.iter().find(|(_, home)| homes.len() == 1 || home.field.is_set());
            if let Some((path, home)) = likely {
                // Beside a `spec` or a `metadata`, which hold all the settings, no release adds one.
                let is_sure =
                    path == "spec" || (path == "metadata" && home.field.is_set()) || self.stands_out(*home);
                return is_sure.then(|| Hint::BelongsBelow(path.clone()));
            }
            let in_use = places.iter().filter(|(_, place)| place.field.is_set());
            places = in_use.flat_map(|(path, place)| mappings_in(&format!("{path}."), *place)).collect();
        }
        None
    }

    /// A block that was pasted under the wrong key.
    fn belongs_next_door(&self, trail: &[Level]) -> Option<Hint> {
        let mut neighbours = mappings_in("", *trail.iter().rev().nth(1)?).into_iter();
        let (path, _) =
            neighbours.find(|(_, home)| home.field.is_set() && self.fits(*home) && self.stands_out(*home))?;
        Some(Hint::BelongsBeside(path))
    }

    /// Whether `home` lacks the field, and would take its value.
    fn fits(&self, home: Level) -> bool {
        let own = home.schema.get("properties").get(self.key);
        own.is_set()
            && self.key != "status"
            && !home.field.get(self.key).is_written()
            && self.value.node().is_some_and(|node| wrong_type(node.value(), own).is_none())
    }

    /// Whether it is unlikely that a release has added a field of the same name here. With a name
    /// such as `timeout` or `labels` that happens all the time.
    fn stands_out(&self, home: Level) -> bool {
        let is_missed = home.field.is_set() && home.schema.get("required").strings().any(|it| it == self.key);
        let common = if home.field.is_set() { COMMON } else { COMMON_WITHOUT_A_HOME };
        is_missed || self.is_at_the_top || catalogue::share_with_field(self.key) <= common
    }
}

/// The mappings that `level` may hold, each with its path. A list is stood for by its first item.
fn mappings_in<'o, 's>(prefix: &str, level: Level<'o, 's>) -> Vec<(String, Level<'o, 's>)> {
    let child = |(name, schema): (&str, Field<'s>)| {
        let (field, items) = (level.field.get(name), schema.get("items"));
        let path = format!("{prefix}{name}{}", if items.is_set() { "[]" } else { "" });
        (path, Level { field: field.items().next().unwrap_or(field), schema: items.or(schema) })
    };
    level.schema.get("properties").entries().map(child).collect()
}
