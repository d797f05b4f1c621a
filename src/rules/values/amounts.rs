//! The amounts of memory, storage and CPU in a built-in object.

use crate::manifest::{Field, Object};
use crate::schema::typed::{self, Typed};

#[derive(Clone, Copy)]
pub struct Amount<'a> {
    /// The resource as it is written, such as `requests.memory`, or `sizeLimit`.
    pub key: &'a str,
    pub field: Field<'a>,
    /// The built-in field that is the amount or holds it, such as a container's `limits`.
    pub holder: Typed<'a>,
}

pub fn each<'a>(object: &'a Object, mut visit: impl FnMut(Amount<'a>)) {
    typed::each_field(object, &mut |holder| match holder.type_name {
        "{}quantity" if holder.key == "maxLimitRequestRatio" => {}
        "{}quantity" => holder.field.entries().for_each(|(key, field)| visit(Amount { key, field, holder })),
        "quantity" => visit(Amount { key: holder.key, field: holder.field, holder }),
        _ => {}
    });
}

/// `key` without what a quota puts before it.
pub fn resource(key: &str) -> &str {
    const OF_A_CLASS: &str = ".storageclass.storage.k8s.io/";
    let of_a_class =
        Some(key).filter(|key| key.len() > OF_A_CLASS.len()).and_then(|key| key.split_once(OF_A_CLASS));
    let name = of_a_class.map_or(key, |(_, name)| name);
    name.strip_prefix("requests.").or_else(|| name.strip_prefix("limits.")).unwrap_or(name)
}

pub fn counts_bytes(key: &str) -> bool {
    let name = resource(key);
    matches!(name, "memory" | "storage" | "ephemeral-storage" | "sizeLimit") || name.starts_with("hugepages-")
}
