//! What stops a step of a build, and how far the input proves it.

use crate::finding::UncheckedCode;
use crate::manifest::Place;
use crate::render::failure::Failure;
use crate::render::value::{Defect, Shape, Value};
use crate::source::Location;

pub type Result<T = ()> = std::result::Result<T, Fault>;

#[derive(Clone)]
pub struct Fault {
    pub failure: Failure,
    pub location: Location,
    pub basis: Basis,
}

/// The evidence for a fault. If part of a root could not be built, only `Text` is still proof.
#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    /// The text of the files alone.
    Text,
    /// The content of an object, which a skipped step might have changed.
    Content,
    /// The absence of an object, which a skipped step might have added.
    Absence,
}

impl Fault {
    pub fn at(location: Location, failure: Failure) -> Self {
        Self { failure, location, basis: Basis::Text }
    }

    pub fn of(place: impl Into<Place>, failure: Failure) -> Self {
        Self::at(place.into().location(), failure)
    }

    pub fn new(place: impl Into<Place>, message: impl Into<String>) -> Self {
        Self::of(place, Failure::Broken(message.into()))
    }

    pub fn in_content(place: impl Into<Place>, message: impl Into<String>) -> Self {
        Self { basis: Basis::Content, ..Self::new(place, message) }
    }

    pub fn absent(place: impl Into<Place>, message: impl Into<String>) -> Self {
        Self { basis: Basis::Absence, ..Self::new(place, message) }
    }

    pub fn over_limit(place: impl Into<Place>, reason: &str) -> Self {
        let location = place.into().location();
        let reason = format!("{reason}, which is the limit (at {location})");
        Self::at(location, Failure::Unchecked(UncheckedCode::OverLimit, reason))
    }

    pub fn wrong_shape(value: &Value, name: &str, wanted: Shape) -> Self {
        Self::in_content(
            &value.place,
            format!("{name} must be {}, and is {}", wanted.noun(), value.shape().noun()),
        )
    }

    pub fn unprintable((defect, place): (Defect, Place)) -> Self {
        let message = match defect {
            Defect::RepeatedKey(key) => format!("the key `{key}` {REPEATED_KEY}"),
            Defect::KeyIsNoText(key) => format!(
                "Kustomize reads the key {key} as a number or the like, and can't print it: quote it in a \
                 resource, or else start it with a letter"
            ),
            Defect::TextAgainstTag => {
                "this value replaces a number, a boolean or a null, and isn't of the same type".to_owned()
            }
        };
        Self::in_content(place, message)
    }

    /// Whether the build must end at once.
    pub fn is_over_limit(&self) -> bool {
        matches!(self.failure, Failure::Unchecked(UncheckedCode::OverLimit, _))
    }
}

/// How the message about a repeated key ends.
pub const REPEATED_KEY: &str = "is already defined";
/// What follows the path of a file that is missing.
pub const NO_SUCH_FILE: &str = "no such file or directory";
