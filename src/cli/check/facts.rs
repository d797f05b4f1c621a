//! Manifests that are consulted but never linted: facts, and the previous version.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use super::{Arguments, targets};
use crate::config::Config;
use crate::kube::{SnapshotHeader, Version, kinds};
use crate::load::{self, Files, Input, Options, Renderer};
use crate::manifest::{Bundle, Object};
use crate::text;

pub struct Facts {
    pub by_cluster: BTreeMap<Option<usize>, Vec<Object>>,
    /// Of the clusters that have a snapshot.
    pub server_versions: Vec<(Option<usize>, Version)>,
    /// Where they lie, so that a walk leaves them out.
    pub paths: Vec<PathBuf>,
}

/// The objects of `--policy` and of the config's `policies`.
pub fn policies(
    arguments: &Arguments,
    config: &Config,
    files: &Files,
    renderer: &Renderer,
) -> Result<Vec<Object>> {
    let no_config = Config::default();
    let configured =
        config.settings.policies.iter().map(|path| files.workdir().relative(&config.resolve(path)));
    let mut objects = Vec::new();
    for path in arguments.policy.iter().cloned().chain(configured) {
        let input =
            consult(&path, files, Options::plain(&no_config, renderer)).context("cannot use the policies")?;
        objects.extend(input.bundles.iter().flat_map(Bundle::objects).cloned());
    }
    let policies = Bundle::index(objects.clone());
    if !objects.is_empty() && policies.of_kind(kinds::ADMISSION_POLICY).next().is_none() {
        bail!("cannot use the policies: they hold no ValidatingAdmissionPolicy");
    }
    // Either would be skipped, and the check would pass with no policy run.
    let is_unusable =
        |it: &&Object| it.is_fragment() || it.name().is_none() || policies.definition_of(it).one().is_none();
    if let Some(policy) = policies.of_kind(kinds::ADMISSION_POLICY).find(is_unusable) {
        let written = policy.written_at();
        let (file, line) = (written.source.name(), written.start().line);
        bail!(
            "cannot use the policies: {file}:{line}: {policy} needs a name of its own, and a place in any kustomization beside it"
        );
    }
    Ok(objects)
}

pub fn load(arguments: &Arguments, config: &Config, files: &Files, renderer: &Renderer) -> Result<Facts> {
    let clusters = &config.settings.clusters;
    let chosen = arguments.cluster.as_ref().map(|name| {
        clusters.iter().position(|cluster| cluster.name.as_ref() == Some(name)).ok_or_else(|| {
            let names = clusters.iter().filter_map(|cluster| cluster.name.as_deref());
            anyhow!("no config describes a cluster `{name}`{}", text::suggestion(name, names))
        })
    });
    let positions: Vec<_> = match chosen.transpose()? {
        Some(position) => vec![Some(position)],
        None => (0..clusters.len()).map(Some).chain([None]).collect(),
    };
    let no_config = Config::default();
    let options = Options { as_facts: true, ..Options::plain(&no_config, renderer) };
    let objects = |paths: &[PathBuf]| -> Result<Vec<Object>> {
        let inputs = paths.iter().map(|path| consult(path, files, options).context("cannot use the facts"));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        let objects = inputs.iter().flat_map(|input| &input.bundles).flat_map(Bundle::objects);
        for header in objects.clone().filter(|object| object.is(SnapshotHeader::KIND)) {
            SnapshotHeader::read(header)
                .map_err(|message| anyhow!("cannot use the facts: {}: {message}", header.source().name()))?;
        }
        Ok(objects.cloned().collect())
    };
    let configured = |position: usize| -> Vec<_> {
        clusters[position].facts.iter().map(|path| files.workdir().relative(&config.resolve(path))).collect()
    };
    let common = objects(&arguments.facts)?;
    let mut by_cluster = BTreeMap::new();
    for position in positions {
        let own = objects(&position.map(configured).unwrap_or_default())?;
        by_cluster.insert(position, [common.clone(), own].concat());
    }
    let paths = (0..clusters.len()).flat_map(configured).chain(arguments.facts.iter().cloned());
    let server_versions = by_cluster.iter().filter_map(|(position, facts)| {
        // The last is the cluster's own, if it has one.
        Some((*position, SnapshotHeader::among(facts).last()?.version()?))
    });
    let server_versions = server_versions.collect();
    Ok(Facts {
        by_cluster,
        server_versions,
        paths: paths.map(|path| files.workdir().absolute(&path)).collect(),
    })
}

/// Loads `path` whole, or fails: half of the facts would give wrong answers.
pub fn consult(path: &Path, files: &Files, options: Options) -> Result<Input> {
    let targets = [targets::one(path, files.workdir())?];
    let input = load::load(&targets, files, options);
    if let Some(flaw) = input.flaws.first() {
        let at = flaw.location.start();
        bail!("{}:{}:{}: {}", flaw.location.source.name(), at.line, at.column, flaw.message);
    }
    if let Some(broken) = input.broken.iter().find(|broken| broken.cause.is_some()) {
        bail!("{} does not build: {}", broken.name, broken.message);
    }
    if let Some(failure) = input.unchecked.iter().find(|unchecked| unchecked.code.is_failure()) {
        bail!("{}: {}", failure.file, failure.reason);
    }
    if !input.covers(&targets[0]) {
        bail!("{} holds no Kubernetes objects", path.display());
    }
    Ok(input)
}
