//! The release that a HelmRelease installs from a chart of the input, after Flux's helm-controller.

use sha2::{Digest, Sha256};

use super::elsewhere;
use super::kustomization::add_patches;
use super::source::Source;
use super::variables::is_complete;
use crate::deploy::destinations::{Destination, Destinations};
use crate::deploy::edit::{self, given, is_on, value_of};
use crate::deploy::object_index::View;
use crate::deploy::plan::{Gap, Plan, Recipe};
use crate::deploy::post_build::PostBuild;
use crate::discover::names::CHART_FILE;
use crate::kube::apply::{crd_policy, has_helm_hook, is_in_crds_folder};
use crate::kube::gitops::{Purpose, Reference, references};
use crate::kube::{config_data, kinds};
use crate::manifest::{Answer, Field, Object};
use crate::render::value::{Shape, Value};
use crate::render::{PostRender, Release, Values};

const LONGEST_NAME: usize = 53;
const HASH_LENGTH: usize = 12;

pub fn plans(deployer: &Object, input: &Destinations, view: View) -> Result<Vec<Plan>, Gap> {
    let chart = deployer.at("spec.chart.spec");
    let source = Source::of(deployer, view);
    let is_packed = !chart.get("chart").is_set()
        || chart.at("sourceRef.kind").raw() == Some(kinds::FLUX_HELM_REPOSITORY.name);
    let mut found = match (!is_packed).then(|| input.locate(deployer, chart.get("chart"), source.repository))
    {
        Some(Ok(found)) => found,
        None | Some(Err(Gap::NotFollowed(_) | Gap::Elsewhere(_))) => Vec::new(),
        Some(Err(gap)) => return Err(gap),
    };
    found.retain(|destination| input.is_chart(&destination.directory));
    let plans = match found.is_empty() {
        true if !is_packed && source.repository.is_own_by_name => return Err(Gap::ExternalChart),
        true => vec![of_outside_chart(deployer, input, view)?],
        false => found
            .into_iter()
            .map(|it| of_local_chart(deployer, &source, it, input, view))
            .collect::<Result<_, _>>()?,
    };
    let spec = deployer.at("spec");
    let finish = |plan| Plan {
        namespace: given(spec.get("targetNamespace")).or(deployer.namespace()).map(str::to_owned),
        post_build: PostBuild::new(
            None,
            Some(spec.get("commonMetadata")).filter(|it| it.is_set()).map(value_of),
        ),
        ..plan
    };
    Ok(plans.into_iter().map(finish).collect())
}

fn of_local_chart(
    deployer: &Object,
    source: &Source,
    chart: Destination,
    input: &Destinations,
    view: View,
) -> Result<Plan, Gap> {
    let (spec, files) = (deployer.at("spec.chart.spec"), input.environment.files);
    source.check_has_any(
        [&*chart.directory.join(CHART_FILE)].into_iter(),
        spec.get("chart"),
        &chart,
        input,
    )?;
    let release = release(deployer, spec, view, |field, text| {
        let file = files.join(&chart.top, text.trim_start_matches('/'));
        if files.is_file(&file) || !chart.boundary.allows_file(&file, &chart.directory) {
            return Ok(Values::Untrusted(file));
        }
        Err(input.missing(field, (text, &chart.top), source.repository, Answer::Yes))
    })?;
    Ok(Plan::new(
        chart.directory,
        chart.boundary,
        Recipe::Chart(Box::new(release), post_render(deployer.at("spec"))),
    ))
}

fn of_outside_chart(deployer: &Object, input: &Destinations, view: View) -> Result<Plan, Gap> {
    let (chart, spec) = elsewhere::chart(deployer, view).ok_or(Gap::ExternalChart)?;
    let fetched = chart.open(input)?;
    let release = release(deployer, spec, view, |field, text| {
        let files = fetched.files(input.environment.files.workdir());
        let file = files.join(&fetched.top, text.trim_start_matches('/'));
        let source =
            fetched.boundary().allows_file(&file, &fetched.top).then(|| files.source(&file).ok()).flatten();
        let missing =
            || Gap::Broken(format!("{} has no file {text}", chart.address), field.place().location());
        source.map(|it| Values::Text(it.text().to_owned())).ok_or_else(missing)
    })?;
    chart.plan(deployer, fetched, release, post_render(deployer.at("spec")), input)
}

/// `chart` holds the settings of its HelmChart, and `read` gives one of its `valuesFiles`.
fn release(
    deployer: &Object,
    chart: Field,
    view: View,
    read: impl Fn(Field, &str) -> Result<Values, Gap>,
) -> Result<Release, Gap> {
    let spec = deployer.at("spec");
    let actions = [spec.get("install"), spec.get("upgrade")];
    let mut release = Release {
        name: name(deployer),
        // The last release's values may stay.
        is_partial: deployer.is_fragment() || is_on(spec.at("upgrade.preserveValues")),
        skips_crds: ["install", "upgrade"].iter().all(|action| crd_policy(deployer, action) == Some("Skip")),
        skips_schema: actions.iter().all(|action| is_on(action.get("disableSchemaValidation"))),
        ..Release::default()
    };
    for field in chart.get("valuesFiles").items() {
        release.replaces_defaults = true;
        match field.text().map(|text| read(field, text)) {
            None => release.is_partial = true,
            Some(Err(_)) if is_on(chart.get("ignoreMissingValuesFiles")) => {}
            Some(values) => release.values.push(values?),
        }
    }
    for reference in references(deployer).iter().filter(|it| it.purpose == Purpose::Values) {
        add_values_from(&mut release, reference, view);
    }
    release.values.extend(Values::of(spec.get("values")));
    release.has_unknown_values |= release.values.iter().any(Values::holds_variable);
    Ok(release)
}

/// The release's name. If that is too long for Helm, Flux shortens it with a hash: internal/release/name.go.
fn name(deployer: &Object) -> Option<String> {
    let (spec, own) = (deployer.at("spec"), deployer.name()?);
    let derived =
        || given(spec.get("targetNamespace")).map_or(own.to_owned(), |target| format!("{target}-{own}"));
    let name = given(spec.get("releaseName")).map_or_else(derived, str::to_owned);
    if name.len() <= LONGEST_NAME || name.contains('$') {
        return Some(name);
    }
    let hash = hex::encode(&Sha256::digest(&name)[..HASH_LENGTH / 2]);
    Some(format!("{}-{hash}", name.get(..LONGEST_NAME - HASH_LENGTH - 1)?))
}

/// After chartutil/values.go in fluxcd/pkg. A Secret's values stay unknown, as a chart may print them anywhere.
fn add_values_from(release: &mut Release, reference: &Reference, view: View) {
    let key = given(reference.entry.get("valuesKey")).unwrap_or("values.yaml");
    let found = view.find(reference.kind, reference.name, reference.namespace);
    let found = found.filter(|it| is_complete(it));
    if reference.is_optional && found.is_some_and(|it| !config_data::may_have(it, key)) {
        return;
    }
    let text = found.filter(|it| it.is(kinds::CONFIG_MAP)).and_then(|it| it.at("data").get(key).raw());
    let text = text.filter(|text| !text.starts_with("ENC["));
    release.values.push(match (given(reference.entry.get("targetPath")), text) {
        (None, Some(_)) => {
            return release.values.extend(found.and_then(|it| Values::of(it.at("data").get(key))));
        }
        (None, None) => return release.is_partial = true,
        (Some(path), Some(text)) if is_on(reference.entry.get("literal")) => {
            Values::Literal { key: path.to_owned(), text: text.to_owned() }
        }
        (Some(path), Some(text)) => {
            let as_string =
                ['"', '\''].iter().any(|quote| text.starts_with(*quote) && text.ends_with(*quote));
            let text = if as_string { text.trim_matches(['"', '\'']) } else { text };
            Values::Parameter { pair: format!("{path}={text}"), as_string }
        }
        (Some(path), None) => {
            (release.has_unknown_values, release.skips_schema) = (true, true);
            Values::Literal { key: path.to_owned(), text: "${valuesFrom}".to_owned() }
        }
    });
}

fn post_render(spec: Field) -> Option<PostRender> {
    let kustomization = |renderer: Field| {
        let mut settings = Value::empty(Shape::Map, renderer.place());
        settings.set("resources", Value::empty(Shape::List, renderer.place()));
        add_patches(&mut settings, renderer);
        for image in renderer.get("images").items() {
            edit::push(&mut settings, "images", edit::only(image, &["name", "newName", "newTag", "digest"]));
        }
        edit::to_object(settings)
    };
    let renderers = spec.get("postRenderers").items().map(|it| it.get("kustomize")).filter(|it| it.is_set());
    (spec.get("postRenderers").items().next().is_some() || spec.get("commonMetadata").is_set()).then_some(
        PostRender {
            kustomizations: renderers.map(kustomization).collect::<Option<_>>()?,
            is_kept_back: match spec.get("postRenderStrategy").raw() {
                Some("nohooks") => |object| is_in_crds_folder(object) || has_helm_hook(object),
                _ => is_in_crds_folder,
            },
        },
    )
}
