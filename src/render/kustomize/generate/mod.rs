//! The built-in generators, and how what they make joins the other resources.

pub mod chart;
pub mod data;

use super::accumulator::Accumulator;
use super::fault::{Fault, Result};
use super::resource::{Resource, map_of, pairs_of};
use super::setting::as_text;
use super::transform::near_miss::namespace_hint;
use crate::manifest::Field;
use crate::render::value::Value;
use crate::text;

/// Adds `new`, or with a `behavior` of merge or replace puts it in place of its namesake.
pub fn absorb(gathered: &mut Accumulator, mut new: Resource, behavior: Option<Field>) -> Result {
    let (resources, written) = (&mut gathered.resources, behavior.map(as_text).unwrap_or_default());
    let amends = matches!(&*written, "merge" | "replace");
    let found: Vec<_> = (0..resources.len()).filter(|at| resources[*at].answers_to(new.id())).collect();
    let old = match found[..] {
        [] if amends => {
            return Err(Fault::absent(
                new.name_place(),
                format!("there is no {new} to {written}{}", near_miss(&new, resources)),
            ));
        }
        [] => {
            resources.push(new);
            return Ok(());
        }
        [position] if amends => &mut resources[position],
        [_] if behavior.is_none() => {
            return Err(Fault::in_content(new.name_place(), format!("{new} is there already")));
        }
        [_] => {
            let message = format!("{new} is there already: add `behavior: merge` or `behavior: replace`");
            return Err(Fault::in_content(new.name_place(), message));
        }
        _ => {
            return Err(Fault::in_content(
                new.name_place(),
                format!("several objects have been {new}, and this could amend any"),
            ));
        }
    };
    for key in ["labels", "annotations"] {
        let inherited = old.metadata(key).map(pairs_of).unwrap_or_default();
        new.edit_pairs(key, |own| drop(own.splice(..0, inherited)));
    }
    for key in ["name", "namespace"] {
        new.set_metadata(key, old.metadata(key).filter(|it| !it.is_null() && !it.text().is_empty()).cloned());
    }
    if written == "merge" {
        merge_data(old, &mut new);
    }
    old.history.needs_hash &= new.history.needs_hash;
    old.value = new.value;
    Ok(())
}

fn merge_data(old: &Resource, new: &mut Resource) {
    for key in ["data", "binaryData"] {
        let own = new.value.remove(key);
        let mut pairs = Vec::new();
        for map in old.value.get(key).into_iter().chain(&own) {
            let nulls = map.entries().iter().map(|entry| entry.value.is_null());
            for ((key, mut value), is_null) in pairs_of(map).into_iter().zip(nulls) {
                if is_null {
                    value = Value::string("", value.place);
                }
                pairs.push((key, value));
            }
        }
        if !pairs.is_empty() {
            new.value.set(key, map_of(pairs, new.value.place.clone()));
        }
    }
}

fn near_miss(new: &Resource, resources: &[Resource]) -> String {
    let of_kind = || resources.iter().filter(|it| it.kind() == new.kind());
    match of_kind().find(|it| it.has_gone_by(new.name())) {
        Some(other) => namespace_hint(other),
        None => match text::nearest(new.name(), of_kind().map(|it| it.original_id().name)) {
            Some(name) => format!("; did you mean `{name}`?"),
            None => "; to create it, leave `behavior` out".to_owned(),
        },
    }
}
