//! The three answers to a search by name.

use super::Object;

/// The result of looking for the one object that a name refers to.
#[derive(Clone, Copy, Debug)]
pub enum Found<'a> {
    One(&'a Object),
    /// Several definitions differ, or one may or may not be the object meant.
    Unsure,
    Nothing,
}

impl<'a> Found<'a> {
    /// Equal definitions count as one; different ones are rivals.
    pub fn among(candidates: impl IntoIterator<Item = &'a Object>) -> Self {
        let mut candidates = candidates.into_iter();
        let Some(first) = candidates.next() else {
            return Self::Nothing;
        };
        if candidates.all(|other| other.node().same_value(first.node())) {
            Self::One(first)
        } else {
            Self::Unsure
        }
    }

    pub fn one(self) -> Option<&'a Object> {
        match self {
            Self::One(object) => Some(object),
            Self::Unsure | Self::Nothing => None,
        }
    }

    /// The result of one search through the candidates of both.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unsure, _) | (_, Self::Unsure) => Self::Unsure,
            _ => Self::among(self.one().into_iter().chain(other.one())),
        }
    }

    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        if matches!(self, Self::Nothing) { other() } else { self }
    }
}
