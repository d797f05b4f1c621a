//! Why a root or a chart gave no output.

use std::path::Path;

use crate::finding::UncheckedCode;
use crate::remote::{Absent, Address, without_logins};
use crate::vfs::{Files, is_not_fetched};

#[derive(Clone, Debug)]
pub enum Failure {
    /// The build could not be run or finished. The input itself may be fine.
    Unchecked(UncheckedCode, String),
    /// Why it doesn't build. For a chart, in Helm's words.
    Broken(String),
    /// Helm's message, when the chart refused these values but might accept others.
    RefusesValues(String),
}

impl Failure {
    pub fn refused(reason: impl Into<String>) -> Self {
        Self::Unchecked(UncheckedCode::Refused, reason.into())
    }

    pub fn link_leaves(link: &Path, files: &Files) -> Self {
        Self::refused(format!("{} is a link that leaves the repository", files.workdir().show(link)))
    }

    pub fn dependency_outside(name: &str) -> Self {
        Self::refused(format!("its dependency {name} lies outside the repository"))
    }

    /// A failure with a program's own error message, less any logins in it.
    pub fn broken(message: &str) -> Self {
        Self::Broken(without_logins(message))
    }

    pub fn absent(address: &Address, absent: Absent) -> Self {
        match absent {
            Absent::NotFetched => Self::Unchecked(
                UncheckedCode::NeedsNetwork,
                format!("it needs {address}; run `kubehazard fetch`"),
            ),
            Absent::Missing(reason) => Self::Broken(format!("it needs {address}, and {reason}")),
        }
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        let code = if is_not_fetched(&error) { UncheckedCode::Excluded } else { UncheckedCode::Unreadable };
        Self::Unchecked(code, error.to_string())
    }
}
