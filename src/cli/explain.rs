//! `kubehazard explain`

use anyhow::{Result, anyhow};

use super::{Exit, output};
use crate::{rules, text};

#[derive(clap::Args)]
pub struct Arguments {
    /// A rule's id, as `kubehazard rules` lists it
    rule: String,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let rule = rules::by_id(&arguments.rule).ok_or_else(|| {
        let suggestion = text::suggestion(&arguments.rule, rules::all().map(|(_, rule)| rule.id));
        let hint = if suggestion.is_empty() { "; `kubehazard rules` lists them" } else { &suggestion };
        anyhow!("there is no rule `{}`{hint}", arguments.rule)
    })?;
    output::to_stdout(|out| out.write_all(rule.page.as_bytes()))?;
    Ok(Exit::Clean)
}
