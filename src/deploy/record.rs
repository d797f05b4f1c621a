//! Enters what became of each deployment into the graph.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::graph::{Blame, Deployment, Failure, Graph, Need, OwnChart, State};
use super::group::Part;
use super::plan::{Built, Gap, Plan, Recipe};
use crate::discover::FoundBy;
use crate::discover::objects::is_deployer;
use crate::finding::UncheckedCode;
use crate::kube::kinds;
use crate::manifest::{BundleKind, Home, Object, Standing};
use crate::remote::Address;
use crate::render::{self, Output, Release};
use crate::source::Source;
use crate::vfs::Files;

/// Records a built deployment, and returns its objects for bundling. `blame` says how surely it is deployed.
pub fn built(graph: &mut Graph, (mut plan, mut output): Built, blame: Blame, files: &Files) -> Part {
    let workdir = files.workdir();
    let directory = workdir.show(&plan.directory);
    let name = match (&plan.variant, &plan.first_cluster) {
        (Some(variant), Some(cluster)) => format!("{directory} ({variant}, for {cluster})"),
        (Some(variant), None) => format!("{directory} ({variant})"),
        (None, _) => directory,
    };
    let home = Home { path: Some(workdir.relative(&plan.directory)), label: plan.variant.clone() };
    let is_outside = graph.scope.has_outside && {
        let deployer = plan.deployer.as_ref().map(|deployer| file_of(deployer, files));
        ![&plan.directory].into_iter().chain(&output.inputs).chain(&deployer).any(|it| graph.scope.holds(it))
    };
    let state = state(&plan, &output, blame);
    if is_outside {
        graph.outside_files.extend(output.files.iter().cloned());
    } else if !matches!(state, State::Waiting(_)) || !output.objects.is_empty() || !output.flaws.is_empty() {
        count_files(graph, &output, files);
    }
    if blame == Blame::Archived {
        // It may use a base that is still deployed.
        let is_archived = |file: &&PathBuf| graph.scope.is_archive(file, &plan.boundary.directory, true);
        graph.unlisted.extend(output.files.iter().filter(is_archived).cloned());
    }
    if let Recipe::Chart(release, _) = &plan.recipe
        && release.outside.is_none()
        && !release.is_partial
        && !is_outside
        && blame != Blame::Archived
    {
        let own = OwnChart {
            release: Arc::new(Release::clone(release)),
            boundary: plan.boundary.clone(),
            name: name.clone(),
            home: home.clone(),
            clusters: plan.clusters.clone().unwrap_or_default(),
            renders: !matches!(&state, State::Failed(_) | State::Waiting(Need { refusal: Some(_), .. })),
            is_deployed: plan.deployer.is_some(),
            is_named: false,
            named_files: Vec::new(),
        };
        if graph.charts.get(&plan.directory).is_none_or(|first| own.renders && !first.renders) {
            graph.charts.insert(plan.directory.clone(), own);
        }
    }
    if output.skips_its_schema && !is_outside {
        let reason = "the chart's values schema refers to something outside the chart, so the values were not held to it";
        graph.skip(UncheckedCode::NoSchema, workdir.show(&output.anchor), reason);
    }
    let standing = standing(&plan, is_outside, blame);
    if standing == Standing::Checked && output.kind == BundleKind::Helm && plan.deployer.is_none() {
        for deployer in output.objects.iter().filter(|it| is_deployer(it)) {
            let reason = format!("{deployer} is followed only if a deployer in the input deploys its chart");
            graph.skip(UncheckedCode::NotFollowed, workdir.show(&output.anchor), reason);
        }
    }
    graph.values.append(&mut output.given.values);
    graph.deployments.push(Deployment {
        name: name.clone(),
        home: home.clone(),
        deployer: plan.deployer.clone(),
        inputs: std::mem::take(&mut output.inputs),
        anchor: Some(output.anchor.clone()),
        state,
        is_of_an_environment: is_of_an_environment(&plan),
        lacks_values: matches!(&plan.recipe, Recipe::Chart(release, _) if release.is_partial),
        mistakes: std::mem::take(&mut plan.mistakes),
        keys: std::mem::take(&mut output.keys),
        effects: std::mem::take(&mut output.effects),
        is_outside,
    });
    Part {
        name,
        home: Some(home),
        sources: sources(&output, files),
        path: output.anchor,
        kind: output.kind,
        found: FoundBy::Walk,
        objects: output.objects,
        documents: output.documents,
        deployed_by: plan.deployer,
        namespace: plan.namespace,
        clusters: plan.clusters,
        inferred_clusters: plan.inferred_clusters,
        lineages: plan.lineages,
        local_entry_points: plan.local_entry_points,
        standing,
    }
}

fn standing(plan: &Plan, is_outside: bool, blame: Blame) -> Standing {
    let has_trial_values =
        matches!(&plan.recipe, Recipe::Chart(it, _) if it.is_for_testing || it.is_for_an_environment);
    match (is_outside, blame == Blame::Archived || has_trial_values) {
        (true, _) => Standing::Outside,
        (false, true) => Standing::Unlisted,
        (false, false) => Standing::Checked,
    }
}

/// A deployer, or one of its sources, that gave nothing to build.
pub fn gap(graph: &mut Graph, deployer: Object, gap: Gap, files: &Files) {
    let file = file_of(&deployer, files);
    let waiting = |code, reason: &str| {
        State::Waiting(Need {
            is_fetchable: false,
            code,
            reason: format!("{deployer} {reason}"),
            refusal: None,
        })
    };
    let failed = |message, location| State::Failed(Failure { message, location, blame: Blame::Wanted });
    let mut mistakes = Vec::new();
    let state = match gap {
        Gap::ExternalChart => {
            waiting(UncheckedCode::ExternalChart, "installs a chart that is not in the input")
        }
        Gap::NotFetched(address) => {
            let is_chart = matches!(address, Address::Chart { .. }) || deployer.is(kinds::FLUX_HELM_RELEASE);
            let code = if is_chart { UncheckedCode::ExternalChart } else { UncheckedCode::NotFollowed };
            let reason = format!("{deployer} needs {address}; run `kubehazard fetch`");
            State::Waiting(Need { code, is_fetchable: true, reason, refusal: None })
        }
        Gap::NotFollowed(reason) => waiting(UncheckedCode::NotFollowed, &reason),
        Gap::Elsewhere(reason) => waiting(UncheckedCode::NotFollowed, reason),
        Gap::OverLimit(reason) => waiting(UncheckedCode::OverLimit, &reason),
        Gap::Broken(..) | Gap::Mistake(_) if deployer.is_fragment() => {
            waiting(UncheckedCode::NotFollowed, "names a path that is not there, but may yet be patched")
        }
        Gap::Broken(message, location) => failed(message, Some(location)),
        Gap::Mistake(mistake) => {
            mistakes.push(*mistake);
            failed(mistakes[0].to_string(), None)
        }
    };
    graph.deployments.push(Deployment {
        name: deployer.to_string(),
        home: Home { path: Some(files.workdir().relative(&file)), label: Some(deployer.to_string()) },
        deployer: Some(deployer),
        inputs: Vec::new(),
        anchor: None,
        effects: Vec::new(),
        state,
        lacks_values: false,
        is_of_an_environment: false,
        mistakes,
        keys: Vec::new(),
        is_outside: graph.scope.has_outside && !graph.scope.holds(&file),
    });
}

fn file_of(deployer: &Object, files: &Files) -> PathBuf {
    files.workdir().absolute(&deployer.written_at().source.path)
}

fn is_of_an_environment(plan: &Plan) -> bool {
    matches!(&plan.recipe, Recipe::Chart(release, _) if release.is_for_an_environment)
}

fn state(plan: &Plan, output: &Output, blame: Blame) -> State {
    let Some((failure, location)) = output.failure.clone() else { return State::Rendered };
    let waiting = |code, reason| State::Waiting(Need { is_fetchable: false, code, reason, refusal: None });
    let repeats_a_key = || output.objects.iter().any(|object| object.repeated_keys().next().is_some());
    let has_all_values = matches!(&plan.recipe, Recipe::Chart(it, _)
        if (plan.deployer.is_some() || it.is_for_testing) && !it.is_partial && !it.has_unknown_values);
    match failure {
        render::Failure::Unchecked(code, reason) => waiting(code, reason),
        render::Failure::RefusesValues(said) if !has_all_values => State::Waiting(Need {
            is_fetchable: false,
            code: UncheckedCode::NeedsValues,
            reason: format!(
                "it needs values ({said}); give them with --values, or under `charts` in the config"
            ),
            refusal: location.map(|location| (said, location)),
        }),
        render::Failure::Broken(message) | render::Failure::RefusesValues(message) => {
            let is_shown = !output.flaws.is_empty()
                || plan.has_shown_flaw
                || (message.ends_with(render::REPEATED_KEY) && repeats_a_key());
            match location {
                None if !is_shown && !plan.mistakes.iter().any(|it| it.is_fatal) => {
                    waiting(UncheckedCode::Unreadable, message)
                }
                _ => State::Failed(Failure { message, location: location.filter(|_| !is_shown), blame }),
            }
        }
    }
}

fn sources(output: &Output, files: &Files) -> Vec<Arc<Source>> {
    let read = |file: &PathBuf| match output.kind {
        BundleKind::Helm => files.source(file),
        _ => files.read(file).map(|contents| contents.source.clone()),
    };
    output.files.iter().flat_map(read).collect()
}

/// A file that several deployments share gives its flaws once.
fn count_files(graph: &mut Graph, output: &Output, files: &Files) {
    let new = output.files.iter().filter(|file| graph.files.insert((*file).clone()));
    let new: BTreeSet<_> = new.map(|file| files.workdir().relative(file)).collect();
    let is_new = |path: &Path| new.contains(path);
    graph.flaws.extend(output.flaws.iter().filter(|flaw| is_new(&flaw.location.source.path)).cloned());
}
