//! The folder of the repository that a path in an ExternalArtifact stands for, after
//! internal/builder/builder.go in fluxcd/source-watcher.

use std::path::{Path, PathBuf};

use crate::deploy::destinations::{Destinations, Repository};
use crate::deploy::plan::Gap;
use crate::kube::gitops::OWN_SOURCE;
use crate::kube::kinds;
use crate::manifest::{Field, Object};
use crate::text;
use crate::vfs::normalise;

/// The path that `kustomization` deploys, from the top of the repository that it was copied from.
/// `None` unless an ArtifactGenerator of the input makes its source.
pub fn origin(
    kustomization: &Object,
    input: &Destinations,
) -> Option<Result<(String, Repository<'static>), Gap>> {
    let source = kustomization.at("spec.sourceRef");
    let name = source.get("name").raw().filter(|_| source.get("kind").raw() == Some("ExternalArtifact"))?;
    let namespace = source.get("namespace").raw().or(kustomization.namespace());
    let generators = input.artifact_generators().iter().filter(|it| !it.is_in(namespace).is_no());
    let artifacts = generators.flat_map(|it| it.at("spec.artifacts").items());
    // Each cluster's folder may have a generator of its own, so take the one that is written nearest.
    let own_file = input.file_of(kustomization);
    let nearness = |artifact: &Field| {
        input.file_of(artifact.object()).iter().zip(&own_file).take_while(|(one, other)| one == other).count()
    };
    let artifacts: Vec<_> = artifacts.filter(|it| it.get("name").raw() == Some(name)).collect();
    let nearest = artifacts.iter().map(nearness).max()?;
    let path =
        normalise(Path::new(kustomization.at("spec.path").raw().unwrap_or_default().trim_start_matches('/')));
    let origins = artifacts.iter().filter(|it| nearness(it) == nearest).map(|it| copied_from(*it, &path));
    Some(match &text::distinct(origins)[..] {
        [Some((path, is_own))] => {
            Ok((path.clone(), Repository { is_own_by_name: *is_own, ..Repository::default() }))
        }
        _ => Err(Gap::not_followed("deploys a folder that an ArtifactGenerator puts together")),
    })
}

/// The original of `path`, and whether it is in Flux's own repository. `None` unless the artifact is a part of
/// one source with its layout unchanged, as only then does a base such as `../base` mean the same in both.
fn copied_from(artifact: Field, path: &Path) -> Option<(String, bool)> {
    let copies: Vec<_> = artifact.get("copy").items().map(read_copy).collect::<Option<_>>()?;
    let (top, _) = copies.iter().find(|(_, target)| path.starts_with(target))?;
    let (alias, folder) = top.split_once('/').filter(|_| copies.iter().all(|(other, _)| other == top))?;
    let mut sources = artifact.object().at("spec.sources").items();
    let source = sources.find(|it| it.get("alias").raw() == Some(alias))?;
    let is_own = source.get("kind").raw() == Some(kinds::FLUX_GIT_REPOSITORY.name)
        && source.get("name").raw() == Some(OWN_SOURCE);
    Some((format!("./{folder}{}", text::of_path(path)), is_own))
}

/// For a copy of a whole folder under its own name: the `alias/folder/` that the artifact's top stands for, and
/// the folder that it fills.
fn read_copy(copy: Field) -> Option<(String, PathBuf)> {
    let from = copy.get("from").raw()?.strip_prefix('@')?.strip_suffix("/**")?;
    let to = copy.get("to").raw()?.strip_prefix("@artifact/")?.trim_end_matches('/');
    let top = if to.is_empty() { from } else { from.strip_suffix(to)?.strip_suffix('/')? };
    let is_whole = !from.contains(['*', '?', '['])
        && !copy.get("exclude").is_set()
        && copy.get("strategy").raw() != Some("Extract");
    is_whole.then(|| (format!("{top}/"), to.into()))
}
