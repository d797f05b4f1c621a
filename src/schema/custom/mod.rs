//! Custom resources, checked against their CRD's own tree.

mod cel_rule;
mod constraints;
mod correlation;
mod defects;
mod held;
mod structural;
mod validations;

pub use validations::Failure;

use super::built_in::{self, METADATA};
use super::problem::{self, Outline};
use super::{Fault, Problem, scalars};
use crate::kube::Version;
use crate::manifest::{Field, Object};
use crate::yaml::Value;

/// A CustomResourceDefinition.
#[derive(Clone, Copy)]
pub struct Definition<'a>(pub &'a Object);

impl<'a> Definition<'a> {
    /// The group and kind that it defines.
    pub fn defines(self) -> Option<(&'a str, &'a str)> {
        Some((self.0.at("spec.group").raw()?, self.0.at("spec.names.kind").raw()?))
    }

    pub fn served_versions(self) -> impl Iterator<Item = Field<'a>> {
        self.0.at("spec.versions").items().filter(|version| version.get("served").bool() != Some(false))
    }

    /// Whether it certainly doesn't serve a version of this name.
    pub fn lacks_version(self, name: &str) -> bool {
        !self.0.is_fragment()
            && self.0.at("spec.versions").is_empty().is_no()
            && self.served_versions().all(|version| version.get("name").text().is_some_and(|own| own != name))
    }

    fn version_of(self, object: &Object) -> Option<Field<'a>> {
        self.served_versions().find(|version| version.get("name").raw() == Some(object.identity().version()))
    }

    /// `None` if it has no whole schema for the object's version.
    pub fn check<'o>(self, object: &'o Object, kubernetes: Version) -> Option<Vec<Problem<'o>>> {
        let version = self.version_of(object)?;
        let schema = Some(version.at("schema.openAPIV3Schema")).filter(|schema| schema.is_set())?;
        if self.0.is_fragment() || self.0.identity().version() != "v1" {
            return None;
        }
        let mut walk = Walk {
            trail: Vec::new(),
            validates: true,
            has_status: version.at("subresources.status").is_set(),
            problems: Vec::new(),
        };
        walk.mapping(object.root(), schema);
        let mut metadata = built_in::Walk::new(kubernetes, &|_| false);
        metadata.value(object.at("metadata"), METADATA, None);
        metadata.require_name(object.root());
        walk.problems.append(&mut metadata.problems);
        problem::drop_consequences(&mut walk.problems);
        Some(walk.problems)
    }
}

impl Outline for Field<'_> {
    fn children(self) -> Vec<(String, Self, bool)> {
        let child = |(name, schema): (&str, Self)| {
            (name.to_owned(), schema.get("items").or(schema), schema.get("items").is_set())
        };
        self.get("properties").entries().map(child).collect()
    }
}

fn is_on(schema: Field, key: &str) -> bool {
    schema.get(key).bool() == Some(true)
}

struct Walk<'o, 's> {
    trail: Vec<Field<'s>>,
    /// Off in a `status` that is a subresource, which the server prunes and then discards.
    validates: bool,
    has_status: bool,
    problems: Vec<Problem<'o>>,
}

impl<'o, 's> Walk<'o, 's> {
    fn add(&mut self, field: Field<'o>, fault: Fault, declared: Field) {
        if self.validates || matches!(fault, Fault::Unknown { .. }) {
            self.problems.push(Problem { declared: Some(declared.place()), ..Problem::new(field, fault) });
        }
    }

    /// A null is pruned, or replaced by the default.
    fn value(&mut self, field: Field<'o>, schema: Field<'s>) {
        let Some(node) = field.node().filter(|_| schema.is_set() && !scalars::is_unknown(field)) else {
            return;
        };
        if let Some(expected) = wrong_type(node.value(), schema) {
            return self.add(field, Fault::WrongType { expected }, schema.get("type"));
        }
        if node.is_map() {
            return self.mapping(field, schema);
        }
        // What an open list holds is open too, whatever its items say.
        if !is_on(schema, "x-kubernetes-preserve-unknown-fields") {
            field.items().for_each(|item| self.value(item, schema.get("items")));
        }
        if let Some((fault, declared)) = constraints::broken_by(field, schema) {
            self.add(field, fault, declared);
        }
    }

    fn mapping(&mut self, field: Field<'o>, schema: Field<'s>) {
        let (is_root, properties, others) =
            (self.trail.is_empty(), schema.get("properties"), schema.get("additionalProperties"));
        let is_resource = is_root || is_on(schema, "x-kubernetes-embedded-resource");
        let is_open = is_on(schema, "x-kubernetes-preserve-unknown-fields") || others.bool() == Some(true);
        self.trail.push(schema);
        for (key, child) in field
            .entries()
            .filter(|(key, _)| !(is_resource && matches!(*key, "apiVersion" | "kind" | "metadata")))
        {
            let own = properties.get(key).or(others);
            if own.node().is_some_and(|own| own.is_map()) {
                let validates = self.validates;
                self.validates &= !(is_root && key == "status" && self.has_status);
                self.value(child, own);
                self.validates = validates;
            } else if !is_open && !built_in::is_for_a_tool(key, field) {
                let hint = problem::hint(key, field, &self.trail);
                self.add(child, Fault::Unknown { key: key.to_owned(), hint }, properties);
            }
        }
        self.trail.pop();
        let missing =
            schema.get("required").strings().filter(|key| constraints::has(field, key, schema).is_no());
        let keys: Vec<_> = missing.map(str::to_owned).collect();
        if !keys.is_empty() {
            self.add(field, Fault::Missing { keys }, schema.get("required"));
        }
        if let Some((fault, declared)) = constraints::broken_by(field, schema) {
            self.add(field, fault, declared);
        }
    }
}

fn wrong_type(value: Value, schema: Field) -> Option<&'static str> {
    match (schema.get("type").raw(), value) {
        (_, Value::Int(_) | Value::Str(_)) if is_on(schema, "x-kubernetes-int-or-string") => None,
        _ if is_on(schema, "x-kubernetes-int-or-string") => Some("a whole number or a string"),
        (Some("object"), Value::Map)
        | (Some("array"), Value::Seq)
        | (Some("string"), Value::Str(_))
        | (Some("boolean"), Value::Bool(_)) => None,
        (Some("integer" | "number"), Value::Int(_)) | (Some("number"), Value::Float(_)) => None,
        (Some("object"), _) => Some("a mapping"),
        (Some("array"), _) => Some("a list"),
        (Some("string"), _) => Some("a string"),
        (Some("boolean"), _) => Some("true or false"),
        (Some("integer"), _) => Some("a whole number"),
        (Some("number"), _) => Some("a number"),
        _ => None,
    }
}
