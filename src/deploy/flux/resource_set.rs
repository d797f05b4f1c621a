//! The objects of a ResourceSet, after internal/builder and internal/inputs in the Flux Operator.

use std::sync::Arc;

use foldhash::HashSet;
use serde_json::{Value as Json, json};

use crate::deploy::edit::{given, is_on, value_of};
use crate::deploy::generated::{Generated, MAX_BYTES, Result, Stop, Work, check_count, weight};
use crate::deploy::object_index::View;
use crate::go_template::{self, Dialect, Parameters};
use crate::kube::gitops::OPERATOR_RECONCILE;
use crate::kube::{Labels, Selector, kinds};
use crate::manifest::{Contents, Field, FlawKind, Object};
use crate::render::value::Writer;
use crate::render::{self, Built};

/// The operator makes it from a uid, or from a hash.
const UNKNOWN_ID: &str = "${id}";

pub fn expand(set: &Object, view: View) -> Generated {
    let (mut generated, work) = (Generated::default(), &Work::default());
    if let Err(stop) =
        inputs(set, view, work).and_then(|inputs| add_objects(set, &inputs, work, &mut generated.objects))
    {
        generated.stops.push(stop);
    }
    generated
}

fn inputs(set: &Object, view: View, work: &Work) -> Result<Vec<Json>> {
    let spec = set.at("spec");
    let own: Vec<_> = spec.get("inputs").items().map(|input| value_of(input).to_json()).collect();
    let mut lists = vec![(set, own)];
    for provider in providers(set, view)? {
        if provider.at("spec.type").raw() != Some("Static") {
            return Err(Stop::Unknown(format!("its inputs come from a live service, through {provider}")));
        }
        let mut input = Some(value_of(provider.at("spec.defaultValues")).to_json())
            .filter(Json::is_object)
            .unwrap_or(json!({}));
        input["id"] = UNKNOWN_ID.into();
        lists.push((provider, vec![input]));
    }
    for (provider, list) in &mut lists {
        let identity = provider.identity();
        let about = json!({"apiVersion": identity.api_version, "kind": identity.kind, "name": identity.name, "namespace": identity.namespace});
        list.iter_mut()
            .filter_map(Json::as_object_mut)
            .for_each(|it| _ = it.insert("provider".to_owned(), about.clone()));
    }
    if spec.at("inputStrategy.name").raw() != Some("Permute") {
        return Ok(lists.into_iter().flat_map(|(_, list)| list).collect());
    }
    lists.retain(|(_, list)| !list.is_empty() || is_on(spec.at("inputStrategy.includeEmptyProviders")));
    let mut all = Vec::from_iter((!lists.is_empty()).then(|| json!({"id": UNKNOWN_ID})));
    for (provider, list) in lists {
        check_count(all.len() * list.len())?;
        work.add(
            all.iter().map(weight).sum::<usize>() * list.len()
                + list.iter().map(weight).sum::<usize>() * all.len(),
        )?;
        let name = provider.name().unwrap_or_default().split(['-', '.']).filter(|it| !it.is_empty());
        let key = name.collect::<Vec<_>>().join("_");
        let with = |(mut earlier, input): (Json, &Json)| {
            earlier[&key] = input.clone();
            earlier
        };
        all =
            all.iter().flat_map(|earlier| list.iter().map(|input| with((earlier.clone(), input)))).collect();
    }
    Ok(all)
}

/// In the order of their names.
fn providers<'a>(set: &Object, view: View<'a>) -> Result<Vec<&'a Object>> {
    let (all, mut found) = (view.list(kinds::FLUX_INPUT_PROVIDER, set.namespace()), Vec::new());
    for reference in set.at("spec.inputsFrom").items() {
        let (name, selector) = (given(reference.get("name")), Selector::of(reference.get("selector")));
        let is_meant = |provider: &&Object| match &selector {
            Some(selector) => selector.matches(&Labels::of(provider.at("metadata.labels"))).is_yes(),
            None => provider.name() == name,
        };
        let before = found.len();
        found.extend(all.iter().copied().filter(is_meant));
        if found.len() == before {
            return Err(Stop::Unknown("the provider of its inputs is not in the input".to_owned()));
        }
    }
    found.sort_by_key(|provider| provider.name());
    found.dedup_by_key(|provider| provider.name());
    Ok(found)
}

fn add_objects(set: &Object, inputs: &[Json], work: &Work, objects: &mut Vec<Object>) -> Result<()> {
    check_count(inputs.len())?;
    let none = [Json::Null];
    let inputs: Vec<_> = if inputs.is_empty() { &none } else { inputs }.iter().map(Parameters::new).collect();
    let mut seen = HashSet::default();
    for step in [set.at("spec")].into_iter().chain(set.at("spec.steps").items()) {
        let in_text = Some(step.get("resourcesTemplate")).filter(|it| given(*it).is_some());
        for (template, input) in step
            .get("resources")
            .items()
            .chain(in_text)
            .flat_map(|it| inputs.iter().map(move |input| (it, input)))
        {
            let made = fill_in(template, input, work)?.into_iter();
            objects.extend(made.filter(|it| {
                it.annotation(OPERATOR_RECONCILE).raw() != Some("disabled") && seen.insert(it.cluster_key())
            }));
        }
    }
    Ok(())
}

/// `template` is an object, or the text of several.
fn fill_in(template: Field, input: &Parameters, work: &Work) -> Result<Vec<Object>> {
    let (value, place) = (value_of(template), template.place());
    let before = input.spent();
    let mut writer = Writer::up_to(MAX_BYTES);
    match template.raw() {
        Some(text) => writer.text.push_str(text),
        None => writer.document(&value),
    }
    let text = go_template::render(&writer.text, input, Dialect::FluxOperator)
        .map_err(|it| Stop::of_template(it, &place))?;
    work.add(text.len() + input.spent() - before)?;
    let Contents { mut documents, flaws, .. } = render::inline(template, text);
    if let Some(flaw) = flaws.into_iter().find(|flaw| flaw.kind == FlawKind::Syntax) {
        return Err(Stop::Broken(
            format!("its template gives no valid YAML: {}", flaw.message),
            flaw.location,
        ));
    }
    documents.retain(|document| !document.kind().is_empty());
    if template.raw().is_none() {
        let origin = Arc::new(Built(value));
        documents = documents.into_iter().map(|document| document.with_origin(origin.clone())).collect();
    }
    Ok(documents)
}
