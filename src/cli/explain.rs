//! `kubehazard explain`

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use super::{Exit, cache, output};
use crate::config::Config;
use crate::deploy::{self, Options};
use crate::discover::Target;
use crate::kube::policy::PolicyKind;
use crate::manifest::{Bundle, Field, Object};
use crate::render::{Cache, Helm};
use crate::report::plain;
use crate::vfs::{Disk, Files};
use crate::workspace::nearest_config;
use crate::{rules, text};

#[derive(clap::Args)]
pub struct Arguments {
    /// A rule's id, as `kubehazard rules` lists it, or policy/NAME
    rule: String,
    /// Where to look for policy/NAME (repeatable) [default: the config's policies and facts, then .]
    #[arg(long, value_name = "PATH")]
    policy: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let page = match arguments.rule.strip_prefix(rules::POLICY_PREFIX) {
        Some(name) => page_of(&find_policy(name, &arguments.policy)?)?,
        None => built_in(&arguments.rule)?.page.to_owned(),
    };
    output::to_stdout(|out| out.write_all(page.as_bytes()))?;
    Ok(Exit::Clean)
}

fn built_in(id: &str) -> Result<&'static rules::Rule> {
    rules::by_id(id).ok_or_else(|| {
        let suggestion = text::suggestion(id, rules::all().map(|(_, rule)| rule.id));
        let hint = if suggestion.is_empty() { "; `kubehazard rules` lists them" } else { &suggestion };
        anyhow!("there is no rule `{id}`{hint}")
    })
}

fn find_policy(name: &str, named: &[PathBuf]) -> Result<Object> {
    let disk = Disk::default();
    let files = Files::new(&disk, disk.workdir()?);
    let config = nearest_config(files.workdir().path(), &files, &cache::remote())?;
    let facts = config.settings.clusters.iter().flat_map(|cluster| &cluster.facts);
    let configured = config.settings.policies.iter().chain(facts).map(|path| config.resolve(path, &files));
    let paths: Vec<_> = match named {
        [] => configured.chain([files.workdir().path().to_owned()]).collect(),
        named => named.iter().map(|path| files.real(path)).collect(),
    };
    let (helm, no_config) = (Helm::default(), Config::default());
    let cache = Cache::new(&helm, None);
    let mut options = Options::plain(&no_config, &cache);
    options.discover.as_facts = true;
    let found = paths.into_iter().find_map(|path| {
        let graph = deploy::build(&[Target::Path(path)], &files, options);
        let mut objects = graph.bundles.iter().flat_map(Bundle::objects);
        objects.find(|it| it.name() == Some(name) && PolicyKind::of(it).is_some()).cloned()
    });
    found.with_context(|| format!("found no policy `{name}`; name its file with --policy"))
}

fn page_of(policy: &Object) -> Result<String> {
    let (written, spec) = (policy.written_at(), policy.at("spec"));
    let mut page = format!("# {}{}\n\n", rules::POLICY_PREFIX, policy.name().unwrap_or_default());
    writeln!(page, "A {}, at {}:{}.", policy.kind(), written.source.name(), written.start().line)?;
    let description = policy
        .annotation("kubernetes.io/description")
        .or(policy.annotation("policies.kyverno.io/description"));
    if let Some(description) = description.raw() {
        writeln!(page, "\n{}", description.trim())?;
    }
    for rule in spec.get("rules").items() {
        let [name, message] =
            [rule.get("name"), rule.at("validate.message")].map(|it| it.raw().unwrap_or_default().trim());
        writeln!(page, "\n## Rule {name}\n\n{message}")?;
    }
    if spec.get("matchConstraints").is_set() {
        writeln!(page, "\n## Applies to\n")?;
    }
    for rule in spec.at("matchConstraints.resourceRules").items() {
        let list = |key| rule.get(key).strings().collect::<Vec<_>>().join(", ");
        writeln!(page, "- {}: {}", list("operations"), list("resources"))?;
    }
    for (key, heading) in [
        ("matchConditions", "Only if"),
        ("variables", "Variables"),
        ("validations", "Requires"),
        ("mutations", "Changes"),
    ] {
        if spec.get(key).is_empty().is_no() {
            writeln!(page, "\n## {heading}")?;
        }
        for entry in spec.get(key).items() {
            let text = |field: Field<'_>| field.raw().unwrap_or_default().trim().to_owned();
            let title = text(
                entry
                    .get("name")
                    .or(entry.get("message"))
                    .or(entry.get("messageExpression"))
                    .or(entry.get("patchType")),
            );
            let holder = entry.get("jsonPatch").or(entry.get("applyConfiguration")).or(entry);
            writeln!(page, "\n{title}\n\n    {}", text(holder.get("expression")).replace('\n', "\n    "))?;
        }
    }
    Ok(page.lines().map(|line| format!("{}\n", plain(line))).collect())
}
