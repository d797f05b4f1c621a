//! The result of building a root or a chart.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::effect::Effect;
use super::failure::Failure;
use crate::manifest::{BundleKind, Flaw, Object, Place};
use crate::secrets::RenderInputs;
use crate::source::Location;

pub struct Output {
    pub kind: BundleKind,
    pub objects: Vec<Object>,
    /// Every document that Kustomize prints. Some may be lists, or not meant for a cluster.
    pub documents: Option<Vec<Object>>,
    pub effects: Vec<Arc<Effect>>,
    /// The kustomization, or `Chart.yaml`.
    pub anchor: PathBuf,
    /// The manifests, patches and templates that went into it.
    pub files: Vec<PathBuf>,
    /// Every file and folder that the objects depend on.
    pub inputs: Vec<PathBuf>,
    pub flaws: Vec<Flaw>,
    /// Why it wasn't rendered, and where to say so.
    pub failure: Option<(Failure, Option<Location>)>,
    /// The text to search for secrets: the charts' values, and after a failure all else that the message may
    /// quote.
    pub given: RenderInputs,
    pub keys: Keys,
    /// The APIs that a chart may ask the cluster about.
    pub asked_apis: BTreeSet<String>,
    /// Whether a chart's values schema was left out, as it refers to something outside the chart.
    pub skips_its_schema: bool,
}

/// Each key of a chart's values that was judged, with what is wrong with it.
pub type Keys = Vec<(Place, Option<ValueProblem>)>;

/// Why a key of a chart's values doesn't do what it seems to.
#[derive(Clone)]
pub enum ValueProblem {
    /// The chart reads no such key. `meant` is one that it does read.
    Unread { path: String, meant: Option<String> },
    /// It is the text "false", where the chart wants a switch.
    QuotedFalse { path: String },
    /// No template reads this default. `instead` is a key like it that one does read.
    UnreadDefault { path: String, instead: Option<(String, Location)> },
    /// A template prints the value beside its `key` and not indented below it, which leaves the key empty.
    Beside { key: String },
}

impl Output {
    pub fn empty(kind: BundleKind, anchor: PathBuf) -> Self {
        Self {
            kind,
            objects: Vec::new(),
            documents: None,
            effects: Vec::new(),
            files: Vec::new(),
            inputs: vec![anchor.clone()],
            anchor,
            flaws: Vec::new(),
            failure: None,
            given: RenderInputs::default(),
            keys: Vec::new(),
            asked_apis: BTreeSet::new(),
            skips_its_schema: false,
        }
    }

    /// Masks secrets in the failure's message, as a program may quote anything that it was given.
    pub(super) fn with_masked_failure(mut self) -> Self {
        if let Some((failure, _)) = self.failure.as_mut().filter(|_| !self.given.others.is_empty()) {
            let (Failure::Broken(message) | Failure::RefusesValues(message) | Failure::Unchecked(_, message)) =
                failure;
            *message = self.given.masked(message);
        }
        self
    }
}
