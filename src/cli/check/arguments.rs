//! The flags of `kubehazard check`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{ColorChoice, ValueEnum};

use crate::cli::input::{Input, old_version};
use crate::cli::output::Destination;
use crate::finding::Severity;
use crate::manifest::Tool;
use crate::report::Format;
use crate::workspace::{OldVersion, Settings};

const EXAMPLES: &str = "\
Examples:
  kubehazard check                          everything below this directory
  kubehazard check --facts cluster.yaml     with the cluster's nodes, namespaces and webhooks
  kubehazard check --base origin/main       also what the change itself breaks
  helm template shop . | kubehazard check -

Exit codes: 0 no finding reaches --fail-on; 1 one does; 2 the check could not be done as asked.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    pub input: Input,

    /// Objects that the cluster already has (repeatable)
    #[arg(long, value_name = "PATH", help_heading = "Cluster")]
    pub facts: Vec<PathBuf>,
    /// kubectl, kubectl-server-side, helm3, helm4, argocd or flux [default: inferred]
    #[arg(long, value_name = "TOOL", help_heading = "Cluster")]
    pub applied_by: Option<Tool>,

    /// What is deployed now, as a git revision, or "auto" to find it
    #[arg(long, value_name = "REV", group = "old", help_heading = "Changes")]
    pub base: Option<String>,
    /// What is deployed now, as manifests
    #[arg(long, value_name = "PATH", group = "old", help_heading = "Changes")]
    pub previous: Option<PathBuf>,

    /// Report only the findings that the old version lacks
    #[arg(long, requires = "old", help_heading = "Changes")]
    pub new_only: bool,

    /// Leave out the findings that this file lists
    #[arg(long, value_name = "FILE", help_heading = "Changes")]
    pub baseline: Option<PathBuf>,
    /// Accept the current findings, by writing them to this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["baseline", "new_only"], help_heading = "Changes")]
    pub write_baseline: Option<PathBuf>,

    /// Apply the safe fixes to the files, and report what is left
    #[arg(long, group = "fixing", conflicts_with = "write_baseline", help_heading = "Fixes")]
    pub fix: bool,
    /// Print the fixes as a patch for git apply, and write nothing
    #[arg(long, group = "fixing", conflicts_with = "write_baseline", help_heading = "Fixes")]
    pub diff: bool,
    /// With --fix or --diff: also the fixes that are a choice
    #[arg(long, requires = "fixing", help_heading = "Fixes")]
    pub unsafe_fixes: bool,

    /// Run only these rules or families, or "all"
    #[arg(long, value_name = "RULES", value_delimiter = ',', help_heading = "Rules")]
    pub select: Vec<String>,
    /// Run these as well
    #[arg(long, value_name = "RULES", value_delimiter = ',', help_heading = "Rules")]
    pub extend_select: Vec<String>,
    /// Don't run these
    #[arg(long, value_name = "RULES", value_delimiter = ',', help_heading = "Rules")]
    pub ignore: Vec<String>,
    /// Policies to run, of the API server or of Kyverno (repeatable)
    #[arg(long, value_name = "PATH", help_heading = "Rules")]
    pub policy: Vec<PathBuf>,

    /// The least severity that exits 1
    #[arg(long, value_name = "LEVEL", value_enum, default_value_t = FailOn::Warning, help_heading = "Output")]
    pub fail_on: FailOn,
    /// Exit 2 if a root, chart or release went unchecked
    #[arg(long, help_heading = "Output")]
    pub strict: bool,
    /// pretty, short, json, github, sarif, gitlab, junit or markdown, to standard output or to FILE (repeatable)
    #[arg(long, value_name = "NAME[=FILE]", default_value = "pretty", help_heading = "Output")]
    pub format: Vec<Destination>,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value_t = ColorChoice::Auto, help_heading = "Output")]
    pub color: ColorChoice,
    /// List everything that went unchecked, with the reason
    #[arg(long, short, help_heading = "Output")]
    pub verbose: bool,
}

impl Arguments {
    /// What clap can't check.
    pub fn validate(&self) -> Result<()> {
        if self.formats_for_stdout().count() > 1 {
            bail!(
                "only one format can go to standard output; give the others a file, as in --format json=out.json"
            );
        }
        Ok(())
    }

    pub fn formats_for_stdout(&self) -> impl Iterator<Item = Format> {
        self.format.iter().filter(|it| it.file.is_none()).map(|it| it.format)
    }

    pub fn settings(&self) -> Settings {
        let old = self.base.as_deref().map(old_version).or(self.previous.clone().map(OldVersion::Manifests));
        Settings {
            facts: self.facts.clone(),
            tool: self.applied_by,
            old,
            new_only: (self.new_only || self.write_baseline.is_some()).then_some(self.new_only),
            wants_diff: self.format.iter().any(|it| it.format == Format::Markdown),
            select: self.select.clone(),
            extend_select: self.extend_select.clone(),
            ignore: self.ignore.clone(),
            policies: self.policy.clone(),
            baseline: self.baseline.clone(),
            reserved: self.baseline.iter().chain(&self.write_baseline).cloned().collect(),
            ..self.input.settings()
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FailOn {
    Error,
    Warning,
    Note,
    Never,
}

impl FailOn {
    pub fn is_reached_by(self, severity: Severity) -> bool {
        match self {
            Self::Error => severity >= Severity::Error,
            Self::Warning => severity >= Severity::Warning,
            Self::Note => true,
            Self::Never => false,
        }
    }
}
