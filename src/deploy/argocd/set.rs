//! The Applications of an ApplicationSet, after applicationset/controllers/template.

use foldhash::HashSet;

use super::clusters::{Clusters, STAND_IN};
use super::generators::{Generators, sort_of};
use super::git::Git;
use super::parameters::{Parameters, Syntax, Templating};
use crate::deploy::destinations::Destinations;
use crate::deploy::edit::{self, given, is_on, value_of};
use crate::deploy::generated::{Generated, Result, Stop, Work, check_count};
use crate::deploy::object_index::View;
use crate::kube::gitops::CASCADE;
use crate::kube::links::walk;
use crate::kube::names::is_dns_subdomain;
use crate::manifest::{Field, FlawKind, Object, is_placeholder};
use crate::memo::Memo;
use crate::render;
use crate::render::value::{Entry, Shape, Tag, Value};

const METADATA: [&str; 4] = ["name", "labels", "annotations", "finalizers"];
const NO_PARAMETER: &str = "as it names no parameter";
/// Fields in which a leftover `{{tag}}` is surely a mistake.
const PLAIN: [&str; 7] = [
    "metadata.name",
    "spec.project",
    "spec.destination.name",
    "spec.destination.server",
    "spec.destination.namespace",
    "spec.source.path",
    "spec.source.targetRevision",
];

/// Whether what it generates depends on the clusters that Argo CD knows.
pub fn lists_clusters(set: &Object) -> bool {
    fn within(holder: Field) -> bool {
        holder
            .get("generators")
            .items()
            .any(|it| it.get("clusters").is_set() || within(it.get("matrix").or(it.get("merge"))))
    }
    within(set.at("spec"))
}

pub fn expand(set: &Object, input: &Destinations, view: View) -> Generated {
    let mut generated = expand_for(Clusters::InView, set, input, view);
    let is_open =
        !generated.stops.is_empty() && generated.stops.iter().all(|it| matches!(it, Stop::Unknown(_)));
    if generated.objects.is_empty() && is_open && lists_clusters(set) && !reads_more_of_its_clusters(set) {
        // The clusters are unknown, but the Applications that would be the same for any cluster can be
        // checked.
        let Generated { objects, mut files, stops, .. } = expand_for(Clusters::StandIn, set, input, view);
        generated.objects = objects.into_iter().filter(|it| !depends_on_its_cluster(it)).collect();
        generated.stops.extend(
            stops
                .into_iter()
                .filter(|it| matches!(it, Stop::Broken(said, _) if said.ends_with(NO_PARAMETER))),
        );
        generated.files.append(&mut files);
        generated.files.sort();
        generated.files.dedup();
    }
    generated
}

/// Whether it needs a cluster's labels or annotations, or picks among clusters by name.
fn reads_more_of_its_clusters(set: &Object) -> bool {
    let mut is_found = false;
    walk(set.at("spec"), &mut |key, field| {
        is_found |= key == "merge"
            || field.raw().is_some_and(|text| text.contains("{{") && text.contains("metadata"));
    });
    is_found
}

fn depends_on_its_cluster(application: &Object) -> bool {
    let paths = ["spec.source", "spec.sources", "spec.project", "spec.destination.namespace"];
    paths.iter().any(|path| application.at(path).canonical().to_lowercase().contains(STAND_IN))
}

fn expand_for(clusters: Clusters, set: &Object, input: &Destinations, view: View) -> Generated {
    let templating = Templating { syntax: Syntax::of(set.at("spec")), work: &Work::default() };
    let git = Git { input, boundary: input.boundary_of(set), templating, listings: Memo::default() };
    let mut generators =
        Generators { set, templating, git, view, clusters, runs: 0, generated: Generated::default() };
    let mut made = Made::default();
    for generator in set.at("spec.generators").items().map(value_of) {
        let result = generators.run(&generator).and_then(|all| made.add(set, &generator, &all, templating));
        made.stops.extend(result.err());
    }
    let mut generated = generators.generated;
    generated.stops.append(&mut made.stops);
    for paths in [&mut generated.files, &mut generated.folders] {
        paths.sort();
        paths.dedup();
    }
    if !generated.stops.iter().any(|stop| matches!(stop, Stop::OverLimit(_))) {
        let objects = render::to_objects(made.applications, set.written_at().source.path.clone());
        generated
            .stops
            .extend(objects.is_none().then(|| Stop::OverLimit("its Applications are too large".to_owned())));
        generated.objects = objects.unwrap_or_default();
    }
    generated
}

#[derive(Default)]
struct Made {
    applications: Vec<Value>,
    names: HashSet<String>,
    stops: Vec<Stop>,
}

impl Made {
    /// Adds an Application for each set of parameters. One that fails doesn't stop the others.
    fn add(
        &mut self,
        set: &Object,
        generator: &Value,
        all: &[Parameters],
        templating: Templating,
    ) -> Result<()> {
        check_count(self.applications.len() + all.len())?;
        let mut template = value_of(set.at("spec.template"));
        if let Some(mut own) = sort_of(generator).and_then(|it| it.value.get("template")).cloned() {
            drop_empty(&mut own);
            edit::merge(&mut template, &own);
        }
        for parameters in all {
            templating.work.add(template.size())?;
            match application(set, template.clone(), parameters, templating).and_then(|it| self.check(it)) {
                Ok(application) => self.applications.push(application),
                Err(stop @ Stop::OverLimit(_)) => return Err(stop),
                Err(stop) => self.stops.push(stop),
            }
        }
        Ok(())
    }

    fn check(&mut self, application: Value) -> Result<Value> {
        let sources = at(&application, "spec.sources").into_iter().flat_map(Value::items);
        let mut plain = PLAIN
            .iter()
            .filter_map(|path| at(&application, path))
            .chain(sources.filter_map(|it| it.get("path")));
        if let Some(field) = plain.find(|it| it.text().contains("{{") || it.text().contains("<no value>")) {
            return Err(Stop::broken(
                &field.place,
                format!("its template gives {}, {NO_PARAMETER}", field.text()),
            ));
        }
        let name = at(&application, "metadata.name").filter(|it| !it.is_null());
        let name =
            name.ok_or_else(|| Stop::broken(&application.place, "its template has no metadata.name"))?;
        let problem = if !is_dns_subdomain(name.text()) && !is_placeholder(name.text()) {
            "an Application the invalid name"
        } else if !self.names.insert(name.text().to_owned()) {
            "two Applications the name"
        } else {
            return Ok(application);
        };
        Err(Stop::broken(&name.place, format!("it gives {problem} {}", name.text())))
    }
}

fn at<'v>(value: &'v Value, path: &str) -> Option<&'v Value> {
    path.split('.').try_fold(value, |value, key| value.get(key))
}

/// What a generator's own template leaves empty comes from the set's.
fn drop_empty(value: &mut Value) {
    if let Some(entries) = value.entries_mut() {
        entries.iter_mut().for_each(|entry| drop_empty(&mut entry.value));
        let is_zero = |it: &Value| {
            it.is_null() || matches!(it.to_json(), serde_json::Value::Bool(false)) || it.to_json() == ""
        };
        entries.retain(|Entry { value, .. }| {
            value.shape() == Shape::Map || !(value.is_blank() || is_zero(value))
        });
    }
}

fn application(
    set: &Object,
    mut application: Value,
    parameters: &Parameters,
    templating: Templating,
) -> Result<Value> {
    let (spec, place, filler) = (set.at("spec"), application.place.clone(), parameters.filler(templating));
    if !parameters.map.is_empty() {
        filler.fill_all(&mut application)?;
        let metadata = edit::part(&mut application, "metadata", Shape::Map, &place);
        let is_preserved = is_on(spec.at("syncPolicy.preserveResourcesOnDeletion"));
        if let Some(metadata) =
            metadata.filter(|it| !is_preserved && it.get("finalizers").is_none_or(Value::is_blank))
        {
            edit::push(metadata, "finalizers", Value::string(CASCADE, place.clone()));
        }
    }
    if let Some(text) = given(spec.get("templatePatch")) {
        let holder = spec.get("templatePatch");
        apply_patch(&mut application, holder, filler.fill(text, &value_of(holder))?)?;
    }
    if let Some(metadata) = edit::part(&mut application, "metadata", Shape::Map, &place) {
        metadata
            .entries_mut()
            .into_iter()
            .for_each(|all| all.retain(|entry| METADATA.contains(&&*entry.key)));
        set.namespace().into_iter().for_each(|it| {
            metadata.set("namespace", Value::string(it, set.at("metadata.namespace").place()))
        });
    }
    application.set("apiVersion", Value::string(&set.identity().api_version, place.clone()));
    application.set("kind", Value::string("Application", place));
    Ok(application)
}

/// A strategic merge, in which only the finalizers are a list that merges. It can't change the project.
fn apply_patch(application: &mut Value, holder: Field, text: String) -> Result<()> {
    let contents = render::inline(holder, text);
    if let Some(flaw) = contents.flaws.iter().find(|flaw| flaw.kind == FlawKind::Syntax) {
        return Err(Stop::Broken(
            format!("its `templatePatch` gives no valid YAML: {}", flaw.message),
            flaw.location.clone(),
        ));
    }
    let Some(mut patch) = contents.documents.first().map(|it| value_of(it.root())) else { return Ok(()) };
    check_types(&patch)?;
    patch.get_mut("spec").and_then(|spec| spec.remove("project"));
    let finalizers = |value: &Value| Some(value.get("metadata")?.get("finalizers")?.items().to_vec());
    let earlier = finalizers(application).unwrap_or_default();
    if let Some(list) =
        patch.get_mut("metadata").and_then(|it| it.get_mut("finalizers")).and_then(Value::items_mut)
    {
        let kept: Vec<_> =
            earlier.into_iter().filter(|own| list.iter().all(|it| it.text() != own.text())).collect();
        list.extend(kept);
    }
    edit::merge(application, &patch);
    Ok(())
}

/// The fields that a patch most often sets. Others that have the wrong type are not noticed.
fn check_types(patch: &Value) -> Result<()> {
    let at = |path: &str| at(patch, path);
    let pairs =
        ["metadata.labels", "metadata.annotations"].into_iter().filter_map(at).flat_map(Value::children);
    let texts =
        pairs.chain(["spec.source.targetRevision", "spec.destination.namespace"].into_iter().filter_map(at));
    let switches = ["prune", "selfHeal", "allowEmpty", "enabled"]
        .into_iter()
        .filter_map(|key| at("spec.syncPolicy.automated")?.get(key));
    let mut typed = texts
        .map(|it| (it, Tag::Text, "text: quote it"))
        .chain(switches.map(|it| (it, Tag::Bool, "true or false")));
    match typed
        .find(|(value, tag, _)| !value.is_null() && value.as_scalar().is_none_or(|it| it.tag != Some(*tag)))
    {
        Some((value, _, wanted)) => {
            Err(Stop::broken(&value.place, format!("this value of its `templatePatch` must be {wanted}")))
        }
        None => Ok(()),
    }
}
