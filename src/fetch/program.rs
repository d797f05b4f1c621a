//! Runs `helm` or `git` with the network, and with the user's own logins.

use std::path::Path;
use std::process::Command;

use super::error::{FetchError, Result};
use super::http::TIME_LIMIT;
use crate::render::{Failure, confine, locate, output_within};

/// A command that runs in `folder`, and keeps its temporary files there.
pub fn command(name: &str, folder: &Path) -> Result<Command> {
    let mut command =
        Command::new(locate(name).map_err(|_| FetchError::Other(format!("{name} is not on PATH")))?);
    confine(&mut command, folder, true);
    command.env("LC_ALL", "C").env("GIT_ALLOW_PROTOCOL", "https:http:ssh");
    // In a git hook, these may lead into the user's repository.
    for name in ["GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_QUARANTINE_PATH"] {
        command.env_remove(name);
    }
    Ok(command)
}

/// Runs the command. `is_missing` recognises the program's message for a version that doesn't exist. A bare
/// "not found" doesn't count, as a host may say that of a private repository.
pub fn output(command: &mut Command, is_missing: fn(&str) -> bool) -> Result<String> {
    output_within(command, TIME_LIMIT).map_err(|failure| match failure {
        Failure::Broken(said) if is_missing(&said) => FetchError::no_such_version(),
        Failure::Broken(said) | Failure::RefusesValues(said) => FetchError::of_message(&said),
        Failure::Unchecked(_, reason) => FetchError::Other(reason),
    })
}
