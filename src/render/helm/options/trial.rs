//! One trial: a branch of a template, the values that reach it, and the result.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::choice::{Choice, Setting, is_truthy};
use crate::manifest::Object;
use crate::render::flow::{Branch, Key, Template, TemplatePosition, ValuePath};
use crate::render::output::Keys;
use crate::source::Location;

/// Which branches to try.
pub enum Wanted {
    All,
    /// The branches that are in, or include, these files of the chart, and those that use these values.
    Touched {
        files: BTreeSet<PathBuf>,
        values: Vec<Vec<String>>,
    },
}

#[derive(Clone)]
pub(super) struct Trial<'t> {
    pub(super) path: &'t Path,
    pub(super) template: &'t Template,
    pub(super) branch: usize,
    /// Where the value under test is printed, if the trial is about a value that is printed whole.
    pub(super) position: Option<&'t TemplatePosition>,
    pub(super) choice: Choice,
}

/// The result of a trial.
pub struct TrialResult<'t> {
    pub(super) trial: Trial<'t>,
    /// The flags of `helm template` that reproduce it.
    pub flags: String,
    /// The options that the trial sets, in words, for a headline.
    pub options: String,
    pub objects: Vec<Object>,
    pub failure: Option<(String, Location)>,
    pub keys: Keys,
    pub(super) makes_values_up: bool,
    /// Whether the template ran, but printed invalid YAML.
    pub(super) is_no_yaml: bool,
    pub(super) columns: BTreeMap<String, usize>,
}

impl TrialResult<'_> {
    /// How many values the trial sets.
    pub fn size(&self) -> usize {
        self.trial.choice.settings.len()
    }

    /// Whether the trial empties a default. A user who does that is expected to supply what is then missing.
    pub fn blanks_a_value(&self) -> bool {
        self.trial
            .choice
            .settings
            .values()
            .any(|it| matches!(it, Setting::Exactly(it) if !it.is_boolean() && !is_truthy(it)))
    }

    /// Whether the trial only picks among values that the chart offers, and makes none up.
    pub fn only_switches(&self) -> bool {
        !self.makes_values_up
    }

    /// Whether the values choose the object's `kind`. An option may then be meant for another kind than the
    /// default.
    pub fn takes_its_kind_from_values(&self) -> bool {
        self.trial.template.takes_its_kind_from_values
    }

    /// Whether the trial leaves a `type` at its default. Its option may be meant for another type, as
    /// `nodePort` is.
    pub fn takes_a_type_from_values(&self) -> bool {
        let is_one = |path: &ValuePath| {
            path.last().and_then(Key::name) == Some("type") && !self.trial.choice.settings.contains_key(path)
        };
        self.trial.template.uses.iter().any(|it| is_one(&it.path))
    }

    /// Whether this trial has all the settings of `other`.
    pub fn extends(&self, other: &Self) -> bool {
        self.trial.extends(&other.trial)
    }
}

impl Trial<'_> {
    pub(super) fn extends(&self, other: &Self) -> bool {
        let is_kept =
            |(path, setting): (&ValuePath, &Setting)| self.choice.settings.get(path) == Some(setting);
        self.path == other.path && other.choice.settings.iter().all(is_kept)
    }
}

/// `second`, with the settings of `first` too. `None` if they disagree, or `first` adds nothing.
pub(super) fn join<'t>(first: &Trial<'t>, second: &Trial<'t>) -> Option<Trial<'t>> {
    let mut choice = first.choice.clone();
    for (path, setting) in &second.choice.settings {
        if choice.settings.insert(path.clone(), setting.clone()).is_some_and(|old| old != *setting) {
            return None;
        }
    }
    choice.api_versions.extend(second.choice.api_versions.iter().cloned());
    (choice != second.choice).then(|| Trial { choice, ..second.clone() })
}

/// For each branch of the template at `path`, whether to try it.
pub(super) fn wanted_branches(path: &Path, template: &Template, wanted: &Wanted) -> Vec<bool> {
    let Wanted::Touched { files, values } = wanted else { return vec![true; template.branches.len()] };
    // The change may have taken the helper away.
    let is_touched = |it: &Branch| {
        files.contains(path)
            || files.contains(&*it.position.file)
            || (it.includes_an_undefined_helper && !files.is_empty())
    };
    let mut all: Vec<_> = template.branches.iter().map(is_touched).collect();
    let is_changed = |own: &[Key]| {
        values.iter().any(|it| it.iter().zip(own).all(|(name, key)| key.name().is_none_or(|it| it == name)))
    };
    for used in template.uses.iter().filter(|it| files.contains(&*it.position.file) || is_changed(&it.path)) {
        all[used.branch] = true;
    }
    all
}
