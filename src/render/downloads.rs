//! What a root names elsewhere, fetched once in a run, and only under `--allow-network`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use regex::Regex;
use ureq::tls::{RootCerts, TlsConfig};

use super::failure::Failure;
use super::{process, programs};
use crate::interrupt::ScratchFolder;
use crate::memo::Memo;
use crate::vfs;

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// The scheme, user and host of a repository's address, and then its path.
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)^(?:git::)?((?:https?|ssh)://[^/]+/|[a-z][a-z0-9-]*@[^/:]+[/:]|github\.com[/:])(.+)$")
        .expect("the pattern is valid")
});

type Fetched<T> = Result<T, Failure>;

#[derive(Default)]
pub struct Downloads {
    files: Memo<String, Fetched<Vec<u8>>>,
    /// By the arguments that fetch them.
    folders: Memo<Vec<String>, Fetched<Arc<ScratchFolder>>>,
}

impl Downloads {
    pub fn file(&self, url: &str) -> Fetched<Vec<u8>> {
        let fetch = || {
            let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
            let agent = ureq::Agent::config_builder()
                .timeout_global(Some(TIME_LIMIT))
                .tls_config(tls)
                .build()
                .new_agent();
            vfs::read_limited(agent.get(url).call().map_err(ureq::Error::into_io)?.into_body().into_reader())
        };
        self.files.get(url.to_owned(), || fetch().map_err(|error| cannot_fetch(url, &error.to_string())))
    }

    /// The clone, and the folder in it that `address` names.
    pub fn repository(&self, address: &str) -> Fetched<(PathBuf, PathBuf)> {
        let (url, folder, revision) =
            split(address).ok_or_else(|| cannot_fetch(address, "it is no address of a repository"))?;
        if revision.starts_with('-') {
            return Err(Failure::refused("it gives a remote base a ref that git would take for a flag"));
        }
        let steps: [&[&str]; 5] = [
            &["init", "--quiet"],
            &["remote", "add", "--", "origin", &url],
            &["fetch", "--quiet", "--depth=1", "--", "origin", &revision],
            &["checkout", "--quiet", "FETCH_HEAD"],
            &["submodule", "update", "--quiet", "--init", "--recursive"],
        ];
        let clone = self.folder(address, "git", &steps)?;
        Ok((clone.clone(), vfs::normalise(&clone.join(folder.trim_start_matches('/')))))
    }

    /// The folder of the unpacked chart.
    pub fn chart(
        &self,
        repository: &str,
        name: &str,
        version: &str,
        takes_unreleased: bool,
    ) -> Fetched<PathBuf> {
        let (from, chart) = match repository.starts_with("oci://") {
            true => (String::new(), format!("{}/{name}", repository.trim_end_matches('/'))),
            false => (repository.to_owned(), name.to_owned()),
        };
        let flags =
            [format!("--repo={from}"), format!("--version={version}"), format!("--devel={takes_unreleased}")];
        let top = self.folder(
            repository,
            "helm",
            &[&["pull", "--untar", &flags[0], &flags[1], &flags[2], "--", &chart]],
        )?;
        Ok(top.join(Path::new(name).file_name().unwrap_or_default()))
    }

    /// A new folder, in which `program` has run with each list of arguments. It lasts as long as `self`.
    fn folder(&self, address: &str, program: &str, steps: &[&[&str]]) -> Fetched<PathBuf> {
        let fetch = || {
            let (program, folder) = (programs::locate(program)?, ScratchFolder::new()?);
            for arguments in steps {
                let mut command = Command::new(&program);
                process::confine(command.args(*arguments), folder.path(), true);
                process::output_within(&mut command, TIME_LIMIT).map_err(|failure| match failure {
                    Failure::Broken(message) => cannot_fetch(address, &message),
                    other => other,
                })?;
            }
            Ok(Arc::new(folder))
        };
        let key = steps.concat().into_iter().map(str::to_owned).collect();
        Ok(self.folders.get(key, fetch)?.path().to_owned())
    }
}

fn cannot_fetch(address: &str, cause: &str) -> Failure {
    Failure::broken(&format!("cannot fetch {address}: {}", crate::text::on_one_line(cause)))
}

/// The repository's URL, the folder in it and the revision.
fn split(address: &str) -> Option<(String, String, String)> {
    let (address, query) = address.split_once('?').unwrap_or((address, ""));
    let parameter = |name: &str| {
        query
            .split('&')
            .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
            .filter(|it| !it.is_empty())
    };
    let revision = percent_encoding::percent_decode_str(
        parameter("ref").or_else(|| parameter("version")).unwrap_or("HEAD"),
    );
    let found = ADDRESS.captures(address)?;
    let (host, path) = (&found[1], &found[2]);
    let segment_end = |from: usize| path[from..].find('/').map_or(path.len(), |at| from + at);
    let end = match (path.find("_git/"), path.find("//"), path.find(".git")) {
        (Some(at), ..) => segment_end(at + "_git/".len()),
        (_, Some(at), _) => at,
        (.., Some(at)) => at + ".git".len(),
        _ => segment_end(path.find('/')? + 1),
    };
    let host = if host.to_ascii_lowercase().starts_with("github.com") { "https://github.com/" } else { host };
    let host =
        host.replace("@github.com/", if host.contains("://") { "@github.com/" } else { "@github.com:" });
    Some((
        format!("{host}{}", &path[..end]),
        path[end..].to_owned(),
        revision.decode_utf8_lossy().into_owned(),
    ))
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_address_is_split_as_kustomize_splits_it() {
        for (address, url, folder, revision) in [
            ("github.com/shop/base/prod?ref=v1%2F2", "https://github.com/shop/base", "/prod", "v1/2"),
            ("https://git.example.com/a/b/c//prod?version=2", "https://git.example.com/a/b/c", "//prod", "2"),
            ("git@git.example.com:shop/base.git/prod", "git@git.example.com:shop/base.git", "/prod", "HEAD"),
            ("git::https://git.example.com/a/_git/b/c", "https://git.example.com/a/_git/b", "/c", "HEAD"),
        ] {
            assert_eq!(super::split(address), Some((url.into(), folder.into(), revision.into())));
        }
        assert_eq!(super::split("https://files.example.com/web.yaml"), None);
    }
}
