//! What ApplicationSets and ResourceSets share: templates, limits, and the plan for what they make.

use serde_json::Value as Json;

use std::cell::Cell;
use std::path::PathBuf;

use super::destinations::Destinations;
use super::plan::{Plan, Recipe};
use crate::finding::UncheckedCode;
use crate::go_template::Error;
use crate::manifest::{BundleKind, Object, Place};
use crate::render::{Failure, Output};
use crate::source::Location;
use crate::yaml::Span;

/// The most sets of parameters, and so Applications, that one set may expand to.
pub const MAX_SETS: usize = 10_000;

pub const MAX_BYTES: usize = 256 << 20;

pub type Result<T> = std::result::Result<T, Stop>;

/// Why a set, or a part of it, can't be expanded.
pub enum Stop {
    /// Its controller fails too.
    Broken(String, Location),
    Unknown(String),
    OverLimit(String),
}

impl Stop {
    pub fn broken(place: &Place, message: impl Into<String>) -> Self {
        Self::Broken(message.into(), place.location())
    }

    /// `place` is that of the template's text.
    pub fn of_template(error: Error, place: &Place) -> Self {
        match error {
            Error::Broken { message, .. } => Self::broken(place, format!("its template fails: {message}")),
            Error::MissingKey(key) => {
                let message = format!("its template asks for `{key}`, which is not a parameter");
                Self::Broken(message, first_mention(&format!(".{key}"), place.location()))
            }
            Error::Unknown(what) => Self::Unknown(format!("its template can't be worked out here: {what}")),
            Error::OverLimit(what) => Self::OverLimit(what),
        }
    }

    fn rank(&self) -> u8 {
        match self {
            Self::OverLimit(_) => 0,
            Self::Broken(..) => 1,
            Self::Unknown(_) => 2,
        }
    }
}

/// Where `word` first occurs in a template of many lines that begins at `start`.
fn first_mention(word: &str, start: Location) -> Location {
    let rest = &start.source.text()[start.span.start..];
    let found = rest.find(word).filter(|at| !rest[..*at].contains("\n---")).map(|at| start.span.start + at);
    Location { span: found.map_or(start.span, |at| Span::new(at, at + word.len())), ..start }
}

pub fn check_count(count: usize) -> Result<()> {
    if count > MAX_SETS {
        return Err(Stop::OverLimit(format!(
            "it expands to more than {MAX_SETS} sets of parameters, which is the limit"
        )));
    }
    Ok(())
}

/// Counts the bytes of what one set makes, and the work of its templates.
#[derive(Default)]
pub struct Work(Cell<usize>);

impl Work {
    pub fn add(&self, bytes: usize) -> Result<()> {
        self.0.set(self.0.get() + bytes);
        if self.0.get() > MAX_BYTES {
            return Err(Stop::OverLimit(format!(
                "expanding it takes more than {} MiB, which is the limit",
                MAX_BYTES >> 20
            )));
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Generated {
    pub objects: Vec<Object>,
    /// The files that its parameters came from.
    pub files: Vec<PathBuf>,
    /// The folders whose listings they came from.
    pub folders: Vec<PathBuf>,
    pub stops: Vec<Stop>,
}

impl Generated {
    pub fn into_plan(self, set: &Object, input: &Destinations) -> Plan {
        let file = input.file_of(set);
        let mut output = Output::empty(BundleKind::Generated, file.clone());
        let keep = |object: Object| if set.is_fragment() { object.into_fragment() } else { object };
        output.objects = self.objects.into_iter().map(keep).collect();
        output.inputs.extend_from_slice(&self.files);
        output.inputs.extend(self.folders.into_iter().filter(|_| self.stops.is_empty()));
        output.files = self.files;
        output.failure = self.stops.into_iter().min_by_key(Stop::rank).map(|stop| match stop {
            Stop::Broken(message, _) if set.is_fragment() => {
                (Failure::Unchecked(UncheckedCode::NotFollowed, message), None)
            }
            Stop::Broken(message, location) => (Failure::Broken(message), Some(location)),
            Stop::Unknown(reason) => (Failure::Unchecked(UncheckedCode::NotFollowed, reason), None),
            Stop::OverLimit(reason) => (Failure::Unchecked(UncheckedCode::OverLimit, reason), None),
        });
        let plan = Plan::new(file, input.boundary_of(set), Recipe::Ready(Some(Box::new(output))));
        Plan { takes: Vec::new(), variant: Some(set.to_string()), ..plan }
    }
}

/// About how many bytes it takes in memory.
pub fn weight(value: &Json) -> usize {
    const OVERHEAD: usize = 96;
    OVERHEAD
        + match value {
            Json::String(text) => text.len(),
            Json::Array(items) => items.iter().map(weight).sum(),
            Json::Object(map) => map.iter().map(|(key, it)| key.len() + weight(it)).sum(),
            _ => 0,
        }
}
