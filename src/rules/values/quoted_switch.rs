use crate::deploy::Graph;
use crate::finding::Report;
use crate::render::ValueProblem;

pub fn check(graph: &Graph, report: &mut Report) {
    for (deployment, place, problem) in super::value_problems::all(graph) {
        let ValueProblem::QuotedFalse { path } = problem else { continue };
        let draft = report
            .breaks(format!("`{path}` is switched on: a chart takes any text for true"))
            .at(&place.location(), "with quotes this is text")
            .only_if(["it is meant to be off"])
            .help("write false, with no quotes");
        draft.bundle = Some((deployment.name.clone(), deployment.home.clone()));
        draft.cause = Some(path.clone());
    }
}
