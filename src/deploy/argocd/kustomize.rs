//! The edits that Argo CD makes to a kustomization: util/kustomize/kustomize.go, and `kustomize edit`.

use super::build_options;
use super::source::{Source, broken};
use crate::deploy::destinations::Destinations;
use crate::deploy::edit::{self, EditableKustomization, given, is_on, value_of};
use crate::deploy::plan::{Gap, Plan, Recipe};
use crate::discover::kustomization::is_repository_url;
use crate::manifest::Field;
use crate::render::split_image;
use crate::render::value::{Shape, Tag, Value};

pub fn plan(source: &Source, input: &Destinations) -> Result<Plan, Gap> {
    let files = input.environment.files;
    let (directory, boundary) = (&source.destination.directory, &source.destination.boundary);
    let options = source.field.get("kustomize");
    let mut own = EditableKustomization::find(directory, boundary, files)
        .ok_or_else(|| broken(options, "`kustomize` is set, and the folder has no kustomization.yaml"))?;
    if let Some(settings) = &mut own.settings {
        for key in ["namePrefix", "nameSuffix", "namespace"]
            .into_iter()
            .filter(|key| given(options.get(key)).is_some())
        {
            settings.set(key, value_of(options.get(key)));
        }
        options.get("images").items().try_for_each(|image| set_image(settings, image, source))?;
        options.get("replicas").items().try_for_each(|entry| set_replicas(settings, entry))?;
        add_metadata(settings, options, source)?;
        for patch in options.get("patches").items() {
            edit::push(settings, "patches", edit::only(patch, &["path", "patch", "target", "options"]));
        }
        for component in options.get("components").items() {
            let path = component.raw().unwrap_or_default();
            let is_listed =
                settings.get("components").is_some_and(|all| all.items().iter().any(|it| it.text() == path));
            let is_there = !is_repository_url(path) && files.exists(&files.join(directory, path));
            if !is_listed && (is_there || !is_on(options.get("ignoreMissingComponents"))) {
                edit::push(settings, "components", value_of(component));
            }
        }
    }
    let root = own.into_root(files);
    let mistakes = build_options::needed(root.kustomization(), input.environment);
    Ok(Plan { mistakes, ..Plan::new(directory.clone(), boundary.clone(), Recipe::Root(root)) })
}

/// Puts `entry` in place of its namesake in the list `key`, which is left in order of name.
fn replace_named(settings: &mut Value, key: &str, entry: Value) {
    if let Some(list) = edit::part(settings, key, Shape::List, &entry.place).and_then(Value::items_mut) {
        list.retain(|own| own.text_of("name") != entry.text_of("name"));
        list.push(entry);
        list.sort_by(|one, other| one.text_of("name").cmp(other.text_of("name")));
    }
}

/// `image` is `[old=]name[:tag][@digest]`, in which a `*` keeps that part of the kustomization's entry.
fn set_image(settings: &mut Value, image: Field, source: &Source) -> Result<(), Gap> {
    let text = source.expand(image.raw().unwrap_or_default());
    let (old, new) = text.split_once('=').unwrap_or(("", &text));
    let [name, tag, digest] = split_image(new);
    if name == text && !text.contains(['$', '{']) {
        return Err(broken(image, "an image needs a new name, a tag or a digest, as in `old=new:tag`"));
    }
    let (name, new_name) = if old.is_empty() { (name, "") } else { (old, name) };
    let own = settings.get("images").and_then(|all| all.items().iter().find(|it| it.text_of("name") == name));
    let mut entry = Value::empty(Shape::Map, image.place());
    for (key, part) in [("name", name), ("newName", new_name), ("newTag", tag), ("digest", digest)] {
        let value = match part {
            "" => None,
            "*" => own.and_then(|own| own.get(key)).cloned(),
            _ => Some(Value::string(part, image.place())),
        };
        value.into_iter().for_each(|value| entry.set(key, value));
    }
    replace_named(settings, "images", entry);
    Ok(())
}

fn set_replicas(settings: &mut Value, entry: Field) -> Result<(), Gap> {
    let count = entry.get("count");
    let Some(number) = count.int().or_else(|| count.raw()?.parse().ok()) else {
        return count.text().map_or(Ok(()), |_| Err(broken(count, "`count` must be a whole number")));
    };
    let mut value = edit::only(entry, &["name"]);
    value.set("count", Value::scalar(&number.to_string(), Some(Tag::Int), count.place()));
    replace_named(settings, "replicas", value);
    Ok(())
}

fn add_metadata(settings: &mut Value, options: Field, source: &Source) -> Result<(), Gap> {
    for (key, force, expands) in [
        ("commonLabels", "forceCommonLabels", true),
        ("commonAnnotations", "forceCommonAnnotations", is_on(options.get("commonAnnotationsEnvsubst"))),
    ] {
        for (name, field) in options.get(key).entries() {
            let pairs = if key == "commonLabels" && is_on(options.get("labelWithoutSelector")) {
                labels_without_selector(settings, is_on(options.get("labelIncludeTemplates")), field)
            } else {
                edit::part(settings, key, Shape::Map, &options.get(key).place())
            };
            let Some(pairs) = pairs else { continue };
            if pairs.get(name).is_some() && !is_on(options.get(force)) {
                return Err(broken(
                    field,
                    format!("the kustomization sets {name} too: remove one, or set `{force}: true`"),
                ));
            }
            let text = field.raw().unwrap_or_default();
            pairs.set(
                name,
                Value::string(&if expands { source.expand(text) } else { text.to_owned() }, field.place()),
            );
        }
    }
    Ok(())
}

/// The `pairs` of the first item of `labels` that has the same switches.
fn labels_without_selector<'v>(
    settings: &'v mut Value,
    in_templates: bool,
    field: Field,
) -> Option<&'v mut Value> {
    let place = field.place();
    let all = edit::part(settings, "labels", Shape::List, &place)?.items_mut()?;
    let is_alike = |item: &Value| {
        item.text_of("includeSelectors") != "true"
            && (item.text_of("includeTemplates") == "true") == in_templates
    };
    let position = all.iter().position(is_alike).unwrap_or_else(|| {
        let mut item = Value::empty(Shape::Map, place.clone());
        item.set(
            "includeTemplates",
            Value::scalar(&in_templates.to_string(), Some(Tag::Bool), place.clone()),
        );
        all.push(item);
        all.len() - 1
    });
    edit::part(&mut all[position], "pairs", Shape::Map, &place)
}
