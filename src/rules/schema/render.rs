use foldhash::{HashMap, HashSet};

use crate::deploy::{Blame, Failure, Graph, State};
use crate::finding::{Report, Severity};
use crate::render::NO_SUCH_FILE;

/// If this many roots each lack a file of one name, some tool must write it before each build.
const GENERATED: usize = 5;

fn lacking_name(failure: &Failure) -> Option<&str> {
    failure.message.split_once(NO_SUCH_FILE)?.0.trim_end_matches([':', ' ']).rsplit('/').next()
}

/// By file name, the errors of the roots that lack such a file and have no known deployer.
fn lacking_files(graph: &Graph) -> HashMap<&str, HashSet<&str>> {
    let mut all = HashMap::<_, HashSet<_>>::default();
    for deployment in graph.inside() {
        if let State::Failed(failure @ Failure { blame: Blame::Unknown, .. }) = &deployment.state
            && let Some(name) = lacking_name(failure)
        {
            all.entry(name).or_default().insert(failure.message.as_str());
        }
    }
    all
}

pub fn check(graph: &Graph, report: &mut Report) {
    // One deployer may come out of several overlays, each with settings of its own.
    let mut seen = HashSet::default();
    // Many roots may lack one file.
    let mut firsts = HashMap::default();
    let lacking = lacking_files(graph);
    for deployment in graph.inside() {
        let State::Failed(failure) = &deployment.state else { continue };
        let Some(location) =
            failure.location.as_ref().filter(|_| seen.insert((&deployment.name, &failure.message)))
        else {
            continue;
        };
        let is_generated = lacking_name(failure)
            .and_then(|name| lacking.get(name))
            .is_some_and(|paths| paths.len() >= GENERATED);
        let (severity, what) = match failure.blame {
            Blame::Wanted => (Severity::Error, "does not build"),
            Blame::Changed => (Severity::Error, "no longer builds"),
            Blame::Unknown if is_generated => (Severity::Note, "does not build"),
            Blame::Unknown => (Severity::Warning, "does not build"),
            Blame::Unreached | Blame::Archived => (Severity::Note, "does not build"),
        };
        let draft = report
            .add(severity, format!("{} {what}: {}", deployment.name, failure.message))
            .at(location, "the build fails here");
        draft.bundle = Some((deployment.name.clone(), deployment.home.clone()));
        draft.cause = Some(failure.cause());
        if failure.message.contains(NO_SUCH_FILE) {
            draft.common_cause = Some((*firsts.entry(&failure.message).or_insert(location)).into());
        }
        if let Some(deployer) = &deployment.deployer {
            draft.also(deployer, "this deploys it");
        } else if failure.blame < Blame::Changed {
            draft.only_if((failure.blame == Blame::Unknown).then_some("something deploys it"));
            draft.help("if nothing deploys it, delete it, or list it under `exclude` in the config");
        }
    }
}
