//! How server-side apply merges each field of a type.

use super::Definition;
use super::built_in::METADATA;
use super::table::{self, Type};
use crate::kube::policy::Merging;
use crate::manifest::{Field, Object};

pub fn in_pod(path: &[&str]) -> Merging {
    in_type("core.v1.Pod", path)
}

/// `path` is made of keys, and passes over the positions in lists.
pub fn in_object(object: &Object, definition: Option<Definition>, path: &[&str]) -> Merging {
    if let Some(kind) = table::kind(&object.identity().api_version, object.kind()) {
        return in_type(kind.type_name, path);
    }
    match (path, definition.and_then(|it| it.version_of(object))) {
        (["metadata", rest @ ..], _) => in_type(METADATA, rest),
        (_, Some(version)) => in_schema(version.at("schema.openAPIV3Schema"), path),
        (_, None) => Merging::Unknown,
    }
}

fn in_type(name: &str, path: &[&str]) -> Merging {
    let Some((key, rest)) = path.split_first() else { return Merging::Granular };
    let Some(own) = Type::named(name) else { return Merging::Unknown };
    let Some(row) = own.rows_of(key).last() else { return Merging::Undeclared };
    match (rest, row.merge_flag) {
        ([], "atomic") => Merging::Atomic,
        ([], "set") => Merging::Set,
        ([], "") if row.type_name.starts_with("[]") => Merging::Atomic,
        ([], "") => Merging::Granular,
        ([], keys) => {
            Merging::Keyed(keys.trim_start_matches("keys=").split('|').map(str::to_owned).collect())
        }
        ([_, below @ ..], _) if row.type_name.starts_with("{}") => in_type(&row.type_name[2..], below),
        _ => in_type(row.type_name.trim_start_matches("[]"), rest),
    }
}

fn in_schema(schema: Field, path: &[&str]) -> Merging {
    if let Some((key, rest)) = path.split_first() {
        let schema = schema.get("items").or(schema);
        let own = schema.get("properties").get(key).or(schema.get("additionalProperties"));
        let is_open =
            schema.get("x-kubernetes-preserve-unknown-fields").is_set() || !schema.get("properties").is_set();
        return match (own.is_set(), is_open) {
            (true, _) => in_schema(own, rest),
            (false, true) => Merging::Unknown,
            (false, false) => Merging::Undeclared,
        };
    }
    match (
        schema.get("type").raw(),
        schema.get("x-kubernetes-list-type").or(schema.get("x-kubernetes-map-type")).raw(),
    ) {
        (_, Some("set")) => Merging::Set,
        (_, Some("map")) => {
            Merging::Keyed(schema.get("x-kubernetes-list-map-keys").strings().map(str::to_owned).collect())
        }
        (Some("array"), _) | (_, Some("atomic")) => Merging::Atomic,
        _ => Merging::Granular,
    }
}
