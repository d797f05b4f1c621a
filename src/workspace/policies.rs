//! The user's own policies: `--policy`, and the config's `policies`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::consult;
use super::settings::Settings;
use crate::deploy::{Graph, Options};
use crate::kube::kinds::ADMISSION_POLICY;
use crate::manifest::{Bundle, Object};
use crate::rules::POLICY_PREFIX;
use crate::text;
use crate::vfs::Files;

const UNUSABLE: &str = "cannot use the policies";

/// Every object of the policy files, bindings and params included.
pub fn read(paths: &[PathBuf], files: &Files, options: Options) -> Result<Vec<Object>> {
    consult::objects(paths, files, options).context(UNUSABLE)
}

/// The `named` ones, and those of the config.
pub fn with_configured(named: &[Object], files: &Files, options: Options) -> Result<Vec<Object>> {
    let configured = options.config().as_arguments(&options.config().settings.policies, files);
    let objects = [named, &read(&configured, files, options)?].concat();
    validate(&objects).context(UNUSABLE)?;
    Ok(objects)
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
pub fn selected_but_absent<'a>(
    settings: &Settings,
    consulted: impl Iterator<Item = &'a Object> + Clone,
    graphs: &'a [Graph],
) -> Vec<String> {
    let known = || {
        let bundled =
            graphs.iter().flat_map(|graph| &graph.bundles).flat_map(|it| it.of_kind(ADMISSION_POLICY));
        consulted.clone().filter(|object| object.is(ADMISSION_POLICY)).chain(bundled).filter_map(Object::name)
    };
    let selected = settings.selected().filter_map(|id| id.strip_prefix(POLICY_PREFIX));
    selected
        .filter(|name| known().all(|known| known != *name))
        .map(|name| format!("there is no policy `{name}`{}", text::suggestion(name, known())))
        .collect()
}
