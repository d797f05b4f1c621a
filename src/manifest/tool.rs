//! The programs that apply manifests.

use std::fmt;
use std::str::FromStr;

/// What applies a bundle to the cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Kubectl,
    KubectlServerSide,
    Helm3,
    Helm4,
    ArgoCd,
    Flux,
}

impl Tool {
    pub const NAMES: [(&str, Self); 6] = [
        ("kubectl", Self::Kubectl),
        ("kubectl-server-side", Self::KubectlServerSide),
        ("helm3", Self::Helm3),
        ("helm4", Self::Helm4),
        ("argocd", Self::ArgoCd),
        ("flux", Self::Flux),
    ];
}

impl FromStr for Tool {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let known = Self::NAMES.iter().find(|(name, _)| *name == text);
        known.map(|(_, tool)| *tool).ok_or_else(|| {
            let names = Self::NAMES.map(|(name, _)| name).join(", ");
            format!("unknown tool `{text}`; expected one of {names}")
        })
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Kubectl | Self::KubectlServerSide => "kubectl",
            Self::Helm3 => "Helm 3",
            Self::Helm4 => "Helm 4",
            Self::ArgoCd => "Argo CD",
            Self::Flux => "Flux",
        })
    }
}
