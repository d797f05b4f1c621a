//! A custom resource as the server holds it when its rules run: pruned, and with its defaults.

use serde_json::Value as Json;

use super::is_on;
use crate::manifest::{Field, is_placeholder};
use crate::yaml::Value;

/// Defaults within listed defaults multiply.
const MOST_VALUES: usize = 1_000_000;
/// CEL gets strings of these formats as values of other types, which JSON can't carry.
const TYPED_FORMATS: [&str; 4] = ["byte", "date", "date-time", "duration"];
const RESERVED_WORDS: &str = "true false null in as break const continue else for function if import let \
                              loop package namespace return var void while";

pub(super) struct StoredValue<'a> {
    /// Where the value is written. For a default, the absent field.
    pub field: Field<'a>,
    /// Its schema, which is not set below a field that preserves unknown ones.
    pub schema: Field<'a>,
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    Scalar(Json),
    List(Vec<StoredValue<'a>>),
    Map(Vec<(&'a str, StoredValue<'a>)>),
}

/// The server has a schema of its own for parts of a resource.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Root,
    Metadata,
    Other,
}

impl<'a> StoredValue<'a> {
    /// `None` if it is too large. Of the root's metadata, a rule sees only the name.
    pub fn of(root: Field<'a>, schema: Field<'a>, drops_status: bool) -> Option<Self> {
        let mut budget = MOST_VALUES;
        let mut stored = Self::new(root, root, schema, Role::Root, &mut budget)?;
        let Content::Map(entries) = &mut stored.content else { return None };
        entries.retain(|(key, _)| !(drops_status && *key == "status"));
        if let Some((_, Self { content: Content::Map(metadata), field, schema })) =
            entries.iter_mut().find(|(key, _)| *key == "metadata")
        {
            metadata.retain(|(key, _)| matches!(*key, "name" | "generateName"));
            if !field.get("name").is_set() {
                let (field, schema) = (field.get("name"), schema.at("properties.name"));
                metadata.push(("name", Self { field, schema, content: Content::Scalar(unknown("name")) }));
            }
        }
        Some(stored)
    }

    /// `source` is `field`, or the default that stands in for it.
    fn new(
        field: Field<'a>,
        source: Field<'a>,
        schema: Field<'a>,
        role: Role,
        budget: &mut usize,
    ) -> Option<Self> {
        *budget = budget.checked_sub(1)?;
        let content = match source.node().map_or(Value::Null, |node| node.value()) {
            Value::Map if source.entries().any(|(key, _)| is_placeholder(key)) && role != Role::Root => {
                Content::Scalar(unknown("keys"))
            }
            Value::Map if has_doubtful_null(source, schema) => Content::Scalar(unknown("null")),
            Value::Map => Content::Map(Self::entries(field, source, schema, role, budget)?),
            Value::Seq => {
                let items = schema.get("items");
                let item = |item| {
                    let place = if field.is_set() { item } else { field };
                    Self::new(place, or_default(item, items), items, Role::Other, budget)
                };
                Content::List(source.items().map(item).collect::<Option<_>>()?)
            }
            Value::Int(number) if schema.get("type").raw() == Some("number") => {
                Content::Scalar((number as f64).into())
            }
            Value::Int(number) => Content::Scalar(number.into()),
            Value::Float(number) => Content::Scalar(number.into()),
            Value::Bool(flag) => Content::Scalar(flag.into()),
            Value::Str(text) => Content::Scalar(text.into()),
            Value::Null => Content::Scalar(Json::Null),
        };
        Some(Self { field, schema, content })
    }

    fn entries(
        field: Field<'a>,
        source: Field<'a>,
        schema: Field<'a>,
        role: Role,
        budget: &mut usize,
    ) -> Option<Vec<(&'a str, Self)>> {
        let (properties, others) = (schema.get("properties"), schema.get("additionalProperties"));
        let is_resource = role == Role::Root || is_on(schema, "x-kubernetes-embedded-resource");
        let is_open = role == Role::Metadata
            || !schema.is_set()
            || is_on(schema, "x-kubernetes-preserve-unknown-fields");
        let omitted = properties.entries().map(|(key, _)| (key, source.get(key)));
        let mut entries = Vec::new();
        for (key, written) in source.entries().chain(omitted.filter(|(_, own)| !own.is_written())) {
            let own = properties.get(key).or(others);
            let value = or_default(written, own);
            let is_known =
                own.is_set() || is_open || (is_resource && matches!(key, "apiVersion" | "kind" | "metadata"));
            // To a rule, a property that is null is absent; a map's entry is not.
            let is_kept_null = others.is_set() && is_on(own, "nullable");
            if is_known && (value.is_set() || is_kept_null) {
                let place = if field.is_set() && written.is_set() { written } else { field.get(key) };
                let role = if is_resource && key == "metadata" { Role::Metadata } else { Role::Other };
                entries.push((key, Self::new(place, value, own, role, budget)?));
            }
        }
        Some(entries)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Content::Map(entries) = &self.content else { return None };
        entries.iter().find(|(own, _)| *own == key).map(|(_, stored)| stored)
    }

    pub fn is_null(&self) -> bool {
        matches!(self.content, Content::Scalar(Json::Null))
    }

    /// Whether the server compares this list without regard to order, and adds to it as to a set.
    fn is_unordered(&self) -> bool {
        matches!(self.schema.get("x-kubernetes-list-type").raw(), Some("set" | "map"))
    }

    pub fn holds_unordered(&self) -> bool {
        match &self.content {
            Content::Scalar(_) => false,
            Content::List(items) => self.is_unordered() || items.iter().any(Self::holds_unordered),
            Content::Map(entries) => entries.iter().any(|(_, stored)| stored.holds_unordered()),
        }
    }

    /// What a rule reads. With `sorted`, unordered lists that are equal also look alike.
    pub fn for_cel(&self, sorted: bool) -> Json {
        match &self.content {
            Content::Scalar(value) => match self.schema.get("format").raw() {
                Some(format) if value.is_string() && TYPED_FORMATS.contains(&format) => unknown(format),
                _ => value.clone(),
            },
            Content::List(items) => {
                let mut items: Vec<_> = items.iter().map(|item| item.for_cel(sorted)).collect();
                if sorted && self.is_unordered() {
                    items.iter_mut().for_each(Json::sort_all_objects);
                    items.sort_by_cached_key(Json::to_string);
                }
                items.into()
            }
            Content::Map(entries) => {
                let mut map = serde_json::Map::new();
                for (key, stored) in entries {
                    let (name, value) = (self.name_in_cel(key), stored.for_cel(sorted));
                    // Newer servers also take a reserved word as it is.
                    if name != *key && is_reserved(key) {
                        map.insert((*key).to_owned(), value.clone());
                    }
                    map.insert(name, value);
                }
                map.into()
            }
        }
    }

    /// A property's name is escaped, and a map's key is not.
    pub fn name_in_cel(&self, key: &str) -> String {
        if !self.schema.get("properties").get(key).is_set() {
            key.to_owned()
        } else if is_reserved(key) {
            format!("__{key}__")
        } else {
            let escapes =
                [("__", "__underscores__"), (".", "__dot__"), ("-", "__dash__"), ("/", "__slash__")];
            escapes.iter().fold(key.to_owned(), |name, (from, to)| name.replace(from, to))
        }
    }
}

fn is_reserved(key: &str) -> bool {
    RESERVED_WORDS.split(' ').any(|word| word == key)
}

/// A placeholder, so that whatever depends on it is unknown.
fn unknown(what: &str) -> Json {
    format!("<{what}>").into()
}

fn or_default<'a>(written: Field<'a>, schema: Field<'a>) -> Field<'a> {
    if written.is_written() && is_on(schema, "nullable") {
        written
    } else {
        written.or(schema.get("default"))
    }
}

/// The server keeps such a null, but `kubectl apply` drops it first, and then the default applies.
fn has_doubtful_null(mapping: Field, schema: Field) -> bool {
    let mut nulls = mapping.entries().filter(|(_, value)| !value.is_set());
    nulls.any(|(key, _)| {
        let property = schema.get("properties").get(key);
        is_on(property, "nullable") && property.get("default").is_set()
    })
}
