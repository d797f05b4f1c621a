//! The results of a run: findings, and what could not be checked.

mod condition;
mod draft;
mod fold;
mod identity;
mod mask;
mod remedy;
mod report;
mod severity;
mod unchecked;

use std::sync::Arc;

pub use condition::{Condition, on_unseen_namespace};
pub use draft::{Draft, Spot};
pub use identity::{FindingId, fingerprint_all};
pub use remedy::{Change, Edit, Fix, Remedy};
pub use report::Report;
pub use severity::Severity;
pub use unchecked::{Unchecked, UncheckedCode};

use crate::manifest::{Home, Identity};
use crate::secrets::Secrets;
use crate::source::Location;

/// One line at fault, however many bundles and clusters it breaks in.
#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: String,
    /// That of the worst occurrence, as are the texts and `object`.
    pub severity: Severity,
    /// What will happen, in the user's own names and numbers.
    pub message: String,
    pub primary: Label,
    pub related: Vec<Label>,
    /// For a warning: the assumption under which it holds, and the fact that would settle it.
    pub condition: Option<String>,
    /// What to write instead. It may run over several lines.
    pub help: Option<String>,
    pub fix: Option<Fix>,
    pub object: Option<Identity>,
    pub occurrences: Vec<Occurrence>,
    /// The line that causes the same finding in other objects.
    pub common_cause: Option<Location>,
    /// Unique in a run. It follows from the [`FindingId`].
    pub fingerprint: String,
}

/// What one line contributes to a finding.
#[derive(Clone, Debug)]
pub struct Label {
    /// Where the user would edit it.
    pub location: Location,
    pub message: String,
    /// The same spot in a renderer's output, where `location` doesn't show the value.
    pub rendered: Option<Location>,
}

#[derive(Clone, Debug)]
pub struct Occurrence {
    pub bundle: String,
    pub home: Home,
    /// Whether the bundle is a renderer's output, whose name the reader can't guess from the file.
    pub rendered: bool,
    pub cluster: Option<String>,
    pub object: Option<Identity>,
    /// The route to the field at fault.
    pub field: String,
    /// The same with no position in a list. For a root that doesn't build, the cause.
    pub lasting_field: String,
    /// Both as they may be shown, if they hold a secret.
    pub masked_field: Option<String>,
    pub masked_lasting_field: Option<String>,
    /// The lasting field of [`Draft::whole`], under which a baseline may hold this occurrence.
    pub whole_field: Option<String>,
    pub remedy: Option<Remedy>,
    pub severity: Severity,
}

/// An ignore that hides nothing.
pub struct IdleIgnore {
    pub id: String,
    pub location: Location,
}

/// Something in a repository that would weaken an enforced rule or policy.
#[derive(Clone)]
pub struct Attempt {
    pub id: String,
    pub means: Means,
    pub location: Location,
}

#[derive(Clone, Copy)]
pub enum Means {
    Level,
    Exclude,
    Ignore,
    Baseline,
    /// A PolicyException of Kyverno.
    Exception,
}

/// How many findings were left out, and why.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hidden {
    pub ignored: usize,
    pub in_baseline: usize,
    pub not_new: usize,
}

/// The result of a check, sorted.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub findings: Vec<Finding>,
    pub unchecked: Vec<Unchecked>,
    /// How many files went into what was checked.
    pub files: usize,
    pub objects: usize,
    pub hidden: Hidden,
    /// The names of the mutating policies that changed something.
    pub mutators: Vec<String>,
    /// What excerpts must mask.
    pub secrets: Arc<Secrets>,
}

impl Finding {
    /// Its fix, unless the edits would give a secret away. A masked edit would be a wrong one.
    pub fn printable_fix(&self) -> Option<&Fix> {
        self.fix.as_ref().filter(|fix| !fix.writes_a_secret)
    }

    /// Whether it says that something is refused. Every rule uses the word "refuse" for that.
    pub fn is_a_refusal(&self) -> bool {
        // An object may have the word for its name.
        let subject = self.occurrences.first().and_then(|it| it.object.as_ref()).map(ToString::to_string);
        let message = subject.map_or(self.message.clone(), |subject| self.message.replace(&subject, ""));
        let mut words = message.split(' ').map(|word| word.trim_end_matches([':', ',', ';']));
        self.severity > Severity::Note && words.any(|word| matches!(word, "refuse" | "refuses" | "refused"))
    }

    /// Whether it only says that a part of the change went unchecked.
    pub fn is_an_unchecked_change(&self) -> bool {
        self.rule == "unchecked-change"
    }

    /// Identifies it while fixing. Unlike the fingerprint, this doesn't change when a finding with the same
    /// id elsewhere is fixed.
    pub fn key_in_file(&self) -> String {
        let Occurrence { object, field, .. } = &self.occurrences[0];
        format!("{} {} {object:?} {field}", self.rule, self.primary.location.source.name())
    }
}

impl Outcome {
    /// Drops the occurrences that fail `keep`, and the findings that have none left. A finding takes the
    /// severity of its worst remaining one.
    pub fn retain_occurrences(&mut self, mut keep: impl FnMut(&Finding, &Occurrence) -> bool) {
        self.findings.retain_mut(|finding| {
            let mut occurrences = std::mem::take(&mut finding.occurrences);
            occurrences.retain(|occurrence| keep(finding, occurrence));
            if let Some(worst) = occurrences.iter().rev().max_by_key(|occurrence| occurrence.severity) {
                (finding.severity, finding.object) = (worst.severity, worst.object.clone());
            }
            finding.occurrences = occurrences;
            !finding.occurrences.is_empty()
        });
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }
}
