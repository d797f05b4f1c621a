//! The versions of the repository that a run reads, where they aren't the files on disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::settings::{OldVersion, Settings};
use crate::config;
use crate::discover::Target;
use crate::discover::names::{is_candidate, is_chart_download};
use crate::vfs::{FileSystem, Files, GitTree, Repository, is_not_fetched};

#[derive(Default)]
pub struct Versions {
    /// The version to check. `None` for the files on disk.
    pub(super) present: Option<Box<dyn FileSystem>>,
    /// Whether an edit on disk counts only once it is staged or committed.
    pub(super) ignores_edits_on_disk: bool,
    pub(super) past: Option<Revision>,
    /// Whether a commit or a push is being checked, and so only its own findings are wanted.
    pub(super) is_under_review: bool,
    /// Why there is no past although one was asked for.
    pub(super) failure: Option<String>,
}

pub(super) struct Revision {
    pub system: Box<dyn FileSystem>,
    /// Every file that may differ between it and the present.
    pub differing: BTreeSet<PathBuf>,
}

impl Versions {
    pub fn open(settings: &Settings, targets: &[Target], files: &Files) -> Result<Self> {
        let flag = match &settings.old {
            _ if settings.tracked => "--tracked",
            Some(OldVersion::Revision(_) | OldVersion::Likely { .. }) => "--base",
            _ => return Ok(Self::default()),
        };
        let repository = repository_of(targets, files, flag)?;
        let has_a_commit = settings.is_committing || repository.has_staged_changes()?;
        let mut versions = Self::default();
        let mut differing = BTreeSet::new();
        // The user's own files are read from the disk if git doesn't hold them.
        let values: BTreeSet<_> = settings.values.iter().map(|file| files.real(file)).collect();
        if settings.tracked {
            let pushed = match &settings.old {
                Some(OldVersion::Likely { from_ref: Some(_), to_ref: Some(name), .. }) => {
                    repository.commit(name)
                }
                _ => None,
            };
            versions.ignores_edits_on_disk = has_a_commit || pushed.is_some();
            let tree = match pushed {
                Some(commit) => {
                    differing = repository.differing_from(Some(&commit))?;
                    GitTree::of_commit(&repository, &commit, abbreviated(&commit))
                }
                None if has_a_commit => GitTree::of_index(&repository),
                // With nothing staged there is no commit to check, and the user means the files that they see.
                None => GitTree::of_tracked(&repository),
            };
            let named = targets.iter().filter_map(Target::on_disk).map(Path::to_owned);
            let named =
                named.chain(values.clone()).chain(settings.config.iter().map(|file| files.real(file)));
            versions.present = Some(with_local(tree?, named.collect()));
        }
        let chosen = match &settings.old {
            Some(OldVersion::Revision(name)) => {
                repository.require_commit(name).map(|commit| (name.clone(), commit))
            }
            Some(OldVersion::Likely { from_ref, to_ref, merging }) => {
                versions.is_under_review = has_a_commit || from_ref.is_some();
                match from_ref {
                    Some(name) => fork_from(&repository, name, to_ref.as_deref()),
                    None => fork_from_default_branch(&repository, merging),
                }
            }
            _ => return Ok(versions),
        };
        let revision = chosen.and_then(|(name, commit)| {
            differing.extend(repository.differing_from(Some(&commit))?);
            differing.extend(repository.untracked()?.into_iter().chain(repository.differing_from(None)?));
            let system = with_local(GitTree::of_commit(&repository, &commit, &name)?, values);
            if differing
                .iter()
                .any(|file| is_candidate(file) && system.read(file).is_err_and(|it| is_not_fetched(&it)))
            {
                bail!("this partial clone lacks files of `{name}`; fetch them with `git diff --stat {name}`");
            }
            Ok(Revision { system, differing })
        });
        versions.past = revision.inspect_err(|error| versions.failure = Some(format!("{error:#}"))).ok();
        Ok(versions)
    }
}

fn with_local(tree: GitTree, named: BTreeSet<PathBuf>) -> Box<dyn FileSystem> {
    let leads_to_named =
        move |path: &Path| named.range(path.to_owned()..).next().is_some_and(|it| it.starts_with(path));
    Box::new(tree.with_local(move |path| {
        leads_to_named(path) || is_chart_download(path) || path.ends_with(config::FILE_NAME)
    }))
}

/// The one git repository that holds the targets.
fn repository_of(targets: &[Target], files: &Files, flag: &str) -> Result<Repository> {
    let workdir = files.workdir();
    let paths: Vec<_> = targets.iter().filter_map(Target::on_disk).collect();
    let first = paths.first().copied().unwrap_or(workdir.path());
    let repository = Repository::around(first, files.system)
        .with_context(|| format!("{flag} needs git, but {} is in no repository", workdir.show(first)))?;
    if let Some(outside) = paths.iter().find(|path| !path.starts_with(&repository.root)) {
        bail!("{flag} works on one repository, and {} is outside it", workdir.show(outside));
    }
    Ok(repository)
}

fn abbreviated(commit: &str) -> &str {
    &commit[..commit.len().min(12)]
}

/// The name and the commit at which the work left `from_ref`.
fn fork_from(repository: &Repository, from_ref: &str, to_ref: Option<&str>) -> Result<(String, String)> {
    let commit = repository.require_commit(from_ref)?;
    let head = to_ref.and_then(|name| repository.commit(name)).unwrap_or_else(|| "HEAD".to_owned());
    // A shallow clone may lack the merge base.
    let fork = repository.merge_base(&commit, &[head]).filter(|fork| *fork != commit);
    Ok(fork.map_or((from_ref.to_owned(), commit), |fork| (abbreviated(&fork).to_owned(), fork)))
}

/// The same for the default branch of a remote. With none it is `HEAD`.
fn fork_from_default_branch(repository: &Repository, merging: &[String]) -> Result<(String, String)> {
    let Some(head) = repository.commit("HEAD") else {
        return Ok(("HEAD".to_owned(), repository.empty_tree()?));
    };
    // While a merge is being committed, what it brings in is history too.
    let merging =
        merging.iter().map(String::as_str).chain(["MERGE_HEAD"]).filter_map(|name| repository.commit(name));
    let heads: Vec<_> = [head.clone()].into_iter().chain(merging).collect();
    let mut remotes = repository.remotes()?;
    remotes.sort_by_key(|remote| remote != "origin");
    let of_remotes =
        remotes.iter().flat_map(|remote| ["HEAD", "main", "master"].map(|it| format!("{remote}/{it}")));
    let local = ["main", "master"].iter().filter(|_| heads.len() > 1).map(|it| format!("refs/heads/{it}"));
    let fork = of_remotes
        .chain(local)
        .find_map(|branch| repository.merge_base(&repository.commit(&branch)?, &heads));
    Ok(fork.map_or(("HEAD".to_owned(), head), |fork| (abbreviated(&fork).to_owned(), fork)))
}
