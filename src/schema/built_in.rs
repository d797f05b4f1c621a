//! Walks an object beside its built-in type, as the API server decodes and validates it.

use super::problem::{self, Outline};
use super::table::{Row, Type};
use super::{Fault, Hint, Problem, scalars};
use crate::kube::Version;
use crate::kube::features::{Dropped, IsClosed};
use crate::kube::validation::{Subject, restart_policies};
use crate::manifest::{Field, Object, is_placeholder};
use crate::yaml::Value;

pub const METADATA: &str = "meta.v1.ObjectMeta";

/// A type as one version has it. A scalar has no fields.
#[derive(Clone, Copy)]
struct Versioned(Option<&'static Type>, Version);

impl Outline for Versioned {
    fn children(self) -> Vec<(String, Self, bool)> {
        let rows = self.0.into_iter().flat_map(Type::rows).filter(|row| row.exists_in(self.1));
        let child = |row: &Row| Self(row.holds.filter(|_| !row.type_name.starts_with("{}")), self.1);
        rows.map(|row| (row.name.to_owned(), child(row), row.type_name.starts_with("[]"))).collect()
    }
}

pub struct Checker<'a, 'g> {
    version: Version,
    is_closed: IsClosed<'g>,
    trail: Vec<Versioned>,
    /// Off where the server only decodes, as in a `status`, which it then discards.
    validates: bool,
    pub problems: Vec<Problem<'a>>,
    pub dropped: Vec<Dropped<'a>>,
}

/// Keys that a tool consumes before the server sees them.
pub fn is_for_a_tool(key: &str, parent: Field) -> bool {
    let is_encrypted = key == "sops" && parent.get(key).node().is_some_and(|node| node.is_map());
    is_placeholder(key) || is_encrypted
}

impl<'a, 'g> Checker<'a, 'g> {
    pub fn new(version: Version, is_closed: IsClosed<'g>) -> Self {
        Self {
            version,
            is_closed,
            trail: Vec::new(),
            validates: true,
            problems: Vec::new(),
            dropped: Vec::new(),
        }
    }

    pub fn object(&mut self, root: Field<'a>, type_name: &'static str) {
        self.value(root, type_name, None);
        self.require_name(root);
        self.excuse_dropped();
        problem::drop_consequences(&mut self.problems);
    }

    /// A template that is validated with its owner is validated before anything is dropped from it.
    fn excuse_dropped(&mut self) {
        if self.problems.is_empty() {
            return;
        }
        let is_unseen = |dropped: &&Dropped| {
            dropped.from == Subject::Itself
                || Subject::refused_for(dropped.field(), self.version) != Some(Subject::Itself)
        };
        let removed = self.dropped.iter().filter(is_unseen).flat_map(Dropped::removals);
        let routes: Vec<_> = removed.map(|(_, field)| field.place().route().0).collect();
        self.problems.retain(|problem| {
            !problem.is_of_validation
                || !routes.iter().any(|route| problem.field.place().route().0.starts_with(route))
        });
    }

    pub fn require_name(&mut self, root: Field<'a>) {
        let metadata = root.get("metadata");
        // A review is answered rather than stored, and a LimitRange is given a random name.
        let kind = root.object().kind();
        if !kind.ends_with("Review")
            && kind != "LimitRange"
            && ["name", "generateName"].iter().all(|key| is_unset(metadata.get(key)))
        {
            let key = if metadata.is_set() { "name" } else { "metadata" };
            self.add(metadata.or(root), Fault::Missing { keys: vec![key.to_owned()] });
        }
    }

    fn add(&mut self, field: Field<'a>, fault: impl Into<Option<Fault>>) {
        self.problems.extend(fault.into().map(|fault| Problem::new(field, fault)));
    }

    /// A fault that validation finds. Unlike one of decoding, it may only show in a pod or a claim.
    fn add_invalid(&mut self, field: Field<'a>, fault: Fault) {
        if let Some(subject) = Subject::refused_for(field, self.version) {
            self.problems.push(Problem { subject, is_of_validation: true, ..Problem::new(field, fault) });
        }
    }

    /// Null is the zero value of every type.
    pub fn value(&mut self, field: Field<'a>, type_name: &'static str, row: Option<&Row>) {
        let Some(node) = field.node().filter(|_| type_name != "any") else { return };
        let holds = row.map_or_else(|| Type::named(type_name), |row| row.holds);
        let expected = match (type_name.strip_prefix("[]"), type_name.strip_prefix("{}"), node.value()) {
            (Some(item), _, Value::Seq) => {
                return field.items().for_each(|field| self.value(field, item, row));
            }
            (Some(_), ..) => "a list",
            // Go also reads bytes from a list of numbers.
            (.., Value::Seq) if type_name == "bytes" && field.items().all(|item| item.int().is_some()) => {
                return;
            }
            (_, Some(value), Value::Map) => {
                return field
                    .entries()
                    .for_each(|(_, field)| self.value(field, value, row.filter(|_| holds.is_some())));
            }
            (_, Some(_), _) => "a mapping",
            (.., value) => match holds {
                Some(own_type) if value == Value::Map => return self.mapping(field, own_type),
                Some(_) => "a mapping",
                None => {
                    let undecodable = scalar(value, type_name);
                    let row = row.filter(|_| self.validates && undecodable.is_none());
                    return match row.and_then(|row| constrained(value, row, field.object())) {
                        Some(fault) if !scalars::is_unknown(field) => self.add_invalid(field, fault),
                        _ if type_name == "bytes" && scalars::is_never_base64(field) => {
                            self.add(field, undecodable)
                        }
                        _ => self.refuse(field, undecodable),
                    };
                }
            },
        };
        self.refuse(field, Some(Fault::WrongType { expected }));
    }

    /// A placeholder may yet become the right thing.
    fn refuse(&mut self, field: Field<'a>, fault: Option<Fault>) {
        self.add(field, fault.filter(|_| !scalars::is_unknown(field)));
    }

    fn mapping(&mut self, field: Field<'a>, own_type: &'static Type) {
        let (rows, version) = (own_type.rows(), self.version);
        self.trail.push(Versioned(Some(own_type), version));
        for (key, child) in field.entries() {
            let named = own_type.rows_of(key);
            if let Some(row) = named.iter().find(|row| row.exists_in(version)) {
                let validates = self.validates;
                self.validates &= !(key == "managedFields" || (key == "status" && row.type_name != "string"));
                if row.may_be_dropped && self.validates {
                    self.dropped.extend(Dropped::find(own_type.name, field, key, version, self.is_closed));
                }
                self.value(child, row.type_name, Some(row));
                self.validates = validates;
            } else if !is_for_a_tool(key, field) {
                let later =
                    named.iter().map(|row| row.since).filter(|since| *since > version).min().map(Hint::Since);
                let earlier = || named.iter().map(|row| row.until).max().map(Hint::Until);
                let hint = later.or_else(earlier).or_else(|| problem::hint(key, field, &self.trail));
                self.add(child, Fault::Unknown { key: key.to_owned(), hint });
            }
        }
        self.trail.pop();
        let required = rows.iter().filter(|row| row.is_required && self.validates && row.exists_in(version));
        let keys: Vec<_> =
            required.filter(|row| is_unset(field.get(row.name))).map(|row| row.name.to_owned()).collect();
        if !keys.is_empty() {
            self.add_invalid(field, Fault::Missing { keys });
        }
    }
}

/// A fragment's blank may yet be filled in.
fn is_unset(field: Field) -> bool {
    crate::kube::validation::is_unset(field) && !field.object().is_fragment()
}

/// Whether the value can be decoded at all.
fn scalar(value: Value, type_name: &str) -> Option<Fault> {
    let expected = match (type_name, value) {
        ("bytes", Value::Str(text)) => return scalars::check_base64(text),
        ("time", Value::Str(text)) => return scalars::check_time(text),
        ("quantity", Value::Str(text)) => return scalars::check_quantity(text),
        ("int32" | "intOrString", Value::Int(number)) => {
            return i32::try_from(number).is_err().then(|| scalars::invalid("fit in 32 bits"));
        }
        ("string" | "intOrString", Value::Str(_))
        | ("boolean", Value::Bool(_))
        | ("int64", Value::Int(_)) => return None,
        ("quantity" | "number", Value::Int(_) | Value::Float(_)) => return None,
        ("boolean", _) => "true or false",
        ("int32" | "int64", _) => "a whole number",
        ("number", _) => "a number",
        ("quantity", _) => "a quantity",
        ("intOrString", _) => "a whole number or a string",
        _ => "a string",
    };
    Some(Fault::WrongType { expected })
}

/// An empty text counts as omitted, unless it is an item of a list.
fn constrained(value: Value, row: &Row, object: &Object) -> Option<Fault> {
    match (value, row.bounds) {
        (Value::Str(text), _)
            if (!text.is_empty() || row.type_name.starts_with("[]"))
                && !row.values.is_empty()
                && !row.values.contains(&text) =>
        {
            let allowed = if row.name == "restartPolicy" { restart_policies(object) } else { &row.values };
            Some(scalars::not_among(text, allowed.iter().copied()))
        }
        (Value::Int(number), (Some(least), Some(most))) if number < least || number > most => {
            Some(scalars::invalid(format!("be from {least} to {most}")))
        }
        (Value::Int(number), (Some(least), _)) if number < least => {
            Some(scalars::invalid(format!("be at least {least}")))
        }
        (Value::Int(number), (_, Some(most))) if number > most => {
            Some(scalars::invalid(format!("be at most {most}")))
        }
        _ => None,
    }
}

/// The keys below `field` that are one typo from a field of the type, each with that field's name.
pub fn misspelt_in<'a>(field: Field<'a>, type_name: &'static str) -> Vec<(Field<'a>, String)> {
    let mut checker = Checker::new(Version::NEWEST, &|_| false);
    checker.value(field, type_name, None);
    let read = |problem: Problem<'a>| match problem.fault {
        Fault::Unknown { key, hint: Some(Hint::Misspelt(meant)) } if super::typo::is_typo(&key, &meant) => {
            Some((problem.field, meant))
        }
        _ => None,
    };
    checker.problems.into_iter().filter_map(read).collect()
}
