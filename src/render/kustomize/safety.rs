//! What a root would read or fetch, judged before Kustomize is let near it.

use crate::discover::kustomization::{Kustomization, Reference, Use};
use crate::discover::names::is_kustomization;
use crate::manifest::FlawKind;
use crate::render::failure::Failure;
use crate::vfs::{Boundary, Files};

/// Refuses a root that reads outside the repository. Otherwise tells whether it reads a file
/// outside a kustomization's own folder, which Flux allows and Kustomize must be told to.
pub fn stays_inside(members: &[&Kustomization], boundary: &Boundary, files: &Files) -> Result<bool, Failure> {
    let mut reaches_out = false;
    for member in members {
        if !boundary.allows_file(&files.real(&member.file), &member.directory) {
            return Err(Failure::link_leaves(&member.file, files));
        }
        if let Some(objection) = member.references.iter().find_map(|reference| reference.objection.as_ref()) {
            return Err(Failure::refused(objection));
        }
        for reference in member.references.iter().filter(|reference| !reference.is_remote) {
            let is_base = reference.used_as.is_built() && files.is_dir(&reference.path);
            let is_allowed = if is_base {
                boundary.allows_directory(&reference.path)
            } else {
                boundary.allows_file(&reference.path, &member.directory)
            };
            // A missing base is for Kustomize to complain about.
            if !is_allowed && (boundary.is_repository || files.exists(&reference.path)) {
                let reason = format!("it reads {}, which is outside the repository", reference.text);
                return Err(Failure::refused(reason));
            }
            reaches_out |= !is_base && !reference.path.starts_with(&member.directory);
        }
    }
    Ok(reaches_out && !has_unseen_configs(members, files))
}

/// Refuses a root with a kustomization that we can't read, as Kustomize might read more in it than we did.
pub fn check_readable(members: &[&Kustomization], files: &Files) -> Result<(), Failure> {
    for member in members {
        let contents = files.read(&member.file)?;
        let is_kustomization = is_kustomization(&member.file);
        if let Some(flaw) =
            contents.flaws.iter().find(|flaw| is_kustomization && flaw.kind == FlawKind::Syntax)
        {
            return Err(Failure::Broken(flaw.message.clone()));
        }
    }
    Ok(())
}

/// A plugin's config could name any file, unseen, if it is patched, downloaded or beyond our parser.
fn has_unseen_configs(members: &[&Kustomization], files: &Files) -> bool {
    let is_unseen = |reference: &Reference| {
        let has_flaw = || {
            files
                .read(&reference.path)
                .map_or(true, |it| it.flaws.iter().any(|flaw| flaw.kind == FlawKind::Syntax))
        };
        reference.is_remote || (files.is_file(&reference.path) && has_flaw())
    };
    let references = members.iter().flat_map(|member| &member.references);
    let mut pending: Vec<_> = references.filter(|reference| reference.used_as == Use::Plugin).collect();
    let mut unvisited = members.to_vec();
    while let Some(reference) = pending.pop() {
        let position = unvisited.iter().position(|member| member.directory == reference.path);
        let gatherer = position.map(|position| unvisited.swap_remove(position));
        if is_unseen(reference) || gatherer.is_some_and(|member| !member.only_gathers()) {
            return true;
        }
        pending.extend(gatherer.into_iter().flat_map(|member| &member.references));
    }
    false
}

/// Refuses a root that needs a download, unless that is allowed. Tells whether it may inflate charts.
pub fn check_offline(
    members: &[&Kustomization],
    allow_network: bool,
    files: &Files,
) -> Result<bool, Failure> {
    let references = || members.iter().flat_map(|member| &member.references);
    let remote = || references().filter(|reference| reference.is_remote);
    if let Some(first) = remote().next().filter(|_| !allow_network) {
        return Err(Failure::needs(&first.text));
    }
    let has_charts = references().any(|reference| reference.used_as == Use::Chart);
    let is_base = |reference: &Reference| {
        reference.used_as.is_built()
            && ![".yaml", ".yml", ".json"].iter().any(|end| reference.text.ends_with(end))
    };
    if has_charts && remote().any(is_base) {
        return Err(Failure::refused(
            "it has both a chart and a remote base, which could pass flags to helm",
        ));
    }
    Ok(has_charts && !has_unseen_configs(members, files))
}
