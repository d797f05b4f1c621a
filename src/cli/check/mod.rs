//! `kubehazard check`

mod arguments;
mod baseline;
mod facts;
mod fixing;
mod past;
mod pipeline;
mod targets;

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use anyhow::{Context, Result, bail};

pub use arguments::Arguments;

use self::fixing::Fixer;
use self::past::Past;
use self::pipeline::Pipeline;
use super::{Exit, complain, output, say};
use crate::config::{Config, Workdir};
use crate::engine::{Choice, Run, Selection};
use crate::finding::Outcome;
use crate::kube::{Version, kinds};
use crate::load::{Files, Input, Options, Renderer, Repository, Target};
use crate::report::{self, Style};
use crate::rules::POLICY_PREFIX;
use crate::text;

pub fn run(arguments: &Arguments) -> Result<Exit> {
    if arguments.format.iter().filter(|destination| destination.file.is_none()).count() > 1 {
        bail!(
            "only one format can go to standard output; give the others a file, as in --format json=out.json"
        );
    }
    let workdir = Workdir::current()?;
    let (targets, mut failures) = targets::all(&arguments.paths, &workdir);
    let config = config(arguments, &targets, &workdir)?;
    let choice = Choice {
        select: &arguments.select,
        extend_select: &arguments.extend_select,
        ignore: &arguments.ignore,
    };
    let selection = Selection::new(choice, &config)?;

    let scope = baseline::Scope { arguments, targets: &targets, selection: &selection, workdir: &workdir };
    let baseline = scope.read()?;
    let files = Files::on_disk(workdir.clone());
    let renderer = Renderer::new(arguments.allow_network);
    let values = arguments.values.iter().map(|file| {
        file.metadata()
            .map(|_| workdir.absolute(file))
            .with_context(|| format!("cannot read {}", file.display()))
    });
    let values = values.collect::<Result<Vec<_>>>()?;
    let facts = facts::load(arguments, &config, &files, &renderer)?;
    let policies = facts::policies(arguments, &config, &files, &renderer)?;
    let mut reserved = facts.paths;
    reserved.extend(
        arguments
            .previous
            .iter()
            .chain(&arguments.baseline)
            .chain(&arguments.write_baseline)
            .map(|path| workdir.absolute(path)),
    );
    let tracked =
        arguments.tracked.then(|| repository(&targets, &workdir, "--tracked")?.tracked()).transpose()?;
    let options = Options {
        namespace: arguments.namespace.as_deref(),
        together: arguments.together,
        only: tracked.as_ref(),
        reserved: &reserved,
        values: &values,
        version: arguments.kubernetes_version,
        server_versions: &facts.server_versions,
        compares_versions: arguments.base.is_some() || arguments.previous.is_some(),
        ..Options::plain(&config, &renderer)
    };
    let (past, new_only) = Past::chosen(arguments, &targets, &files, options)?;
    let versions = versions(options, &facts.by_cluster);
    let run = Run {
        policies: &policies,
        versions: &versions,
        config: &config,
        selection: &selection,
        facts: &facts.by_cluster,
        adopt_streams: arguments.cluster.is_some(),
        tool: arguments.applied_by,
        covers_config: arguments.cluster.is_none()
            && targets.iter().any(|target| config.directory.starts_with(target.path())),
    };
    let pipeline = Pipeline { targets: &targets, files: &files, options, run, past: past.as_ref(), new_only };
    let (mut input, mut outcome) = pipeline.check();
    if arguments.fix || arguments.diff {
        let chosen = [&arguments.select[..], &arguments.extend_select].concat();
        let all_rules = Selection::new(Choice { select: &[], extend_select: &chosen, ..choice }, &config)?;
        let fixed =
            Fixer::run(&pipeline, baseline.as_ref(), &all_rules, outcome.clone(), arguments.unsafe_fixes);
        if arguments.diff {
            fixing::print_diff(&fixed)?;
        } else if fixed.count > 0 {
            (input, outcome) = pipeline.check_edited(&fixed.edited());
            failures.extend(fixing::write(&fixed, &files));
        }
        fixing::withdraw(&fixed, &mut outcome);
    }
    failures.extend(unknown_policies(arguments, &run, &input));
    if arguments.strict && outcome.unchecked.iter().any(|unchecked| unchecked.code.is_unrendered()) {
        failures.push(
            "--strict is set, and a root, chart or release went unchecked (--verbose lists them)".to_owned(),
        );
    }
    if !arguments.paths.is_empty() {
        failures.extend(targets::unchecked(&targets, &input, &workdir));
    }
    let is_complete =
        failures.is_empty() && !outcome.unchecked.iter().any(|unchecked| unchecked.code.is_failure());
    match (baseline, &arguments.write_baseline) {
        (Some(baseline), None) => scope.apply(baseline, &mut outcome, !new_only),
        (Some(baseline), Some(path)) if is_complete => scope.write(baseline, path, &mut outcome)?,
        _ => {}
    }
    print(arguments, &outcome, &workdir)?;
    // The process is about to end, and freeing every tree takes a while.
    #[cfg(not(fuzzing))]
    std::mem::forget(input);
    Ok(exit(arguments, &outcome, &failures))
}

fn config(arguments: &Arguments, targets: &[Target], workdir: &Workdir) -> Result<Config> {
    let on_disk = targets.iter().map(|target| match target {
        Target::Path(path) => path.clone(),
        Target::Stream(_) => workdir.path().to_owned(),
    });
    let named = arguments.config.as_ref().map(|path| workdir.absolute(path));
    match named.or_else(|| Config::find(&on_disk.collect::<Vec<_>>())) {
        Some(path) => Config::read(&path, workdir),
        None => Ok(Config::default()),
    }
}

/// To select a policy that isn't there would check nothing, and pass.
fn unknown_policies(arguments: &Arguments, run: &Run, input: &Input) -> Vec<String> {
    let objects = || {
        let bundled = input.bundles.iter().flat_map(|bundle| bundle.of_kind(kinds::ADMISSION_POLICY));
        run.policies
            .iter()
            .chain(run.facts.values().flatten())
            .filter(|it| it.is(kinds::ADMISSION_POLICY))
            .chain(bundled)
    };
    let selected = arguments.select.iter().chain(&arguments.extend_select);
    let names = selected.filter_map(|id| id.strip_prefix(POLICY_PREFIX));
    let complaint = |name| {
        format!("there is no policy `{name}`{}", text::suggestion(name, objects().filter_map(|it| it.name())))
    };
    names.filter(|name| objects().all(|policy| policy.name() != Some(name))).map(complaint).collect()
}

/// The version of each cluster that has one stated.
fn versions<T>(options: Options, clusters: &BTreeMap<Option<usize>, T>) -> BTreeMap<Option<usize>, Version> {
    let stated = |position: &Option<usize>| Some((*position, options.version_of(*position)?));
    let versions: BTreeMap<_, _> = clusters.keys().filter_map(stated).collect();
    for version in
        versions.values().filter(|version| version.nearest_known() != **version).collect::<BTreeSet<_>>()
    {
        say(&format!(
            "Kubernetes {version} is not known; fields are checked as for {}",
            version.nearest_known()
        ));
    }
    versions
}

/// The one git repository that holds the targets.
fn repository(targets: &[Target], workdir: &Workdir, flag: &str) -> Result<Repository> {
    let paths: Vec<_> = targets.iter().filter_map(Target::on_disk).collect();
    let first = paths.first().copied().unwrap_or(workdir.path());
    let repository = Repository::around(first);
    let repository = repository
        .with_context(|| format!("{flag} needs git, but {} is in no repository", workdir.show(first)))?;
    if let Some(outside) = paths.iter().find(|path| !path.starts_with(&repository.root)) {
        bail!("{flag} works on one repository, and {} is outside it", workdir.show(outside));
    }
    Ok(repository)
}

fn print(arguments: &Arguments, outcome: &Outcome, workdir: &Workdir) -> Result<()> {
    let repository = Repository::around(workdir.path());
    let root = &report::Root::new(workdir.path(), repository.map(|repository| repository.root));
    let (to_stdout, to_files): (Vec<_>, Vec<_>) =
        arguments.format.iter().partition(|destination| destination.file.is_none());
    // The patch has standard output to itself.
    for destination in to_stdout.into_iter().filter(|_| !arguments.diff).chain(to_files) {
        let write = |style| {
            move |out: &mut dyn io::Write| report::write(destination.format, outcome, style, root, out)
        };
        match &destination.file {
            Some(file) => output::to_file(file, write(Style::default()))?,
            None => output::to_stdout(write(output::style(arguments.color, &io::stdout())))?,
        }
    }
    let style = output::style(arguments.color, &io::stderr());
    // The findings are out, so a closed stderr changes nothing.
    let _ = report::write_summary(outcome, arguments.verbose, style, &mut io::BufWriter::new(io::stderr()));
    Ok(())
}

fn exit(arguments: &Arguments, outcome: &Outcome, failures: &[String]) -> Exit {
    for failure in failures {
        complain(failure);
    }
    if !failures.is_empty() || outcome.unchecked.iter().any(|unchecked| unchecked.code.is_failure()) {
        Exit::Failure
    } else if outcome.findings.iter().any(|finding| arguments.fail_on.is_reached_by(finding.severity)) {
        Exit::Findings
    } else {
        Exit::Clean
    }
}
