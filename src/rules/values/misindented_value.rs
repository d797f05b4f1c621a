use crate::deploy::Graph;
use crate::finding::Report;
use crate::render::ValueProblem;

pub fn check(graph: &Graph, report: &mut Report) {
    for (deployment, place, problem) in super::value_problems::all(graph) {
        let ValueProblem::Beside { key } = problem else { continue };
        let draft = report
            .breaks(format!("`{key}` of {} stays empty: its value is printed beside it", place.object()))
            .at(&place.location(), "what follows is not indented below this")
            .help(format!("indent the value further than `{key}`"));
        draft.cause = Some(format!("{} {}", place.object().kind(), place.route()));
        draft.bundle = Some((deployment.name.clone(), deployment.home.clone()));
    }
}
