//! Custom resources, checked against their CRD's own tree or the catalogue's.

mod catalogue;
mod cel_rule;
mod constraints;
mod correlation;
mod defects;
mod guess;
mod split_item;
mod stored_value;
mod structural;
mod validations;

pub use validations::Failure;

use super::built_in::{self, METADATA};
use super::problem::{self, Outline};
use super::{Fault, Hint, Problem, scalars};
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

    pub(super) fn version_of(self, object: &Object) -> Option<Field<'a>> {
        self.served_versions().find(|version| version.get("name").raw() == Some(object.identity().version()))
    }

    /// `None` if it has no whole schema for the object's version.
    pub fn check<'o>(self, object: &'o Object, kubernetes: Version) -> Option<Vec<Problem<'o>>> {
        let version = self.version_of(object)?;
        let schema = Some(version.at("schema.openAPIV3Schema")).filter(|schema| schema.is_set())?;
        if self.0.is_fragment() || self.0.identity().version() != "v1" {
            return None;
        }
        let checker = Checker { has_status: version.at("subresources.status").is_set(), ..Checker::new() };
        Some(checker.object(object, schema, kubernetes))
    }
}

/// Only what no newer version or fork of the CRD would explain. `None` if the catalogue lacks the
/// object's kind or version.
pub fn check_by_catalogue(object: &Object, kubernetes: Version) -> Option<Vec<Problem<'_>>> {
    let schema = catalogue::schema_of(object.identity())?.root();
    // What a patch gets wrong shows in the object that it is applied to.
    if object.is_fragment() {
        return Some(Vec::new());
    }
    Some(Checker { is_a_guess: true, ..Checker::new() }.object(object, schema, kubernetes))
}

/// The API server decodes the metadata of every kind alike.
pub fn check_metadata(object: &Object, kubernetes: Version) -> Vec<Problem<'_>> {
    let mut checker = built_in::Checker::new(kubernetes, &|_| false);
    checker.value(object.at("metadata"), METADATA, None);
    checker.problems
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

/// A mapping of the object, with its schema.
#[derive(Clone, Copy)]
struct Level<'o, 's> {
    field: Field<'o>,
    schema: Field<'s>,
}

struct Checker<'o, 's> {
    /// The mappings around the current field, outermost first.
    trail: Vec<Level<'o, 's>>,
    /// Whether the schema is the catalogue's.
    is_a_guess: bool,
    /// Off in a `status` that is a subresource, which the server prunes and then discards.
    validates: bool,
    has_status: bool,
    problems: Vec<Problem<'o>>,
}

impl<'o, 's> Checker<'o, 's> {
    fn new() -> Self {
        Self {
            trail: Vec::new(),
            is_a_guess: false,
            validates: true,
            has_status: false,
            problems: Vec::new(),
        }
    }

    fn object(mut self, object: &'o Object, schema: Field<'s>, kubernetes: Version) -> Vec<Problem<'o>> {
        self.mapping(object.root(), schema);
        let mut named = built_in::Checker::new(kubernetes, &|_| false);
        named.require_name(object.root());
        self.problems.extend(check_metadata(object, kubernetes).into_iter().chain(named.problems));
        problem::drop_consequences(&mut self.problems);
        self.problems
    }

    fn problem(&self, field: Field<'o>, fault: Fault, declared: Field) -> Problem<'o> {
        let declared = (!self.is_a_guess).then(|| declared.place());
        Problem { declared, is_a_guess: self.is_a_guess, ..Problem::new(field, fault) }
    }

    fn add(&mut self, field: Field<'o>, fault: Fault, schema: Field, declared: Field) {
        let is_reported = (self.validates || matches!(fault, Fault::Unknown { .. }))
            && (!self.is_a_guess || guess::holds(&fault, Level { field, schema }));
        if is_reported {
            self.problems.push(self.problem(field, fault, declared));
        }
    }

    /// A null is pruned, or replaced by the default.
    fn value(&mut self, field: Field<'o>, schema: Field<'s>) {
        let Some(node) = field.node().filter(|_| schema.is_set() && !scalars::is_unknown(field)) else {
            return;
        };
        if let Some(expected) = wrong_type(node.value(), schema) {
            return self.add(field, Fault::WrongType { expected }, schema, schema.get("type"));
        }
        if node.is_map() {
            return self.mapping(field, schema);
        }
        // What an open list holds is open too, whatever its items say.
        if !is_on(schema, "x-kubernetes-preserve-unknown-fields") {
            self.items(field, schema.get("items"));
        }
        if let Some((fault, declared)) = constraints::broken_by(field, schema) {
            self.add(field, fault, schema, declared);
        }
    }

    fn items(&mut self, list: Field<'o>, schema: Field<'s>) {
        let mut items = list.items().peekable();
        while let Some(item) = items.next() {
            let second = items.next_if(|next| self.validates && split_item::are_halves(item, *next, schema));
            let Some(second) = second else {
                self.value(item, schema);
                continue;
            };
            // One dash is one problem, though both halves may lack something.
            let mut halves = [second, item].into_iter().map(|half| (half, missing_keys(half, schema)));
            if let Some((half, keys)) = halves.find(|(_, keys)| !keys.is_empty()) {
                let problem = self.problem(half, Fault::Missing { keys }, schema.get("required"));
                self.problems.push(Problem { stray_dash: Some(second), ..problem });
            }
        }
    }

    fn hint(&self, key: &str, parent: Field) -> Option<Hint> {
        if self.is_a_guess {
            return guess::hint(key, &self.trail);
        }
        problem::hint(key, parent, &self.trail.iter().map(|level| level.schema).collect::<Vec<_>>())
    }

    fn mapping(&mut self, field: Field<'o>, schema: Field<'s>) {
        let (is_root, properties, others) =
            (self.trail.is_empty(), schema.get("properties"), schema.get("additionalProperties"));
        let is_resource = is_root || is_on(schema, "x-kubernetes-embedded-resource");
        let is_open = is_on(schema, "x-kubernetes-preserve-unknown-fields") || others.bool() == Some(true);
        self.trail.push(Level { field, schema });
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
                let hint = self.hint(key, field);
                self.add(child, Fault::Unknown { key: key.to_owned(), hint }, schema, properties);
            }
        }
        self.trail.pop();
        let keys = missing_keys(field, schema);
        if !keys.is_empty() {
            self.add(field, Fault::Missing { keys }, schema, schema.get("required"));
        }
        if let Some((fault, declared)) = constraints::broken_by(field, schema) {
            self.add(field, fault, schema, declared);
        }
    }
}

fn missing_keys(field: Field, schema: Field) -> Vec<String> {
    let missing = schema.get("required").strings().filter(|key| constraints::has(field, key, schema).is_no());
    missing.map(str::to_owned).collect()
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
