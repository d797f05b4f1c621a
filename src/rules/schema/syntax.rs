use crate::deploy::Graph;
use crate::finding::{Report, Severity};
use crate::manifest::FlawKind;

pub fn check(graph: &Graph, report: &mut Report) {
    for flaw in &graph.flaws {
        let (label, help) = match flaw.kind {
            FlawKind::Syntax => ("reading stops here", None),
            FlawKind::BrokenObject => ("kubectl refuses this object", None),
            FlawKind::NotAnObject => (
                "kubectl refuses this document",
                Some(
                    "give it an apiVersion and a kind, or remove the `---` that cuts it off from its object",
                ),
            ),
        };
        report.add(Severity::Error, &flaw.message).at(&flaw.location, label).help = help.map(str::to_owned);
    }
}
