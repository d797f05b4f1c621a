//! What a root would read or fetch, judged before Kustomize is let near it.

use super::file::{Kustomization, Use};
use crate::load::Files;
use crate::load::render::Failure;
use crate::load::survey::Boundary;

/// Refuses a root that reads outside the repository. Otherwise tells whether it reads a file
/// outside a kustomization's own folder, which Flux allows and Kustomize must be told to.
pub fn stays_inside(members: &[&Kustomization], boundary: &Boundary, files: &Files) -> Result<bool, Failure> {
    let mut reaches_out = false;
    for member in members {
        if !boundary.allows_file(&files.workdir().absolute(&member.file), &member.directory) {
            return Err(Failure::link_leaves(&files.workdir().show(&member.file)));
        }
        for reference in member.references.iter().filter(|reference| !reference.is_remote) {
            let is_base = reference.used_as.is_built() && files.is_dir(&reference.path);
            let is_allowed = if is_base {
                boundary.allows_directory(&reference.path)
            } else {
                boundary.allows_file(&reference.path, &member.directory)
            };
            // A missing base is for Kustomize to complain about.
            if !is_allowed && (boundary.is_repository || reference.path.exists()) {
                let reason = format!("it reads {}, which is outside the repository", reference.text);
                return Err(Failure::refused(reason));
            }
            reaches_out |= !is_base && !reference.path.starts_with(&member.directory);
        }
    }
    Ok(reaches_out && !builds_configs(members))
}

/// A plugin's config that is itself patched could name any file, unseen.
fn builds_configs(members: &[&Kustomization]) -> bool {
    let plugin_directories: Vec<_> = members.iter().flat_map(|member| member.paths(Use::Plugin)).collect();
    members.iter().any(|member| plugin_directories.contains(&&*member.directory) && !member.only_gathers())
}

/// Refuses a root that needs a download, unless that is allowed. Tells whether it may inflate charts.
pub fn check_offline(members: &[&Kustomization], allow_network: bool) -> Result<bool, Failure> {
    let references = || members.iter().flat_map(|member| &member.references);
    match references().find(|reference| reference.is_remote) {
        Some(remote) if !allow_network => Err(Failure::needs(&remote.text)),
        _ => Ok(references().any(|reference| reference.used_as == Use::Chart) && !builds_configs(members)),
    }
}
