//! Kustomizations: which are roots, what they use, and the objects that they stand for.

mod expand;
mod file;
mod graph;
mod patch;

use std::path::Path;

pub use file::{file_in, is_kustomization};
pub use graph::Graph;

use self::file::{Kustomization, Use};
use super::group::Part;
use super::survey::{FoundBy, Survey};
use super::{Files, Input};
use crate::finding::UncheckedCode;
use crate::manifest::{BundleKind, FlawKind};

/// One part for each root that the survey selects.
pub fn parts(graph: &Graph, survey: &Survey, files: &Files, input: &mut Input) -> Vec<Part> {
    let roots = graph.roots(survey);
    for kustomization in graph.closure(roots.iter().copied()) {
        account_for(kustomization, files, input);
    }
    for component in graph.unused_components(survey, &roots) {
        let name = files.workdir().show(&component.directory);
        input.skip(UncheckedCode::Patch, name, "it is a component that no root in the input uses");
    }
    let part = |root: &Kustomization| Part {
        path: root.file.clone(),
        kind: BundleKind::Unrendered,
        found: FoundBy::Walk,
        objects: expand::unrendered(root, graph, files),
    };
    roots.into_iter().map(part).collect()
}

/// Counts the files of `kustomization`, and reports those that don't parse.
fn account_for(kustomization: &Kustomization, files: &Files, input: &mut Input) {
    let mut read = |path: &Path| {
        if input.files.insert(path.to_owned())
            && let Ok(contents) = files.read(path)
        {
            input.flaws.extend(contents.flaws.iter().filter(|flaw| flaw.kind == FlawKind::Syntax).cloned());
        }
    };
    read(&kustomization.file);
    let mut patches = Vec::new();
    for reference in kustomization.references.iter().filter(|reference| files.is_file(&reference.path)) {
        match reference.used_as {
            Use::Resource => read(&reference.path),
            Use::Patch => patches.push(files.workdir().show(&reference.path)),
            _ => {}
        }
    }
    for patch in patches {
        input.skip(UncheckedCode::Patch, patch, "it is a Kustomize patch");
    }
}
