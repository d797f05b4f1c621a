//! Paths as the program holds them (absolute), shows them (relative) and matches them (globs).

use std::path::{Component, Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result};
use globset::{GlobBuilder, GlobMatcher};
use serde::Deserialize;

use super::Parsed;

/// The working directory, against which paths are given and shown.
#[derive(Clone)]
pub struct Workdir(PathBuf);

impl Workdir {
    pub fn current() -> Result<Self> {
        let directory = std::env::current_dir().context("cannot read the working directory")?;
        Ok(Self(real(&directory)))
    }

    /// Shows paths as they are seen from `directory`.
    pub fn at(directory: &Path) -> Self {
        Self(directory.to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn absolute(&self, path: &Path) -> PathBuf {
        real(&self.0.join(path))
    }

    pub fn relative(&self, path: &Path) -> PathBuf {
        let below = path.strip_prefix(&self.0).ok().map(Path::to_owned);
        match below.or_else(|| pathdiff::diff_paths(path, &self.0)) {
            Some(relative) if relative.as_os_str().is_empty() => ".".into(),
            Some(relative) => relative,
            None => path.to_owned(),
        }
    }

    pub fn show(&self, path: &Path) -> String {
        self.relative(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    }
}

/// `path` with links resolved, or merely tidied if it doesn't exist.
pub(super) fn real(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| normalise(path))
}

/// Whether `path` is `top` or lies below it. Git's own folder doesn't count: it is no part of what
/// was committed, and in CI it holds a token.
pub fn is_within(path: &Path, top: &Path) -> bool {
    path.strip_prefix(top)
        .is_ok_and(|below| !below.iter().any(|name| name == ".." || name.eq_ignore_ascii_case(".git")))
}

/// Resolves `.` and `..` without looking at the disk.
pub fn normalise(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => drop(tidy.pop()),
            other => tidy.push(other),
        }
    }
    tidy
}

/// Globs, each of which also covers everything below what it matches.
#[derive(Default, Deserialize)]
pub struct PathSet(Vec<Parsed<Glob>>);

struct Glob(GlobMatcher);

impl FromStr for Glob {
    type Err = globset::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_start_matches("./").trim_matches('/');
        let pattern = if matches!(text, "" | ".") { "**" } else { text };
        Ok(Self(GlobBuilder::new(pattern).literal_separator(true).build()?.compile_matcher()))
    }
}

impl PathSet {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first glob that covers `relative`.
    pub fn position(&self, relative: &Path) -> Option<usize> {
        let covers = |glob: &Parsed<Glob>| {
            relative.ancestors().any(|path| !path.as_os_str().is_empty() && glob.0.0.is_match(path))
        };
        self.0.iter().position(covers)
    }

    pub fn covers(&self, relative: &Path) -> bool {
        self.position(relative).is_some()
    }
}
