//! `kubehazard fetch`

use anyhow::Result;

use super::input::{Input, Session, old_version};
use super::{Exit, cache, complain, say};
use crate::fetch::{Mirror, Tally};
use crate::text;
use crate::workspace::Settings;

const EXAMPLES: &str = "\
Examples:
  kubehazard fetch                       all that this directory deploys from elsewhere
  kubehazard fetch --base origin/main    and all that the old version does

Exit codes: 0 all of it is in the cache; 2 some is not, and standard error says why.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("allow_network", |it| it.hide(true)))]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Also fetch for this git revision, or "auto" to find it
    #[arg(long, value_name = "REV")]
    base: Option<String>,
}

pub fn run(Arguments { input, base }: &Arguments) -> Result<Exit> {
    let settings = Settings { old: base.as_deref().map(old_version), ..input.settings() };
    input.open(&settings, false, |session| fetch(session, &input.mirror))
}

fn fetch(session: Session, mirrors: &[Mirror]) -> Result<Exit> {
    let Session { mut workspace, store, bar, failures: unopened, .. } = session;
    let tally = workspace.fetch(mirrors);
    bar.finish();
    cache::close(store);

    let Tally { fetched, kept, missing, failures, old_version_failures } = tally?;
    old_version_failures.iter().for_each(|failure| say(&format!("for the old version: {failure}")));
    let failures = text::distinct([unopened, workspace.failures, missing, failures].concat());
    failures.iter().for_each(|failure| complain(failure));
    say(&format!("fetched {}; {kept} in the cache already", text::count(fetched, "source")));
    Ok(if failures.is_empty() { Exit::Clean } else { Exit::Failure })
}
