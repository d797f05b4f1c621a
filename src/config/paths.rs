//! Sets of paths, given as globs.

use std::path::Path;
use std::str::FromStr;

use anyhow::Result;
use globset::{GlobBuilder, GlobMatcher};
use serde::Deserialize;

use super::Parsed;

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
