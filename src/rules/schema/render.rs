use foldhash::HashSet;

use crate::finding::{Report, Severity};
use crate::load::{Cause, Input};

pub fn check(input: &Input, report: &mut Report) {
    // One deployer may come out of several overlays, each with settings of its own.
    let mut seen = HashSet::default();
    for broken in input.broken.iter().filter(|broken| seen.insert((&broken.name, &broken.message))) {
        let (severity, what) = match broken.cause {
            Some(Cause::Changed) => (Severity::Error, "no longer builds"),
            Some(Cause::Named | Cause::Deployed(_)) => (Severity::Error, "does not build"),
            None => (Severity::Note, "does not build"),
        };
        let draft = report
            .add(severity, format!("{} {what}: {}", broken.name, broken.message))
            .at(&broken.location, "the build fails here");
        draft.bundle = Some((broken.name.clone(), broken.home.clone()));
        if let Some(Cause::Deployed(deployer)) = &broken.cause {
            draft.also(deployer, "this deploys it");
        } else if broken.cause.is_none() {
            draft.help("if nothing deploys it, delete it, or list it under `exclude` in the config");
        }
    }
}
