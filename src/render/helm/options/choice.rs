//! The values that one trial sets, and the flags that give them to Helm.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value as Json, json};

use super::shapes::{Kind, Shapes, TEXTS, value_at};
use crate::render::flow::{Key, Role, ValuePath};
use crate::render::helm::values::Values;

/// Every text and key that we make up holds this, so that it can be told from the chart's own.
pub const SAMPLE: &str = "sample-";
/// Small, as a template may count up to one.
const SAMPLE_NUMBER: usize = 2;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Setting {
    Exactly(Json),
    /// Any value that isn't empty. With `None`, of whichever kind suits the key.
    Sample(Option<Kind>),
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Choice {
    pub settings: BTreeMap<ValuePath, Setting>,
    pub api_versions: BTreeSet<String>,
    /// Overrides the likeliest kind of these values.
    pub kinds: BTreeMap<ValuePath, Kind>,
}

/// Makes the values of a choice.
struct ValuesBuilder<'a> {
    choice: &'a Choice,
    shapes: &'a Shapes,
    samples: usize,
    /// The paths whose kind had to be chosen.
    guessed: BTreeSet<ValuePath>,
}

impl Choice {
    fn below<'s>(&'s self, path: &'s [Key]) -> impl Iterator<Item = &'s ValuePath> {
        let from_here =
            self.settings.range::<[Key], _>((std::ops::Bound::Excluded(path), std::ops::Bound::Unbounded));
        from_here.map(|(own, _)| own).take_while(move |own| own.starts_with(path))
    }

    /// The kinds that the value at `path` may sensibly have, narrowed by any guard that has set one.
    pub fn kinds_of(&self, path: &[Key], shapes: &Shapes) -> Vec<Kind> {
        match self.settings.get(path) {
            Some(Setting::Sample(Some(Kind::Text))) => TEXTS.to_vec(),
            Some(Setting::Sample(Some(Kind::Map))) => vec![Kind::Map, Kind::Entry],
            Some(Setting::Sample(Some(kind))) => vec![*kind],
            _ if self.below(path).any(|own| own[path.len()] != Key::Each) => vec![Kind::Map],
            _ => shapes.kinds(path).to_vec(),
        }
    }

    fn kind(&self, path: &[Key], shapes: &Shapes) -> Kind {
        self.kinds.get(path).copied().unwrap_or_else(|| self.kinds_of(path, shapes)[0])
    }

    /// An approximation of the value at `path`, good enough to evaluate a guard.
    pub fn value<'s>(&'s self, path: &[Key], shapes: &'s Shapes) -> Cow<'s, Json> {
        let base = value_at(&shapes.base, path).unwrap_or(&Json::Null);
        let is_item_of_a_sample = || {
            path.split_last()
                .is_some_and(|(last, above)| *last == Key::Each && is_truthy(&self.value(above, shapes)))
        };
        match self.settings.get(path) {
            _ if self.below(path).next().is_some() && is_truthy(base) => return Cow::Borrowed(base),
            _ if self.below(path).next().is_some() => {}
            Some(Setting::Exactly(value)) => return Cow::Borrowed(value),
            Some(Setting::Sample(_)) => {}
            None if base.is_null() && is_item_of_a_sample() => {}
            None => return Cow::Borrowed(base),
        }
        Cow::Owned(match self.kind(path, shapes) {
            Kind::Switch => true.into(),
            Kind::Number => SAMPLE_NUMBER.into(),
            Kind::Map | Kind::Entry => json!({ SAMPLE: SAMPLE }),
            Kind::List => json!([SAMPLE]),
            _ => shapes.listed(path).find(|it| is_truthy(it)).cloned().unwrap_or(SAMPLE.into()),
        })
    }

    /// The values to lay over the base, and the paths in them that might have had another kind.
    pub fn values(&self, shapes: &Shapes) -> (Json, BTreeSet<ValuePath>) {
        let mut builder = ValuesBuilder { choice: self, shapes, samples: 0, guessed: BTreeSet::new() };
        let values = if self.settings.is_empty() { json!({}) } else { builder.make(&Vec::new()) };
        (values, builder.guessed)
    }

    pub fn parameters(&self, shapes: &Shapes) -> Vec<Values> {
        let mut all = Vec::new();
        add_parameters(&self.values(shapes).0, &mut Vec::new(), &mut all);
        all
    }
}

impl ValuesBuilder<'_> {
    fn sample(&mut self) -> String {
        self.samples += 1;
        format!("{SAMPLE}{}", self.samples)
    }

    fn make(&mut self, path: &ValuePath) -> Json {
        let keys: BTreeSet<_> = self.choice.below(path).map(|own| own[path.len()].clone()).collect();
        let child = |key: &Key| [&path[..], std::slice::from_ref(key)].concat();
        let is_replaced = matches!(self.choice.settings.get(path), Some(Setting::Sample(Some(_))));
        let base = value_at(&self.shapes.base, path).filter(|it| is_truthy(it) && !is_replaced);
        if let Some(Setting::Exactly(value)) = self.choice.settings.get(path).filter(|_| keys.is_empty()) {
            return value.clone();
        }
        let kind = base.and_then(Kind::of).unwrap_or_else(|| self.choice.kind(path, self.shapes));
        if base.is_none() && self.choice.kinds_of(path, self.shapes).len() > 1 {
            self.guessed.insert(path.clone());
        }
        match (kind, base) {
            (Kind::List, Some(_)) if !keys.is_empty() => json!([self.make(&child(&Key::Each))]),
            (Kind::Map | Kind::Entry, _) => {
                // Helm merges mappings, but not those within a list.
                let kept = base.and_then(Json::as_object).filter(|_| path.contains(&Key::Each));
                let mut map: Map<_, _> = kept.cloned().unwrap_or_default();
                for key in &keys {
                    let first = || base?.as_object()?.keys().next().cloned();
                    map.extend(
                        key.name()
                            .map(str::to_owned)
                            .or_else(first)
                            .map(|name| (name, self.make(&child(key)))),
                    );
                }
                let wants_entries = map.is_empty() || keys.contains(&Key::Each);
                let is_used = keys.contains(&Key::Each) || self.shapes.is_used(&child(&Key::Each));
                for _ in
                    (0..if kind == Kind::Map { 2 } else { 1 }).filter(|_| base.is_none() && wants_entries)
                {
                    map.insert(
                        self.sample(),
                        if is_used { self.make(&child(&Key::Each)) } else { self.sample().into() },
                    );
                }
                map.into()
            }
            (_, Some(base)) => base.clone(),
            (Kind::List, None) => json!([self.make(&child(&Key::Each)), self.make(&child(&Key::Each))]),
            (Kind::Switch, None) => true.into(),
            (Kind::Number, None) => {
                self.samples += 1;
                (SAMPLE_NUMBER + self.samples).into()
            }
            (Kind::Text, None) => match self.shapes.listed(path).find(|it| is_truthy(it)) {
                Some(listed) => listed.clone(),
                None if (1..=path.len())
                    .any(|it| self.shapes.roles(&path[..it]).contains(&Role::Template)) =>
                {
                    format!("{}-{{{{ .Release.Name }}}}", self.sample()).into()
                }
                None => self.sample().into(),
            },
            (Kind::TextOfMap, None) => format!("{}: {SAMPLE}0", self.sample()).into(),
            (Kind::TextOfList, None) => format!("- {}: {SAMPLE}0", self.sample()).into(),
        }
    }
}

fn add_parameters(value: &Json, keys: &mut Vec<String>, all: &mut Vec<Values>) {
    let is_plain = |text: &str| {
        text.starts_with(|it: char| it.is_ascii_alphabetic())
            && text.chars().all(|it| it.is_ascii_alphanumeric() || it == '-')
    };
    match value {
        Json::Object(map)
            if keys.is_empty() || (!map.is_empty() && !map.keys().any(|key| key.starts_with(SAMPLE))) =>
        {
            for (key, child) in map {
                keys.push(
                    key.chars()
                        .flat_map(|it| ".,=[\\".contains(it).then_some('\\').into_iter().chain([it]))
                        .collect(),
                );
                add_parameters(child, keys, all);
                keys.pop();
            }
        }
        Json::Bool(switch) => {
            all.push(Values::Parameter { pair: format!("{}={switch}", keys.join(".")), as_string: false })
        }
        Json::String(text) if is_plain(text) => {
            let as_string = ["true", "false", "null"].iter().any(|word| text.eq_ignore_ascii_case(word));
            all.push(Values::Parameter { pair: format!("{}={text}", keys.join(".")), as_string });
        }
        // `--set` would make an integer of a number, where a values file makes a float.
        _ => all.push(Values::Json { pair: format!("{}={value}", keys.join(".")) }),
    }
}

/// Whether Go's templates take the value for true.
pub fn is_truthy(value: &Json) -> bool {
    match value {
        Json::Null => false,
        Json::Bool(switch) => *switch,
        Json::Number(number) => number.as_f64() != Some(0.0),
        Json::String(text) => !text.is_empty(),
        Json::Array(items) => !items.is_empty(),
        Json::Object(map) => !map.is_empty(),
    }
}
