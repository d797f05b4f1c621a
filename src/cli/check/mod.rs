//! `kubehazard check`

mod arguments;
mod baseline;
mod consult;
mod facts;
mod fixing;
mod overwriting;
mod past;
mod pipeline;
mod policies;
mod print;
mod setup;
mod targets;

use anyhow::Result;

pub use arguments::Arguments;

use self::baseline::BaselineFile;
use self::setup::Setup;
use super::{Exit, complain};
use crate::config::Workdir;
use crate::finding::Outcome;
use crate::load::Input;

pub fn run(arguments: &Arguments) -> Result<Exit> {
    arguments.validate()?;
    let workdir = Workdir::current()?;
    // A failure ends in exit code 2, but only after the rest has been checked and reported.
    let (targets, mut failures) = targets::all(&arguments.paths, &workdir);
    let setup = Setup::gather(arguments, targets, &workdir)?;
    let baseline = BaselineFile::open(&setup)?;

    let (mut input, mut outcome) = setup.pipeline().check();
    overwriting::refuse(&setup)?;
    if arguments.fix || arguments.diff {
        failures.extend(fixing::run(&setup, baseline.as_ref(), &mut input, &mut outcome)?);
    }
    failures.extend(unmet_requests(&setup, &input, &outcome));
    let is_complete =
        failures.is_empty() && !outcome.unchecked.iter().any(|unchecked| unchecked.code.is_failure());
    if let Some(baseline) = baseline {
        baseline.conclude(&mut outcome, is_complete)?;
    }

    print::all(arguments, &outcome, &workdir)?;
    failures.iter().for_each(|failure| complain(failure));
    // The process is about to end, and freeing every tree takes a while.
    #[cfg(not(fuzzing))]
    std::mem::forget(input);
    Ok(if !is_complete {
        Exit::Failure
    } else if outcome.findings.iter().any(|finding| arguments.fail_on.is_reached_by(finding.severity)) {
        Exit::Findings
    } else {
        Exit::Clean
    })
}

/// What the command line asked to have checked, and wasn't.
fn unmet_requests(setup: &Setup, input: &Input, outcome: &Outcome) -> Vec<String> {
    let mut failures = policies::selected_but_absent(setup, input);
    if setup.arguments.strict && outcome.unchecked.iter().any(|unchecked| unchecked.code.is_unrendered()) {
        failures.push(
            "--strict is set, and a root, chart or release went unchecked (--verbose lists them)".to_owned(),
        );
    }
    if !setup.arguments.paths.is_empty() {
        failures.extend(targets::unchecked(&setup.targets, input, setup.files.workdir()));
    }
    failures
}
