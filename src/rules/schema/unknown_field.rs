use super::survey::report_each;
use super::unserved;
use crate::finding::{Change, Remedy, Report};
use crate::kube::Version;
use crate::manifest::{Route, Step};
use crate::rules::Context;
use crate::schema::{Fault, Hint, Problem};
use crate::text::is_within_one_typo;

/// Correcting one of these keys is never a safe fix: the server may have been dropping it, and the pod would
/// gain privileges.
const GRANTS: [&str; 7] = [
    "privileged",
    "allowPrivilegeEscalation",
    "hostPID",
    "hostIPC",
    "hostNetwork",
    "hostPath",
    "capabilities",
];

pub fn check(cx: &Context, report: &mut Report) {
    for surveyed in cx.surveyed().iter().filter(|surveyed| surveyed.problems.is_none()) {
        if unserved::reason(cx, surveyed.object).is_none() {
            report.lacks_schema(surveyed.object);
        }
    }
    let stated = cx.cluster.version();
    report_each(cx, report, |problem, report| {
        let Fault::Unknown { key, hint } = &problem.fault else { return None };
        let (label, help) = explain(problem, key, hint.as_ref());
        let message = format!(
            "{} will be refused, or lose this field: there is no `{key}` here",
            problem.field.object()
        );
        let draft = report.breaks(message).at(problem.field, label).help(help);
        let condition = match (hint, stated) {
            (Some(Hint::Until(last)), None) => {
                Some(format!("the cluster is newer than {last} (--kubernetes-version would settle it)"))
            }
            (None, Some(version)) if version > Version::NEWEST && problem.declared.is_none() => {
                Some(format!("it wasn't added after {}", Version::NEWEST))
            }
            _ => None,
        };
        if let Some(Hint::Misspelt(meant)) = hint {
            // A key that is more than one letter off may be another word, so the fix is unsafe.
            let is_safe =
                is_within_one_typo(meant, key) && !problem.is_a_guess && !GRANTS.contains(&meant.as_str());
            let renamed =
                Remedy::safe(format!("write {meant}")).with(problem.field, Change::Rename(meant.clone()));
            draft.fix(Remedy { is_safe, ..renamed });
        }
        Some(draft.only_if(condition))
    });
}

fn explain(problem: &Problem, key: &str, hint: Option<&Hint>) -> (String, String) {
    let moved = |path: String| (format!("this belongs under {path}"), format!("move it under {path}"));
    match hint {
        Some(Hint::Misspelt(meant)) => (format!("did you mean `{meant}`?"), format!("write {meant}")),
        Some(Hint::BelongsBelow(path) | Hint::BelongsBeside(path)) => moved(path.clone()),
        Some(Hint::BelongsAbove(levels)) => moved(ancestor(problem.field.place().route(), *levels)),
        Some(Hint::Since(version)) => (
            format!("this exists since Kubernetes {version}"),
            format!("remove {key} until the cluster runs {version}"),
        ),
        Some(Hint::Until(version)) => {
            (format!("this existed until Kubernetes {version}"), format!("remove {key}"))
        }
        None => ("unknown field".to_owned(), format!("remove {key}; `kubectl explain` lists the fields")),
    }
}

/// The mapping that lies `levels` above the one which holds the field.
fn ancestor(mut route: Route, levels: usize) -> String {
    let keys = route.0.iter().enumerate().filter(|(_, step)| matches!(step, Step::Key(_)));
    let cut = keys.rev().nth(levels).map_or(0, |(position, _)| position);
    route.0.truncate(cut);
    if route.0.is_empty() { "the top of the object".to_owned() } else { route.to_string() }
}
