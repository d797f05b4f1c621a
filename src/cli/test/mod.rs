//! `kubehazard test`

mod case;
mod runner;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use self::case::Case;
use self::runner::Runner;
use super::{Exit, cache, complain, output};
use crate::discover::names::is_kustomization;
use crate::discover::objects::cluster_objects;
use crate::kube::policy::{PolicyKind, configures_policies, parameter_kind};
use crate::manifest::Object;
use crate::render::{Cache, Helm};
use crate::report::plain;
use crate::rules::POLICY_PREFIX;
use crate::text::count;
use crate::vfs::{Disk, Files, Kind};
use crate::workspace::{MARK, is_a_case, nearest_config};

const EXAMPLES: &str = "\
Examples:
  kubehazard test policies                  the cases in that folder, against the policies in it
  kubehazard test tests --policy policies

Exit codes: 0 every case passes; 1 one fails, or no case exercises a policy; 2 they could not be run.";

/// The folder of the facts that `# cluster:` names.
const CLUSTERS: &str = "clusters";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A folder of cases, or one case
    path: PathBuf,
    /// Policies to test, beside those in PATH and those of the config (repeatable)
    #[arg(long, value_name = "PATH")]
    policy: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let (disk, helm) = (Disk::default(), Helm::default());
    let (files, cache) = (Files::new(&disk, disk.workdir()?), Cache::new(&helm, None));
    let top = files.real(&arguments.path);
    let config = nearest_config(&top, &files, &cache::remote())?;
    let mut policies =
        [arguments.policy.clone(), config.as_arguments(&config.settings.policies, &files)].concat();
    let (own, cases) =
        files_under(&top, &files).with_context(|| format!("cannot read {}", arguments.path.display()))?;
    let is_named = |file: &PathBuf| policies.iter().any(|named| file.starts_with(files.real(named)));
    policies.extend(own.into_iter().filter(|file| !is_named(file)).collect::<Vec<_>>());
    if cases.is_empty() {
        bail!(
            "{} holds no case: a manifest whose findings are marked with `{MARK}error`",
            arguments.path.display()
        );
    }

    let runner = Runner::new(&files, &cache, policies)?;
    let (mut lines, mut exercised, mut failed, mut broken) = (Vec::new(), BTreeSet::new(), 0, 0);
    for file in &cases {
        match files
            .source(file)
            .map_err(Into::into)
            .and_then(|source| runner.run(file, &Case::read(&source)?))
        {
            Ok(result) => {
                failed += usize::from(!result.mismatches.is_empty());
                lines.extend(result.mismatches.into_iter().chain(result.remarks));
                exercised.extend(result.exercised);
            }
            Err(error) => {
                broken += 1;
                complain(&format!("{error:#}"));
            }
        }
    }
    // Unexercised policies are reported only for a folder: one case can't be expected to exercise them all.
    let idle = runner.policy_names.iter().filter(|name| files.is_dir(&top) && !exercised.contains(*name));
    let idle: Vec<_> = idle
        .map(|name| {
            format!("{POLICY_PREFIX}{name}: no case exercises it; add one that it refuses, or changes")
        })
        .collect();
    if failed > 0 && runner.policy_names.is_empty() {
        lines.push("no policy was found; name their folder with --policy".to_owned());
    }
    let has_passed = failed == 0 && idle.is_empty();
    let summary = format!(
        "{}: {} passed, {} failed.",
        count(cases.len(), "case"),
        cases.len() - failed - broken,
        failed + broken
    );
    lines.extend(idle.into_iter().chain([summary]));
    output::to_stdout(|out| lines.iter().try_for_each(|line| writeln!(out, "{}", plain(line))))?;
    Ok(if broken > 0 {
        Exit::Failure
    } else if has_passed {
        Exit::Clean
    } else {
        Exit::Findings
    })
}

/// The files of policies, and the cases.
fn files_under(top: &Path, files: &Files) -> std::io::Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let is_visible =
        |path: &Path| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_yaml = |file: &Path| file.extension().is_some_and(|it| it == "yaml" || it == "yml");
    let is_rego = |file: &Path| file.extension().is_some_and(|it| it == "rego");
    let mut found = vec![top.to_owned()];
    if files.is_dir(top) {
        let walked = files.system.walk(top, &|folder| is_visible(folder) && !folder.ends_with(CLUSTERS));
        let walked = walked.into_iter().collect::<std::io::Result<Vec<_>>>()?.into_iter();
        found = walked
            .filter(|(file, kind)| *kind == Kind::File && is_visible(file) && !is_kustomization(file))
            .filter(|(file, _)| is_yaml(file) || is_rego(file))
            .map(|it| it.0)
            .collect();
        found.sort();
    }
    let (rego, found): (Vec<_>, Vec<_>) = found.into_iter().partition(|file| is_rego(file));
    let all =
        found.into_iter().map(|file| Ok((files.read(&file)?, file))).collect::<std::io::Result<Vec<_>>>()?;
    let parameter_kinds: Vec<_> =
        all.iter().flat_map(|it| &it.0.objects).filter_map(parameter_kind).collect();
    let serves_policies = |object: &Object| {
        configures_policies(object) || parameter_kinds.contains(&(object.group(), object.kind()))
    };
    let (mut policies, mut cases) = (rego, Vec::new());
    for (contents, file) in &all {
        let objects = cluster_objects(contents);
        let holds_policies = objects.iter().any(|it| PolicyKind::of(it).is_some())
            || (!objects.is_empty() && objects.iter().all(serves_policies));
        if holds_policies && !is_a_case(file, contents.source.text(), top) {
            policies.push(file.clone());
        } else if !objects.is_empty() || !contents.flaws.is_empty() {
            cases.push(file.clone());
        }
    }
    Ok((policies, cases))
}
