//! The release that Argo CD renders for a chart, after `helmTemplate` in its repository server.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::source::{Source, broken, repository_of};
use crate::deploy::destinations::Destinations;
use crate::deploy::edit::{given, is_on};
use crate::deploy::mistake::Mistake;
use crate::deploy::plan::{Gap, Plan, Recipe};
use crate::discover::kustomization::is_url;
use crate::glob::Glob;
use crate::kube::gitops::sources_of;
use crate::manifest::{Answer, Field, Object, is_placeholder};
use crate::render::{Release, Values};
use crate::vfs::is_same_repository;

pub fn plan(source: &Source, input: &Destinations) -> Result<Plan, Gap> {
    let (helm, chart) = (source.field.get("helm"), source.destination);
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
            Found::Url(_) | Found::OutOfSight => None,
        };
        release.has_unknown_values |= text.is_none();
        release.values.push(Values::Literal { key, text: text.unwrap_or("${fileParameter}".to_owned()) });
    }
    let recipe = Recipe::Chart(Box::new(release), None);
    Ok(Plan { reads, ..Plan::new(chart.directory.clone(), chart.boundary.clone(), recipe) })
}

/// But for a list in braces: `cleanSetParameters` in util/helm/cmd.go.
fn with_commas_escaped(value: &str) -> String {
    let is_list = value.starts_with('{') && value.ends_with('}');
    if is_list { value.to_owned() } else { value.replace("\\,", ",").replace(',', "\\,") }
}

enum Found {
    /// Nothing need be there. `path` leads to it from the folder `start`.
    File {
        file: PathBuf,
        path: String,
        start: PathBuf,
    },
    Url(String),
    OutOfSight,
}

fn locate(field: Field, source: &Source, input: &Destinations) -> Result<Found, Gap> {
    let (written, chart) = (field.raw().unwrap_or_default(), source.destination);
    let (name, rest) = written.strip_prefix('$').and_then(|it| it.split_once('/')).unwrap_or_default();
    let sources = sources_of(source.application);
    let (path, start) = match sources.iter().find(|it| given(it.get("ref")) == Some(name)) {
        Some(other) if is_this_repository(*other, source, input) => (source.expand(rest), &chart.top),
        Some(_) => return Ok(Found::OutOfSight),
        None if !name.is_empty() && !name.contains("ARGOCD_") && !name.starts_with('{') => {
            return Err(broken(field, format!("no source of the Application has `ref: {name}`")));
        }
        None if written.starts_with('/') => (source.expand(written), &chart.top),
        None => (source.expand(written), &chart.directory),
    };
    if path.contains("://") || is_placeholder(&path) {
        // Helm splits the flag at commas, after which a local path could follow.
        return Ok(if is_url(&path) && !path.contains(',') { Found::Url(path) } else { Found::OutOfSight });
    }
    let file = input.environment.files.join(start, path.trim_start_matches('/'));
    if !chart.boundary.allows_file(&file, &chart.directory) {
        // Without git, we may have put the repository's edge in the wrong place.
        let is_sure = chart.boundary.is_repository;
        return if is_sure {
            Err(broken(field, "this file lies outside the repository"))
        } else {
            Ok(Found::OutOfSight)
        };
    }
    Ok(Found::File { file, path, start: start.clone() })
}

fn is_this_repository(other: Field, source: &Source, input: &Destinations) -> bool {
    let [own, its] = [source.field, other].map(|it| it.get("repoURL").raw().unwrap_or_default());
    is_same_repository(own, its).is_yes()
        || input.is_here(repository_of(other), &source.destination.boundary).is_yes()
}

/// The chart was found here, so its repository is this one.
fn missing(field: Field, path: (&str, &Path), source: &Source, input: &Destinations) -> Gap {
    let written = field.raw().unwrap_or_default();
    let holder = sources_of(source.application)
        .into_iter()
        .find(|it| given(it.get("ref")).is_some_and(|it| written.starts_with(&format!("${it}/"))));
    input.missing(field, path, repository_of(holder.unwrap_or(source.field)), Answer::Yes)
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
                let from_top =
                    |path: &Path| path.strip_prefix(top).unwrap_or(path).to_string_lossy().replace('\\', "/");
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
            Found::File { .. } => continue,
            Found::Url(url) => {
                release.values.push(Values::Url(url.clone()));
                continue;
            }
            Found::OutOfSight => {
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

/// The values files that other sources lend to a chart from elsewhere.
pub fn check_lent_files(application: &Object, chart: Field, input: &Destinations) -> Result<(), Gap> {
    let (boundary, helm) = (input.boundary_of(application), chart.get("helm"));
    for field in helm.get("valueFiles").items().filter(|_| !is_on(helm.get("ignoreMissingValueFiles"))) {
        let Some((name, path)) = field.raw().and_then(|it| it.strip_prefix('$')?.split_once('/')) else {
            continue;
        };
        let lender = sources_of(application).into_iter().find(|it| given(it.get("ref")) == Some(name));
        let Some(repository) = lender.map(repository_of) else { continue };
        let (is_here, files) = (input.is_here(repository, &boundary), input.environment.files);
        if is_here.is_no()
            || path.contains(['$', '*', '?', '['])
            || files.exists(&files.join(&boundary.directory, path))
        {
            continue;
        }
        if let gap @ Gap::Mistake(_) = input.missing(field, (path, &boundary.directory), repository, is_here)
        {
            return Err(gap);
        }
    }
    Ok(())
}
