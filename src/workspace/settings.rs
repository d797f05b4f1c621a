//! What the user asks for, beyond the config. Paths start from the working directory.

use std::path::PathBuf;

use crate::engine::Choice;
use crate::kube::Version;
use crate::manifest::Tool;

#[derive(Default)]
pub struct Settings {
    /// A config for every path, in place of the nearest one.
    pub config: Option<PathBuf>,
    /// The path or git address of a config that the repository can't weaken.
    pub enforced: Option<String>,
    /// Read here only to report its entries for enforced rules, which have no effect.
    pub baseline: Option<PathBuf>,
    /// Whether all loose files are one apply.
    pub together: bool,
    /// Whether paths that are all kustomization files are built as Kustomize builds them, without deployers.
    pub builds_kustomizations_alone: bool,
    /// Whether to check what git would commit.
    pub tracked: bool,
    /// Whether git is making a commit, as it may be with nothing staged.
    pub is_committing: bool,
    /// Values files, which every chart gets.
    pub values: Vec<PathBuf>,
    pub facts: Vec<PathBuf>,
    /// The only cluster of the config to check against.
    pub cluster: Option<String>,
    pub version: Option<Version>,
    /// For objects that name none.
    pub namespace: Option<String>,
    pub tool: Option<Tool>,
    pub old: Option<OldVersion>,
    /// `None` leaves it to whether a change is under review.
    pub new_only: Option<bool>,
    /// Whether a check against a revision also gives a diff.
    pub wants_diff: bool,
    pub select: Vec<String>,
    pub extend_select: Vec<String>,
    pub ignore: Vec<String>,
    pub policies: Vec<PathBuf>,
    /// Files that a walk leaves out, such as a baseline.
    pub reserved: Vec<PathBuf>,
}

/// What is deployed now.
pub enum OldVersion {
    Revision(String),
    /// The revision that git suggests. pre-commit may say which range of commits it is checking,
    /// and git which commits it is about to merge.
    Likely {
        from_ref: Option<String>,
        to_ref: Option<String>,
        merging: Vec<String>,
    },
    Manifests(PathBuf),
}

impl Settings {
    pub(super) fn choice(&self) -> Choice<'_> {
        Choice { select: &self.select, extend_select: &self.extend_select, ignore: &self.ignore }
    }

    /// The rules, families and policies that are asked for by name.
    pub(super) fn selected(&self) -> impl Iterator<Item = &String> {
        self.select.iter().chain(&self.extend_select)
    }

    pub(super) fn previous(&self) -> Option<&PathBuf> {
        match &self.old {
            Some(OldVersion::Manifests(path)) => Some(path),
            _ => None,
        }
    }
}
