//! `kubehazard rules`

use anyhow::Result;
use clap::ValueEnum;
use serde::Serialize;

use super::{Exit, output};
use crate::rules;

#[derive(clap::Args)]
pub struct Arguments {
    /// How to print the list
    #[arg(long, value_enum, default_value_t = Format::Pretty)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Pretty,
    Json,
}

#[derive(Serialize)]
struct Row {
    id: &'static str,
    family: &'static str,
    default: bool,
    proof: &'static str,
    summary: &'static str,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let rows = rules::all().map(|(family, rule)| Row {
        id: rule.id,
        family: family.name,
        default: family.on_by_default,
        proof: if rule.is_proven() { "proven" } else { "unproven" },
        summary: rule.summary(),
    });
    let rows: Vec<_> = rows.collect();
    output::to_stdout(|out| match arguments.format {
        Format::Json => {
            serde_json::to_writer_pretty(&mut *out, &rows)?;
            writeln!(out)
        }
        Format::Pretty => {
            let width = rows.iter().map(|row| row.id.len()).max().unwrap_or_default();
            writeln!(out, "{:width$}  {:10}  {:7}  {:8}  SUMMARY", "RULE", "FAMILY", "DEFAULT", "PROOF")?;
            rows.iter().try_for_each(|row| {
                let default = if row.default { "on" } else { "off" };
                writeln!(
                    out,
                    "{:width$}  {:10}  {default:7}  {:8}  {}",
                    row.id, row.family, row.proof, row.summary
                )
            })
        }
    })?;
    Ok(Exit::Clean)
}
