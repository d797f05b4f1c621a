//! The user's own policies: `--policy`, and the config's `policies`.

use anyhow::{Context, Result, bail};

use super::setup::Setup;
use super::{Arguments, consult};
use crate::config::Config;
use crate::kube::kinds::ADMISSION_POLICY;
use crate::load::{Files, Input, Options, Renderer};
use crate::manifest::{Bundle, Object};
use crate::rules::POLICY_PREFIX;
use crate::text;

/// Every object of the policy files, bindings and params included.
pub fn load(
    arguments: &Arguments,
    config: &Config,
    files: &Files,
    renderer: &Renderer,
) -> Result<Vec<Object>> {
    let no_config = Config::default();
    let configured = config.as_arguments(&config.settings.policies, files.workdir());
    let paths = arguments.policy.iter().chain(&configured);
    consult::objects(paths, files, Options::plain(&no_config, renderer))
        .and_then(|objects| validate(&objects).map(|()| objects))
        .context("cannot use the policies")
}

/// Refuses what would be skipped, as the check would pass with no policy run.
fn validate(objects: &[Object]) -> Result<()> {
    let all = Bundle::index(objects.to_vec());
    if !objects.is_empty() && all.of_kind(ADMISSION_POLICY).next().is_none() {
        bail!("they hold no ValidatingAdmissionPolicy");
    }
    for policy in all.of_kind(ADMISSION_POLICY) {
        if policy.is_fragment() || policy.name().is_none() || all.definition_of(policy).one().is_none() {
            let written = policy.written_at();
            let (file, line) = (written.source.name(), written.start().line);
            bail!(
                "{file}:{line}: {policy} needs a name of its own, and a place in any kustomization beside it"
            );
        }
    }
    Ok(())
}

/// A complaint for each `policy/NAME` that is selected and isn't there, which would check nothing.
pub fn selected_but_absent(setup: &Setup, input: &Input) -> Vec<String> {
    let known = || {
        let consulted = setup.policies.iter().chain(setup.facts.by_cluster.values().flatten());
        let bundled = input.bundles.iter().flat_map(|bundle| bundle.of_kind(ADMISSION_POLICY));
        consulted.filter(|object| object.is(ADMISSION_POLICY)).chain(bundled).filter_map(Object::name)
    };
    let selected = setup.arguments.selected().filter_map(|id| id.strip_prefix(POLICY_PREFIX));
    selected
        .filter(|name| known().all(|known| known != *name))
        .map(|name| format!("there is no policy `{name}`{}", text::suggestion(name, known())))
        .collect()
}
