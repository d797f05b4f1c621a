//! `kubehazard diff`

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use clap::ColorChoice;

use super::input::{Input, old_version};
use super::{Exit, complain, output};
use crate::diff::{Diff, Gap};
use crate::fix::Edited;
use crate::report;
use crate::workspace::{Checked, Settings};

const EXAMPLES: &str = "\
Examples:
  kubehazard diff --base HEAD                           what the uncommitted edits do
  kubehazard diff --base origin/main --format markdown

Exit codes: 0 the versions were compared, whether or not they differ; 2 some of the change was not.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// What is deployed now, as a git revision, or "auto" to find it
    #[arg(long, value_name = "REV")]
    base: String,
    /// The output format
    #[arg(long, value_name = "NAME", value_enum, default_value_t = Format::Pretty)]
    format: Format,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value_t = ColorChoice::Auto)]
    color: ColorChoice,
    #[command(flatten)]
    input: Input,
    /// Objects that the cluster already has (repeatable)
    #[arg(long, value_name = "PATH", help_heading = "Cluster")]
    facts: Vec<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Pretty,
    Markdown,
    Json,
}

pub fn run(Arguments { base, format, color, input, facts }: &Arguments) -> Result<Exit> {
    let settings = Settings {
        old: Some(old_version(base)),
        new_only: Some(true),
        wants_diff: true,
        facts: facts.clone(),
        ..input.settings()
    };
    let (Checked { mut outcome, comparisons, .. }, mut failures) =
        input.in_workspace(&settings, |workspace| workspace.check(&Edited::new()))?;

    let unread = outcome.unchecked.iter().filter(|it| it.code.is_failure());
    failures.extend(unread.map(|it| format!("{}: {}", it.file, it.reason)));
    outcome.fold_by_cause();
    let mut diff = (!comparisons.is_empty()).then(|| Diff::of(comparisons, &outcome.findings));
    if let Some(diff) = &mut diff {
        diff.not_compared
            .extend(failures.iter().map(|it| Gap { name: "error".to_owned(), reason: it.clone() }));
        output::to_stdout(|out| match format {
            Format::Pretty => report::diff::write_pretty(diff, output::style(*color, &io::stdout()), out),
            Format::Markdown => out.write_all(report::diff::markdown_page(diff).as_bytes()),
            Format::Json => report::diff::write_json(diff, out),
        })?;
    }
    failures.iter().for_each(|failure| complain(failure));
    let is_whole = failures.is_empty() && diff.is_some_and(|diff| diff.not_compared.is_empty());
    Ok(if is_whole { Exit::Clean } else { Exit::Failure })
}
