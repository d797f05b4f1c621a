//! `helmCharts`, which Helm renders with the flags and values that Kustomize would give it.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use regex::Regex;

use crate::discover::kustomization::Inflation;
use crate::manifest::{Contents, Field, Place};
use crate::remote::Address;
use crate::render::failure::Failure;
use crate::render::helm::{Release, Values};
use crate::render::kustomize::documents::{self, Documents};
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::loader::Loader;
use crate::render::kustomize::merge::Merger;
use crate::render::kustomize::resource::Resource;
use crate::render::kustomize::setting::{as_text, entry, flag, given, list, text};
use crate::render::output::Keys;
use crate::render::value::{Dialect, Value};
use crate::vfs::Workdir;

/// Functions that Helm takes away from a chart's templates, but not from a `nameTemplate`.
static MACHINE_FUNCTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)\{\{.*\b(?:env|expandenv|getHostByName)\b.*\}\}").expect("the pattern is valid")
});

/// `namespace` is for a chart that is given none of its own.
pub fn inflate(
    inflation: &Inflation,
    namespace: &str,
    loader: Loader,
    keys: &mut Keys,
) -> Result<Vec<Resource>> {
    let chart = inflation.chart;
    let name = inflation.name().ok_or_else(|| Fault::new(chart, "a chart needs a `name`"))?;
    let at_name = |failure| Fault::of(name, failure);
    // These faults break the root even if the chart hasn't been fetched, so check them first.
    let own_values =
        inflation.main_values_file().map(|file| values_file(&as_text(file), file, loader)).transpose()?;
    let further = list(chart, "additionalValuesFiles").map(|file| values_file(&as_text(file), file, loader));
    let further = further.collect::<Result<Vec<_>>>()?;
    let options = options(chart, namespace)?;

    let directory = loader.resolve(&inflation.folder(), name)?;
    let render = |directory: &Path, loader: Loader| {
        let main = own_values
            .clone()
            .map_or_else(|| values_file("values.yaml", name, Loader { directory, ..loader }), Ok)?;
        let top = |file: &Contents| file.documents.first().map(Place::from);
        let own = own_values.as_deref().and_then(top).filter(|_| text(chart, "valuesMerge") != "replace");
        let from = own.into_iter().chain(inflation.inline_values().map(Field::place)).collect();
        let further = further.iter().map(|it| Values::Merged {
            text: it.source.text().to_owned(),
            from: top(it).into_iter().collect(),
        });
        let release = Release {
            directory: directory.to_owned(),
            values: [Values::Merged { text: with_inline(&main, inflation)?, from }]
                .into_iter()
                .chain(further)
                .collect(),
            exact_options: Some(options.clone()),
            ..Release::default()
        };
        let inflated = release.inflate(name.place(), (loader.files, loader.boundary), loader.environment);
        inflated.map_err(|(failure, location)| Fault { location, ..at_name(failure) })
    };
    let (contents, judged) = match inflation.repository() {
        _ if loader.files.is_dir(&directory) => render(&directory, loader)?,
        None => return Err(loader.missing(&directory, name)),
        Some(repository) => {
            let version = Some(inflation.version()).filter(|it| !it.is_empty() || !flag(chart, "devel"));
            let address =
                Address::chart(&repository, &as_text(name), version.as_deref().unwrap_or(">=0.0.0-0"));
            let pulled = loader.environment.fetched(&address).map_err(at_name)?;
            let (files, boundary, place) =
                (pulled.files(&Workdir::at(&pulled.top)), pulled.boundary(), name.place());
            render(
                &pulled.top,
                Loader { files: &files, boundary: &boundary, remote: Some(&place), ..loader },
            )?
        }
    };
    keys.extend(judged.into_iter().filter(|(place, _)| !place.is_foreign()));
    let mut resources = Documents::of(contents.into()).all()?.to_vec();
    resources.iter_mut().for_each(|resource| resource.history.is_from_a_chart = true);
    Ok(resources)
}

fn values_file(path: &str, entry: Field, loader: Loader) -> Result<Arc<Contents>> {
    let contents = loader.contents(path, entry)?;
    match documents::first(&contents)? {
        Some(values) if values.node().is_some_and(|node| !node.is_map()) => {
            Err(Fault::new(values, "a values file must hold a mapping"))
        }
        _ => Ok(contents),
    }
}

fn with_inline(file: &Contents, inflation: &Inflation) -> Result<String> {
    let mode = entry(inflation.chart, "valuesMerge");
    if !matches!(&*as_text(mode), "" | "override" | "merge" | "replace") {
        return Err(Fault::new(mode, "`valuesMerge` must be override, merge or replace"));
    }
    let Some(inline) = inflation.inline_values().filter(|inline| inline.entries().next().is_some()) else {
        return Ok(file.source.text().to_owned());
    };
    let inline = Value::of(inline, Dialect::Settings);
    let merged = match (&*as_text(mode), documents::first(file)?.map(|it| Value::of(it, Dialect::Kustomize)))
    {
        ("replace", _) | (_, None) => Some(inline),
        ("merge", Some(file)) => Merger(None).merge(&inline, &file)?,
        (_, Some(file)) => Merger(None).merge(&file, &inline)?,
    };
    Ok(merged.map(|values| values.to_json().to_string()).unwrap_or_default())
}

/// Each text is joined to its flag, or follows `--`, so none can become a flag itself.
fn options(chart: Field, namespace: &str) -> Result<Vec<String>> {
    if MACHINE_FUNCTION.is_match(&text(chart, "nameTemplate")) {
        return Err(Fault::of(
            chart,
            Failure::refused("it gives a chart a nameTemplate that reads the environment"),
        ));
    }
    let namespace = given(chart, "namespace").map_or(namespace.into(), as_text);
    let texts = [
        ("namespace", namespace),
        ("name-template", text(chart, "nameTemplate")),
        ("kube-version", text(chart, "kubeVersion")),
    ];
    let texts = texts.into_iter().chain(list(chart, "apiVersions").map(|it| ("api-versions", as_text(it))));
    let mut options: Vec<_> =
        texts.filter(|(_, text)| !text.is_empty()).map(|(flag, text)| format!("--{flag}={text}")).collect();
    for (key, option) in
        [("includeCRDs", "--include-crds"), ("skipTests", "--skip-tests"), ("skipHooks", "--no-hooks")]
    {
        options.extend(flag(chart, key).then(|| option.to_owned()));
    }
    match given(chart, "releaseName") {
        Some(name) => options.extend(["--".to_owned(), as_text(name).into_owned()]),
        None => options.push("--generate-name".to_owned()),
    }
    Ok(options)
}
