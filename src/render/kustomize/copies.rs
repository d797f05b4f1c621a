//! The files that Kustomize needs for a root.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::discover::kustomization::{Kustomization, Use};
use crate::discover::names::is_archive;
use crate::render::failure::Failure;
use crate::render::output::Environment;
use crate::render::request::{Request, copy_of};
use crate::render::values_schema;
use crate::vfs::{Boundary, Files, is_within};

/// Every file that building `members` reads, and the folder of each chart, by their real paths.
pub fn inputs(members: &[&Kustomization], files: &Files) -> Vec<PathBuf> {
    let references = members.iter().flat_map(|member| member.followed()).filter(|it| !it.is_remote);
    let read = references.filter(|it| it.used_as == Use::Chart || !files.is_dir(&it.path));
    let distinct: BTreeSet<_> =
        members.iter().map(|member| &member.file).chain(read.map(|it| &it.path)).collect();
    distinct.into_iter().cloned().collect()
}

/// Adds copies of them, among which is nothing that leads Helm elsewhere.
pub fn add_to(
    request: &mut Request,
    members: &[&Kustomization],
    boundary: &Boundary,
    Environment { files, kustomizations, .. }: Environment,
) -> Result<(), Failure> {
    for member in members {
        request.files.insert(copy_of(&member.file), files.bytes(&member.file)?);
        request.is_storable &= is_within(&member.file, &boundary.directory);
    }
    for reference in members.iter().flat_map(|member| member.followed()) {
        let (real, written) = (&reference.path, &reference.written_path);
        // Kustomize follows an absolute path to the file itself.
        request.is_storable &= !reference.is_remote
            && is_within(real, &boundary.directory)
            && !Path::new(&reference.text).has_root();
        if reference.is_remote {
            continue;
        }
        if files.is_file(real) {
            request.files.insert(copy_of(real), files.bytes(real)?);
            if written != real {
                request.links.insert(copy_of(written), copy_of(real));
            }
        } else if files.is_dir(real) {
            if reference.used_as == Use::Chart {
                add_chart(request, real, boundary, files)?;
            } else if !kustomizations.has_kustomization_in(real) {
                // So that Kustomize says what is wrong with the folder, and not that it is missing.
                request.files.insert(copy_of(&real.join(".keep")), Vec::new());
            }
            if written != real {
                request.links.insert(copy_of(written), copy_of(real));
            }
        }
    }
    Ok(())
}

fn add_chart(request: &mut Request, chart: &Path, boundary: &Boundary, files: &Files) -> Result<(), Failure> {
    for file in files.all_under(chart, boundary).map_err(|link| Failure::link_leaves(&link, files))? {
        let bytes = files.bytes(&file)?;
        // Kustomize has no way to tell Helm to skip a schema.
        if !values_schema::refers_outside(&file, || Some(bytes.clone())) {
            request.files.insert(copy_of(&file), bytes);
        } else if is_archive(&file) {
            let archive = files.workdir().show(&file);
            return Err(Failure::refused(format!("a values schema in {archive} refers outside its chart")));
        }
    }
    Ok(())
}
