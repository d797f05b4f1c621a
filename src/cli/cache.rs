//! `kubehazard cache`

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use super::{Exit, output, say};
use crate::remote::{Remote, Sources};
use crate::render::{Cache, Helm, Store};
use crate::text;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the cache's folder
    Dir,
    /// Remove every stored render, and all that was fetched
    Clean,
}

pub fn run(command: &Command) -> Result<Exit> {
    let folder = folder().context("cannot find your home folder; set KUBEHAZARD_CACHE_DIR")?;
    match command {
        Command::Dir => output::to_stdout(|out| writeln!(out, "{}", folder.display()))?,
        Command::Clean => {
            let removed = Sources::within(&folder).clean().and_then(|()| Store::within(&folder).shrink_to(0));
            let removed = removed.with_context(|| format!("cannot clean {}", folder.display()))?;
            say(&format!("removed {} from {}", text::count(removed, "render"), folder.display()));
        }
    }
    Ok(Exit::Clean)
}

pub fn folder() -> Option<PathBuf> {
    let named = std::env::var_os("KUBEHAZARD_CACHE_DIR").filter(|folder| !folder.is_empty());
    named
        .map(PathBuf::from)
        .or_else(|| Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("kubehazard")))
}

/// If the run `fetches` and the cache's folder can't be created, its downloads go to a temporary folder.
pub fn open<'a>(helm: &'a Helm, store: Option<&'a Store>, fetches: bool) -> Cache<'a> {
    let mut sources = folder().map(|folder| Sources::within(&folder));
    if fetches && sources.as_ref().is_none_or(|it| it.create().is_err()) {
        sources = Sources::for_one_run().ok();
    }
    let mut cache = Cache::new(helm, store);
    cache.remote = Remote::new(sources).into();
    cache
}

/// The sources that earlier runs have fetched.
pub fn remote() -> Remote {
    Remote::new(folder().map(|folder| Sources::within(&folder)))
}

/// To be called at the end of a run.
pub fn close(store: Option<&Store>) {
    if let Some(store) = store {
        store.trim();
        store.problem().into_iter().for_each(super::say);
    }
}
