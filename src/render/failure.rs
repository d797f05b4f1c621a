//! Why a root or a chart gave no output.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::finding::UncheckedCode;
use crate::vfs::{Files, is_not_fetched};

/// A token often stands in place of the user, so that goes with the password.
static LOGIN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(://)[^/\s]+@").expect("the pattern is valid"));

#[derive(Clone, Debug)]
pub enum Failure {
    /// Nothing need be wrong with the input.
    Unchecked(UncheckedCode, String),
    /// Why it doesn't build. For a chart, in Helm's words.
    Broken(String),
    /// Helm's message, where other values might have done.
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

    /// What a program said when it failed.
    pub fn broken(message: &str) -> Self {
        Self::Broken(without_logins(message))
    }

    pub fn needs(url: &str) -> Self {
        let url = without_logins(url);
        Self::Unchecked(
            UncheckedCode::NeedsNetwork,
            format!("it needs {url}; pass --allow-network to fetch that"),
        )
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        let code = if is_not_fetched(&error) { UncheckedCode::Excluded } else { UncheckedCode::Unreadable };
        Self::Unchecked(code, error.to_string())
    }
}

fn without_logins(text: &str) -> String {
    LOGIN.replace_all(text, "$1").into_owned()
}
