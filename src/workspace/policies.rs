//! The user's own policies: `--policy`, and the config's `policies`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::cases::is_a_case;
use super::consult;
use super::settings::Settings;
use crate::deploy::{Graph, Options};
use crate::discover::names::is_candidate;
use crate::finding::UncheckedCode;
use crate::kube::policy::{
    Policy, PolicyKind, configures_policies, is_of_another_engine, omission, parameter_kind,
};
use crate::kube::resources::is_built_in;
use crate::manifest::{Bundle, Object};
use crate::rules::POLICY_PREFIX;
use crate::text;
use crate::vfs::Files;

const UNUSABLE: &str = "cannot use the policies";

/// The contents of a set of policy files.
#[derive(Clone, Default)]
pub struct PolicyFiles {
    /// Bindings, exceptions and params included.
    pub objects: Vec<Object>,
    /// A complaint for each file that holds no objects, and may be a policy.
    unreadable: Vec<String>,
}

impl PolicyFiles {
    pub fn read(paths: &[PathBuf], files: &Files, options: Options) -> Result<Self> {
        let mut all = Self::default();
        for path in paths {
            all.add(path, files, options).context(UNUSABLE)?;
        }
        Ok(all)
    }

    fn add(&mut self, path: &Path, files: &Files, options: Options) -> Result<()> {
        let top = files.real(path);
        let below = files.system.walk(&top, &|_| true).into_iter().flatten().filter(|_| files.is_dir(&top));
        let below: Vec<_> = below.map(|(file, _)| file).collect();
        let rego = below.iter().chain([&top]).filter(|it| it.extension().is_some_and(|it| it == "rego"));
        let rego: Vec<_> = rego.cloned().collect();
        let holds_a_case = |file: &PathBuf| {
            is_candidate(file) && files.source(file).is_ok_and(|it| is_a_case(file, it.text(), &top))
        };
        let cases: Vec<_> = below.into_iter().filter(holds_a_case).collect();
        let complaint = |file: &PathBuf| {
            format!("{} is a policy in Rego, which kubehazard can't run", files.workdir().show(file))
        };
        self.unreadable.extend(rego.iter().map(complaint));
        if let Some(only) = rego.first().filter(|_| files.is_file(&top)) {
            bail!(complaint(only));
        }
        let graph = consult::graph_of_policies(path, &cases, files, options)
            .map_err(|error| rego.first().map_or(error, |first| anyhow::anyhow!(complaint(first))))?;
        let skipped =
            graph.unchecked().filter(|it| it.code == UncheckedCode::Template || it.code.is_unrendered());
        self.unreadable
            .extend(skipped.map(|it| format!("{} is not run as a policy: {}", it.file, it.reason)));
        self.objects.extend(graph.bundles.iter().flat_map(Bundle::objects).cloned());
        Ok(())
    }

    /// Adds the policies that the config names.
    pub fn with_configured(mut self, files: &Files, options: Options) -> Result<Self> {
        let configured = Self::read(
            &options.config().as_arguments(&options.config().settings.policies, files),
            files,
            options,
        )?;
        self.objects.extend(configured.objects);
        self.unreadable.extend(configured.unreadable);
        self.require_names().context(UNUSABLE)?;
        if !self.objects.is_empty() && !self.objects.iter().any(|object| PolicyKind::of(object).is_some()) {
            let first = self.complaints().into_iter().next();
            bail!("{UNUSABLE}: {}", first.as_deref().unwrap_or("they hold no policy"));
        }
        Ok(self)
    }

    /// Fails on a policy that is unnamed, partial or defined in two ways. It would be skipped, and the check
    /// would pass without it.
    fn require_names(&self) -> Result<()> {
        let all = Bundle::index(self.objects.clone());
        for policy in all.objects().iter().filter(|object| PolicyKind::of(object).is_some()) {
            if policy.is_fragment() || policy.name().is_none() || all.definition_of(policy).one().is_none() {
                bail!(
                    "{}: {policy} needs a name of its own, and a place in any kustomization beside it",
                    line_of(policy)
                );
            }
        }
        Ok(())
    }

    /// An error for each file and object that may be a policy, and that we can't run.
    pub fn complaints(&self) -> Vec<String> {
        let parameter_kinds: Vec<_> = self.objects.iter().filter_map(parameter_kind).collect();
        let is_used = |object: &Object| {
            (configures_policies(object) && !is_of_another_engine(object))
                || ["cli.kyverno.io", "chainsaw.kyverno.io"].contains(&object.group())
                || parameter_kinds.contains(&(object.group(), object.kind()))
                || (is_built_in(object) && !object.kind().ends_with("Policy"))
        };
        let unrun = self.objects.iter().filter(|object| !is_used(object)).map(|object| {
            let has_rules = is_of_another_engine(object) && object.at("spec.rules").is_set();
            let (kind, version) = (object.kind(), &object.identity().api_version);
            let what = if has_rules { " with no `validate` rule" } else { "" };
            format!(
                "{}: kubehazard can't run a {kind} ({version}){what}; move it out of the policies",
                line_of(object)
            )
        });
        let idle = self.objects.iter().filter_map(|policy| {
            let (field, what) = omission(policy)?;
            Some(format!("{}: {policy} checks nothing here: {what}", field.place().location()))
        });
        unrun.chain(idle).chain(self.unreadable.iter().cloned()).collect()
    }

    /// An error for each expression that doesn't compile.
    pub fn mistakes(&self) -> Vec<String> {
        let of_policy = |policy: Policy| -> Vec<_> {
            let mistakes = policy.mistakes().map(|(code, error)| (code.place.location(), &error.message));
            mistakes.map(|(at, why)| format!("{at}: {} can't be enforced: {why}", policy.object)).collect()
        };
        self.objects.iter().filter_map(Policy::compile).flat_map(of_policy).collect()
    }
}

fn line_of(object: &Object) -> String {
    let written = object.written_at();
    format!("{}:{}", written.source.name(), written.start().line)
}

/// A complaint for each `policy/NAME` that is selected and isn't there, which would check nothing.
pub fn selected_but_absent<'a>(
    settings: &Settings,
    consulted: impl Iterator<Item = &'a Object> + Clone,
    graphs: &'a [Graph],
) -> Vec<String> {
    let known = || {
        let bundled = graphs.iter().flat_map(|graph| &graph.bundles).flat_map(Bundle::objects);
        consulted
            .clone()
            .chain(bundled)
            .filter(|object| PolicyKind::of(object).is_some())
            .filter_map(Object::name)
    };
    let selected = settings.selected().filter_map(|id| id.strip_prefix(POLICY_PREFIX));
    selected
        .filter(|name| known().all(|known| known != *name))
        .map(|name| format!("there is no policy `{name}`{}", text::suggestion(name, known())))
        .collect()
}
