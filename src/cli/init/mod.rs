//! `kubehazard init`

use std::io::{ErrorKind, Write};

use anyhow::{Context, Result, bail};

use super::{Exit, say};
use crate::config::FILE_NAME;

const TEMPLATE: &str = include_str!("init.yaml");

pub fn run() -> Result<Exit> {
    let create = || {
        let mut file = super::output::temporary_in(".".as_ref())?;
        file.write_all(TEMPLATE.as_bytes())?;
        file.persist_noclobber(FILE_NAME).map_err(std::io::Error::from)
    };
    match crate::interrupt::uninterrupted(create) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{FILE_NAME} exists already, and is left as it is")
        }
        result => result.with_context(|| format!("cannot write {FILE_NAME}"))?,
    };
    say(&format!("wrote {FILE_NAME}"));
    Ok(Exit::Clean)
}
