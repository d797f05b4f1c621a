//! The root that a Flux Kustomization builds, after kustomize/kustomize_generator.go in fluxcd/pkg.

use std::path::{Path, PathBuf};

use super::artifact;
use super::elsewhere;
use super::source::Source;
use super::variables;
use crate::deploy::destinations::{Destination, Destinations};
use crate::deploy::edit::{self, EditableKustomization, given, is_on, value_of};
use crate::deploy::mistake::{Mistake, MistakeKind};
use crate::deploy::object_index::View;
use crate::deploy::plan::{Gap, Plan, Recipe};
use crate::deploy::post_build::PostBuild;
use crate::deploy::source_ignore::SourceIgnore;
use crate::discover::kustomization::is_repository_url;
use crate::discover::names::{KUSTOMIZATION_FILES, is_kustomization};
use crate::discover::objects::configures_a_tool;
use crate::finding::Severity;
use crate::manifest::{Field, FlawKind, Object};
use crate::render::value::{Shape, Value};
use crate::render::{self, Failure};
use crate::vfs::Files;

const MOVE_IT: &str =
    "move the file, name it in .sourceignore, or add a kustomization.yaml that lists the manifests";

pub fn plans(deployer: &Object, input: &Destinations, view: View) -> Result<Vec<Plan>, Gap> {
    let source = Source::of(deployer, view);
    let located = match artifact::origin(deployer, input).transpose()? {
        Some((path, repository)) => input.locate_as(deployer, (deployer.at("spec.path"), &path), repository),
        None => input.locate(deployer, deployer.at("spec.path"), source.repository),
    };
    let found = match (located, elsewhere::folder(deployer, view)) {
        (Err(Gap::Elsewhere(_)), Some(folder)) => {
            let plan =
                |destination, there: &Destinations| Ok(plan(deployer, &source, destination, there, view));
            return Ok(vec![folder.plan_of_folder(deployer, input, plan)?]);
        }
        (found, _) => found?,
    };
    for destination in &found {
        source.check_has_any(
            input.files_under(&destination.directory),
            deployer.at("spec.path"),
            destination,
            input,
        )?;
    }
    Ok(found.into_iter().map(|destination| plan(deployer, &source, destination, input, view)).collect())
}

fn plan(
    deployer: &Object,
    source: &Source,
    destination: Destination,
    input: &Destinations,
    view: View,
) -> Plan {
    let (spec, files) = (deployer.at("spec"), input.environment.files);
    let Destination { directory, boundary, top, uncertainty } = &destination;
    let ignore = source.ignore(top, input);
    let mut plan = Plan::new(directory.clone(), boundary.clone(), Recipe::Ready(None));
    let mut own = EditableKustomization::find(directory, boundary, files)
        .unwrap_or_else(|| scan(&mut plan, spec, &ignore, input));
    if own.settings.is_none() && own.is_blank(files) {
        own.settings = Some(Value::empty(Shape::Map, spec.place()));
    }
    if let Some(settings) = &mut own.settings {
        let is_flux_object = settings.text_of("apiVersion").contains("fluxcd.io");
        for unknown in render::loosen(settings).into_iter().filter(|_| !is_flux_object) {
            plan.mistakes.extend(unknown.nearest.map(|nearest| Mistake {
                kind: MistakeKind::IgnoredSetting,
                severity: Severity::Error,
                cause: unknown.key.clone(),
                message: format!(
                    "ignores `{}`: Flux drops the keys that Kustomize doesn't have",
                    unknown.key
                ),
                location: unknown.place.location(),
                label: "this has no effect".to_owned(),
                help: format!("did you mean `{nearest}`?"),
                condition: Some("it is meant to have one"),
                is_fatal: false,
            }));
        }
        if settings.entries().iter().all(|it| matches!(&*it.key, "apiVersion" | "kind") || it.value.is_null())
        {
            settings.set("resources", Value::empty(Shape::List, spec.place()));
        }
        plan.failure = add_settings(settings, spec, directory, files).err().map(|component| {
            let message = "the path of a component must be local and relative".to_owned();
            (Failure::Broken(message), Some(component.place().location()))
        });
    }
    let metadata = Some(spec.get("commonMetadata")).filter(|it| it.is_set()).map(value_of);
    plan.post_build = PostBuild::new(variables::of(deployer, view, &mut plan.mistakes), metadata);
    plan.source_ignore = Some(ignore).filter(|_| !source.includes_others);
    Plan { recipe: Recipe::Root(own.into_root(files)), uncertainty: *uncertainty, ..plan }
}

/// The kustomization that Flux writes for a folder with none. It lists every YAML file, but for the
/// folders that have their own.
fn scan(plan: &mut Plan, spec: Field, ignore: &SourceIgnore, input: &Destinations) -> EditableKustomization {
    let (directory, files, place) =
        (plan.directory.clone(), input.environment.files, spec.get("path").place());
    let (kept, ignored): (Vec<_>, Vec<_>) = input
        .files_under(&directory)
        .partition(|it| ignore.reason_to_leave_out(it, &plan.boundary, files).is_none());
    plan.leaves_out.extend(ignored.into_iter().map(Path::to_owned));
    let roots: foldhash::HashSet<_> =
        kept.iter().filter(|it| is_kustomization(it)).filter_map(|it| it.parent()).collect();
    let is_yaml = |file: &&Path| file.extension().is_some_and(|it| it == "yaml" || it == "yml");
    let entry = |file| {
        Path::ancestors(file).filter(|above| roots.contains(above)).last().or(Some(file).filter(is_yaml))
    };
    let mut found: Vec<_> = kept.iter().copied().filter_map(entry).collect();
    found.dedup();

    let mut settings = Value::empty(Shape::Map, place.clone());
    let mut anchor: Option<PathBuf> = None;
    for path in found {
        plan.takes.push(path.to_owned());
        plan.has_shown_flaw |= input.shows_flaws_of(path);
        let is_root = roots.contains(path);
        if let Some(mistake) = (!is_root).then(|| check_manifest(path, input)).flatten() {
            plan.mistakes.push(mistake);
            continue;
        }
        anchor.get_or_insert_with(|| {
            input.environment.kustomizations.get(path).map_or(path, |it| &it.file).to_owned()
        });
        let name = path.strip_prefix(&directory).unwrap_or(path).to_string_lossy();
        edit::push(&mut settings, "resources", Value::string(&format!("./{name}"), place.clone()));
    }
    let anchor = anchor.unwrap_or_else(|| directory.join(KUSTOMIZATION_FILES[0]));
    EditableKustomization::made(directory, anchor, settings)
}

/// A file that doesn't parse is left to the build, whose findings say more.
fn check_manifest(file: &Path, input: &Destinations) -> Option<Mistake> {
    let contents = input.environment.files.read(file).ok().filter(|_| !input.shows_flaws_of(file))?;
    if contents.flaws.iter().any(|flaw| flaw.kind == FlawKind::Syntax) {
        return None;
    }
    let is_local = |it: &Object| it.annotation("config.kubernetes.io/local-config").is_set();
    if let Some(object) = contents.objects.iter().find(|it| configures_a_tool(it) && !is_local(it)) {
        return Some(Mistake::not_a_manifest(object.written_at(), "no cluster serves this kind", MOVE_IT));
    }
    let (problem, location) = render::first_unreadable(contents)?;
    Some(Mistake::not_a_manifest(location, &problem, MOVE_IT))
}

/// The error is a component that Flux refuses.
fn add_settings<'a>(
    settings: &mut Value,
    spec: Field<'a>,
    directory: &Path,
    files: &Files,
) -> Result<(), Field<'a>> {
    for (own, key) in
        [("targetNamespace", "namespace"), ("namePrefix", "namePrefix"), ("nameSuffix", "nameSuffix")]
    {
        if given(spec.get(own)).is_some() {
            settings.set(key, value_of(spec.get(own)));
        }
    }
    add_patches(settings, spec);
    for image in spec.get("images").items() {
        merge_image(settings, image);
    }
    if spec.get("buildMetadata").items().next().is_some() {
        settings.set("buildMetadata", value_of(spec.get("buildMetadata")));
    }
    for component in spec.get("components").items() {
        let path = component.raw().unwrap_or_default();
        if path.starts_with('/') || is_repository_url(path) {
            return Err(component);
        }
        if !is_on(spec.get("ignoreMissingComponents")) || files.exists(&files.join(directory, path)) {
            edit::push(settings, "components", value_of(component));
        }
    }
    Ok(())
}

pub fn add_patches(settings: &mut Value, spec: Field) {
    for patch in spec.get("patches").items() {
        edit::push(settings, "patches", edit::only(patch, &["patch", "target"]));
    }
}

/// Adds `image`, or updates the kustomization's own entry of that name.
fn merge_image(settings: &mut Value, image: Field) {
    let all = settings.get_mut("images").and_then(Value::items_mut).into_iter().flatten();
    let Some(own) = all.into_iter().find(|own| Some(own.text_of("name")) == image.get("name").raw()) else {
        return edit::push(settings, "images", edit::only(image, &["name", "newName", "newTag", "digest"]));
    };
    if given(image.get("newTag")).or(given(image.get("digest"))).is_some() {
        own.remove("newTag");
        own.remove("digest");
    }
    for key in ["newName", "newTag", "digest"].into_iter().filter(|key| given(image.get(key)).is_some()) {
        own.set(key, value_of(image.get(key)));
    }
}
