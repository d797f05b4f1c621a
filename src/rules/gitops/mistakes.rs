//! Reports the mistakes that were met while the graph was built.

use foldhash::HashSet;

use crate::deploy::{Graph, MistakeKind};
use crate::finding::Report;

/// A line that breaks several deployers is reported for each. The engine merges those into one finding.
pub fn report(graph: &Graph, kind: MistakeKind, report: &mut Report) {
    let mut seen = HashSet::default();
    for deployment in graph.inside() {
        let Some(deployer) = &deployment.deployer else { continue };
        for mistake in deployment.mistakes.iter().filter(|mistake| mistake.kind == kind) {
            let location = &mistake.location;
            if !seen.insert((&deployment.name, &location.source.path, location.span, &mistake.message)) {
                continue;
            }
            let draft = report
                .add(mistake.severity, format!("{deployer} {}", mistake.message))
                .at(location, &mistake.label)
                .only_if(mistake.condition)
                .help(&mistake.help);
            if deployer.written_at().source.path != location.source.path {
                let is_of_variables =
                    matches!(kind, MistakeKind::UndefinedVariable | MistakeKind::BadSubstitution);
                if is_of_variables {
                    draft.also(deployer.at("spec.postBuild"), "this substitutes variables in it");
                } else {
                    draft.also(deployer, "this deploys it");
                }
            }
            draft.bundle = Some((deployment.name.clone(), deployment.home.clone()));
            draft.cause = Some(mistake.cause.clone());
        }
    }
}
