//! Drops or lowers the findings that lie outside what the user asked about.

use std::path::Path;

use foldhash::HashSet;

use crate::deploy::{Deployment, Graph};
use crate::finding::{Outcome, Severity};
use crate::vfs::Workdir;

/// A deployment that uses a file of the scope is checked whole, but its other files' findings aren't wanted.
/// A named file stands for all of each deployment that it goes into.
pub fn to_scope(outcome: &mut Outcome, graph: &Graph, workdir: &Workdir) {
    if !graph.scope.has_outside {
        return;
    }
    let is_inside = |path: &Path| graph.scope.holds(&workdir.absolute(path));
    let takes_a_named_file =
        |it: &&Deployment| it.inputs.iter().any(|it| graph.scope.named_files.contains(it));
    let named: HashSet<_> = graph.inside().filter(takes_a_named_file).map(|it| &it.home).collect();
    // The config and the policies are no part of the graph.
    let is_elsewhere = |path: &Path| !is_inside(path) && graph.has_loaded(&workdir.absolute(path));
    outcome.retain_occurrences(|finding, occurrence| {
        !is_elsewhere(&finding.primary.location.source.path)
            || occurrence.home.path.as_deref().is_some_and(is_inside)
            || named.contains(&occurrence.home)
            || finding.related.iter().any(|label| is_inside(&label.location.source.path))
    });
    outcome.unchecked.retain(|gap| gap.code.leaves_a_bundle_out() || !is_elsewhere(Path::new(&gap.file)));
}

/// Makes notes of the findings in the files for which `is_undeployed` holds.
pub fn lower_undeployed(outcome: &mut Outcome, workdir: &Workdir, is_undeployed: impl Fn(&Path) -> bool) {
    const CONDITION: &str =
        "something deploys this file, although no kustomization or deployer in use names it";
    for finding in &mut outcome.findings {
        // `data-pruned` is exempt: the object is deleted precisely because nothing deploys it any more.
        if finding.rule != "data-pruned"
            && is_undeployed(&workdir.absolute(&finding.primary.location.source.path))
        {
            finding.severity = Severity::Note;
            finding.occurrences.iter_mut().for_each(|occurrence| occurrence.severity = Severity::Note);
            let others = finding.condition.take().map(|others| format!(", and {others}"));
            finding.condition = Some(format!("{CONDITION}{}", others.unwrap_or_default()));
        }
    }
}
