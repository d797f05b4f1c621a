//! Finds the fields of a built-in type, wherever in an object they are.

use super::table::{self, Type};
use crate::kube::kinds;
use crate::kube::validation::is_replaced_volume;
use crate::manifest::{Bundle, Field, Object};
use crate::yaml::Node;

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

/// The objects of `bundle` in which [`each_field`] may meet an entry that passes `test`.
pub fn objects_with(bundle: &Bundle, test: impl Fn(&str, Node) -> bool) -> impl Iterator<Item = &Object> {
    // A CRD is nearly all schema, which the walk doesn't enter, so to scan it would take longer.
    bundle.objects().iter().filter(move |object| object.is(kinds::CRD) || object.may_have_entry(&test))
}

/// Visits the fields of a built-in object, or else those of a custom workload's pod template.
pub fn each_field<'a>(object: &'a Object, visit: &mut impl FnMut(Typed<'a>)) {
    match table::kind(&object.identity().api_version, object.kind()) {
        Some(kind) => descend(object.root(), kind.holds, visit),
        None if crate::kube::workload::Workload::is_kind_of(object) => {
            descend(object.at("spec.template"), Type::named(POD_TEMPLATE), visit);
        }
        None => {}
    }
}

fn descend<'a>(parent: Field<'a>, owner: Option<&'static Type>, visit: &mut impl FnMut(Typed<'a>)) {
    let Some(owner) = owner else { return };
    // The server discards a status.
    for (key, field) in parent.entries().filter(|(key, field)| *key != "status" && field.is_set()) {
        let Some(row) = owner.rows_of(key).last() else { continue };
        visit(Typed { owner: owner.name, key, type_name: row.type_name, parent, field });
        match row.holds {
            Some(_) if row.type_name.starts_with("[]") => {
                let items = field.items().filter(|item| key != "volumes" || !is_replaced_volume(*item));
                items.for_each(|item| descend(item, row.holds, visit));
            }
            Some(_) if !row.type_name.starts_with("{}") => descend(field, row.holds, visit),
            _ => {}
        }
    }
}
