//! `kubehazard snapshot`

mod autoscaling;
mod kinds;
mod kubectl;
mod metadata;
mod trim;
mod write;

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::Value;

use self::kubectl::Kubectl;
use super::{Exit, cache, output, say};
use crate::kube::SnapshotHeader;
use crate::kube::admission::Injectors;
use crate::vfs::{Disk, Files};
use crate::workspace::nearest_config;

#[derive(clap::Args)]
pub struct Arguments {
    /// The kubeconfig context to read [default: the current one]
    #[arg(long, value_name = "NAME")]
    context: Option<String>,
    /// The kubeconfig file [default: kubectl's]
    #[arg(long, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
    /// Replace this file, if the run succeeds [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also record CustomResourceDefinitions, which are large
    #[arg(long)]
    crds: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let disk = Disk::default();
    let files = Files::new(&disk, disk.workdir()?);
    let config = nearest_config(files.workdir().path(), &files, &cache::remote())?;
    let injectors = Injectors(&config.settings.injectors);

    let kubectl = Kubectl::find(arguments.context.as_deref(), arguments.kubeconfig.as_deref())?;
    let (header, objects) = record(&kubectl, arguments.crds, injectors)?;

    let text = write::snapshot(&header, objects)?;
    let write = |out: &mut dyn io::Write| out.write_all(text.as_bytes());
    match &arguments.output {
        Some(file) => output::to_file(file, write)?,
        None => output::to_stdout(write)?,
    }
    Ok(Exit::Clean)
}

/// Asks for each kind, and warns of those that stay unknown.
fn record(kubectl: &Kubectl, with_crds: bool, injectors: Injectors) -> Result<(SnapshotHeader, Vec<Value>)> {
    let server_version = kubectl.server_version()?;
    let server = kubectl.discover()?;
    let mut header =
        SnapshotHeader { server_version, autoscaling: None, complete: Vec::new(), unknown: Vec::new() };
    let (mut objects, mut gaps) = (Vec::new(), Vec::new());
    for kind in kinds::ALWAYS.iter().chain(with_crds.then_some(&kinds::CRDS)) {
        match server.list(kind.resource, None) {
            Ok(items) => {
                let mut items: Vec<_> =
                    items.iter().map(|item| trim::object(item, kind, injectors)).collect();
                items.sort_by_cached_key(namespace_and_name);
                objects.extend(items);
                header.complete.push(kind.name.to_owned());
            }
            Err(error) => {
                gaps.push(format!("{} is recorded as unknown: {error:#}", kind.name));
                header.unknown.push(kind.name.to_owned());
            }
        }
    }
    match autoscaling::is_installed(&server) {
        Ok(found) => header.autoscaling = Some(found),
        Err(error) => gaps.push(format!("autoscaling is recorded as unknown: {error:#}")),
    }
    if !gaps.is_empty() {
        // A connection that broke halfway must not replace a good snapshot with an empty one.
        kubectl.server_version()?;
    }
    for gap in gaps {
        say(&format!("warning: {gap}"));
    }
    Ok((header, objects))
}

fn namespace_and_name(object: &Value) -> [Option<String>; 2] {
    ["namespace", "name"].map(|key| object["metadata"][key].as_str().map(str::to_owned))
}
