//! `kubehazard init`

mod overview;
mod snippets;

use std::io::{ErrorKind, Write};

use anyhow::{Context, Result, bail};

use super::input::Input;
use super::{Exit, complain, output, say};
use crate::config::{Config, FILE_NAME};
use crate::report;
use crate::vfs::{Disk, Files};

const TEMPLATE: &str = include_str!("config.yaml");

pub fn run() -> Result<Exit> {
    let input = Input::default();
    let (graphs, failures) = input.in_workspace(&input.settings(), |workspace| workspace.graphs())?;
    output::to_stdout(|out| {
        overview::lines(&graphs).iter().try_for_each(|line| writeln!(out, "{}", report::plain(line)))?;
        writeln!(out, "\n{}", snippets::all(snippets::RELEASED_FROM))
    })?;
    failures.iter().for_each(|failure| complain(failure));
    write_config()?;
    say(&format!("wrote {FILE_NAME}, with every setting commented out; now run `kubehazard check`"));
    Ok(if failures.is_empty() { Exit::Clean } else { Exit::Failure })
}

fn write_config() -> Result<()> {
    let disk = Disk::default();
    let files = Files::new(&disk, disk.workdir()?);
    let here = files.workdir().path();
    if let Some(above) = Config::nearest_file(&[here], &files).filter(|file| file.parent() != Some(here)) {
        bail!(
            "{} applies here already; a new config would replace it, so none is written",
            files.workdir().show(&above)
        );
    }
    let create = || {
        let mut file = output::temporary_in(".".as_ref())?;
        file.write_all(TEMPLATE.as_bytes())?;
        file.persist_noclobber(FILE_NAME).map_err(std::io::Error::from)
    };
    match crate::interrupt::uninterrupted(create) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{FILE_NAME} exists already, and is left as it is")
        }
        result => result.map(drop).with_context(|| format!("cannot write {FILE_NAME}")),
    }
}
