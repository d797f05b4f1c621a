//! `kubehazard parse`, the floor that the benchmark measures a check against.
#![expect(clippy::disallowed_methods, reason = "it measures the parser alone")]

use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use super::{Exit, say};
use crate::source::{Source, SourceKind};
use crate::{text, vfs, yaml};

#[derive(clap::Args)]
pub struct Arguments {
    /// Every file below it is read
    path: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let entries = walkdir::WalkDir::new(&arguments.path).into_iter().collect::<Result<Vec<_>, _>>()?;
    let trees = entries.par_iter().filter(|entry| entry.file_type().is_file()).map(|entry| {
        let source = Source::decode(entry.path().to_owned(), SourceKind::Disk, vfs::read_file(entry.path())?);
        Ok(yaml::parse(source.text()))
    });
    let trees = trees.collect::<Result<Vec<_>>>()?;
    say(&format!("parsed {}", text::count(trees.iter().flatten().flatten().count(), "document")));
    Ok(Exit::Clean)
}
