//! Objects that have left plain files outside the input, and so may have moved into it.

use std::path::{Path, PathBuf};

use crate::discover::names::{CHART_FILE, is_candidate, kustomization_in};
use crate::discover::objects::cluster_objects;
use crate::kube::resources::with_default_namespace;
use crate::manifest::Bundle;
use crate::vfs::Files;

/// One bundle for each of `paths` that was a plain file.
pub fn from<'a>(
    paths: impl Iterator<Item = &'a PathBuf>,
    [past, present]: [&Files; 2],
    namespace: Option<&str>,
) -> Vec<Bundle> {
    let is_built = |directory: &Path| {
        kustomization_in(directory, past).is_some() || past.is_file(&directory.join(CHART_FILE))
    };
    let is_plain = |path: &&PathBuf| is_candidate(path) && !path.ancestors().skip(1).any(is_built);
    let departed = |path: &PathBuf| {
        let mut objects = cluster_objects(&*past.read(path).ok()?);
        if let Ok(now) = present.read(path) {
            let now = Bundle::index(now.objects.clone());
            objects.retain(|old| now.definitions_of(old).next().is_none());
        }
        Some(Bundle::index(objects.into_iter().map(|it| with_default_namespace(it, namespace)).collect()))
    };
    paths.filter(is_plain).filter_map(departed).collect()
}
