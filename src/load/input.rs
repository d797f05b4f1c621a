//! What loading gives: the bundles, and all that could not be made into one.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::Target;
use crate::finding::{Unchecked, UncheckedCode};
use crate::manifest::{Bundle, Flaw, Home, Object};
use crate::source::{Location, Source};

/// A root or chart that doesn't build.
#[derive(Clone)]
pub struct Broken {
    pub name: String,
    pub home: Home,
    pub message: String,
    pub location: Location,
    /// Why it matters. With none it may be a dead corner.
    pub cause: Option<Cause>,
}

#[derive(Clone)]
pub enum Cause {
    Named,
    Deployed(Object),
    Changed,
}

#[derive(Clone, Default)]
pub struct Input {
    pub broken: Vec<Broken>,
    pub bundles: Vec<Bundle>,
    pub flaws: Vec<Flaw>,
    pub unchecked: Vec<Unchecked>,
    /// Every file that went into a bundle or a flaw.
    pub files: BTreeSet<PathBuf>,
    /// The values that charts were given, whose secrets may turn up anywhere in their output.
    pub values: Vec<Arc<Source>>,
}

impl Input {
    /// Whether anything at or under `target` was checked.
    pub fn covers(&self, target: &Target) -> bool {
        let path = target.path();
        self.files.range(path.to_owned()..).next().is_some_and(|file| file.starts_with(path))
    }

    pub(super) fn skip(&mut self, code: UncheckedCode, file: String, reason: impl Into<String>) {
        self.unchecked.push(Unchecked { code, file, reason: reason.into() });
    }
}
