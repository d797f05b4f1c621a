//! Sets of paths, given as globs.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Result;
use globset::{GlobBuilder, GlobMatcher};
use serde::Deserialize;

use super::Parsed;

/// Globs, each of which also covers everything below what it matches.
#[derive(Clone, Default, Deserialize)]
pub struct PathSet(Vec<Parsed<Glob>>);

#[derive(Clone)]
struct Glob {
    matcher: GlobMatcher,
    /// The folder that queried paths are relative to, as a path from the glob's own folder.
    below: PathBuf,
}

impl FromStr for Glob {
    type Err = globset::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_start_matches("./").trim_matches('/');
        let pattern = if matches!(text, "" | ".") { "**" } else { text };
        let matcher = GlobBuilder::new(pattern).literal_separator(true).build()?.compile_matcher();
        Ok(Self { matcher, below: PathBuf::new() })
    }
}

impl PathSet {
    pub(super) fn of(globs: &[&str]) -> Self {
        Self(globs.iter().map(|glob| Parsed(glob.parse().expect("the glob is valid"))).collect())
    }

    /// Makes the set take paths that are relative to the subfolder `below`.
    pub(super) fn descend(&mut self, below: &Path) {
        self.0.iter_mut().for_each(|glob| glob.0.below.push(below));
    }

    pub(super) fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first glob that covers `relative`.
    pub fn position(&self, relative: &Path) -> Option<usize> {
        let covers = |Parsed(glob): &Parsed<Glob>| {
            glob.below
                .join(relative)
                .ancestors()
                .any(|path| !path.as_os_str().is_empty() && glob.matcher.is_match(path))
        };
        self.0.iter().position(covers)
    }

    pub fn covers(&self, relative: &Path) -> bool {
        self.position(relative).is_some()
    }
}
