//! Writes the findings in each format that is asked for, and then the summary.

use std::io;

use anyhow::Result;

use super::Arguments;
use crate::cli::output;
use crate::finding::Outcome;
use crate::report::{self, Review, Root, Style};
use crate::vfs::{Files, Repository};

pub fn all(arguments: &Arguments, outcome: &Outcome, review: Review, files: &Files) -> Result<()> {
    let workdir = files.workdir();
    let repository = Repository::around(workdir.path(), files.system);
    let root = Root::new(workdir.path(), repository.map(|repository| repository.root));
    // The patch of `--diff` has standard output to itself.
    if let Some(format) = arguments.formats_for_stdout().next().filter(|_| !arguments.diff) {
        let style = output::style(arguments.color, &io::stdout());
        output::to_stdout(|out| report::write(format, outcome, review, style, &root, out))?;
    }
    for destination in &arguments.format {
        if let Some(file) = &destination.file {
            output::to_file(file, |out| {
                report::write(destination.format, outcome, review, Style::default(), &root, out)
            })?;
        }
    }
    let style = output::style(arguments.color, &io::stderr());
    // The findings are out, so a closed stderr changes nothing.
    let _ = report::write_summary(outcome, arguments.verbose, style, &mut io::BufWriter::new(io::stderr()));
    Ok(())
}
