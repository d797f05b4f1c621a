//! A finding as a rule writes it: made of places, which the engine turns into spans.

use super::{Remedy, Severity};
use crate::manifest::{Field, Home, Place};
use crate::source::Location;

pub struct Draft {
    /// The id to report it under, such as `policy/NAME`, if not its rule's.
    pub rule: Option<String>,
    pub severity: Severity,
    pub message: String,
    /// The first is the line at fault.
    pub labels: Vec<(Spot, String)>,
    pub conditions: Vec<String>,
    pub help: Option<String>,
    pub remedy: Option<Remedy>,
    /// The bundle that it is about, for a rule that looks at the whole input.
    pub bundle: Option<(String, Home)>,
    /// What tells it from the bundle's other findings, where no field does.
    pub cause: Option<String>,
    /// The findings of a rule that share this are shown as one.
    pub common_cause: Option<Spot>,
    /// Other rules' findings on these fields, or on their keys, follow from this one and are left out.
    pub explains: Vec<Place>,
    /// For one violation among several of a policy's expression: the field that stands for them all.
    pub whole: Option<Place>,
}

impl Draft {
    pub fn also(&mut self, place: impl Into<Spot>, label: impl Into<String>) -> &mut Self {
        self.labels.push((place.into(), label.into()));
        self
    }

    pub fn also_each(&mut self, labels: impl IntoIterator<Item = (Place, String)>) -> &mut Self {
        self.labels.extend(labels.into_iter().map(|(place, label)| (Spot::Place(place), label)));
        self
    }

    /// Names what the input doesn't settle. Any condition makes an error a warning.
    pub fn only_if(&mut self, conditions: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Self {
        for text in conditions.into_iter().map(|condition| condition.as_ref().to_owned()) {
            self.severity = self.severity.min(Severity::Warning);
            if !self.conditions.contains(&text) {
                self.conditions.push(text);
            }
        }
        self
    }

    /// Lowers a finding on a blank default value to a note: charts are often published with blanks for their
    /// users to fill in.
    pub fn excuse_unset_value(&mut self) {
        if self.labels.first().and_then(|(spot, _)| spot.place()).is_some_and(Place::awaits_a_value) {
            self.only_if(["the chart is installed with no value for this (--values would settle it)"]);
            self.severity = Severity::Note;
        }
    }

    /// What `--fix` would do, where there is one mechanical answer.
    pub fn fix(&mut self, remedy: impl Into<Option<Remedy>>) -> &mut Self {
        self.remedy = remedy.into();
        self
    }

    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }
}

/// What a label points at: a field, a part of a field's text, or text that is not an object.
pub enum Spot {
    Place(Place),
    Inside(Place, Location),
    Text(Location),
}

impl Spot {
    /// The part at `offset` of `text`, which is the value of `field`. With no offset, the field.
    pub fn inside(field: Field, text: &str, offset: Option<usize>) -> Self {
        let place = field.place();
        match offset.map(|offset| place.location_inside(text, offset)) {
            Some(location) => Self::Inside(place, location),
            None => Self::Place(place),
        }
    }

    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Place(place) | Self::Inside(place, _) => Some(place),
            Self::Text(_) => None,
        }
    }

    pub fn location(&self) -> Location {
        match self {
            Self::Place(place) => place.location(),
            Self::Inside(_, location) | Self::Text(location) => location.clone(),
        }
    }
}

impl<T: Into<Place>> From<T> for Spot {
    fn from(place: T) -> Self {
        Self::Place(place.into())
    }
}

impl From<&Location> for Spot {
    fn from(location: &Location) -> Self {
        Self::Text(location.clone())
    }
}
