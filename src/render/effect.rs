//! What came of each entry of a kustomization that Kustomize lets pass even if it does nothing.

use crate::manifest::Place;

pub struct Effect {
    /// A patch's `target` or name, an image's `name`, or a replacement's `select`.
    pub entry: Place,
    pub kind: EffectKind,
    /// Whether roots that we don't see may use it too, as they may a component.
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
    /// It matched something, or may match what is out of sight.
    Some,
    None(Miss),
    /// A patch changed `changed`, and all else suggests that it is for `meant`.
    Wrong {
        changed: String,
        meant: String,
        name: String,
    },
}

pub struct Miss {
    /// What it asks for, such as `Deployment web`.
    pub wanted: String,
    pub near_miss: Option<NearMiss>,
    /// Whether it asks for whole kinds, as one that is meant for whatever comes along does.
    pub is_wholesale: bool,
    /// Whether there is anything of the sort that it could be meant for.
    pub has_candidates: bool,
}

pub struct NearMiss {
    /// The part of the entry that stands in the way.
    pub part: Place,
    /// What it just fails to match, and what is so about that.
    pub other: (Place, String),
    pub help: String,
}

impl Effect {
    /// What tells a miss from the others of its file, wherever it comes to stand.
    pub fn cause(&self) -> String {
        match &self.result {
            Match::Some => String::new(),
            Match::None(miss) => format!("{:?} for {}", self.kind, miss.wanted),
            Match::Wrong { changed, .. } => format!("Patch for {changed}"),
        }
    }
}
