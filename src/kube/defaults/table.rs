//! The embedded tables of Go types and constant defaults.

use std::sync::LazyLock;

use foldhash::HashMap;
use serde_json::Value;

use crate::manifest::Identity;
use crate::yaml;

pub struct Row {
    pub key: &'static str,
    /// The Go type, with the prefix `*` for a pointer, `[]` for a list or `{}` for a map.
    pub type_name: &'static str,
    pub is_always_written: bool,
}

static TYPES: LazyLock<HashMap<&str, Vec<Row>>> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let mut cells = line.split('\t');
        Some(Row { key: cells.next()?, type_name: cells.next()?, is_always_written: cells.next().is_some() })
    };
    let blocks = include_str!("../../../rules/encodings.tsv").split("\n=").skip(1).map(str::lines);
    blocks.filter_map(|mut lines| Some((lines.next()?, lines.filter_map(row).collect()))).collect()
});

pub(super) static DEFAULTS: LazyLock<Value> =
    LazyLock::new(|| yaml::embedded(include_str!("../../../rules/defaults.yaml")));

/// The fields of a struct. `None` for any other type.
pub fn rows(type_name: &str) -> Option<&'static [Row]> {
    TYPES.get(type_name).map(Vec::as_slice)
}

pub fn type_of(identity: &Identity) -> Option<&'static str> {
    let package = match identity.group() {
        "" => "core",
        "rbac.authorization.k8s.io" => "rbac",
        group => group.strip_suffix(".k8s.io").unwrap_or(group),
    };
    let name = format!("{package}/{}.{}", identity.version(), identity.kind);
    TYPES.get_key_value(name.as_str()).map(|(name, _)| *name)
}
