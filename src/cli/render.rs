//! `kubehazard render`

use anyhow::Result;

use super::input::Input;
use super::{Exit, complain, output, say};
use crate::report;
use crate::workspace::Settings;

const EXAMPLES: &str = "\
Examples:
  kubehazard render                                  everything below this directory
  kubehazard render apps/web                         as its deployers deploy it
  kubehazard render apps/web/kustomization.yaml      as kustomize build gives it

Exit codes: 0 all of it was rendered; 2 some was not, and standard error says what.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Print the values of Secrets and other credentials, which are masked otherwise
    #[arg(long)]
    show_secrets: bool,
}

pub fn run(Arguments { input, show_secrets }: &Arguments) -> Result<Exit> {
    let settings = Settings { builds_kustomizations_alone: true, ..input.settings() };
    let (rendering, mut failures) =
        input.in_workspace(&settings, |workspace| workspace.render(*show_secrets))?;

    output::to_stdout(|out| {
        let mut bundles = rendering.bundles.iter();
        bundles.try_for_each(|(name, deployer, text)| {
            let by = deployer
                .as_ref()
                .map(|it| format!("# Deployed by: {}\n", report::plain(it)))
                .unwrap_or_default();
            write!(out, "---\n# Bundle: {}\n{by}{text}", report::plain(name))
        })
    })?;
    rendering.gaps.iter().for_each(|gap| say(&format!("not rendered: {gap}")));
    if rendering.bundles.is_empty() && rendering.gaps.is_empty() && failures.is_empty() {
        failures.push("nothing to render: the input holds no manifest that is applied".to_owned());
    }
    failures.iter().for_each(|failure| complain(failure));
    Ok(if failures.is_empty() && rendering.gaps.is_empty() { Exit::Clean } else { Exit::Failure })
}
