//! A diff, as every format sees it. The JSON format is these types.

use serde::Serialize;
use serde_json::Value;

use crate::manifest::Identity;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Diff {
    pub totals: Vec<Total>,
    pub not_compared: Vec<Gap>,
    pub restarts: Vec<Effect>,
    pub images: Vec<Effect>,
    pub deletions: Vec<Effect>,
    pub refusals: Vec<Effect>,
    pub rights: Vec<Effect>,
    pub changes: Vec<Change>,
    /// The objects that are written otherwise, and stored the same.
    pub equivalent: Vec<AppliedObject>,
    /// The objects of an edited chart that have values which it makes at random. Those can't be compared.
    pub random: Vec<AppliedObject>,
    /// How many new findings are neither refusals nor gaps.
    pub other_findings: usize,
}

/// For one [`AppliedObject::place`].
#[derive(Serialize)]
pub struct Total {
    pub place: String,
    pub added: usize,
    pub changed: usize,
    pub removed: usize,
}

/// What could not be compared.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Gap {
    pub name: String,
    pub reason: String,
}

/// One object, where it is applied.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct AppliedObject {
    /// Its cluster. If that has no name: the entry point that leads to it, or else its bundle.
    pub place: String,
    pub cluster: Option<String>,
    pub bundle: String,
    #[serde(flatten)]
    pub object: Identity,
}

/// Something that follows from the change, and the objects of which it is true.
#[derive(Serialize)]
pub struct Effect {
    pub what: String,
    pub objects: Vec<AppliedObject>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Removed,
    Changed,
    Added,
}

/// One change, and all the objects that get it.
#[derive(Serialize)]
pub struct Change {
    pub action: Action,
    pub objects: Vec<AppliedObject>,
    /// An added object has one, with an empty path.
    pub fields: Vec<FieldChange>,
    /// How many version labels and checksums change too, in all of the objects.
    pub folded: usize,
    /// What the deploy tool does with a removed object, if that is known.
    pub fate: Option<String>,
}

/// A value is null where the field is absent. Masked values may look the same.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct FieldChange {
    pub path: String,
    pub old: Value,
    pub new: Value,
}
