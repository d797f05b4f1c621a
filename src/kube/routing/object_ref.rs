//! A route's or a Gateway's reference to another object.

use crate::manifest::{Bundle, Field, Found, Kind, Object};

#[derive(Clone, Copy)]
pub struct ObjectRef<'a> {
    pub kind: Kind,
    pub name: Field<'a>,
    /// Only the Gateway API has this field.
    pub namespace: Option<Field<'a>>,
}

impl<'a> ObjectRef<'a> {
    pub(super) fn local(kind: Kind, name: Field<'a>) -> Self {
        Self { kind, name, namespace: None }
    }

    /// Reads a reference of the Gateway API, if it is to `kind`. `kind` is also the default.
    pub(super) fn to(kind: Kind, entry: Field<'a>) -> Option<Self> {
        let group = entry.get("group").or_default(Field::text, kind.groups[0])?;
        let is_of_kind = kind.groups.contains(&group) && entry.get("kind").text_or(kind.name)? == kind.name;
        let namespace = Some(entry.get("namespace")).filter(|field| field.is_set());
        is_of_kind.then(|| Self { kind, name: entry.get("name"), namespace })
    }

    pub fn owner(self) -> &'a Object {
        self.name.object()
    }

    /// The namespace of its target, if that is known by name.
    pub fn target_namespace(self) -> Option<&'a str> {
        self.namespace.map_or_else(|| self.owner().known_namespace(), Field::text)
    }

    /// The namespaces that the reference leads from and to, if they certainly differ.
    pub fn crossing(self) -> Option<(&'a str, &'a str)> {
        self.owner().known_namespace().zip(self.target_namespace()).filter(|(from, to)| from != to)
    }

    pub fn resolve(self, bundle: &Bundle) -> Found<'_> {
        let Some(name) = self.name.raw() else { return Found::Unsure };
        let Some(namespace) = self.namespace else { return bundle.resolve(self.kind, name, self.owner()) };
        let Some(namespace) = namespace.raw() else { return Found::Unsure };
        bundle.resolve_in(self.kind, name, Some(namespace))
    }
}
