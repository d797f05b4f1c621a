//! `kubehazard check`

mod arguments;
mod baseline;
mod fixing;
mod overwriting;
mod print;

use anyhow::Result;

pub use arguments::Arguments;

use self::baseline::BaselineFile;
use super::input::Session;
use super::{Exit, cache, complain, say};
use crate::diff::Diff;
use crate::finding::UncheckedCode;
use crate::fix::Edited;
use crate::report::{Review, Verdict};
use crate::text;
use crate::workspace::{Checked, Workspace};

pub fn run(arguments: &Arguments) -> Result<Exit> {
    arguments.validate()?;
    let input = &arguments.input;
    input.open(&arguments.settings(), input.allow_network, |session| check(arguments, session))
}

fn check(arguments: &Arguments, session: Session) -> Result<Exit> {
    // A failure ends in exit code 2, but only after the rest has been checked and reported.
    let Session { mut workspace, files, cache, store, bar, mut failures } = session;
    let baseline = BaselineFile::open(arguments, files)?;

    failures.extend(arguments.input.fetch_if_allowed(&mut workspace)?);
    let mut checked = workspace.check(&Edited::new());
    bar.finish();
    let resolved = cache.remote.resolved_versions();
    if !resolved.is_empty() {
        say(&format!(
            "charts as last fetched: {}",
            if arguments.verbose { resolved.join(", ") } else { text::some_of(&resolved) }
        ));
    }
    workspace.notices().iter().for_each(|notice| say(notice));
    workspace.origins().iter().filter(|_| arguments.verbose).for_each(|origin| say(origin));
    overwriting::refuse(arguments, files)?;
    // If the config or the old version failed to load, a fix might touch findings that the user has hidden.
    if (arguments.fix || arguments.diff) && workspace.failures.is_empty() {
        failures.extend(fixing::run(arguments, &mut workspace, baseline.as_ref(), &mut checked, files)?);
    }
    failures.extend(unmet_requests(arguments, &workspace, &checked));
    let Checked { graphs, mut outcome, comparisons } = checked;
    let is_complete =
        failures.is_empty() && !outcome.unchecked.iter().any(|unchecked| unchecked.code.is_failure());
    if let Some(baseline) = baseline {
        baseline.conclude(&mut outcome, &workspace, is_complete)?;
    }
    cache::close(store);

    outcome.fold_by_cause();
    let (exit, verdict) = if !is_complete {
        (Exit::Failure, Verdict::Incomplete)
    } else if outcome.findings.iter().any(|finding| arguments.fail_on.is_reached_by(finding.severity)) {
        (Exit::Findings, Verdict::Failed)
    } else {
        (Exit::Clean, Verdict::Passed)
    };
    let diff = (!comparisons.is_empty()).then(|| Diff::of(comparisons, &outcome.findings));
    print::all(arguments, &outcome, Review { verdict, failures: &failures, diff: diff.as_ref() }, files)?;
    failures.iter().for_each(|failure| complain(failure));
    // The process is about to end, and freeing every tree takes a while.
    #[cfg(not(fuzzing))]
    std::mem::forget((graphs, files.clone()));
    Ok(exit)
}

/// An error for each thing that the command line asked to have checked, and that wasn't.
fn unmet_requests(arguments: &Arguments, workspace: &Workspace, checked: &Checked) -> Vec<String> {
    let mut failures = [workspace.failures.clone(), workspace.absent_policies(checked)].concat();
    if arguments.strict && checked.outcome.unchecked.iter().any(|unchecked| unchecked.code.is_unrendered()) {
        failures.push(
            "--strict is set, and a root, chart or release went unchecked (--verbose lists them)".to_owned(),
        );
    }
    let escapes = |code| {
        matches!(code, UncheckedCode::Template | UncheckedCode::Fragment | UncheckedCode::NotEvaluated)
    };
    if arguments.strict
        && arguments.input.enforce.is_some()
        && checked.outcome.unchecked.iter().any(|unchecked| escapes(unchecked.code))
    {
        failures.push(
            "--strict and --enforce are set, and a template, a partial manifest or a policy went unchecked \
             (--verbose lists them)"
                .to_owned(),
        );
    }
    if !arguments.input.paths.is_empty() {
        failures.extend(workspace.unchecked_targets(checked));
    }
    failures
}
