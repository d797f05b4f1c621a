//! What each patch, image and replacement of a kustomization matched. Kustomize accepts those that match
//! nothing.

use crate::manifest::Place;

pub struct Effect {
    /// A patch's `target` or name, an image's `name`, or a replacement's `select`.
    pub entry: Place,
    pub kind: EffectKind,
    /// Whether roots outside the input may use the entry too, as they may use a component.
    pub is_shared: bool,
    pub result: Match,
}

#[derive(Clone, Copy, Debug)]
pub enum EffectKind {
    Patch,
    Image,
    Replacement,
}

pub enum Match {
    /// The entry matched something, or may match an object that we couldn't build.
    Some,
    None(Miss),
    /// A patch changed the object `changed`, but seems to be written for `meant`, whose name is `name`.
    Wrong {
        changed: String,
        meant: String,
        name: String,
    },
}

pub struct Miss {
    /// The object that the entry asks for, in words, such as `Deployment web`.
    pub wanted: String,
    pub near_miss: Option<NearMiss>,
    /// Whether the entry gives no name. Such an entry is often meant for objects that may be added later.
    pub selects_whole_kinds: bool,
    /// Whether the build has any object of the kind that the entry asks for, or any image.
    pub has_candidates: bool,
}

pub struct NearMiss {
    /// The part of the entry that fails to match.
    pub part: Place,
    /// The field that nearly matches, and a label for it.
    pub other: (Place, String),
    pub help: String,
}

impl Effect {
    /// Tells this miss from the others of its file, without using a line number.
    pub fn cause(&self) -> String {
        match &self.result {
            Match::Some => String::new(),
            Match::None(miss) => format!("{:?} for {}", self.kind, miss.wanted),
            Match::Wrong { changed, .. } => format!("Patch for {changed}"),
        }
    }
}
