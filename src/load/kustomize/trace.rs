//! From a field of Kustomize's output back to the base or patch that set it. A line is named
//! only if it holds the value that came out.

use std::collections::HashMap;
use std::sync::Arc;

use super::file::Kustomization;
use super::patch::Patch;
use super::{expand, variables};
use crate::load::unit::Site;
use crate::manifest::{Field, Object, Origin, Place, Route, Step, is_placeholder};
use crate::source::Location;

pub struct Lineage {
    /// For an object whose source can't be found, such as a generated one.
    root: Location,
    resources: Vec<Resource>,
}

struct Resource {
    object: Object,
    /// As written, and then after each layer.
    names: Vec<String>,
    namespace: Option<String>,
    /// Innermost first.
    layers: Vec<Arc<Layer>>,
}

struct Layer {
    kustomization: Kustomization,
    patches: Vec<Patch>,
}

impl Lineage {
    pub fn of(root: &Kustomization, variables: &[(String, String)], site: Site) -> Option<Self> {
        let mut layers = HashMap::new();
        let resources = expand::listed(root, site.graph, site.files).into_iter().map(|listed| {
            let shared = |own: &&Kustomization| {
                let layer = || {
                    Arc::new(Layer { kustomization: (*own).clone(), patches: Patch::all_of(own, site.files) })
                };
                layers.entry(std::ptr::from_ref(*own)).or_insert_with(layer).clone()
            };
            Resource {
                names: listed.names().iter().map(|name| variables::substitute(name, variables)).collect(),
                namespace: listed
                    .imposed_namespace()
                    .or(listed.object.namespace())
                    .map(|name| variables::substitute(name, variables)),
                layers: listed.layers.iter().map(shared).collect(),
                object: listed.object,
            }
        });
        let resources = resources.collect();
        Some(Self { root: Location::of_line(&site.files.source(&root.file).ok()?, 1), resources })
    }

    fn resource_of(&self, rendered: &Object) -> Option<&Resource> {
        let of_kind = || {
            self.resources.iter().filter(|resource| {
                resource.object.kind() == rendered.kind() && resource.object.group() == rendered.group()
            })
        };
        let mut found: Vec<_> = of_kind()
            .filter(|resource| resource.names.last().map(String::as_str) == rendered.name())
            .collect();
        if found.len() > 1 {
            found.retain(|resource| resource.namespace.as_deref() == rendered.at("metadata.namespace").raw());
        }
        if found.is_empty() {
            found = of_kind().filter(|resource| resource.is_renamed_to(rendered)).collect();
        }
        found.first().copied().filter(|_| found.len() == 1)
    }
}

impl Origin for Lineage {
    fn trace(&self, rendered: &Object, route: &Route) -> Location {
        let Some(resource) = self.resource_of(rendered) else { return self.root.clone() };
        match resource.setter(rendered, route) {
            Some((field, Some(patch))) => patch.location_of(field),
            Some((field, None)) => field.place().location(),
            None => resource.object.written_at(),
        }
    }

    fn written(&self, rendered: &Object, route: &Route) -> Option<Place> {
        let resource = self.resource_of(rendered)?;
        if route.0.is_empty() {
            return Some((&resource.object).into());
        }
        let (field, _) = resource.setter(rendered, route)?;
        let output = follow(rendered.root(), &route.0, rendered.root())?;
        (field.same_value(output) || field.node()?.is_map()).then(|| field.place())
    }
}

impl Resource {
    /// The field that gives the one at `route`, and the patch that it is in.
    fn setter(&self, rendered: &Object, route: &Route) -> Option<(Field<'_>, Option<&Patch>)> {
        let output = follow(rendered.root(), &route.0, rendered.root()).filter(|_| !route.0.is_empty())?;
        let mut setters = Vec::new();
        setters.extend(follow(self.object.root(), &route.0, rendered.root()).map(|field| (field, None)));
        for (depth, layer) in self.layers.iter().enumerate() {
            let names = &self.names[..depth + 2];
            for patch in layer.patches.iter().filter(|patch| patch.targets(rendered, &self.object, names)) {
                setters.extend(set_by(patch, route, rendered).into_iter().map(|field| (field, Some(patch))));
            }
            setters.extend(set_by_transformer(&layer.kustomization, route, names).map(|field| (field, None)));
        }
        let is_collection = output.node().is_some_and(|node| node.is_map() || node.is_seq());
        // A mapping that many layers add to belongs to the one that brought it in.
        let setter = setters
            .iter()
            .rfind(|(field, _)| gives(*field, output, route))
            .or(setters.first().filter(|_| is_collection));
        setter.copied()
    }

    /// Whether a JSON patch gives it the name of `rendered`.
    fn is_renamed_to(&self, rendered: &Object) -> bool {
        let route = rendered.at("metadata.name").place().route();
        let mut patches = self.layers.iter().flat_map(|layer| &layer.patches);
        patches.any(|patch| {
            patch.body.node().is_seq()
                && patch.targets(rendered, &self.object, &self.names)
                && set_by(patch, &route, rendered)
                    .iter()
                    .any(|name| gives(*name, rendered.at("metadata.name"), &route))
        })
    }
}

/// Whether `field` accounts for `output`: equal, or a name that gained a prefix, or a variable.
fn gives(field: Field, output: Field, route: &Route) -> bool {
    let is_name = matches!(route.0.last(), Some(Step::Key(key)) if key == "name" || key.ends_with("Name"));
    field.same_value(output)
        || field.raw().is_some_and(|text| {
            is_placeholder(text)
                || (is_name && !text.is_empty() && output.raw().is_some_and(|name| name.contains(text)))
        })
}

/// The field at `steps` below `start`. `output` is the same spot in the rendered object, where
/// list items may have been merged or reordered.
fn follow<'a>(start: Field<'a>, steps: &[Step], output: Field) -> Option<Field<'a>> {
    let Some((step, rest)) = steps.split_first() else { return Some(start) };
    let (next, output) = match step {
        Step::Key(key) => (Some(start.get(key)).filter(|field| field.is_written())?, output.get(key)),
        Step::Item { index, name } => {
            let wanted = output.items().nth(*index)?;
            let is_named = |item: &Field| item.get("name").raw() == name.as_deref();
            let in_place = start.items().nth(*index).filter(is_named);
            let equal = in_place.into_iter().chain(start.items()).find(|item| item.same_value(wanted));
            (equal.or(in_place).or_else(|| start.items().find(is_named).filter(|_| name.is_some()))?, wanted)
        }
    };
    follow(next, rest, output)
}

/// The fields of `patch` that write to `route`, in order.
fn set_by<'a>(patch: &'a Patch, route: &Route, rendered: &Object) -> Vec<Field<'a>> {
    let body = patch.body.root();
    let of_operation = |operation: Field<'a>| {
        let pointer = operation
            .get("path")
            .raw()
            .filter(|_| matches!(operation.get("op").raw(), Some("add" | "replace")))?;
        let segments: Vec<_> =
            pointer.split('/').skip(1).map(|segment| segment.replace("~1", "/").replace("~0", "~")).collect();
        let (head, rest) = route.0.split_at_checked(segments.len())?;
        let (value, output) = (operation.get("value"), follow(rendered.root(), head, rendered.root())?);
        let leads_here = head.iter().zip(&segments).all(|(step, segment)| match step {
            Step::Key(key) => key == segment,
            Step::Item { index, .. } => {
                index.to_string() == *segment || (segment == "-" && value.same_value(output))
            }
        });
        follow(value, rest, output).filter(|_| leads_here)
    };
    if patch.body.node().is_seq() {
        body.items().filter_map(of_operation).collect()
    } else {
        // A merge patch repeats the identity only to say what it applies to.
        let is_identity = matches!(
            route.to_string().as_str(),
            "kind" | "apiVersion" | "metadata.name" | "metadata.namespace"
        );
        follow(body, &route.0, rendered.root()).filter(|_| !is_identity).into_iter().collect()
    }
}

/// The kustomization's own `replicas`, `namespace`, labels and annotations.
fn set_by_transformer<'a>(
    kustomization: &'a Kustomization,
    route: &Route,
    names: &[String],
) -> Option<Field<'a>> {
    let keys: Vec<_> =
        route.0.iter().map(|step| if let Step::Key(key) = step { key.as_str() } else { "" }).collect();
    let field = match keys[..] {
        ["spec", "replicas"] => kustomization
            .list("replicas")
            .find(|item| names.iter().any(|name| item.get("name").raw() == Some(name)))?
            .get("count"),
        ["metadata", "namespace"] => kustomization.field("namespace")?,
        [.., "metadata", "annotations", key] => kustomization.field("commonAnnotations")?.get(key),
        [.., "metadata", "labels", key] | ["spec", "selector", "matchLabels", key] => {
            let reaches = |item: &Field| {
                let is_on = |flag| item.get(flag).bool() == Some(true);
                keys.len() == 3
                    || is_on("includeSelectors")
                    || (keys[1] != "selector" && is_on("includeTemplates"))
            };
            let pairs = kustomization.list("labels").filter(reaches).map(|item| item.get("pairs"));
            pairs
                .chain(kustomization.field("commonLabels"))
                .map(|labels| labels.get(key))
                .find(|label| label.is_set())?
        }
        _ => return None,
    };
    field.is_set().then_some(field)
}
