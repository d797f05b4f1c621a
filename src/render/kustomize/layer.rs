//! What the generators and transformers of one kustomization work with.

use std::sync::Arc;

use super::accumulator::Accumulator;
use super::loader::Loader;
use super::schema::OpenApi;
use crate::manifest::{Field, is_placeholder};
use crate::render::effect::{Effect, EffectKind, Match, Miss};

pub struct Layer<'a> {
    pub loader: Loader<'a>,
    pub gathered: &'a mut Accumulator,
    pub open_api: Option<&'a OpenApi>,
    /// Whether the settings are a component's or a plugin's, which many roots may use.
    pub is_shared: bool,
}

impl Layer<'_> {
    /// Records whether `entry` matched anything. `describe` is called only if it certainly didn't.
    pub fn record(
        &mut self,
        entry: Field,
        kind: EffectKind,
        is_matched: bool,
        describe: impl FnOnce(&Accumulator) -> Miss,
    ) {
        let has_variable =
            || entry.entries().map(|(_, it)| it).chain([entry]).filter_map(Field::raw).any(is_placeholder);
        let is_missed = !is_matched && self.gathered.is_whole() && !has_variable();
        let result = if is_missed { Match::None(describe(self.gathered)) } else { Match::Some };
        self.add_effect(entry, kind, result);
    }

    pub fn add_effect(&mut self, entry: Field, kind: EffectKind, result: Match) {
        // The user can't correct the entries of a remote base, so they count as matched.
        let result = if self.loader.remote.is_some() { Match::Some } else { result };
        self.gathered.effects.push(Arc::new(Effect {
            entry: entry.place(),
            kind,
            is_shared: self.is_shared,
            result,
        }));
    }
}
