//! A finding as a rule writes it: made of places, which the engine turns into spans.

use super::{Remedy, Severity, Unchecked, UncheckedCode};
use crate::manifest::{Home, Object, Place};
use crate::source::Location;

/// How a condition ends when it hangs on a Namespace that we haven't seen.
pub const UNSEEN_NAMESPACE: &str = "(the Namespace in --facts would settle it)";

/// What one rule has to say about one bundle.
#[derive(Default)]
pub struct Report {
    pub drafts: Vec<Draft>,
    /// What the rule would have needed to say more.
    pub lacked: Vec<(UncheckedCode, &'static str)>,
    pub unchecked: Vec<Unchecked>,
}

pub struct Draft {
    /// What it goes by, if not by its rule's id.
    pub rule: Option<String>,
    pub severity: Severity,
    pub message: String,
    /// The first is the line at fault.
    pub labels: Vec<(Spot, String)>,
    pub conditions: Vec<String>,
    pub help: Option<String>,
    pub remedy: Option<Remedy>,
    /// Whether an object elsewhere in the input, which we haven't seen, could change it.
    pub rests_on_absence: bool,
    /// The bundle that it is about, for a rule that looks at the whole input.
    pub bundle: Option<(String, Home)>,
}

/// A finding that still needs its line.
#[must_use]
pub struct Unplaced<'a> {
    report: &'a mut Report,
    severity: Severity,
    message: String,
}

impl Report {
    pub fn add(&mut self, severity: Severity, message: impl Into<String>) -> Unplaced<'_> {
        Unplaced { report: self, severity, message: message.into() }
    }

    /// Something breaks. It is an error until [`Draft::only_if`] gives it a condition.
    pub fn breaks(&mut self, message: impl Into<String>) -> Unplaced<'_> {
        self.add(Severity::Error, message)
    }

    pub fn lacks_facts(&mut self, what: &'static str) {
        self.lacks(UncheckedCode::NeedsFacts, what);
    }

    pub fn lacks_schema(&mut self, object: &Object) {
        let file = object.written_at().source.name();
        let reason = format!("no schema is known for {object} ({})", object.identity().api_version);
        self.unchecked.push(Unchecked { code: UncheckedCode::NoSchema, file, reason });
    }

    pub fn not_evaluated(&mut self, object: &Object, reason: String) {
        let file = object.written_at().source.name();
        self.unchecked.push(Unchecked { code: UncheckedCode::NotEvaluated, file, reason });
    }

    pub fn absorb(&mut self, other: Self) {
        self.drafts.extend(other.drafts);
        self.unchecked.extend(other.unchecked);
        other.lacked.into_iter().for_each(|(code, what)| self.lacks(code, what));
    }

    pub fn lacks_previous(&mut self) {
        self.lacks(UncheckedCode::NeedsPrevious, "the old version (--base or --previous)");
    }

    fn lacks(&mut self, code: UncheckedCode, what: &'static str) {
        if !self.lacked.contains(&(code, what)) {
            self.lacked.push((code, what));
        }
    }
}

impl<'a> Unplaced<'a> {
    pub fn at(self, place: impl Into<Spot>, label: impl Into<String>) -> &'a mut Draft {
        let drafts = &mut self.report.drafts;
        let position = drafts.len();
        drafts.push(Draft {
            rule: None,
            severity: self.severity,
            message: self.message,
            labels: vec![(place.into(), label.into())],
            conditions: Vec::new(),
            help: None,
            remedy: None,
            rests_on_absence: false,
            bundle: None,
        });
        &mut drafts[position]
    }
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
    pub fn only_if(&mut self, conditions: impl IntoIterator<Item = impl Into<String>>) -> &mut Self {
        for condition in conditions.into_iter().map(Into::into) {
            self.severity = self.severity.min(Severity::Warning);
            self.rests_on_absence |= condition.contains(UNSEEN_NAMESPACE);
            if !self.conditions.contains(&condition) {
                self.conditions.push(condition);
            }
        }
        self
    }

    /// A chart is often published with blanks, which says nothing against those who fill them in.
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

/// What a label points at: a field, or text that is no object.
pub enum Spot {
    Place(Place),
    Text(Location),
}

impl Spot {
    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Place(place) => Some(place),
            Self::Text(_) => None,
        }
    }

    pub fn location(&self) -> Location {
        match self {
            Self::Place(place) => place.location(),
            Self::Text(location) => location.clone(),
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
