//! The results of analysing a chart's templates.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value as Json;

use super::expression::{Guard, ValuePath};

/// A position in a file of the chart.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TemplatePosition {
    pub file: Arc<Path>,
    pub offset: usize,
}

#[derive(Default)]
pub struct Flow {
    /// By their paths in the chart. Helpers' files are not among them.
    pub templates: BTreeMap<PathBuf, Template>,
    /// Each value that a template names, and each of its ancestors, with the first position that names it.
    pub named: BTreeMap<ValuePath, TemplatePosition>,
    /// The values that are used whole, as by `toYaml`, so that any key below them may be read.
    pub whole: BTreeSet<ValuePath>,
    /// The top paths of the charts that pass all their values to code that we can't follow.
    pub open_charts: BTreeSet<ValuePath>,
    /// The helpers that the chart or any subchart defines, even a subchart that is switched off.
    pub helpers: BTreeSet<String>,
}

#[derive(Default)]
pub struct Template {
    /// Each branch comes after its parent. The first is the template as a whole.
    pub branches: Vec<Branch>,
    pub uses: Vec<Use>,
    /// The keys that lead to each field which depends on the cluster.
    pub varying: Vec<Vec<Arc<str>>>,
    /// Whether the `kind` of the template's object comes from the values.
    pub takes_its_kind_from_values: bool,
}

/// The body of an `if`, a `with`, a `range` or an `else`.
pub struct Branch {
    pub parent: usize,
    pub guard: Option<Guard>,
    pub position: TemplatePosition,
    /// Whether the branch calls `fail`.
    pub refuses: bool,
    pub includes_an_undefined_helper: bool,
}

pub struct Use {
    pub branch: usize,
    pub path: ValuePath,
    pub role: Role,
    pub position: TemplatePosition,
}

#[derive(Clone, PartialEq)]
pub enum Role {
    /// Only referred to. All that follows is that its parents must exist.
    Named,
    /// Printed, or given to a function that takes text.
    Text,
    /// Like `Text`, but with a fallback for when it is empty.
    OptionalText,
    Required,
    /// `tpl` runs it with a dot that can't be the chart's context.
    Template,
    Number,
    /// Printed as YAML or JSON, as the value of this key if it comes right after one.
    Yaml(Option<Arc<str>>),
    /// A `range` goes through it.
    Loop,
    Map,
    List,
    ComparedWith(Json),
}

impl Branch {
    pub(super) fn new(parent: usize, guard: Option<Guard>, position: TemplatePosition) -> Self {
        Self { parent, guard, position, refuses: false, includes_an_undefined_helper: false }
    }
}

impl Template {
    /// The branch, and those around it, from the inside out.
    pub fn chain(&self, branch: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(branch), |at| (*at > 0).then(|| self.branches[*at].parent))
    }
}
