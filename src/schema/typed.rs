//! Finds the fields of a built-in type, wherever in an object they are.

use super::table;
use crate::manifest::{Field, Object};

pub const POD_TEMPLATE: &str = "core.v1.PodTemplateSpec";

/// A field that is set, and that a built-in type declares.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    /// The type that declares it, such as `core.v1.Container`.
    pub owner: &'static str,
    pub key: &'a str,
    /// As in [`table::Row`].
    pub type_name: &'static str,
    pub parent: Field<'a>,
    pub field: Field<'a>,
}

/// Visits the fields of a built-in object, or else those of a custom workload's pod template.
pub fn each_field<'a>(object: &'a Object, visit: &mut impl FnMut(Typed<'a>)) {
    match table::kind(&object.identity().api_version, object.kind()) {
        Some(kind) => descend(object.root(), kind.type_name, visit),
        None if crate::kube::workload::Workload::is_kind_of(object) => {
            descend(object.at("spec.template"), POD_TEMPLATE, visit);
        }
        None => {}
    }
}

fn descend<'a>(parent: Field<'a>, owner: &'static str, visit: &mut impl FnMut(Typed<'a>)) {
    let rows = table::fields(owner);
    // The server discards a status.
    for (key, field) in parent.entries().filter(|(key, field)| *key != "status" && field.is_set()) {
        let Ok(position) = rows.binary_search_by_key(&key, |row| row.name) else { continue };
        let type_name = rows[position].type_name;
        visit(Typed { owner, key, type_name, parent, field });
        match type_name.strip_prefix("[]") {
            _ if !type_name.contains('.') => {}
            Some(item_type) => field.items().for_each(|item| descend(item, item_type, visit)),
            None => descend(field, type_name, visit),
        }
    }
}
