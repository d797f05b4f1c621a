//! Objects that a change takes out of the input, as against those that it moves.

use std::path::Path;

use super::{Files, Input, walk};
use crate::manifest::{Bundle, Object};

/// What could make an object look removed although it is still deployed.
pub struct Survivals<'a> {
    input: &'a Input,
    /// The text of new and edited files that weren't checked.
    unchecked: Vec<String>,
}

impl<'a> Survivals<'a> {
    /// `past` is the revision, if the old version came from one.
    pub fn of(input: &'a Input, past: Option<&Files>, present: &Files) -> Self {
        let newer = past.and_then(Files::revision).map(|revision| revision.newer_files()).unwrap_or_default();
        let is_unchecked = |path: &Path| walk::is_candidate(path) && !input.files.contains(path);
        let texts =
            newer.iter().filter(|path| is_unchecked(path)).filter_map(|path| present.source(path).ok());
        let unparsed = input.flaws.iter().map(|flaw| flaw.location.source.clone());
        Self { input, unchecked: texts.chain(unparsed).map(|source| source.text().to_owned()).collect() }
    }

    pub fn may_include(&self, object: &Object, old_bundle: &Bundle) -> bool {
        let mentions =
            |text: &String| text.contains(object.kind()) && text.contains(object.name().unwrap_or_default());
        let went_unchecked = self.input.broken.iter().any(|broken| broken.name == old_bundle.name)
            || self
                .input
                .unchecked
                .iter()
                .any(|gap| gap.code.leaves_a_bundle_out() && gap.file == old_bundle.name);
        went_unchecked || self.unchecked.iter().any(mentions)
    }
}
