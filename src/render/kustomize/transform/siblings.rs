//! Finds a patch that was copied from another object's, and still has that one's name.

use std::path::Path;

use crate::manifest::Place;
use crate::render::effect::{EffectKind, Match};
use crate::render::kustomize::layer::Layer;
use crate::render::kustomize::resource::Resource;

/// A patch that asks for one object by name, and has changed it.
pub struct Applied {
    /// Where it gives the name.
    pub name: Place,
    /// What else tells which object it is for: the folders and the stem of its file, and a name in its body.
    pub hints: Vec<String>,
    pub object: Resource,
}

pub fn hints_in(path: &str) -> Vec<String> {
    let path = Path::new(path).with_extension("");
    let parts = path.iter().filter_map(|part| part.to_str());
    parts.map(|part| part.trim_start_matches("patch-").trim_end_matches("-patch").to_owned()).collect()
}

/// `applied` are the patches of one kustomization.
pub fn record(layer: &mut Layer, applied: &[Applied]) {
    for patch in applied {
        if let Some(meant) = meant_by(patch, applied, &layer.gathered.resources) {
            let name = meant.original_id().name.to_owned();
            let result = Match::Wrong { changed: patch.object.to_string(), meant: meant.to_string(), name };
            layer.add_effect(patch.name.field(), EffectKind::Patch, result);
        }
    }
}

/// It takes three signs: the patch hints at another object and not at its own, that other object gets
/// no patch, and its own has a patch or a folder elsewhere that does bear its name.
fn meant_by<'a>(patch: &Applied, all: &[Applied], resources: &'a [Resource]) -> Option<&'a Resource> {
    let own = patch.object.original_id();
    let mentions_own = |hints: &[String]| hints.iter().any(|hint| hint.contains(own.name));
    if patch.hints.is_empty() || mentions_own(&patch.hints) {
        return None;
    }
    let is_hinted =
        |it: &&Resource| it.kind() == own.kind && patch.hints.iter().any(|hint| it.has_gone_by(hint));
    let is_patched = |it: &Resource| all.iter().any(|other| other.object.original_id() == it.original_id());
    let meant = resources.iter().filter(is_hinted).find(|it| !is_patched(it))?;
    let has_own_patch =
        all.iter().any(|other| other.object.original_id() == own && mentions_own(&other.hints));
    let folder = |place: &Place| place.location().source.path.parent().map(Path::to_owned);
    let lies_apart = || {
        let home = folder(&patch.object.value.place);
        home.is_some_and(|home| home.ends_with(own.name)) && folder(&patch.name) == folder(&meant.value.place)
    };
    (has_own_patch || lies_apart()).then_some(meant)
}
