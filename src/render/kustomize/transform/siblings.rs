//! Finds a patch that was copied from another object's, and still has that one's name.

use std::path::Path;

use crate::manifest::Place;
use crate::render::effect::{EffectKind, Match};
use crate::render::kustomize::layer::Layer;
use crate::render::kustomize::resource::Resource;
use crate::render::value::Value;

/// A patch that asks for one object by name, and has changed it.
pub struct Applied {
    /// Where the patch gives the object's name.
    pub name: Place,
    /// Other signs of the object that the patch is for: its file's folders and stem, and a name in its body.
    pub hints: Vec<String>,
    pub object: Resource,
    /// The containers that it names.
    pub containers: Vec<String>,
}

pub fn hints_in(path: &str) -> Vec<String> {
    let path = Path::new(path).with_extension("");
    let parts = path.iter().filter_map(|part| part.to_str());
    parts.map(|part| part.trim_start_matches("patch-").trim_end_matches("-patch").to_owned()).collect()
}

pub fn containers_in(value: &Value) -> Vec<String> {
    let own =
        value.get("containers").into_iter().flat_map(Value::items).map(|it| it.text_of("name").to_owned());
    own.chain(value.children().flat_map(containers_in)).collect()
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

/// The object that `patch` was meant for, if it isn't the one that it changed. Three things must hold: its
/// hints name that other object and not the changed one; the other object gets no patch; and the changed one
/// has another patch, or a folder, with its own name.
fn meant_by<'a>(patch: &Applied, all: &[Applied], resources: &'a [Resource]) -> Option<&'a Resource> {
    let own = patch.object.original_id();
    let of_kind = || resources.iter().filter(|it| it.kind() == own.kind);
    let is_other_name = |hint: &str| of_kind().any(|it| it.original_id() != own && it.has_gone_by(hint));
    let mentions_own =
        |hints: &[String]| hints.iter().any(|hint| hint.contains(own.name) && !is_other_name(hint));
    if patch.hints.is_empty() || mentions_own(&patch.hints) {
        return None;
    }
    let own_patches: Vec<_> =
        all.iter().filter(|other| other.object.original_id() == own && mentions_own(&other.hints)).collect();
    // `api-replicas` is to `api` what `web-replicas` is to `web`.
    let is_hinted = |it: &&Resource| {
        let parallel =
            own_patches.iter().filter_map(|other| other.hints.iter().rfind(|hint| hint.contains(own.name)));
        let parallel: Vec<_> = parallel.map(|hint| hint.replace(own.name, it.original_id().name)).collect();
        patch.hints.iter().any(|hint| it.has_gone_by(hint) || parallel.contains(hint))
    };
    let is_patched = |it: &Resource| all.iter().any(|other| other.object.original_id() == it.original_id());
    let meant = of_kind().filter(is_hinted).find(|it| !is_patched(it))?;
    // The patch is right after all if it names a container that only the changed object has, and that it
    // can't have copied from that object's other patches.
    let [in_own, in_meant] = [&patch.object, meant].map(|it| containers_in(&it.value));
    let is_copied = |name| own_patches.iter().any(|other| other.containers.contains(name));
    if !own_patches.is_empty()
        && patch.containers.iter().any(|it| in_own.contains(it) && !in_meant.contains(it) && !is_copied(it))
    {
        return None;
    }
    let folder = |place: &Place| place.location().source.path.parent().map(Path::to_owned);
    let lies_apart = || {
        let home = folder(&patch.object.value.place);
        home.is_some_and(|home| home.ends_with(own.name)) && folder(&patch.name) == folder(&meant.value.place)
    };
    (!own_patches.is_empty() || lies_apart()).then_some(meant)
}
