//! The files that go into a root, whether or not it builds.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::discover::kustomization::settings::entries;
use crate::discover::kustomization::{Kustomization, Use};
use crate::discover::objects::is_encrypted;
use crate::manifest::{Flaw, FlawKind};
use crate::render::helm::{self, Values};
use crate::secrets::RenderInputs;
use crate::vfs::{Boundary, Files};

/// Every file that building `members` reads, and the folder of each chart, by their real paths.
pub fn all(members: &[&Kustomization], files: &Files) -> Vec<PathBuf> {
    let references = members.iter().flat_map(|member| member.followed()).filter(|it| !it.is_remote);
    let read = references.filter(|it| it.used_as == Use::Chart || !files.is_dir(&it.path));
    let distinct: BTreeSet<_> =
        members.iter().map(|member| &member.file).chain(read.map(|it| &it.path)).collect();
    distinct.into_iter().cloned().collect()
}

/// The kustomizations themselves, and the resources and patches that they list.
pub fn manifests(members: &[&Kustomization], boundary: &Boundary, files: &Files) -> Vec<PathBuf> {
    let listed =
        members.iter().flat_map(|member| member.paths(Use::Resource).chain(member.paths(Use::Patch)));
    let own = members.iter().map(|member| member.file.as_path());
    let distinct: BTreeSet<_> = own.chain(listed).filter(|path| files.is_file(path)).collect();
    distinct.into_iter().filter(|file| boundary.allows_directory(file)).map(Path::to_owned).collect()
}

pub fn syntax_flaws(paths: &[PathBuf], files: &Files) -> Vec<Flaw> {
    let contents = paths.iter().filter_map(|file| files.read(file).ok());
    contents
        .filter(|contents| !is_encrypted(contents.source.text().as_bytes()))
        .flat_map(|contents| contents.flaws.clone())
        .filter(|flaw| flaw.kind == FlawKind::Syntax)
        .collect()
}

/// The inputs that the root's output or an error may quote, for masking: its charts' values, and if it
/// `has_failed` every other file too.
pub fn quotable(
    members: &[&Kustomization],
    has_failed: bool,
    boundary: &Boundary,
    files: &Files,
) -> RenderInputs {
    let mut given = RenderInputs::default();
    for reference in members.iter().flat_map(|member| member.followed()).filter(|it| !it.is_remote) {
        let source = || files.source(&reference.path);
        match reference.used_as {
            Use::Chart => {
                let chart = files.all_under(&reference.path, boundary).unwrap_or_default();
                let own = helm::inputs_among(chart.iter(), has_failed, files);
                let inline = ["valuesInline", "valuesLocal"].map(|key| entries(reference.place.field(), key));
                let inline =
                    inline.into_iter().flatten().filter_map(|field| Values::of(field)?.source(files));
                given.values.extend(own.values.into_iter().chain(inline));
                given.others.extend(own.others);
            }
            Use::Values => given.values.extend(source()),
            Use::Secret if has_failed => given.secret_files.extend(source()),
            _ if has_failed => given.others.extend(source()),
            _ => {}
        }
    }
    if has_failed {
        given.others.extend(members.iter().flat_map(|member| files.source(&member.file)));
        // Settings that a deployer has edited are in no file.
        given.others.extend(members.iter().filter_map(|member| member.settings_source()).cloned());
    }
    given
}
