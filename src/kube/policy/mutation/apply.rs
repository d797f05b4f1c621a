//! An apply configuration, merged as server-side apply merges it.

use serde_json::{Map, Value};

use crate::kube::defaults::json::is_unknown;
use crate::kube::policy::evaluation::{NEEDS_PLACEHOLDER, Undecided};

/// How a field of the object's type is merged.
pub enum Merging {
    /// A scalar, or a mapping whose entries are merged one by one.
    Granular,
    /// The field can only be replaced whole, which a policy may not do.
    Atomic,
    /// A list of distinct scalars.
    Set,
    /// A list whose items are told apart by these keys.
    Keyed(Vec<String>),
    Undeclared,
    /// We lack the schema.
    Unknown,
}

/// Gives the merge strategy at a path of keys. The path leaves out the positions in lists.
pub type Shape<'s> = &'s dyn Fn(&[&str]) -> Merging;

pub fn merged(object: &Value, patch: &Value, shape: Shape) -> Result<Value, Undecided> {
    merge(object, patch, &mut Vec::new(), shape)
}

fn merge<'p>(
    own: &Value,
    patch: &'p Value,
    path: &mut Vec<&'p str>,
    shape: Shape,
) -> Result<Value, Undecided> {
    let error = |what: &str| Err(Undecided::Error(format!("{what}: .{}", path.join("."))));
    match (patch, shape(path)) {
        (_, Merging::Undeclared) => error("field not declared in schema"),
        (Value::Object(_) | Value::Array(_), Merging::Atomic) => {
            error("may not mutate atomic arrays, maps or structs")
        }
        (Value::Object(_) | Value::Array(_), _) if is_unknown(own) => {
            Err(Undecided::Unknown(NEEDS_PLACEHOLDER.to_owned()))
        }
        (Value::Object(entries), _) => merge_entries(own, entries, path, shape),
        (Value::Array(items), Merging::Set) => merge_items(own, items, &[], path, shape),
        (Value::Array(items), Merging::Keyed(keys)) => merge_items(own, items, &keys, path, shape),
        (Value::Array(_), _) => Err(Undecided::Unknown(format!("it needs the schema of {}", path.join(".")))),
        (Value::Null, _) if own.is_object() || own.is_array() => Ok(own.clone()),
        _ => Ok(patch.clone()),
    }
}

fn merge_entries<'p>(
    own: &Value,
    patch: &'p Map<String, Value>,
    path: &mut Vec<&'p str>,
    shape: Shape,
) -> Result<Value, Undecided> {
    let mut entries = own.as_object().cloned().unwrap_or_default();
    for (key, value) in patch {
        path.push(key);
        entries.insert(key.clone(), merge(&own[key], value, path, shape)?);
        path.pop();
    }
    Ok(entries.into())
}

fn merge_items<'p>(
    own: &Value,
    patch: &'p [Value],
    keys: &[String],
    path: &mut Vec<&'p str>,
    shape: Shape,
) -> Result<Value, Undecided> {
    let identity = |item: &Value| match keys {
        [] => vec![item.clone()],
        // `protocol` is the only list key that has a default.
        _ => keys
            .iter()
            .map(
                |key| if key == "protocol" && item[key].is_null() { "TCP".into() } else { item[key].clone() },
            )
            .collect(),
    };
    let own = own.as_array().map_or(&[][..], Vec::as_slice);
    let [own_ids, patch_ids] = [own, patch].map(|items| items.iter().map(identity).collect::<Vec<_>>());
    if patch_ids.iter().flatten().any(Value::is_null) {
        return Err(Undecided::Error(format!(
            "an item of .{} lacks its {}",
            path.join("."),
            keys.join(" or ")
        )));
    }
    let mut merged = Vec::new();
    for (in_own, in_patch) in order(&own_ids, &patch_ids) {
        let own = in_own.map_or(&Value::Null, |at| &own[at]);
        merged.push(match in_patch.map(|at| &patch[at]) {
            Some(Value::Object(entries)) => merge_entries(own, entries, path, shape)?,
            item => item.unwrap_or(own).clone(),
        });
    }
    Ok(merged.into())
}

/// The items of the result, each by its position in the object's list and in the patch's.
///
/// The patch's items keep their order. Each of the others stays ahead of the shared item that followed it.
fn order<Id: PartialEq>(own: &[Id], patch: &[Id]) -> Vec<(Option<usize>, Option<usize>)> {
    let position = |all: &[Id], id: &Id| all.iter().position(|it| it == id);
    let (mut result, mut next_own, mut next_patch) = (Vec::new(), 0, 0);
    while next_own < own.len() || next_patch < patch.len() {
        let next_shared = patch[next_patch..].iter().find(|id| own.contains(id));
        match own.get(next_own) {
            Some(id) if !patch.contains(id) => result.push((Some(next_own), None)),
            Some(id) if Some(id) != next_shared => {}
            _ => {
                result.push((position(own, &patch[next_patch]), Some(next_patch)));
                next_patch += 1;
                continue;
            }
        }
        next_own += 1;
    }
    result
}
