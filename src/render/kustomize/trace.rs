//! From a field of Kustomize's output back to the base or patch that set it. A line is named
//! only if it holds the value that came out.

use std::sync::Arc;

use foldhash::HashMap;

use super::makers::Makers;
use super::patch::Patch;
use super::setters::{follow, gives, set_by, set_by_transformer};
use super::{expand, variables};
use crate::discover::kustomization::Kustomization;
use crate::manifest::{Field, Object, Origin, Place, Route};
use crate::render::output::Environment;
use crate::source::Location;

pub struct Lineage {
    /// For an object whose source can't be found.
    root: Location,
    makers: Makers,
    /// By the name that they have after the last layer.
    resources: HashMap<String, Vec<Resource>>,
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
    pub fn of(
        root: &Kustomization,
        variables: &[(String, String)],
        environment: Environment,
    ) -> Option<Self> {
        let Environment { files, kustomizations, .. } = environment;
        let mut layers = HashMap::default();
        let resources = expand::listed(root, kustomizations, files).into_iter().map(|listed| {
            let shared = |own: &&Kustomization| {
                let layer =
                    || Arc::new(Layer { kustomization: (*own).clone(), patches: Patch::all_of(own, files) });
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
        let mut by_name: HashMap<_, Vec<_>> = HashMap::default();
        for resource in resources {
            by_name.entry(resource.names.last()?.clone()).or_default().push(resource);
        }
        let makers = Makers::of(&kustomizations.with_includes(root));
        Some(Self { root: Location::of_line(&files.source(&root.file).ok()?, 1), makers, resources: by_name })
    }

    fn resource_of(&self, rendered: &Object) -> Option<&Resource> {
        let is_of_kind = |resource: &&Resource| {
            resource.object.kind() == rendered.kind() && resource.object.group() == rendered.group()
        };
        let namesakes = rendered.name().and_then(|name| self.resources.get(name));
        let mut found: Vec<_> = namesakes.into_iter().flatten().filter(is_of_kind).collect();
        if found.len() > 1 {
            found.retain(|resource| resource.namespace.as_deref() == rendered.at("metadata.namespace").raw());
        }
        if found.is_empty() {
            let of_kind = self.resources.values().flatten().filter(is_of_kind);
            found = of_kind.filter(|resource| resource.is_renamed_to(rendered)).collect();
        }
        found.first().copied().filter(|_| found.len() == 1)
    }
}

impl Origin for Lineage {
    fn trace(&self, rendered: &Object, route: &Route) -> Location {
        let Some(resource) = self.resource_of(rendered) else {
            let is_listed = rendered.name().is_some_and(|name| {
                self.resources.get(name).into_iter().flatten().any(|it| it.object.kind() == rendered.kind())
            });
            let maker = self.makers.maker_of(rendered).filter(|_| !is_listed);
            return maker.map_or_else(|| self.root.clone(), Place::location);
        };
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
