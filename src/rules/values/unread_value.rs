use crate::deploy::Graph;
use crate::finding::{Report, Severity};
use crate::render::ValueProblem;

pub fn check(graph: &Graph, report: &mut Report) {
    for (deployment, place, problem) in super::value_problems::all(graph) {
        let (path, severity, help) = match problem {
            ValueProblem::Unread { path, meant: Some(meant) } => {
                (path, Severity::Warning, format!("did you mean {meant}?"))
            }
            ValueProblem::Unread { path, meant: None } => {
                (path, Severity::Warning, "see the chart's values.yaml for its name, or delete it".to_owned())
            }
            ValueProblem::UnreadDefault { path, instead: Some((other, _)) } => {
                (path, Severity::Warning, format!("rename it to `{other}`, or have the template read it"))
            }
            ValueProblem::UnreadDefault { path, instead: None } => {
                (path, Severity::Note, "have a template read it, or delete it".to_owned())
            }
            _ => continue,
        };
        let draft = report
            .add(severity, format!("`{path}` has no effect: the chart never reads it"))
            .at(&place.location(), "the output is the same without this")
            .only_if((severity == Severity::Warning).then_some("it is meant to have one"))
            .help(help);
        if let ValueProblem::UnreadDefault { instead: Some((other, location)), .. } = problem {
            draft.also(location, format!("this reads `{other}`, which has no default"));
        }
        draft.bundle = Some((deployment.name.clone(), deployment.home.clone()));
        draft.cause = Some(path.clone());
    }
}
