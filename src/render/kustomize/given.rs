//! The texts that Kustomize was given for a root, which its output or its message may repeat.

use crate::discover::kustomization::settings::entries;
use crate::discover::kustomization::{Kustomization, Use};
use crate::render::helm::{self, Values};
use crate::secrets::RenderInputs;
use crate::vfs::{Boundary, Files};

/// The values of its charts, and if it `has_failed` everything else.
pub fn of(members: &[&Kustomization], has_failed: bool, boundary: &Boundary, files: &Files) -> RenderInputs {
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
        // Settings that are implied are written in another file.
        given.others.extend(members.iter().filter_map(|member| member.settings_source()).cloned());
    }
    given
}
