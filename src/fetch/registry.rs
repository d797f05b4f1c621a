//! Charts from an OCI registry. Helm pulls them, as it holds the logins and verifies the digests.

use std::net::IpAddr;
use std::path::Path;

use super::error::{FetchError, Result, with_retries};
use super::program;
use super::url::origin;
use crate::interrupt::ScratchFolder;
use crate::remote::{unpack, without_users};
use crate::vfs::{self, Disk, FileSystem};

fn is_missing(said: &str) -> bool {
    let phrases = ["not locate a version", "manifest unknown", "name unknown"];
    said.ends_with(": not found") || phrases.iter().any(|phrase| said.contains(phrase))
}

/// A registry on loopback seldom has a certificate, so it is reached by plain HTTP.
fn is_on_this_machine(url: &str) -> bool {
    origin(url).is_some_and(|(_, host, _)| {
        host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|it: IpAddr| it.is_loopback())
    })
}

/// The archive, and its version. `url` ends in the chart's name.
pub fn chart(url: &str, version: &str) -> Result<(Vec<u8>, String)> {
    if without_users(url) != url {
        return Err(FetchError::Other(
            "a registry's URL can hold no login; use `helm registry login`".to_owned(),
        ));
    }
    let folder = ScratchFolder::new()?;
    with_retries(|| {
        let mut command = program::command("helm", folder.path())?;
        command.arg("pull").args(is_on_this_machine(url).then_some("--plain-http"));
        match version.split_once("sha256:") {
            // A tag before the digest is only for the reader.
            Some((_, digest)) => command.args(["--", &format!("{url}@sha256:{digest}")]),
            // A tag can't hold a `+`.
            None => command.args([&format!("--version={}", version.replace('_', "+")), "--", url]),
        };
        program::output(&mut command, is_missing)
    })?;
    let pulled = Disk::default()
        .children(folder.path())?
        .into_iter()
        .find(|(path, _)| path.extension().is_some_and(|it| it == "tgz"));
    let archive =
        vfs::read_file(&pulled.ok_or_else(|| FetchError::Other("helm pulled no chart".to_owned()))?.0)?;
    let metadata: Option<serde_yaml::Value> =
        serde_yaml::from_slice(&unpack(&archive)?[Path::new("Chart.yaml")]).ok();
    let own = metadata.as_ref().and_then(|it| it["version"].as_str()).unwrap_or(version).to_owned();
    Ok((archive, own))
}
