//! The release that Argo CD renders for a chart, after `helmTemplate` in its repository server.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::source::{Source, broken, repository_of};
use crate::deploy::destinations::{Destination, Destinations};
use crate::deploy::edit::{given, is_on};
use crate::deploy::mistake::Mistake;
use crate::deploy::outside::Outside;
use crate::deploy::plan::{Gap, Plan, Recipe};
use crate::discover::kustomization::is_url;
use crate::glob::Glob;
use crate::kube::gitops::sources_of;
use crate::manifest::{Answer, Field, Object, is_placeholder};
use crate::remote::{Address, Fetched};
use crate::render::{Release, Values};
use crate::text;
use crate::vfs::is_same_repository;

pub fn plan(source: &Source, input: &Destinations) -> Result<Plan, Gap> {
    let (chart, (release, reads)) = (source.destination, release(source, input)?);
    Ok(Plan {
        reads,
        ..Plan::new(chart.directory.clone(), chart.boundary.clone(), Recipe::Chart(Box::new(release), None))
    })
}

/// For a source that names a chart of a Helm repository or a registry, or a folder of another repository.
pub fn of_outside_chart(application: &Object, field: Field, input: &Destinations) -> Result<Plan, Gap> {
    let (url, version) = (field.get("repoURL").raw().unwrap_or_default(), field.get("targetRevision"));
    let (name, wanted) =
        (field.get("chart").or(field.get("path")), version.raw().or(version.spelling()).unwrap_or_default());
    let (address, path) = match given(field.get("chart")) {
        // A registry is named with no scheme.
        Some(chart) if !url.contains("://") => (Address::chart(&format!("oci://{url}"), chart, wanted), ""),
        _ if url.starts_with("oci://") => (Address::oci_chart(url, wanted), ""),
        Some(chart) => (Address::chart(url, chart, wanted), ""),
        None => (Address::git(url, wanted), name.raw().unwrap_or_default()),
    };
    let chart = Outside { address, path, name, version };
    // Values files from its other sources are checked even if the chart has not been fetched.
    let (fetched, boundary) = (chart.open(input), input.boundary_of(application));
    let top = boundary.directory.clone();
    let destination = &Destination { directory: top.clone(), top, boundary, uncertainty: None };
    let source = Source { application, field, destination, outside: Some((fetched.as_deref().ok(), path)) };
    let (release, reads) = release(&source, input)?;
    let mut plan = chart.plan(application, fetched?, release, None, input)?;
    plan.reads.extend(reads);
    plan.namespace = given(application.at("spec.destination.namespace")).map(str::to_owned);
    Ok(plan)
}

/// Also returns the files that its `fileParameters` read.
fn release(source: &Source, input: &Destinations) -> Result<(Release, Vec<PathBuf>), Gap> {
    let helm = source.field.get("helm");
    if helm.get("version").raw() == Some("v2") {
        return Err(broken(helm.get("version"), "Argo CD no longer has Helm 2"));
    }
    let text = |key| given(helm.get(key)).map(str::to_owned);
    let mut release = Release {
        name: text("releaseName").or(source.application.name().map(str::to_owned)),
        namespace: text("namespace"),
        default_namespace: given(source.application.at("spec.destination.namespace")).map(str::to_owned),
        is_partial: source.application.is_fragment(),
        stated_version: text("kubeVersion").filter(|it| !is_placeholder(it)),
        api_versions: helm.get("apiVersions").strings().map(str::to_owned).collect(),
        skips_crds: is_on(helm.get("skipCrds")),
        skips_tests: is_on(helm.get("skipTests")),
        skips_schema: is_on(helm.get("skipSchemaValidation")),
        ..Release::default()
    };
    add_value_files(&mut release, source, input)?;
    release.values.extend(Values::of(helm.get("valuesObject").or(helm.get("values"))));

    // Of two with one name the later wins.
    let parameters = helm.get("parameters").items().filter_map(|parameter| {
        let value = source.expand(parameter.get("value").raw().unwrap_or_default());
        Some(((is_on(parameter.get("forceString")), parameter.get("name").raw()?), value))
    });
    for ((as_string, name), value) in BTreeMap::from_iter(parameters) {
        release.has_unknown_values |= value.contains("${");
        release
            .values
            .push(Values::Parameter { pair: format!("{name}={}", with_commas_escaped(&value)), as_string });
    }
    let mut reads = Vec::new();
    for parameter in helm.get("fileParameters").items() {
        let (key, field) =
            (parameter.get("name").raw().unwrap_or_default().to_owned(), parameter.get("path"));
        let text = match locate(field, source, input)? {
            Found::File { file, path, start } => {
                reads.push(file.clone());
                let read = input.environment.files.source(&file);
                Some(read.map_err(|_| missing(field, (&path, &start), source, input))?.text().to_owned())
            }
            Found::Fetched(text) => text,
            Found::Url(_) | Found::Unknown => None,
        };
        release.has_unknown_values |= text.is_none();
        release.values.push(Values::Literal { key, text: text.unwrap_or("${fileParameter}".to_owned()) });
    }
    Ok((release, reads))
}

/// A list in braces keeps its commas: `cleanSetParameters` in util/helm/cmd.go.
fn with_commas_escaped(value: &str) -> String {
    let is_list = value.starts_with('{') && value.ends_with('}');
    if is_list { value.to_owned() } else { value.replace("\\,", ",").replace(',', "\\,") }
}

enum Found {
    /// A path in this repository, which may not exist. `path` leads to it from the folder `start`.
    File {
        file: PathBuf,
        path: String,
        start: PathBuf,
    },
    /// The text of a file in a fetched chart or repository. `None` if that has no such file.
    Fetched(Option<String>),
    Url(String),
    Unknown,
}

fn locate(field: Field, source: &Source, input: &Destinations) -> Result<Found, Gap> {
    let (written, chart) = (field.raw().unwrap_or_default(), source.destination);
    let (name, rest) = written.strip_prefix('$').and_then(|it| it.split_once('/')).unwrap_or_default();
    let sources = sources_of(source.application);
    let (path, start) = match sources.iter().find(|it| given(it.get("ref")) == Some(name)) {
        Some(other) if is_this_repository(*other, source, input) => (source.expand(rest), &chart.top),
        Some(other) => return Ok(in_other_repository(*other, &source.expand(rest), input)),
        None if !name.is_empty() && !name.contains("ARGOCD_") && !name.starts_with('{') => {
            return Err(broken(field, format!("no source of the Application has `ref: {name}`")));
        }
        None if source.outside.is_some() && !written.contains("://") => {
            let Some((Some(chart), folder)) = source.outside else { return Ok(Found::Unknown) };
            return Ok(in_download(chart, folder, &source.expand(written), input));
        }
        None if written.starts_with('/') => (source.expand(written), &chart.top),
        None => (source.expand(written), &chart.directory),
    };
    if path.contains("://") || is_placeholder(&path) {
        return Ok(if is_url(&path) { Found::Url(path) } else { Found::Unknown });
    }
    let file = input.environment.files.join(start, path.trim_start_matches('/'));
    if !chart.boundary.allows_file(&file, &chart.directory) {
        // Without git, we may have put the repository's edge in the wrong place.
        let is_sure = chart.boundary.is_repository;
        return if is_sure {
            Err(broken(field, "this file lies outside the repository"))
        } else {
            Ok(Found::Unknown)
        };
    }
    Ok(Found::File { file, path, start: start.clone() })
}

fn in_other_repository(source: Field, path: &str, input: &Destinations) -> Found {
    let (name, version) = (source.get("repoURL"), source.get("targetRevision"));
    let address = Address::git(name.raw().unwrap_or_default(), version.raw().unwrap_or_default());
    let clone = Outside { address, path, name, version }.open(input);
    clone.map_or(Found::Unknown, |clone| in_download(&clone, "", path, input))
}

/// `path` starts from `folder` of a chart or a clone.
fn in_download(chart: &Fetched, folder: &str, path: &str, input: &Destinations) -> Found {
    if is_placeholder(path) || path.contains(['*', '?', '[']) {
        return Found::Unknown;
    }
    let files = chart.files(input.environment.files.workdir());
    let start = if path.starts_with('/') {
        chart.top.clone()
    } else {
        chart.top.join(folder.trim_start_matches('/'))
    };
    let file = Some(files.join(&start, path.trim_start_matches('/')))
        .filter(|it| chart.boundary().allows_file(it, &chart.top));
    Found::Fetched(file.and_then(|file| files.source(&file).ok()).map(|it| it.text().to_owned()))
}

fn is_this_repository(other: Field, source: &Source, input: &Destinations) -> bool {
    let [own, its] = [source.field, other].map(|it| it.get("repoURL").raw().unwrap_or_default());
    match (input.is_here(repository_of(other), &source.destination.boundary), source.outside) {
        (is_here, None) => is_same_repository(own, its).is_yes() || is_here.is_yes(),
        (is_here, Some(_)) => !is_here.is_no(),
    }
}

fn missing(field: Field, path: (&str, &Path), source: &Source, input: &Destinations) -> Gap {
    let written = field.raw().unwrap_or_default();
    let holder = sources_of(source.application)
        .into_iter()
        .find(|it| given(it.get("ref")).is_some_and(|it| written.starts_with(&format!("${it}/"))));
    let repository = repository_of(holder.unwrap_or(source.field));
    // A chart that was found here shows that its repository is this one.
    let is_here = if source.outside.is_some() {
        input.is_here(repository, &source.destination.boundary)
    } else {
        Answer::Yes
    };
    input.missing(field, path, repository, is_here)
}

fn add_value_files(release: &mut Release, source: &Source, input: &Destinations) -> Result<(), Gap> {
    let (helm, files) = (source.field.get("helm"), input.environment.files);
    let may_lack = is_on(helm.get("ignoreMissingValueFiles"));
    let listed = helm.get("valueFiles").items().map(|field| Ok((field, locate(field, source, input)?)));
    let listed = listed.collect::<Result<Vec<_>, Gap>>()?;
    let is_named =
        |wanted: &Path| listed.iter().any(|(_, it)| matches!(it, Found::File { file, .. } if file == wanted));
    for (field, found) in &listed {
        let matches = match found {
            Found::File { file, path, .. } if path.contains(['*', '?', '[']) => {
                let top = &source.destination.top;
                let from_top = |path: &Path| text::of_path(path.strip_prefix(top).unwrap_or(path));
                let glob = Glob::of_tree(&from_top(file));
                let folder = file.ancestors().find(|above| files.is_dir(above)).unwrap_or(top);
                let mut all = files.all_under(folder, &source.destination.boundary).unwrap_or_default();
                all.retain(|it| glob.matches(&from_top(it)));
                if all.is_empty() && !may_lack {
                    return Err(Mistake::missing_path(field.place().location(), path, None).into());
                }
                all.into_iter().filter(|it| !is_named(it)).map(|it| files.real(&it)).collect()
            }
            Found::File { file, .. } if files.is_file(file) => vec![file.clone()],
            Found::File { path, start, .. } if !may_lack => {
                return Err(missing(*field, (path, start), source, input));
            }
            Found::Fetched(None) if !may_lack => return Err(broken(*field, "its source has no such file")),
            Found::File { .. } | Found::Fetched(None) => continue,
            Found::Fetched(Some(text)) => {
                release.values.push(Values::Text(text.clone()));
                continue;
            }
            Found::Url(url) => {
                release.values.push(Values::Url(url.clone()));
                continue;
            }
            Found::Unknown => {
                release.is_partial = true;
                continue;
            }
        };
        for file in matches {
            if !release.values.iter().any(|it| it.file() == Some(&file)) {
                release.values.push(Values::Untrusted(file));
            }
        }
    }
    Ok(())
}
