//! The versions of the repository that a run reads, where they aren't the files on disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::settings::{OldVersion, Settings};
use crate::discover::Target;
use crate::discover::names::is_chart_download;
use crate::vfs::{FileSystem, Files, GitTree, Repository};

#[derive(Default)]
pub struct Versions {
    /// What is checked.
    pub(super) present: Option<Box<dyn FileSystem>>,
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
        let has_staged_changes = repository.has_staged_changes()?;
        // The user's own files are read from the disk if git doesn't hold them.
        let values: BTreeSet<_> = settings.values.iter().map(|file| files.real(file)).collect();
        let with_local = |tree: GitTree, named: BTreeSet<PathBuf>| -> Box<dyn FileSystem> {
            let is_named = move |path: &Path| {
                named.range(path.to_owned()..).next().is_some_and(|it| it.starts_with(path))
            };
            Box::new(tree.with_local(move |path| is_named(path) || is_chart_download(path)))
        };
        let mut versions = Self::default();
        if settings.tracked {
            // With nothing staged there is no commit to check, and the user means the files that they see.
            let tree = if has_staged_changes {
                GitTree::of_index(&repository)
            } else {
                GitTree::of_tracked(&repository)
            };
            let named = targets.iter().filter_map(Target::on_disk).map(Path::to_owned);
            versions.present = Some(with_local(tree?, named.chain(values.clone()).collect()));
        }
        let chosen = match &settings.old {
            Some(OldVersion::Revision(name)) => {
                repository.require_commit(name).map(|commit| (name.clone(), commit))
            }
            Some(OldVersion::Likely { from_ref, to_ref }) => {
                versions.is_under_review = has_staged_changes || from_ref.is_some();
                likely_deployed(&repository, from_ref.as_deref(), to_ref.as_deref())
            }
            _ => return Ok(versions),
        };
        let revision = chosen.and_then(|(name, commit)| {
            let mut differing = repository.differing_from(Some(&commit))?;
            differing.extend(repository.untracked()?.into_iter().chain(repository.differing_from(None)?));
            Ok(Revision {
                system: with_local(GitTree::of_commit(&repository, &commit, &name)?, values),
                differing,
            })
        });
        versions.past = revision.inspect_err(|error| versions.failure = Some(format!("{error:#}"))).ok();
        Ok(versions)
    }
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

/// The name and the commit at which the work left `from_ref`, or else the default branch of a remote.
fn likely_deployed(
    repository: &Repository,
    from_ref: Option<&str>,
    to_ref: Option<&str>,
) -> Result<(String, String)> {
    let named_after = |commit: String| (commit[..commit.len().min(12)].to_owned(), commit);
    if let Some(name) = from_ref {
        let commit = repository.require_commit(name)?;
        let head = to_ref.and_then(|name| repository.commit(name)).unwrap_or_else(|| "HEAD".to_owned());
        // A shallow clone may lack the merge base.
        let fork = repository.merge_base(&commit, &[head]).filter(|fork| *fork != commit);
        return Ok(fork.map_or((name.to_owned(), commit), named_after));
    }
    let Some(head) = repository.commit("HEAD") else {
        return Ok(("HEAD".to_owned(), repository.empty_tree()?));
    };
    // While a merge is being committed, what it brings in is history too.
    let heads: Vec<_> = [head.clone()].into_iter().chain(repository.commit("MERGE_HEAD")).collect();
    let mut remotes = repository.remotes()?;
    remotes.sort_by_key(|remote| remote != "origin");
    let mut branches = remotes
        .iter()
        .flat_map(|remote| ["HEAD", "main", "master"].map(|branch| format!("{remote}/{branch}")));
    let fork = branches.find_map(|branch| repository.merge_base(&repository.commit(&branch)?, &heads));
    Ok(fork.map_or(("HEAD".to_owned(), head), named_after))
}
