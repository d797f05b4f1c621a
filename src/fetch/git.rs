//! The files of one commit of a git repository, and of its submodules.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::error::{FetchError, Result};
use super::http::check_size;
use super::mirror::{Mirror, Target, target};
use super::program;
use super::url::{is_like_scp, resolve};
use super::versions::choose;
use crate::discover::kustomization::is_url;
use crate::remote::may_be_range;
use crate::vfs::{Disk, FileSystem};

const MAX_SUBMODULES: usize = 64;
/// The least that a file counts towards the size limit, which thus bounds the number of files too.
const LEAST_BYTES: u64 = 1024;

/// Checks `revision` out. Returns the folder in `scratch` that holds the files, and the commit, or for a
/// range the tag.
pub fn checkout(url: &str, revision: &str, scratch: &Path, mirrors: &[Mirror]) -> Result<(PathBuf, String)> {
    let scratch = &Disk::default().real(scratch);
    let (files, mut checkout) = (scratch.join("files"), Checkout { scratch, mirrors, clones: 0, bytes: 0 });
    std::fs::create_dir(&files)?;
    let version = checkout.add(url, revision, &files)?;
    Ok((files, version))
}

/// One checkout with its submodules. We fetch those ourselves, so that they get the same mirrors, guards and
/// limits.
struct Checkout<'a> {
    scratch: &'a Path,
    mirrors: &'a [Mirror],
    clones: usize,
    bytes: u64,
}

impl Checkout<'_> {
    fn add(&mut self, url: &str, revision: &str, folder: &Path) -> Result<String> {
        if self.clones > MAX_SUBMODULES {
            return Err(FetchError::Other(format!(
                "there are more than {MAX_SUBMODULES}, which is the limit"
            )));
        }
        self.clones += 1;
        let history = History::new(&self.scratch.join(self.clones.to_string()), target(url, self.mirrors)?)?;
        let (commit, tag) = history.fetch(revision)?;
        let listing = history.git(&["ls-tree", "-rz", "--long", &commit])?;
        let mut submodules = Vec::new();
        for (facts, path) in listing.split('\0').filter_map(|entry| entry.split_once('\t')) {
            let [_, kind, id, size] = facts.split_whitespace().collect::<Vec<_>>()[..] else { continue };
            self.bytes = self.bytes.saturating_add(size.parse().unwrap_or(0).max(LEAST_BYTES));
            submodules.extend((kind == "commit").then_some((path, id)));
        }
        check_size(self.bytes)?;
        history.git(&[
            &format!("--work-tree={}", folder.display()),
            "read-tree",
            "-u",
            "--reset",
            &commit,
        ])?;

        let links = if submodules.is_empty() { HashMap::new() } else { history.submodules(&commit) };
        for (path, id) in submodules {
            let (Some(link), below) = (links.get(path), folder.join(path)) else { continue };
            let added = match Disk::default().real(&below) == below {
                true => self.add(&submodule_url(url, link), id, &below),
                false => Err(FetchError::Other("a link is in its place".to_owned())),
            };
            added.map_err(|error| match error {
                FetchError::Unreachable(said) => {
                    FetchError::Unreachable(format!("its submodule {path}: {said}"))
                }
                _ => FetchError::Other(format!("its submodule {path}: {error}")),
            })?;
        }
        Ok(tag.unwrap_or(commit))
    }
}

fn submodule_url(parent: &str, link: &str) -> String {
    if !link.starts_with("./") && !link.starts_with("../") {
        return link.to_owned();
    }
    match parent.split_once(':').filter(|_| is_like_scp(parent)) {
        Some((host, path)) => {
            resolve(&format!("ssh://host/{path}/"), link).replacen("ssh://host/", &format!("{host}:"), 1)
        }
        None => resolve(&format!("{}/", parent.trim_end_matches('/')), link),
    }
}

/// A bare repository. Git never runs inside the fetched files, which could configure it.
struct History {
    folder: PathBuf,
    is_local: bool,
}

impl History {
    fn new(folder: &Path, origin: Target) -> Result<Self> {
        let (url, is_local) = match origin {
            Target::Url(url) if is_url(&url) || url.starts_with("ssh://") || is_like_scp(&url) => {
                (url, false)
            }
            Target::Url(_) => {
                return Err(FetchError::Other("it is not an https, http or ssh URL".to_owned()));
            }
            Target::Local(path) => (path.to_string_lossy().into_owned(), true),
        };
        // This outranks a fetched `.gitattributes`, which could start the user's filters, such as Git LFS.
        std::fs::create_dir_all(folder.join("info"))?;
        std::fs::write(folder.join("info/attributes"), "* -filter -text -ident -working-tree-encoding\n")?;
        let history = Self { folder: folder.to_owned(), is_local };
        history.git(&["init", "--quiet", "--bare", "--template="])?;
        history.git(&["remote", "add", "--", "origin", &url])?;
        Ok(history)
    }

    fn git(&self, arguments: &[&str]) -> Result<String> {
        let mut command = program::command("git", &self.folder)?;
        if self.is_local {
            command.env("GIT_ALLOW_PROTOCOL", "file");
        }
        // A relative path would be looked for among the fetched files.
        let no_hooks = format!("core.hooksPath={}", self.folder.join("none").display());
        for setting in
            [&no_hooks, "core.fsmonitor=false", "maintenance.auto=false", "submodule.recurse=false"]
        {
            command.args(["-c", setting]);
        }
        command.arg("--git-dir").arg(&self.folder).args(arguments);
        program::output(&mut command, |said| {
            said.contains("couldn't find remote ref") || said.contains("not our ref")
        })
    }

    /// Returns the commit, and for a range its tag.
    fn fetch(&self, revision: &str) -> Result<(String, Option<String>)> {
        if revision.starts_with(['-', '+']) || revision.contains(':') {
            return Err(FetchError::Other("git would take its revision for a flag or a refspec".to_owned()));
        }
        let is_name = !revision.contains(['*', '^', '~', ' ']);
        let is_commit = revision.len() >= 7 && revision.bytes().all(|it| it.is_ascii_hexdigit());
        match if is_name { self.fetch_one(revision) } else { Err(FetchError::no_such_version()) } {
            Err(FetchError::Missing(_)) if may_be_range(revision) => {
                let listed = self.git(&["ls-remote", "--tags", "--refs", "origin"])?;
                let tags: Vec<_> =
                    listed.lines().filter_map(|it| Some(it.split_once("refs/tags/")?.1)).collect();
                let tag = choose(revision, &tags)?;
                Ok((self.fetch_one(&format!("refs/tags/{tag}"))?, Some(tag.to_owned())))
            }
            // No server serves an abbreviated commit, and some serve only the tips of refs. So fetch
            // everything.
            Err(FetchError::Missing(_) | FetchError::Other(_)) if is_commit => {
                self.git(&["fetch", "--quiet", "--tags", "origin"])?;
                Ok((self.commit(revision).map_err(|_| FetchError::no_such_version())?, None))
            }
            commit => Ok((commit?, None)),
        }
    }

    fn fetch_one(&self, name: &str) -> Result<String> {
        self.git(&["fetch", "--quiet", "--no-tags", "--depth=1", "--", "origin", name])?;
        self.commit("FETCH_HEAD")
    }

    fn commit(&self, name: &str) -> Result<String> {
        Ok(self.git(&["rev-parse", "--verify", &format!("{name}^{{commit}}")])?.trim().to_owned())
    }

    /// The URL of each submodule that `git submodule update` would fetch, by its path.
    fn submodules(&self, commit: &str) -> HashMap<String, String> {
        let file = format!("--blob={commit}:.gitmodules");
        let listing = self.git(&["config", &file, "--no-includes", "--null", "--list"]).unwrap_or_default();
        let settings: HashMap<_, _> = listing.split('\0').filter_map(|it| it.split_once('\n')).collect();
        let link = |(key, path): (&&str, &&str)| {
            let name = key.strip_suffix(".path")?;
            let setting = |last: &str| settings.get(&*format!("{name}.{last}")).copied();
            let url = setting("url").filter(|_| setting("update") != Some("none"))?;
            Some(((*path).to_owned(), url.to_owned()))
        };
        settings.iter().filter_map(link).collect()
    }
}
