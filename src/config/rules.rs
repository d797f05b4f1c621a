//! The `rules` key: which rules run, and how loudly.

use std::fmt;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserializer, IntoDeserializer, MapAccess, Visitor};

use crate::manifest::Place;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Off,
    /// The rule keeps its own severities.
    #[default]
    On,
    Note,
    Warning,
    Error,
}

/// One entry of `rules`.
#[derive(Clone)]
pub struct RuleEntry {
    /// A rule's id, a family or `all`.
    pub name: String,
    pub setting: RuleSetting,
    pub place: Place,
    /// How many nearer configs there are.
    pub(super) layer: usize,
}

/// Written as a level, or as a mapping that holds one.
#[derive(Clone, Default)]
pub struct RuleSetting {
    pub level: Level,
    pub options: Options,
}

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// For missing-reference: report all that nothing provides.
    pub strict: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LongForm {
    level: Level,
    options: Options,
}

impl<'de> Deserialize<'de> for RuleSetting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm)
    }
}

struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = RuleSetting;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("off, on, note, warning or error, or a mapping with `level`")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<RuleSetting, E> {
        Level::deserialize(text.into_deserializer())
            .map(|level| RuleSetting { level, ..RuleSetting::default() })
    }

    /// A YAML 1.1 formatter rewrites `on` and `off` as booleans.
    fn visit_bool<E: de::Error>(self, on: bool) -> Result<RuleSetting, E> {
        Ok(RuleSetting { level: if on { Level::On } else { Level::Off }, ..RuleSetting::default() })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<RuleSetting, A::Error> {
        let form = LongForm::deserialize(MapAccessDeserializer::new(map))?;
        Ok(RuleSetting { level: form.level, options: form.options })
    }
}
