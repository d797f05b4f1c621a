//! What kind of value a key takes, going by the chart's schema, its defaults, their commented examples
//! and what its templates do with the key.

use foldhash::{HashMap, HashSet};
use serde_json::Value as Json;

use super::examples::example_around;
use crate::manifest::{Contents, Field};
use crate::render::flow::{ChartTree, Key, Role, ValuePath};
use crate::source::{Source, SourceKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Switch,
    Number,
    Text,
    /// A string that holds a YAML mapping or list, for a template to indent.
    TextOfMap,
    TextOfList,
    Map,
    /// A mapping with one key.
    Entry,
    List,
}

pub const TEXTS: &[Kind] = &[Kind::Text, Kind::TextOfMap, Kind::TextOfList];

impl Kind {
    pub fn of(value: &Json) -> Option<Self> {
        match value {
            Json::Null => None,
            Json::Bool(_) => Some(Self::Switch),
            Json::Number(_) => Some(Self::Number),
            Json::String(_) => Some(Self::Text),
            Json::Array(_) => Some(Self::List),
            Json::Object(_) => Some(Self::Map),
        }
    }

    /// By its name in a JSON schema, or for Sprig's `kindIs` and `typeIs`.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "boolean" | "bool" => Some(Self::Switch),
            "integer" | "number" | "float64" => Some(Self::Number),
            "string" => Some(Self::Text),
            "array" | "slice" | "[]interface {}" => Some(Self::List),
            "object" | "map" | "map[string]interface {}" => Some(Self::Map),
            _ => None,
        }
    }
}

pub struct Shapes {
    /// The chart's defaults, with the release's values over them.
    pub base: Json,
    schema: Json,
    examples: HashMap<ValuePath, Json>,
    /// The keys that the comments of `values.yaml` spell out.
    commented: HashSet<String>,
    roles: HashMap<ValuePath, Vec<Role>>,
    /// The values of which a template names a key.
    parents: HashSet<ValuePath>,
}

/// `Key::Each` leads to the first item or entry.
pub fn value_at<'a>(top: &'a Json, path: &[Key]) -> Option<&'a Json> {
    path.iter().try_fold(top, |value, key| match (key, value) {
        (Key::Name(name), _) => value.get(&**name),
        (Key::Each, Json::Object(map)) => map.values().next(),
        (Key::Each, _) => value.get(0),
    })
}

/// As Helm merges values: mappings key by key, and a null takes a key away.
pub fn merge(into: &mut Json, from: &Json) {
    match (into, from) {
        (Json::Object(into), Json::Object(from)) => {
            from.iter().for_each(|(key, value)| merge(into.entry(key).or_insert(Json::Null), value));
        }
        (into, from) => *into = from.clone(),
    }
}

impl Shapes {
    pub fn of(tree: &ChartTree, given: &[Json]) -> Self {
        let mut base = Json::Object(Default::default());
        for chart in tree.charts.iter().rev() {
            let own = chart
                .defaults()
                .filter(|it| it.is_object())
                .cloned()
                .unwrap_or(Json::Object(Default::default()));
            let keys = chart.top.iter().rev().filter_map(Key::name);
            merge(&mut base, &keys.fold(own, |inner, key| serde_json::json!({ key: inner })));
        }
        given.iter().filter(|it| it.is_object()).for_each(|values| merge(&mut base, values));
        let text = tree.charts[0].text("values.yaml".as_ref());
        let comments =
            text.lines().filter_map(|line| line.split_once('#')).flat_map(|(_, it)| it.split_whitespace());
        let mut shapes = Self {
            base,
            schema: serde_json::from_str(tree.charts[0].text("values.schema.json".as_ref()))
                .unwrap_or_default(),
            examples: HashMap::default(),
            commented: comments.filter_map(|word| Some(word.strip_suffix(':')?.to_owned())).collect(),
            roles: HashMap::default(),
            parents: HashSet::default(),
        };
        let contents = Contents::read(Source::new(Default::default(), SourceKind::Rendered, text.to_owned()));
        let lines: Vec<_> = text.lines().collect();
        contents.documents.iter().for_each(|it| shapes.add_examples(it.root(), &mut Vec::new(), &lines));
        for used in tree.flow().templates.values().flat_map(|template| &template.uses) {
            let roles = shapes.roles.entry(used.path.clone()).or_default();
            roles.extend((!roles.contains(&used.role)).then(|| used.role.clone()));
        }
        let named = tree.flow().named.keys().filter_map(|path| path.split_last());
        shapes.parents =
            named.filter(|(last, _)| **last != Key::Each).map(|(_, above)| above.to_vec()).collect();
        shapes
    }

    fn add_examples(&mut self, map: Field, path: &mut ValuePath, lines: &[&str]) {
        for (key, field) in map.entries() {
            path.push(key.into());
            if field.entries().next().is_some() {
                self.add_examples(field, path, lines);
            } else if field.is_empty().is_yes() && field.raw().is_none() {
                let example = example_around(key, field.place().location().start().line - 1, lines);
                self.examples.extend(example.map(|it| (path.clone(), it)));
            }
            path.pop();
        }
    }

    fn schema_of(&self, path: &[Key]) -> Option<&Json> {
        let resolve = |schema| {
            Json::as_str(&Json::get(schema, "$ref")?.clone())
                .and_then(|to| self.schema.pointer(to.strip_prefix('#')?))
        };
        path.iter().try_fold(&self.schema, |schema, key| {
            let child = match key {
                Key::Name(name) => schema["properties"].get(&**name),
                Key::Each => schema.get("items").or(schema.get("additionalProperties")),
            }?;
            resolve(child).or(Some(child))
        })
    }

    /// The kind that a commented example or the schema gives. Both are more reliable than an empty default.
    fn documented(&self, path: &[Key]) -> Option<Kind> {
        let in_example = self.example_of(path).and_then(Kind::of);
        in_example.or_else(|| Kind::named(self.schema_of(path)?["type"].as_str()?))
    }

    fn example_of(&self, path: &[Key]) -> Option<&Json> {
        (1..=path.len()).find_map(|length| value_at(self.examples.get(&path[..length])?, &path[length..]))
    }

    pub fn declared(&self, path: &[Key]) -> Option<Kind> {
        self.documented(path).or_else(|| Kind::of(value_at(&self.base, path)?))
    }

    /// Whether the chart tells its users of this key, although it has no default.
    pub fn is_offered(&self, path: &[Key]) -> bool {
        let is_left_open = |above| {
            value_at(&self.base, above).is_none_or(|it| it.as_object().is_none_or(|it| it.is_empty()))
        };
        value_at(&self.base, path).is_some()
            || self.schema_of(path).is_some()
            || path.contains(&Key::Each)
            || path.split_last().is_some_and(|(key, above)| {
                is_left_open(above) || key.name().is_some_and(|name| self.commented.contains(name))
            })
    }

    /// Whether a template uses this value itself, or names a key of it.
    pub fn is_used(&self, path: &[Key]) -> bool {
        self.roles.contains_key(path) || self.parents.contains(path)
    }

    pub fn roles(&self, path: &[Key]) -> &[Role] {
        self.roles.get(path).map_or(&[], Vec::as_slice)
    }

    /// The values that the schema lists for it, and those that templates compare it with.
    pub fn choices(&self, path: &[Key]) -> impl Iterator<Item = &Json> {
        let compared = self
            .roles(path)
            .iter()
            .filter_map(|it| if let Role::ComparedWith(it) = it { Some(it) } else { None });
        self.listed(path).chain(compared)
    }

    pub fn listed(&self, path: &[Key]) -> impl Iterator<Item = &Json> {
        self.schema_of(path).and_then(|it| it["enum"].as_array()).into_iter().flatten()
    }

    /// All the kinds that a sensible value may have. The likeliest comes first.
    pub fn kinds(&self, path: &[Key]) -> &'static [Kind] {
        use Kind::*;
        let has = |wanted: Role| self.roles(path).contains(&wanted);
        let is_yaml = self.roles(path).iter().any(|role| matches!(role, Role::Yaml(_)));
        let is_text = has(Role::Text) || has(Role::OptionalText);
        let is_loose = self.documented(path).is_none() && (is_yaml || has(Role::Loop));
        let is_item = path.last() == Some(&Key::Each);
        // A list that is appended to another has a plural name. Otherwise a default of `[]` may stand for a
        // mapping too.
        let is_added =
            has(Role::Yaml(None)) && path.last().and_then(Key::name).is_some_and(|it| it.ends_with('s'));
        let has_several_keys =
            || self.example_of(path).and_then(Json::as_object).is_some_and(|it| it.len() > 1);
        match self.declared(path) {
            // A template names keys of it.
            _ if self.parents.contains(path) => &[Map],
            // Items and entries.
            _ if is_item
                && holds_labels(&path[..path.len() - 1])
                && self.kinds(&path[..path.len() - 1])[0] == Map =>
            {
                &[Text]
            }
            _ if is_item && is_text && !is_yaml => TEXTS,
            Some(Map) if is_item && !has_several_keys() => &[Map, Entry],
            None if is_item && is_yaml => &[Map, Entry, Text],
            // Collections. Authors write `{}` and `[]` for either.
            Some(Map) | None if holds_labels(path) && !has(Role::List) && (is_loose || !is_text) => &[Map],
            Some(Map) if is_loose => &[Map, List],
            Some(List) if is_loose && holds_labels(path) => &[Map, List],
            Some(List) if is_loose && !is_added => &[List, Map],
            Some(Map) => &[Map],
            Some(List) => &[List],
            Some(Number) => &[Number],
            // An empty text, `false` or no default says little, so the functions that take it decide.
            _ if has(Role::Loop) && has(Role::Map) => &[Map, List],
            _ if has(Role::Loop) || has(Role::List) => &[List, Map],
            _ if has(Role::Map) => &[Map],
            Some(Switch) if is_text => &[Switch, Text],
            Some(Switch) if !is_yaml => &[Switch],
            _ if has(Role::Number) => &[Number],
            Some(_) if is_yaml => &[Text, Map, List],
            None if is_yaml => &[Map, List, Text],
            Some(_) => TEXTS,
            None if is_text || has(Role::Required) => TEXTS,
            // The value is only tested, or is part of a collection that is printed whole.
            None => match path.split_last() {
                Some((Key::Each, above)) if self.kinds(above)[0] == List => &[Map, Entry, Text],
                Some((Key::Each, _)) => &[Text],
                _ => match self.choices(path).find_map(Kind::of) {
                    Some(Switch) => &[Switch],
                    Some(Number) => &[Number],
                    None if names_a_switch(path) => &[Switch],
                    _ => &[Text],
                },
            },
        }
    }
}

fn names_a_switch(path: &[Key]) -> bool {
    let name = path.last().and_then(Key::name).unwrap_or_default().to_lowercase();
    ["enable", "disable", "create"].iter().any(|word| name.contains(word))
}

fn holds_labels(path: &[Key]) -> bool {
    let name = path.last().and_then(Key::name).unwrap_or_default().to_lowercase();
    ["labels", "annotations", "nodeselector"].iter().any(|ending| name.ends_with(ending))
        && !name.contains("target")
}
