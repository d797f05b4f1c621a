//! The mistakes that Flux or Argo CD would run into while building a deployer's objects.

use std::fmt;

use crate::finding::Severity;
use crate::source::Location;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum MistakeKind {
    MissingPath,
    NotAManifest,
    IgnoredSetting,
    MissingBuildOption,
    UndefinedVariable,
    BadSubstitution,
}

#[derive(Clone)]
pub struct Mistake {
    pub kind: MistakeKind,
    /// The severity if there is no `condition`.
    pub severity: Severity,
    /// What happens. It follows the deployer's name.
    pub message: String,
    /// Tells it from the deployer's other mistakes of its kind, even after lines and folders have moved.
    pub cause: String,
    pub location: Location,
    pub label: String,
    pub help: String,
    /// What the input doesn't settle.
    pub condition: Option<&'static str>,
    /// Whether the tool gives no objects at all because of it.
    pub is_fatal: bool,
}

impl Mistake {
    /// `path` is as the deployer writes it, and `meant` is the nearest one that exists.
    pub fn missing_path(location: Location, path: &str, meant: Option<String>) -> Self {
        Self {
            kind: MistakeKind::MissingPath,
            severity: Severity::Error,
            cause: path.to_owned(),
            message: format!("deploys nothing: the repository has no {path}"),
            location,
            label: "this path is not in the repository".to_owned(),
            help: meant.map_or("correct the path, or add what it names".to_owned(), |it| {
                format!("did you mean {it}?")
            }),
            condition: None,
            is_fatal: true,
        }
    }

    pub fn not_a_manifest(location: Location, problem: &str, help: &str) -> Self {
        Self {
            kind: MistakeKind::NotAManifest,
            severity: Severity::Error,
            cause: location.source.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            message: format!(
                "deploys nothing: it applies its whole folder, and {} is not a manifest",
                location.source.name()
            ),
            location,
            label: problem.to_owned(),
            help: help.to_owned(),
            condition: None,
            is_fatal: true,
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: it {}", self.location, self.message)
    }
}
