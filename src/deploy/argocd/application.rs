//! Which tool Argo CD gives each source of an Application to.

use super::source::{Source, broken, repository_of};
use super::{directory, helm, kustomize};
use crate::deploy::destinations::{Destination, Destinations};
use crate::deploy::edit::given;
use crate::deploy::outside::Outside;
use crate::deploy::plan::{Gap, Plan};
use crate::discover::names::{CHART_FILE, kustomization_in};
use crate::kube::gitops::{is_all_on_main, sources_of};
use crate::manifest::{Field, Object};
use crate::remote::Address;

const BY_A_PLUGIN: &str = "is rendered by a plugin, which is never run";
const TOOLS: [&str; 3] = ["kustomize", "helm", "directory"];

pub fn plans(application: &Object, input: &Destinations) -> Vec<Result<Plan, Gap>> {
    // Another revision may well have the files that it needs.
    let excused = |result: Result<Plan, Gap>| match result {
        Err(Gap::Broken(..) | Gap::Mistake(_)) if !is_all_on_main(application) => {
            Err(Gap::not_followed("doesn't build from these files, and names another revision"))
        }
        other => other,
    };
    let of_source = |field: Field| match destinations(application, field, input) {
        Ok(all) => {
            let plan = |destination| plan(Source { application, field, destination, outside: None }, input);
            all.iter().map(plan).map(excused).collect()
        }
        Err(Gap::ExternalChart) => vec![helm::of_outside_chart(application, field, input)],
        Err(gap @ Gap::Elsewhere(_)) => vec![of_other_repository(application, field, input, gap)],
        Err(gap) => vec![excused(Err(gap))],
    };
    sources_of(application).into_iter().flat_map(of_source).collect()
}

fn destinations(application: &Object, source: Field, input: &Destinations) -> Result<Vec<Destination>, Gap> {
    if given(source.get("chart")).is_some() {
        return Err(Gap::ExternalChart);
    }
    // A source with no path only provides files to the others, through `ref`.
    if given(source.get("path")).is_none() {
        return Ok(Vec::new());
    }
    input.locate(application, source.get("path"), repository_of(source))
}

/// Returns `gap` if the source is not a git repository.
fn of_other_repository(
    application: &Object,
    field: Field,
    input: &Destinations,
    gap: Gap,
) -> Result<Plan, Gap> {
    let url = field
        .get("repoURL")
        .raw()
        .filter(|url| !url.starts_with("oci://") || field.get("helm").is_set())
        .ok_or(gap)?;
    let (name, version) = (field.get("path"), field.get("targetRevision"));
    let address = Address::git(url, version.raw().or(version.spelling()).unwrap_or_default());
    let folder = Outside { address, path: name.raw().unwrap_or_default(), name, version };
    let is_chart = || {
        let Ok(fetched) = folder.open(input) else { return false };
        let files = fetched.files(input.environment.files.workdir());
        let directory = files.join(&fetched.top, folder.path.trim_start_matches('/'));
        files.is_file(&directory.join(CHART_FILE)) && kustomization_in(&directory, &files).is_none()
    };
    if field.get("plugin").is_set() {
        Err(Gap::not_followed(BY_A_PLUGIN))
    } else if field.get("helm").entries().next().is_some() || is_chart() {
        helm::of_outside_chart(application, field, input)
    } else {
        let plan = |destination, there: &Destinations| {
            plan(Source { application, field, destination: &destination, outside: None }, there)
        };
        folder.plan_of_folder(application, input, plan)
    }
}

/// `GetAppSourceType` in the repository server: what the source says, and else what the folder holds.
fn plan(written: Source, input: &Destinations) -> Result<Plan, Gap> {
    let (files, directory) = (input.environment.files, &written.destination.directory);
    let overrides = written.override_files(files);
    let merged = written.merged(&overrides, files)?;
    let source = Source { field: merged.as_ref().map_or(written.field, Object::root), ..written };
    if source.field.get("plugin").is_set() {
        return Err(Gap::not_followed(BY_A_PLUGIN));
    }
    let mut stated = TOOLS.into_iter().filter_map(|tool| Some((tool, source.options(tool)?)));
    let tool = match (stated.next(), stated.next()) {
        (Some((one, _)), Some((other, field))) => {
            return Err(broken(field, format!("a source may set `{one}` or `{other}`, and not both")));
        }
        (Some((tool, _)), None) => tool,
        _ if kustomization_in(directory, files).is_some() => "kustomize",
        _ if files.is_file(&directory.join(CHART_FILE)) => "helm",
        _ => "directory",
    };
    let mut plan = match tool {
        "kustomize" => kustomize::plan(&source, input)?,
        "helm" if files.is_file(&directory.join(CHART_FILE)) => helm::plan(&source, input)?,
        "helm" => {
            return Err(broken(source.field.get("helm"), "`helm` is set, and the folder has no Chart.yaml"));
        }
        _ => directory::plan(&source, input),
    };
    plan.reads.extend(overrides);
    plan.uncertainty = source.destination.uncertainty;
    plan.namespace = given(source.application.at("spec.destination.namespace")).map(str::to_owned);
    Ok(plan)
}
