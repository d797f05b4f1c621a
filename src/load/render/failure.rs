//! Why a root or a chart gave no output.

use crate::finding::UncheckedCode;

#[derive(Clone, Debug)]
pub enum Failure {
    /// Nothing need be wrong with the input.
    Unchecked(UncheckedCode, String),
    /// The program's own message.
    Broken(String),
    /// It hasn't changed, and only new findings are wanted.
    Deferred,
}

impl Failure {
    pub fn refused(reason: impl Into<String>) -> Self {
        Self::Unchecked(UncheckedCode::Refused, reason.into())
    }

    pub fn link_leaves(link: &str) -> Self {
        Self::refused(format!("{link} is a link that leaves the repository"))
    }

    pub fn needs(url: &str) -> Self {
        Self::Unchecked(
            UncheckedCode::NeedsNetwork,
            format!("it needs {url}; pass --allow-network to fetch that"),
        )
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Unchecked(UncheckedCode::Unreadable, error.to_string())
    }
}
