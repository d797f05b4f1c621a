//! From the targets to the graph.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::destinations::Destinations;
use super::follow::Followed;
use super::graph::{Blame, Graph};
use super::group::{self, Part};
use super::options::{Options, Provided};
use super::plan::{Built, Gap, Plan};
use super::reachability::{MAY_BE_PATCHED, Reachability};
use super::{argocd, charts, idle, other_clusters, record, served};
use crate::discover::names::CHART_FILE;
use crate::discover::template::lies_among_scaffolds;
use crate::discover::{Entry, FoundBy, Inventory, Role, Target, bootstrap};
use crate::finding::UncheckedCode;
use crate::manifest::Standing;
use crate::render::{Bases, Environment, Failure, NO_SUCH_FILE, Output, is_asked};
use crate::vfs::Files;

pub fn build(targets: &[Target], files: &Files, options: Options) -> Graph {
    let inventory = Inventory::of(targets, files, options.discover);
    let (graph, provided) = build_once(targets, &inventory, files, options);
    if provided.is_empty() {
        return graph;
    }
    // A chart may ask whether the cluster serves what another part of the input installs.
    build_once(targets, &inventory, files, Options { provided: &provided, ..options }).0
}

/// Also returns the custom APIs that the input installs and its charts ask about.
fn build_once(
    targets: &[Target],
    inventory: &Inventory,
    files: &Files,
    options: Options,
) -> (Graph, Vec<Provided>) {
    let Inventory { survey, kustomizations, .. } = inventory;
    let environment = Environment { files, kustomizations, cache: options.cache };
    let bases = &Bases::default();
    let mut followed = match options.follows_deployers {
        true => Followed::of(inventory, &Destinations::new(inventory, environment, bases), options),
        false => Followed::default(),
    };
    let cluster_names = options.config().settings.clusters.iter().map(|it| it.name.clone()).collect();
    let mut graph = Graph {
        scope: survey.scope.clone(),
        skipped: survey.unchecked.clone(),
        cluster_names,
        ..Graph::default()
    };
    let reachability = Reachability::of(&followed);
    let mut parts = loose_parts(inventory, &followed, &reachability, &mut graph, files, options);

    let named: BTreeSet<_> = targets.iter().map(Target::path).collect();
    let undeployed = Plan::build_all(
        undeployed(inventory, &followed, &named, files, options),
        environment,
        bases,
        options,
    );
    let mut built: Vec<Built> = std::mem::take(&mut followed.built);
    for (mut plan, output) in followed.entry_roots.drain(..).chain(undeployed) {
        plan.inferred_clusters.extend(followed.cluster_folders.cluster_at(&plan.directory));
        built.push((plan, output));
    }
    built.sort_by(|(one, _), (other, _)| {
        (&one.directory, &one.variant).cmp(&(&other.directory, &other.variant))
    });
    let asked = built.iter().flat_map(|(_, output)| output.asked_apis.iter().cloned()).collect();
    for (plan, mut output) in built {
        let is_named = named.contains(&*plan.directory) || named.contains(&*output.anchor);
        let blame = match (is_named || plan.deployer.is_some(), reachability.is_known) {
            (true, _) => Blame::Wanted,
            _ if graph.scope.is_archive(
                &plan.directory,
                &plan.boundary.directory,
                followed.has_visible_deployers,
            ) =>
            {
                Blame::Archived
            }
            _ if is_scaffold(&plan, &output) => Blame::Unreached,
            _ if followed.entry_points.contains(&plan.directory) => Blame::Unknown,
            (false, true) => Blame::Unreached,
            (false, false) => Blame::Unknown,
        };
        if blame <= Blame::Unreached
            && reachability.mark_fragments(&mut output.objects)
            && graph.scope.holds(&plan.directory)
        {
            graph.skip(UncheckedCode::Fragment, files.workdir().show(&plan.directory), MAY_BE_PATCHED);
        }
        parts.push(record::built(&mut graph, (plan, output), blame, files));
    }
    for (directory, chart) in &mut graph.charts {
        chart.is_named = named.contains(&**directory) || named.contains(&*directory.join(CHART_FILE));
        chart.named_files =
            named.iter().filter(|it| it.starts_with(directory)).map(|it| it.to_path_buf()).collect();
    }
    if !followed.entry_points.is_empty() {
        graph.preinstalled = Arc::new(bootstrap::helmfile_releases(survey, files));
    }
    for (deployer, mut gap) in std::mem::take(&mut followed.gaps) {
        if let Gap::Mistake(mistake) = &mut gap
            && !followed.is_deployed(&deployer)
        {
            mistake.condition.get_or_insert("it is applied, although no other deployer here applies it");
        }
        record::gap(&mut graph, deployer, gap, files);
    }
    count_skipped(inventory, &mut graph, files);
    graph.values_files = super::values_files::all(inventory, files);
    let holds_repository =
        survey.entries.first().is_some_and(|entry| survey.scope.holds(&entry.boundary.directory));
    let sees_all_roots = survey.scope.nested.is_empty() && (holds_repository || survey.scope.has_outside);
    let provided = provided_by(&parts, &asked, files);
    graph.bundles = group::into_bundles(parts, options);
    options.only_cluster.into_iter().for_each(|cluster| other_clusters::set_aside(&mut graph, cluster));
    graph.idle_entries = idle::entries(&graph, sees_all_roots);
    argocd::settle_build_options(&mut graph, inventory, files, options);
    (graph, provided)
}

fn provided_by(parts: &[Part], asked: &BTreeSet<String>, files: &Files) -> Vec<Provided> {
    let of_part = |part: &Part| {
        let mut apis = served::apis_of(&part.objects);
        apis.retain(|api| is_asked(api, asked));
        let home = part.home.as_ref().and_then(|it| it.path.as_ref());
        let by = home.map_or(part.path.clone(), |it| files.workdir().absolute(it));
        (!apis.is_empty()).then(|| Provided { apis, by, clusters: part.inferred_clusters.clone() })
    };
    parts
        .iter()
        .filter(|part| !asked.is_empty() && part.standing != Standing::Unlisted)
        .filter_map(of_part)
        .collect()
}

/// The roots and charts of the scope. What is deployed is checked as it is deployed, and not once
/// more on its own.
fn undeployed(
    inventory: &Inventory,
    followed: &Followed,
    named: &BTreeSet<&Path>,
    files: &Files,
    options: Options,
) -> Vec<Plan> {
    let all_built = followed.built.iter().chain(&followed.entry_roots);
    let used: BTreeSet<_> = all_built.flat_map(|(_, output)| &output.inputs).collect();
    let Inventory { survey, kustomizations, .. } = inventory;
    let lies_in_run =
        |path: &Path| options.discover.whole_run.iter().any(|directory| path.starts_with(directory));
    let is_in_run = |entry: &&Entry| !entry.is_outside || lies_in_run(&entry.path);
    let mut roots = kustomizations.roots(survey.entries.iter().filter(is_in_run));
    // One that lies under another config of the run is checked there.
    roots.retain(|(root, _)| survey.scope.holds(&root.file) || !lies_in_run(&root.file));
    roots.retain(|(root, _)| !followed.taken.contains(&root.directory) && !used.contains(&root.file));
    let own = inventory.charts.iter().filter(|(_, (_, is_outside))| !is_outside);
    let of_charts = own.flat_map(|(chart, (boundary, _))| {
        let plans = charts::plans(chart, boundary, followed.taken.contains(chart), options);
        let is_wanted = !followed.taken.contains(chart)
            && (options.changed.range(chart.clone()..).next().is_some_and(|file| file.starts_with(chart))
                || named.iter().any(|path| path.starts_with(chart)));
        let environments = is_wanted.then(|| charts::for_environments(chart, boundary, files, options));
        plans
            .into_iter()
            .chain(charts::for_testing(chart, boundary, files, options))
            .chain(environments.into_iter().flatten())
    });
    roots.into_iter().map(Plan::of_root).chain(of_charts).collect()
}

/// The manifests that belong to no root, chart or deployed folder.
fn loose_parts(
    inventory: &Inventory,
    followed: &Followed,
    reachability: &Reachability,
    graph: &mut Graph,
    files: &Files,
    options: Options,
) -> Vec<Part> {
    let (mut parts, mut checked) = (Vec::new(), Vec::<PathBuf>::new());
    // A named resource of a kustomization stands alone, unless a deployer builds it.
    let deployed = followed.built.iter().flat_map(|(_, output)| &output.files);
    let named = &inventory.survey.scope.named_files;
    let named_and_deployed: BTreeSet<_> = deployed.filter(|file| named.contains(*file)).collect();
    for (entry, manifest) in inventory.manifests() {
        let is_taken = followed.taken.contains(&entry.path) || named_and_deployed.contains(&entry.path);
        if !entry.is_outside {
            checked.push(entry.path.clone());
            graph.flaws.extend(manifest.flaws.iter().cloned());
        } else if !is_taken && followed.entry_points.contains(&entry.path) {
            graph.outside_files.insert(entry.path.clone());
        } else {
            continue;
        }
        if is_taken {
            continue;
        }
        let folder = entry.path.parent().unwrap_or(&entry.path);
        let is_archived =
            graph.scope.is_archive(folder, &entry.boundary.directory, followed.has_visible_deployers);
        let is_left_out =
            followed.left_out.contains(&entry.path) && !followed.entry_points.contains(&entry.path);
        let standing = standing(entry, manifest.is_unlisted || is_archived || is_left_out, options);
        if standing == Standing::Unlisted {
            graph.unlisted.insert(entry.path.clone());
        }
        let mut objects = manifest.objects.clone();
        let is_unreached = reachability.is_known
            && matches!(entry.found, FoundBy::Walk)
            && !followed.entry_points.contains(&entry.path);
        let may_be_patched =
            (is_unreached && reachability.mark_fragments(&mut objects)).then_some(MAY_BE_PATCHED);
        if let Some(reason) = manifest.is_partial_because.or(may_be_patched).filter(|_| !entry.is_outside) {
            graph.skip(UncheckedCode::Fragment, entry.name(files.workdir()), reason);
        }
        let inferred_clusters = followed.cluster_folders.cluster_at(&entry.path).into_iter().collect();
        let part = Part::loose(entry, objects, files.workdir());
        parts.push(Part { standing, inferred_clusters, ..part });
    }
    graph.files.append(&mut checked.into_iter().collect());
    parts
}

fn standing(entry: &Entry, seems_undeployed: bool, options: Options) -> Standing {
    let config = options.config();
    let is_in_a_bundle =
        || config.settings.bundles.iter().any(|it| it.paths.covers(&config.relative(&entry.path)));
    // To name a file, or to put it into a bundle, is to say that it is applied.
    let is_applied = || !matches!(entry.found, FoundBy::Walk) || options.together || is_in_a_bundle();
    match (entry.is_outside, seems_undeployed && !is_applied()) {
        (true, _) => Standing::Outside,
        (false, true) => Standing::Unlisted,
        (false, false) => Standing::Checked,
    }
}

/// A file that went into a deployment after all, as a values file or a supposed template, isn't skipped.
fn count_skipped(inventory: &Inventory, graph: &mut Graph, files: &Files) {
    for (entry, role) in inventory.files().filter(|(entry, _)| !entry.is_outside) {
        let (code, reason) = match role {
            Role::Manifest(_) | Role::Built => continue,
            _ if graph.files.contains(&entry.path) => continue,
            Role::Template => {
                graph.templates.insert(entry.path.clone());
                (UncheckedCode::Template, "it is a template that nothing here renders")
            }
            Role::Unparsed(_) => {
                (UncheckedCode::NotKubernetes, "it doesn't parse, and shows no sign of being a manifest")
            }
            Role::Skipped(code, reason) => (*code, reason.as_str()),
        };
        graph.skip(code, entry.name(files.workdir()), reason);
    }
    for component in inventory.kustomizations.components_in(&inventory.survey) {
        if !graph.has_loaded(&component.file) {
            let directory = files.workdir().show(&component.directory);
            graph.skip(
                UncheckedCode::Component,
                directory,
                "it is a component that no root in the input uses",
            );
        }
    }
}

/// Whether the root is a scaffold: its paths resolve only once it has been copied elsewhere.
fn is_scaffold(plan: &Plan, output: &Output) -> bool {
    matches!(&output.failure, Some((Failure::Broken(message), _)) if message.contains(NO_SUCH_FILE))
        && plan.directory.strip_prefix(&plan.boundary.directory).is_ok_and(lies_among_scaffolds)
}
