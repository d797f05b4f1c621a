//! Why a download failed, and whether to try again.

use std::time::Duration;
use std::{fmt, io};

use crate::remote::without_logins;
use crate::text;

pub type Result<T> = std::result::Result<T, FetchError>;

#[derive(Clone)]
pub enum FetchError {
    /// The repository answered that it has no such chart or version.
    Missing(String),
    Login(String),
    /// Another try may help.
    Unreachable(String),
    Other(String),
}

impl FetchError {
    pub fn no_such_version() -> Self {
        Self::Missing("its repository has no such version".to_owned())
    }

    /// Classifies an error message of `helm` or `git`.
    pub fn of_message(message: &str) -> Self {
        const LOGIN: [&str; 12] = [
            "unauthorized",
            "denied:",
            "access denied",
            "permission denied (",
            "authentication failed",
            "credential not found",
            "could not read username",
            "could not read password",
            "code 401",
            "code 403",
            "error: 401",
            "error: 403",
        ];
        const UNREACHABLE: [&str; 17] = [
            "dial tcp",
            "resolve host",
            "resolve proxy",
            "failed to connect",
            "connect to host",
            "connection re",
            "connection closed",
            "timeout",
            "timed out",
            " eof",
            "empty reply",
            "hung up",
            "; curl ",
            "code 50",
            "error: 50",
            "code 429",
            "error: 429",
        ];
        // A URL may hold any of these words.
        let words: Vec<_> = message.split_whitespace().filter(|word| !word.contains('/')).collect();
        let (said, lower) = (text::on_one_line(message), words.join(" ").to_lowercase());
        let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
        match () {
            () if has_any(&LOGIN) => Self::Login(said),
            () if has_any(&UNREACHABLE) => Self::Unreachable(said),
            () => Self::Other(said),
        }
    }
}

/// Tries up to three times while the host can't be reached.
pub fn with_retries<T>(attempt: impl Fn() -> Result<T>) -> Result<T> {
    for pause in [Duration::from_millis(200), Duration::from_secs(1)] {
        match attempt() {
            Err(FetchError::Unreachable(_)) => std::thread::sleep(pause),
            result => return result,
        }
    }
    attempt()
}

impl From<io::Error> for FetchError {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

impl fmt::Display for FetchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&without_logins(&match self {
            Self::Missing(said) | Self::Other(said) => said.clone(),
            Self::Login(said) => format!("its host wants a login, or refused yours ({said})"),
            Self::Unreachable(said) => format!("its host could not be reached ({said})"),
        }))
    }
}
