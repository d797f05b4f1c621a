//! Drops or lowers the findings that lie outside what the user asked about.

use std::path::Path;

use foldhash::HashSet;

use crate::deploy::{Deployment, Graph, State};
use crate::discover::names::{CHART_FILE, is_kustomization};
use crate::finding::{Outcome, Severity};
use crate::manifest::{Bundle, Identity, Standing};
use crate::rules::PRUNING_RULE;
use crate::vfs::Workdir;

/// A deployment that uses a file of the scope is checked whole, but its other files' findings aren't wanted.
pub fn to_scope(outcome: &mut Outcome, graph: &Graph, workdir: &Workdir) {
    if !graph.scope.has_outside {
        return;
    }
    let is_inside = |path: &Path| graph.scope.holds(&workdir.absolute(path));
    let whole: Vec<_> = graph.inside().filter(|it| is_wanted_whole(it, graph, workdir)).collect();
    let homes: HashSet<_> = whole.iter().map(|it| &it.home).collect();
    let inputs: HashSet<_> = whole.iter().flat_map(|it| &it.inputs).collect();
    let of_named_files = objects_of_named_files(graph, workdir);
    // The config and the policies are no part of the graph.
    let is_elsewhere = |path: &Path| !is_inside(path) && graph.has_loaded(&workdir.absolute(path));
    outcome.retain_occurrences(|finding, occurrence| {
        let path = &finding.primary.location.source.path;
        // What is pruned is no longer in the graph.
        (if finding.rule == PRUNING_RULE { is_inside(path) } else { !is_elsewhere(path) })
            || occurrence.home.path.as_deref().is_some_and(is_inside)
            || occurrence.object.as_ref().is_some_and(|it| of_named_files.contains(&it.shown()))
            || homes.contains(&occurrence.home)
            || inputs.contains(&workdir.absolute(path))
            || finding.related.iter().any(|label| is_inside(&label.location.source.path))
    });
    outcome.unchecked.retain(|gap| gap.code.leaves_a_bundle_out() || !is_elsewhere(Path::new(&gap.file)));
}

/// A patch elsewhere may break one of these, and its finding is then on the patch.
fn objects_of_named_files(graph: &Graph, workdir: &Workdir) -> HashSet<Identity> {
    let is_named = |path: &Path| graph.scope.named_files.contains(&workdir.absolute(path));
    let bundles = graph
        .bundles
        .iter()
        .filter(|it| !graph.scope.named_files.is_empty() && it.standing != Standing::Outside);
    let objects = bundles.flat_map(Bundle::objects).filter(|it| is_named(&it.written_at().source.path));
    objects.map(|it| it.identity().shown()).collect()
}

/// Whether the paths hold the deployer of `deployment`, or name a file that stands for all of it.
fn is_wanted_whole(deployment: &Deployment, graph: &Graph, workdir: &Workdir) -> bool {
    let named = &graph.scope.named_files;
    let chart = deployment.anchor.as_ref().filter(|it| it.ends_with(CHART_FILE)).and_then(|it| it.parent());
    // A mere resource stands for a root that fails, as it is then not deployed either.
    let any_input_does =
        chart.is_some() || deployment.deployer.is_none() || matches!(deployment.state, State::Failed(_));
    deployment.deployer.iter().any(|it| graph.scope.holds(&workdir.absolute(&it.written_at().source.path)))
        || chart.is_some_and(|chart| named.iter().any(|file| file.starts_with(chart)))
        || deployment
            .inputs
            .iter()
            .any(|file| named.contains(file) && (any_input_does || is_kustomization(file)))
}

/// Makes notes of the findings in the files for which `is_undeployed` holds.
pub fn lower_undeployed(outcome: &mut Outcome, workdir: &Workdir, is_undeployed: impl Fn(&Path) -> bool) {
    const CONDITION: &str =
        "something deploys this file, although no kustomization or deployer in use names it";
    for finding in &mut outcome.findings {
        // `data-pruned` is exempt: the object is deleted precisely because nothing deploys it any more.
        if finding.rule != PRUNING_RULE
            && is_undeployed(&workdir.absolute(&finding.primary.location.source.path))
        {
            finding.severity = Severity::Note;
            finding.occurrences.iter_mut().for_each(|occurrence| occurrence.severity = Severity::Note);
            let others = finding.condition.take().map(|others| format!(", and {others}"));
            finding.condition = Some(format!("{CONDITION}{}", others.unwrap_or_default()));
        }
    }
}
