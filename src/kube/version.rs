//! A Kubernetes release.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    pub minor: u32,
}

impl Version {
    pub const OLDEST: Self = Self { minor: 25 };
    pub const NEWEST: Self = Self { minor: 37 };

    /// The nearest version whose schemas we have.
    pub fn nearest_known(self) -> Self {
        self.clamp(Self::OLDEST, Self::NEWEST)
    }
}

impl FromStr for Version {
    type Err = String;

    /// Takes `1.34` and what servers report, such as `v1.34.3-gke.1`.
    fn from_str(text: &str) -> Result<Self, String> {
        let rest = text.strip_prefix('v').unwrap_or(text).strip_prefix("1.");
        let minor = rest.and_then(|rest| rest.split(['.', '+', '-']).next()?.parse().ok());
        minor
            .map(|minor| Self { minor })
            .ok_or_else(|| format!("`{text}` is not a Kubernetes version such as 1.34"))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}
