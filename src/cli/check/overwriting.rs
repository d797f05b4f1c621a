//! Keeps a report from replacing a file that the run needs.

use std::path::Path;

use anyhow::{Result, bail};
use same_file::Handle;

use super::Arguments;
use crate::cli::output;
use crate::vfs::{self, Files, Reading};
use crate::{config, report};

/// Refuses a `--format NAME=FILE` whose file has been read, or is written for another purpose.
pub fn refuse(arguments: &Arguments, files: &Files) -> Result<()> {
    let mut written = Vec::from_iter(arguments.write_baseline.iter().map(|file| files.real(file)));
    let outputs = arguments.format.iter().filter_map(|destination| destination.file.as_deref());
    for file in outputs.filter(|file| !output::is_stream(file)) {
        let path = files.real(file);
        if written.contains(&path) {
            bail!("{} is named for two outputs; give each a file of its own", file.display());
        }
        let is_needed = match reading_of(&path, arguments, files) {
            // The walk also reads the report that the last run left, and that one may be replaced.
            Some(Reading::Met) => vfs::read_file(&path).is_ok_and(|content| !report::is_report(&content)),
            other => other.is_some(),
        };
        if is_needed {
            bail!(
                "{} is input to this check, so no report may replace it; name another file",
                file.display()
            );
        }
        written.push(path);
    }
    Ok(())
}

fn reading_of(path: &Path, arguments: &Arguments, files: &Files) -> Option<Reading> {
    let mut named = arguments.baseline.iter().chain(&arguments.input.config).chain(&arguments.input.values);
    let is_stdin =
        || Handle::stdin().is_ok_and(|stdin| Handle::from_path(path).is_ok_and(|file| file == stdin));
    let is_named =
        named.any(|file| files.real(file) == path) || path.ends_with(config::FILE_NAME) || is_stdin();
    is_named.then_some(Reading::Named).or_else(|| files.reading_of(path))
}
