//! A set of parameters, and the two syntaxes in which a template uses it: applicationset/utils/utils.go.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde_json::{Map, Value as Json};

use crate::deploy::generated::{Result, Stop, Work, weight};
use crate::go_template::{self, Dialect, Error, MissingKey};
use crate::manifest::{Field, Place};
use crate::render::value::{Tag, Value};

/// The size to which one string of a template may grow.
const MAX_BYTES: usize = 4 << 20;

/// How one set fills in its templates.
#[derive(Clone, Copy)]
pub struct Templating<'a> {
    pub syntax: Syntax,
    pub work: &'a Work,
}

#[derive(Clone, Copy)]
pub enum Syntax {
    /// `{{path.basename}}`, with names that hold their dots.
    Flat,
    Go(MissingKey),
}

#[derive(Clone, Default)]
pub struct Parameters {
    pub map: Map<String, Json>,
    /// The dotted paths that Go holds as maps or lists of strings, where a missing key is empty text.
    pub typed: Vec<String>,
    /// The list elements and the files that they are written in.
    pub origins: Vec<Value>,
}

/// Fills in one set of parameters.
pub struct Filler<'a> {
    parameters: &'a Parameters,
    syntax: Syntax,
    work: &'a Work,
    for_go: OnceCell<go_template::Parameters>,
}

impl Syntax {
    pub fn of(spec: Field) -> Self {
        let option =
            spec.get("goTemplateOptions").strings().filter_map(|it| it.strip_prefix("missingkey=")).last();
        match (spec.get("goTemplate").bool(), option) {
            (Some(true), Some("error")) => Self::Go(MissingKey::Error),
            (Some(true), Some("zero")) => Self::Go(MissingKey::Zero),
            (Some(true), _) => Self::Go(MissingKey::Default),
            _ => Self::Flat,
        }
    }

    pub fn is_flat(self) -> bool {
        matches!(self, Self::Flat)
    }
}

impl Parameters {
    pub fn of(map: Map<String, Json>) -> Self {
        Self { map, ..Self::default() }
    }

    pub fn written_as(self, origin: &Value) -> Self {
        Self { origins: vec![origin.clone()], ..self }
    }

    pub fn weight(&self) -> usize {
        self.map.iter().map(|(key, value)| key.len() + weight(value)).sum()
    }

    /// Every leaf as text, under its dotted path.
    pub fn flattened(&self) -> BTreeMap<String, String> {
        let mut pending: Vec<_> = self.map.iter().map(|(key, value)| (key.clone(), value)).collect();
        let mut flat = BTreeMap::new();
        while let Some((path, value)) = pending.pop() {
            match value {
                Json::Object(map) => {
                    pending.extend(map.iter().map(|(key, it)| (format!("{path}.{key}"), it)))
                }
                Json::Array(list) => {
                    pending.extend(list.iter().zip(0..).map(|(it, at)| (format!("{path}.{at}"), it)))
                }
                leaf => _ = flat.insert(path, go_template::print(leaf)),
            }
        }
        flat
    }

    /// `other` wins, in maps at any depth.
    pub fn merge(&mut self, other: &Self) {
        merge_maps(&mut self.map, &other.map);
        self.typed.extend_from_slice(&other.typed);
        self.origins.extend_from_slice(&other.origins);
    }

    /// A generator's own `values`, which may use the parameters.
    pub fn with_values(mut self, generator: &Value, templating: Templating) -> Result<Self> {
        let (filler, mut values) = (self.filler(templating), Map::new());
        for entry in generator.get("values").into_iter().flat_map(Value::entries) {
            values.insert(entry.key.to_string(), filler.fill(entry.value.text(), &entry.value)?.into());
        }
        if templating.syntax.is_flat() {
            self.map.extend(values.into_iter().map(|(key, value)| (format!("values.{key}"), value)));
        } else if !values.is_empty() {
            self.map.insert("values".to_owned(), values.into());
            self.typed.push("values".to_owned());
        }
        Ok(self)
    }

    pub fn filler<'a>(&'a self, Templating { syntax, work }: Templating<'a>) -> Filler<'a> {
        Filler { parameters: self, syntax, work, for_go: OnceCell::new() }
    }
}

fn merge_maps(target: &mut Map<String, Json>, other: &Map<String, Json>) {
    for (key, value) in other {
        match (target.get_mut(key), value) {
            (Some(Json::Object(own)), Json::Object(more)) => merge_maps(own, more),
            _ => _ = target.insert(key.clone(), value.clone()),
        }
    }
}

impl Filler<'_> {
    /// `holder` is where `text` is written.
    pub fn fill(&self, text: &str, holder: &Value) -> Result<String> {
        self.counted(text, self.syntax)?.map_err(|error| {
            match (Stop::of_template(error, &holder.place), &self.parameters.origins[..]) {
                (Stop::Broken(message, location), [.., origin]) => Stop::Broken(
                    format!("{message} (for the parameters at {})", origin.place.location()),
                    location,
                ),
                (other, _) => other,
            }
        })
    }

    fn counted(&self, text: &str, syntax: Syntax) -> Result<std::result::Result<String, Error>> {
        let spent = || self.for_go.get().map_or(0, go_template::Parameters::spent);
        let (before, result) = (spent(), self.try_fill(text, syntax));
        self.work.add(spent() - before + result.as_ref().map_or(0, String::len)).map(|()| result)
    }

    /// The line of the only parameter that the template `text` names, if that is written in a list or a file.
    fn sole_origin(&self, text: &str) -> Option<Place> {
        let [_, tag] = text.split("{{").collect::<Vec<_>>()[..] else { return None };
        let path = tag.split_once("}}")?.0.trim().trim_start_matches('.');
        let written = |origin| path.split('.').try_fold(origin, |value: &Value, key| value.get(key));
        self.parameters.origins.iter().rev().find_map(written).map(|value| value.place.clone())
    }

    fn try_fill(&self, text: &str, syntax: Syntax) -> std::result::Result<String, Error> {
        let Parameters { map, typed, .. } = self.parameters;
        let Syntax::Go(missing_key) = syntax else { return fill_flat(text, map) };
        let for_go = self.for_go.get_or_init(|| {
            go_template::Parameters::with_strings(
                &map.clone().into(),
                &Vec::from_iter(typed.iter().map(String::as_str)),
            )
        });
        go_template::render(text, for_go, Dialect::ArgoCd(missing_key))
    }

    /// Every key and string in `value`.
    pub fn fill_all(&self, value: &mut Value) -> Result<()> {
        if value.text().contains("{{") {
            let place = self.sole_origin(value.text()).unwrap_or_else(|| value.place.clone());
            *value = Value::string(&self.fill(value.text(), value)?, place);
        }
        for entry in value.entries_mut().into_iter().flatten().filter(|entry| entry.key.contains("{{")) {
            entry.key = self.fill(&entry.key, &entry.value)?.into();
        }
        value.children_mut().try_for_each(|child| self.fill_all(child))
    }

    /// The second generator of a matrix. Its `values` may also use parameters that it is yet to make.
    pub fn fill_generator(&self, generator: &mut Value) -> Result<()> {
        let strict = if self.syntax.is_flat() { Syntax::Flat } else { Syntax::Go(MissingKey::Error) };
        for entry in generator.entries_mut().into_iter().flatten() {
            let values = entry.value.remove("values");
            self.fill_all(&mut entry.value)?;
            let Some(mut values) = values else { continue };
            for value in values.children_mut() {
                match self.counted(value.text(), strict)? {
                    Ok(text) => *value = value.derived(&text, Some(Tag::Text), value.place.clone()),
                    Err(Error::MissingKey(_)) => {}
                    Err(error) => return Err(Stop::of_template(error, &value.place)),
                }
            }
            entry.value.set("values", values);
        }
        Ok(())
    }
}

/// A tag that names no parameter stays as it is.
fn fill_flat(text: &str, parameters: &Map<String, Json>) -> std::result::Result<String, Error> {
    let (mut output, mut rest) = (String::new(), text);
    while let Some((before, (tag, after))) =
        rest.split_once("{{").and_then(|(before, it)| Some((before, it.split_once("}}")?)))
    {
        output.push_str(before);
        match parameters.get(tag.trim()).and_then(Json::as_str) {
            Some(value) => output.push_str(value),
            None => output.extend(["{{", tag, "}}"]),
        }
        if output.len() > MAX_BYTES {
            return Err(Error::OverLimit(format!(
                "a template gives more than {} MiB, which is the limit",
                MAX_BYTES >> 20
            )));
        }
        rest = after;
    }
    Ok(output + rest)
}
