//! The generators and transformers that a kustomization's own keys stand for, in Kustomize's order.

use super::config::For;
use super::decode::{self, Strictness};
use super::documents;
use super::fault::Result;
use super::generate::{self, chart, data};
use super::layer::Layer;
use super::provenance::{ORIGIN, Provenance};
use super::resource::Resource;
use super::setting::{as_text, entry};
use super::settings_file::Settings;
use super::tables::settings::CONFIGURATION;
use super::transform::images::Image;
use super::transform::names::{self, Affix};
use super::transform::namespace::Namespace;
use super::transform::patches::Patches;
use super::transform::{near_miss, pairs, replacements, replicas, siblings};
use crate::discover::kustomization::{GENERATORS, Inflation};
use crate::manifest::Field;
use crate::render::value::Value;

/// `configurations` and `crds`.
pub fn configure(layer: &mut Layer, settings: &Settings) -> Result {
    let files = settings
        .list("configurations")
        .map(|it| (it, false))
        .chain(settings.list("crds").map(|it| (it, true)));
    for (path, holds_definitions) in files {
        let config = &mut layer.gathered.config;
        let result =
            layer.loader.contents(&as_text(path), path).and_then(|contents| {
                match documents::first(&contents)? {
                    None => Ok(()),
                    Some(file) if holds_definitions => config.add_definitions(file),
                    Some(file) => {
                        decode::check(file, "a configuration", &CONFIGURATION, Strictness::KnownKeys)?;
                        config.add_configuration(file)
                    }
                }
            });
        layer.gathered.note_change(result)?;
    }
    Ok(())
}

/// `file` is the kustomization's path from the root, if that asks for provenance. `namespace` is for charts.
pub fn generate(layer: &mut Layer, settings: &Settings, file: Option<&str>, namespace: &str) -> Result {
    for (kind, key) in GENERATORS {
        for generator in settings.list(key) {
            let common = settings.get("generatorOptions").unwrap_or(generator.get("generatorOptions"));
            let made = data::make(kind, generator, Some(common), layer.loader, &mut layer.gathered.size);
            let origin = Provenance::of_built_in(file, &format!("{kind}Generator"));
            add_generated(layer, made.map(|made| vec![made]), Some(entry(generator, "behavior")), &origin)?;
        }
    }
    for chart in charts(settings) {
        let globals =
            settings.get("helmGlobals").map_or_else(|| settings.list(OLD_CHARTS).collect(), |it| vec![it]);
        let made =
            chart::inflate(&Inflation { chart, globals }, namespace, layer.loader, &mut layer.gathered.keys);
        add_generated(layer, made, None, &Provenance::of_built_in(file, "HelmChartInflationGenerator"))?;
    }
    Ok(())
}

const OLD_CHARTS: &str = "helmChartInflationGenerator";

pub fn charts(settings: &Settings) -> impl Iterator<Item = Field<'_>> {
    settings.list("helmCharts").chain(settings.list(OLD_CHARTS))
}

pub fn add_generated(
    layer: &mut Layer,
    made: Result<Vec<Resource>>,
    behavior: Option<Field>,
    origin: &Provenance,
) -> Result {
    let resources = made.as_ref().cloned().unwrap_or_default();
    // The object that the failed generator would have merged into may now lack keys.
    if made.is_err() && behavior.is_some_and(Field::is_set) {
        layer
            .gathered
            .resources
            .iter_mut()
            .filter(|it| matches!(it.kind(), "ConfigMap" | "Secret"))
            .for_each(|it| it.is_fragment = true);
    }
    layer.gathered.note_addition(made.map(drop))?;
    for mut resource in resources {
        // An object that is merged into keeps its own origin.
        if behavior.is_none_or(|it| as_text(it) != "merge") && resource.annotation(ORIGIN).is_none() {
            origin.set_origin(&mut resource);
        }
        let result = generate::absorb(layer.gathered, resource, behavior);
        layer.gathered.note(result)?;
    }
    Ok(())
}

pub fn transform(layer: &mut Layer, settings: &Settings, file: Option<&str>) -> Result {
    let config = layer.gathered.config.clone();
    let (mut patches, earlier_effects) = (Patches::default(), layer.gathered.effects.len());
    let mut run = |kind: &str, step: &mut dyn FnMut(&mut Layer) -> Result| {
        let result = step(layer);
        Provenance::of_built_in(file, kind).add_transformation(&mut layer.gathered.resources);
        layer.gathered.note_change(result)
    };
    if let Some(list) = settings.get("patchesStrategicMerge").filter(|list| list.items().next().is_some()) {
        run("PatchStrategicMergeTransformer", &mut |it| patches.apply_merges(it, list, None))?;
    }
    for item in settings.list("patches") {
        run("PatchTransformer", &mut |it| patches.apply(it, item))?;
    }
    if let Some(field) = settings.get("namespace") {
        let namespace =
            Namespace::new(Value::string(&as_text(field), field.place()), config.specs(For::Namespace));
        run("NamespaceTransformer", &mut |it| namespace.apply(it.gathered))?;
    }
    for (key, kind, affix, list) in [
        ("namePrefix", "PrefixTransformer", Affix::Prefix, For::Prefix),
        ("nameSuffix", "SuffixTransformer", Affix::Suffix, For::Suffix),
    ] {
        if let Some(field) = settings.get(key) {
            run(kind, &mut |it| {
                names::add_affix(&mut it.gathered.resources, affix, field, config.specs(list))
            })?;
        }
    }
    let common = |key| settings.get(key).filter(|pairs| pairs.entries().next().is_some());
    let add = |layer: &mut Layer, field: Option<Field>, specs: &[_]| {
        field.map_or(Ok(()), |it| pairs::add(&mut layer.gathered.resources, it, specs))
    };
    for item in settings.list("labels") {
        run("LabelTransformer", &mut |it| pairs::add_labels(it.gathered, item))?;
    }
    if common("commonLabels").or(settings.list("labels").next()).is_some() {
        run("LabelTransformer", &mut |it| add(it, common("commonLabels"), config.specs(For::CommonLabels)))?;
    }
    if let annotations @ Some(_) = common("commonAnnotations") {
        run("AnnotationsTransformer", &mut |it| add(it, annotations, config.specs(For::Annotations)))?;
    }
    for item in settings.list("patchesJson6902") {
        run("PatchJson6902Transformer", &mut |it| patches.apply_json(it, item, "patch"))?;
    }
    for item in settings.list("replicas") {
        run("ReplicaCountTransformer", &mut |it| {
            replicas::set(&mut it.gathered.resources, item, config.specs(For::Replicas))
        })?;
    }
    let images: Vec<_> = settings.list("images").chain(settings.list("imageTags")).map(Image::of).collect();
    for image in &images {
        let others = images.iter().filter(|other| other.name != image.name);
        let siblings: Vec<_> = others.flat_map(|other| [&*other.name, &*other.new_name]).collect();
        run("ImageTagTransformer", &mut |it| image.apply(it, config.specs(For::Images), &siblings))?;
    }
    if settings.list("replacements").next().is_some() {
        run("ReplacementTransformer", &mut |it| {
            settings.list("replacements").try_for_each(|item| {
                let result = replacements::apply(it, item);
                it.gathered.note_change(result)
            })
        })?;
    }
    near_miss::reconsider(&mut layer.gathered.effects[earlier_effects..], &layer.gathered.resources);
    siblings::record(layer, &patches.applied);
    Ok(())
}
