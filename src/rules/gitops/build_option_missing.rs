use crate::deploy::{Graph, MistakeKind};
use crate::finding::Report;

pub fn check(graph: &Graph, report: &mut Report) {
    super::mistakes::report(graph, MistakeKind::MissingBuildOption, report);
}
