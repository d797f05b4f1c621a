//! What could not be checked, which is always said.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Unchecked {
    pub code: UncheckedCode,
    /// A file or directory, relative to the working directory.
    pub file: String,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum UncheckedCode {
    InternalFault,
    Unreadable,
    NotKubernetes,
    NotAFile,
    Empty,
    Template,
    Patch,
    Fragment,
    NeedsFacts,
    NeedsPrevious,
}

impl UncheckedCode {
    /// Whether it is worth a line of its own without `--verbose`.
    pub fn always_shown(self) -> bool {
        self.is_failure()
    }

    /// Whether the check could not be done as asked.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::InternalFault | Self::Unreadable)
    }

    /// What the summary calls one of them, and several.
    pub fn nouns(self) -> (&'static str, &'static str) {
        match self {
            Self::InternalFault => ("rule that crashed", "rules that crashed"),
            Self::Unreadable => ("unreadable file", "unreadable files"),
            Self::NotKubernetes => ("non-Kubernetes file", "non-Kubernetes files"),
            Self::NotAFile => ("link or pipe", "links or pipes"),
            Self::Empty => ("empty file", "empty files"),
            Self::Template => ("template", "templates"),
            Self::Patch => ("patch", "patches"),
            Self::Fragment => ("fragment's omissions", "fragments' omissions"),
            Self::NeedsFacts => ("check that needs --facts", "checks that need --facts"),
            Self::NeedsPrevious => ("check that needs --base", "checks that need --base"),
        }
    }
}
