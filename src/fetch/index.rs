//! Charts from a Helm repository, which lists them in an `index.yaml`.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::error::{FetchError, Result};
use super::http::Http;
use super::mirror::{Target, target};
use super::registry;
use super::url::{resolve, split_query};
use super::versions::choose;
use crate::memo::Memo;
use crate::remote::exact_version;
use crate::text;
use crate::vfs::{Disk, FileSystem};

const INDEX: &str = "index.yaml";

#[derive(Default, Deserialize)]
struct Index {
    /// A null for one chart must not spoil the index for the others.
    entries: HashMap<String, Option<Vec<Option<Entry>>>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    version: String,
    urls: Option<Vec<String>>,
    digest: Option<String>,
}

/// The index of each repository. It is requested once, however many charts come from it, and even if that
/// fails.
#[derive(Default)]
pub struct Indexes(Memo<Target, Arc<OnceLock<Result<Index>>>>);

impl Indexes {
    /// The archive, and its version. `source` is where `repository` is read from.
    pub fn chart(
        &self,
        (repository, source): (&str, &Target),
        name: &str,
        wanted: &str,
        http: &Http,
    ) -> Result<(Vec<u8>, String)> {
        if wanted.contains("sha256:") {
            return Err(FetchError::Other("only a registry can find a chart by its digest".to_owned()));
        }
        let slot = self.0.get(source.clone(), Arc::default);
        let index = slot.get_or_init(|| read(source, http)).as_ref().map_err(FetchError::clone)?;
        let entries = index.entries.get(name).and_then(Option::as_ref).ok_or_else(|| {
            let hint = text::suggestion(name, index.entries.keys().map(String::as_str));
            FetchError::Missing(format!("its repository has no such chart{hint}"))
        })?;
        // A registry's tag has `_` for `+`, and this may be the mirror of one.
        let all = Vec::from_iter(entries.iter().flatten().map(|entry| &*entry.version));
        let version = choose(&wanted.replace('_', "+"), &all)?;
        let (entry, link) = entries
            .iter()
            .flatten()
            .filter(|entry| entry.version == version)
            .find_map(|entry| Some((entry, entry.urls.as_ref()?.first()?)))
            .ok_or_else(|| FetchError::Other("its index gives it no URL".to_owned()))?;
        let archive = match locate(link, (repository, source), http)? {
            Target::Url(url) if url.starts_with("oci://") => {
                let tagged = url.rsplit_once(':').filter(|(_, tag)| !tag.contains('/'));
                let (url, tag) = tagged.filter(|_| !url.contains("@sha256:")).unwrap_or((&url, version));
                return registry::chart(url, tag);
            }
            target => http.read(target, true)?,
        };
        let actual: String = Sha256::digest(&archive).iter().map(|byte| format!("{byte:02x}")).collect();
        match entry.digest.as_deref().map(|it| it.trim_start_matches("sha256:")) {
            Some(stated) if !stated.is_empty() && !stated.eq_ignore_ascii_case(&actual) => {
                Err(FetchError::Other("its digest is not the one in its repository's index".to_owned()))
            }
            _ => Ok((archive, version.to_owned())),
        }
    }
}

fn read(source: &Target, http: &Http) -> Result<Index> {
    let file = match source {
        Target::Local(folder) if Disk::default().kind(&folder.join(INDEX)).is_none() => {
            return of_folder(folder);
        }
        Target::Local(folder) => Target::Local(folder.join(INDEX)),
        Target::Url(url) => Target::Url(within(url, INDEX)),
    };
    serde_yaml::from_slice(&http.read(file, true)?)
        .map_err(|_| FetchError::Other(format!("its {INDEX} is not that of a Helm repository")))
}

/// Where a link of the index leads.
fn locate(link: &str, (repository, source): (&str, &Target), http: &Http) -> Result<Target> {
    match source {
        Target::Url(_) if split_query(link).0.contains("://") => target(link, http.mirrors),
        Target::Url(url) => Ok(Target::Url(within(url, link))),
        // A copied index still names the host that it came from.
        Target::Local(folder) => match Path::new(link).file_name().map(|name| folder.join(name)) {
            Some(file) if Disk::default().kind(&file).is_some() => Ok(Target::Local(file)),
            _ => target(&within(repository, link), http.mirrors),
        },
    }
}

/// Resolves `link` against `repository`. The repository's query, which may be a signature, is kept for its
/// own files.
fn within(repository: &str, link: &str) -> String {
    let (folder, query) = split_query(repository);
    let is_own = !link.contains("//") && !link.contains('?');
    resolve(&format!("{}/", folder.trim_end_matches('/')), link) + if is_own { query } else { "" }
}

/// A mirror's folder may simply hold archives, named as `helm package` names them.
fn of_folder(folder: &Path) -> Result<Index> {
    let children = Disk::default()
        .children(folder)
        .map_err(|error| FetchError::Other(format!("{}: {error}", folder.display())))?;
    let mut index = Index::default();
    for file in children.iter().filter_map(|(path, _)| path.file_name()?.to_str()) {
        let Some(stem) = file.strip_suffix(".tgz") else { continue };
        let Some((at, _)) = stem.match_indices('-').find(|(at, _)| exact_version(&stem[at + 1..]).is_some())
        else {
            continue;
        };
        let entry =
            Entry { version: stem[at + 1..].to_owned(), urls: Some(vec![file.to_owned()]), digest: None };
        index.entries.entry(stem[..at].to_owned()).or_default().get_or_insert_default().push(Some(entry));
    }
    Ok(index)
}
