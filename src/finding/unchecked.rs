//! What could not be checked. It is always reported.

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
    NeedsProgram,
    NeedsNetwork,
    NeedsValues,
    Refused,
    OverLimit,
    Broken,
    ExternalChart,
    NotFollowed,
    NotKubernetes,
    NotAFile,
    Excluded,
    Empty,
    Template,
    Snapshot,
    Component,
    Fragment,
    OptionsUntried,
    NoSchema,
    NotEvaluated,
    NeedsFacts,
    NeedsPrevious,
}

impl UncheckedCode {
    /// Whether it is worth a line of its own without `--verbose`.
    pub fn always_shown(self) -> bool {
        self.is_failure()
            || (self.is_unrendered()
                && !matches!(self, Self::Broken | Self::ExternalChart | Self::NotFollowed))
    }

    /// Whether a whole root, chart or release went unchecked, which `--strict` doesn't accept.
    pub fn is_unrendered(self) -> bool {
        use UncheckedCode::*;
        matches!(
            self,
            NeedsProgram
                | NeedsNetwork
                | NeedsValues
                | Refused
                | OverLimit
                | Broken
                | ExternalChart
                | NotFollowed
        )
    }

    /// Whether a bundle that may hold findings wasn't checked whole.
    pub fn leaves_a_bundle_out(self) -> bool {
        self.is_failure()
            || (self.is_unrendered() && !matches!(self, Self::ExternalChart | Self::NotFollowed))
    }

    /// Whether the check could not be done as asked.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::InternalFault | Self::Unreadable | Self::OverLimit)
    }

    /// What the summary calls one of them, and several.
    pub fn nouns(self) -> (&'static str, &'static str) {
        match self {
            Self::InternalFault => ("rule that crashed", "rules that crashed"),
            Self::Unreadable => ("unreadable file", "unreadable files"),
            Self::NeedsProgram => {
                ("root or chart that lacks its program", "roots or charts that lack their program")
            }
            Self::NeedsNetwork => {
                ("root or chart that needs the network", "roots or charts that need the network")
            }
            Self::NeedsValues => ("chart that needs values", "charts that need values"),
            Self::Refused => {
                ("root or chart that is unsafe to render", "roots or charts that are unsafe to render")
            }
            Self::OverLimit => ("render that passed a limit", "renders that passed a limit"),
            Self::Broken => ("broken root or chart", "broken roots or charts"),
            Self::ExternalChart => ("release of an outside chart", "releases of outside charts"),
            Self::NotFollowed => ("deployer that was not followed", "deployers that were not followed"),
            Self::Excluded => ("excluded file or folder", "excluded files or folders"),
            Self::NotKubernetes => ("non-Kubernetes file", "non-Kubernetes files"),
            Self::NotAFile => ("link or pipe", "links or pipes"),
            Self::Empty => ("empty file", "empty files"),
            Self::Template => ("template", "templates"),
            Self::Snapshot => ("snapshot not given as --facts", "snapshots not given as --facts"),
            Self::Component => ("unused component", "unused components"),
            Self::Fragment => ("partial manifest for missing fields", "partial manifests for missing fields"),
            Self::OptionsUntried => ("chart with untried options", "charts with untried options"),
            Self::NoSchema => ("object with no schema", "objects with no schema"),
            Self::NotEvaluated => {
                ("policy check that was not evaluated", "policy checks that were not evaluated")
            }
            Self::NeedsFacts => ("check that needs --facts", "checks that need --facts"),
            Self::NeedsPrevious => ("check that needs --base", "checks that need --base"),
        }
    }
}
