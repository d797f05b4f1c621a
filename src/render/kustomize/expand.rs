//! The resources that a root lists, each with the kustomizations that it passes through.

use foldhash::{HashMap, HashSet};

use super::patch::Patch;
use crate::discover::kustomization::{Kustomization, Kustomizations, Use};
use crate::discover::objects::cluster_objects;
use crate::kube::resources::is_namespaced;
use crate::kube::{Labels, Selector, kinds};
use crate::manifest::Object;
use crate::vfs::Files;

/// Diamonds of includes multiply; a real root stays far below this.
const MAX_VISITS: usize = 10_000;

pub struct Listed<'a> {
    pub object: Object,
    /// Innermost first.
    pub layers: Vec<&'a Kustomization>,
}

pub fn listed<'a>(
    root: &'a Kustomization,
    kustomizations: &'a Kustomizations,
    files: &Files,
) -> Vec<Listed<'a>> {
    let mut found = Vec::new();
    Expansion { kustomizations, files, trail: Vec::new(), visits: 0 }.accumulate(root, &mut found);
    found
}

struct Expansion<'a, 'f> {
    kustomizations: &'a Kustomizations,
    files: &'f Files<'f>,
    trail: Vec<&'a Kustomization>,
    visits: usize,
}

impl<'a> Expansion<'a, '_> {
    /// A component acts on what its user has gathered so far, which `found` holds.
    fn accumulate(&mut self, kustomization: &'a Kustomization, found: &mut Vec<Listed<'a>>) {
        self.visits += 1;
        if self.visits > MAX_VISITS || self.trail.iter().any(|outer| std::ptr::eq(*outer, kustomization)) {
            return;
        }
        self.trail.push(kustomization);
        for path in kustomization.paths(Use::Resource) {
            if let Some(base) = self.kustomizations.get(path) {
                let mut of_base = Vec::new();
                self.accumulate(base, &mut of_base);
                found.append(&mut of_base);
            } else if let Ok(contents) = self.files.read(path) {
                let objects = cluster_objects(&contents);
                found.extend(objects.into_iter().map(|object| Listed { object, layers: Vec::new() }));
            }
        }
        for component in kustomization.paths(Use::Component).filter_map(|path| self.kustomizations.get(path))
        {
            self.accumulate(component, found);
        }
        found.iter_mut().for_each(|listed| listed.layers.push(kustomization));
        self.trail.pop();
    }
}

impl Listed<'_> {
    /// The name as written, and then after each layer.
    pub fn names(&self) -> Vec<String> {
        let keeps_name =
            matches!(self.object.kind(), "Namespace" | "CustomResourceDefinition" | "APIService");
        let mut names = vec![self.object.name().unwrap_or_default().to_owned()];
        for layer in &self.layers {
            let affix = |key| layer.text(key).filter(|_| !keeps_name).unwrap_or_default();
            names.push(format!("{}{}{}", affix("namePrefix"), names[names.len() - 1], affix("nameSuffix")));
        }
        names
    }

    /// For a ServiceAccount, each namespace that a layer moves it out of, with its name.
    fn former_accounts(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_account = self.object.is(kinds::SERVICE_ACCOUNT);
        let moved = self.imposed_namespace().zip(self.object.name()).filter(|_| is_account);
        moved.into_iter().flat_map(|(last, name)| {
            let written = self.object.namespace().unwrap_or("default");
            let homes = self.layers.iter().filter_map(|layer| layer.namespace()).chain([written]);
            homes.filter(move |home| *home != last).map(move |home| (home, name))
        })
    }

    /// The namespace that the outermost layer with one gives it.
    pub fn imposed_namespace(&self) -> Option<&str> {
        let namespace = self.layers.iter().rev().find_map(|layer| layer.namespace());
        namespace.filter(|_| !is_namespaced(&self.object).is_no())
    }
}

/// What can be checked without Kustomize: the listed resources as written. Those that a layer
/// may change are fragments.
pub fn unrendered(root: &Kustomization, kustomizations: &Kustomizations, files: &Files) -> Vec<Object> {
    let mut patches = HashMap::default();
    let mut objects = Vec::new();
    let all = listed(root, kustomizations, files);
    let moved: HashSet<_> = all.iter().flat_map(Listed::former_accounts).collect();
    for listed in &all {
        let names = listed.names();
        let may_change = listed.layers.iter().any(|layer| {
            let patches =
                patches.entry(std::ptr::from_ref(*layer)).or_insert_with(|| Patch::all_of(layer, files));
            patches.iter().any(|patch| patch.may_target(listed.object.kind(), &names))
                || layer.replicas_of(&names).is_some()
                || layer.generates_into(&listed.object, &names)
                || (adds_labels(layer) && awaits_labels(&listed.object))
                || layer.list("replacements").chain(layer.list("transformers")).next().is_some()
                || layer.paths(Use::Component).any(|path| kustomizations.get(path).is_none())
        });
        // Kustomize has a binding's subject follow its account into the new namespace.
        let follows_an_account = listed.object.at("subjects").items().any(|subject| {
            let account = subject.get("namespace").raw().zip(subject.get("name").raw());
            account.is_some_and(|account| moved.contains(&account))
        });
        let object = with_namespace(listed.object.clone(), listed.imposed_namespace());
        objects.push(if may_change || follows_an_account { object.into_fragment() } else { object });
    }
    if root.field("sortOptions").and_then(|options| options.get("order").raw()) != Some("fifo") {
        objects.sort_by_key(|object| {
            object.is(kinds::MUTATING_WEBHOOKS) || object.is(kinds::VALIDATING_WEBHOOKS)
        });
    }
    objects
}

/// Unlike a default, Kustomize's namespace replaces the one that is written.
pub fn with_namespace(object: Object, namespace: Option<&str>) -> Object {
    match namespace.filter(|_| !is_namespaced(&object).is_no()) {
        Some(namespace) => object.in_namespace(namespace),
        None => object,
    }
}

fn adds_labels(layer: &Kustomization) -> bool {
    ["commonLabels", "labels"].iter().any(|key| layer.field(key).is_some_and(|field| field.is_set()))
}

/// Whether a workload leaves its selector, or its pods' labels, for Kustomize to fill in.
fn awaits_labels(object: &Object) -> bool {
    let labels = Labels::of(object.at("spec.template.metadata.labels"));
    let selector = Selector::of(object.at("spec.selector")).filter(|selector| !selector.0.is_empty());
    object.at("spec.template").is_set()
        && !selector.is_some_and(|selector| selector.matches(&labels).is_yes())
}
