//! Updates each field that names an object, once that object has been renamed or moved.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashMap;

use super::config::Config;
use super::fault::{Fault, Result};
use super::field_spec::{FieldSpec, Gvk};
use super::resource::{Id, NO_NAMESPACE, Resource};
use crate::render::value::{Shape, Value};

/// The resources as they were before any reference changed.
struct Index<'a> {
    by_former_name: HashMap<&'a str, Vec<&'a Resource>>,
    /// By original namespace: one resource for each namespace that those objects are in now.
    by_first_namespace: HashMap<&'a str, Vec<&'a Resource>>,
}

/// One field of one object, which names an object of the kind `target`.
struct Reference<'a> {
    index: &'a Index<'a>,
    referrer: &'a Resource,
    /// The namespaces of the ServiceAccounts that a RoleBinding names.
    further_namespaces: &'a BTreeSet<&'a str>,
    target: &'a Gvk,
    spec: &'a FieldSpec,
}

pub fn update(resources: &mut [Resource], config: &Config) -> Result {
    let before = resources.to_vec();
    let mut index = Index { by_former_name: HashMap::default(), by_first_namespace: HashMap::default() };
    for resource in &before {
        for name in BTreeSet::from_iter(resource.former_ids().map(|id| id.name)) {
            index.by_former_name.entry(name).or_default().push(resource);
        }
        let known = index.by_first_namespace.entry(resource.original_id().namespace).or_default();
        if !known.iter().any(|other| other.namespace() == resource.namespace()) {
            known.push(resource);
        }
    }
    for (resource, referrer) in resources.iter_mut().zip(&before) {
        let Id { group, version, kind, .. } = referrer.original_id();
        let further_namespaces = &account_namespaces(referrer)?;
        for (target, specs) in config.references() {
            for spec in specs.iter().filter(|spec| spec.gvk.selects([group, version, kind])) {
                let reference = Reference { index: &index, referrer, further_namespaces, target, spec };
                spec.each(&mut resource.value, None, &mut |field| match field.shape() {
                    Shape::List => field.children_mut().try_for_each(|item| reference.update(item)),
                    _ => reference.update(field),
                })?;
            }
        }
    }
    Ok(())
}

fn account_namespaces(resource: &Resource) -> Result<BTreeSet<&str>> {
    let subjects = resource.value.get("subjects").filter(|_| resource.kind() == "RoleBinding");
    let accounts =
        subjects.into_iter().flat_map(Value::items).filter(|it| it.text_of("kind") == "ServiceAccount");
    let namespaces = accounts.filter_map(|account| account.get("namespace")).map(|namespace| match namespace
        .as_scalar()
    {
        Some(scalar) if scalar.is_text() => Ok(namespace.text()),
        _ => Err(Fault::in_content(
            &namespace.place,
            "a subject's `namespace` must be text: fill it in, or leave it out",
        )),
    });
    namespaces.collect()
}

impl Reference<'_> {
    fn update(&self, field: &mut Value) -> Result {
        match field.shape() {
            _ if field.is_null() => Ok(()),
            Shape::Scalar => {
                if let Some(target) =
                    self.resolve(field, None)?.filter(|target| target.name() != field.text())
                {
                    field.rewrite(target.name());
                }
                Ok(())
            }
            Shape::Map => self.update_mapping(field),
            Shape::List => Err(Fault::wrong_shape(field, "a name", Shape::Scalar)),
        }
    }

    /// Updates a reference that is a mapping with a `name`, and perhaps a `namespace`.
    fn update_mapping(&self, map: &mut Value) -> Result {
        let message = || {
            format!("Kustomize takes {} for the name of an object, and this has no `name`", self.spec.path)
        };
        let name = map.get("name").ok_or_else(|| Fault::in_content(&map.place, message()))?;
        let Some(target) = self.resolve(name, Some(map.get("namespace").map(Value::text)))? else {
            return Ok(());
        };
        map.get_mut("name").into_iter().for_each(|name| name.rewrite(target.name()));
        if let Some(namespace) = target.metadata("namespace").filter(|_| !target.namespace().is_empty()) {
            let written =
                map.get("namespace").filter(|own| own.text() == namespace.text()).unwrap_or(namespace);
            map.set("namespace", Value::scalar(namespace.text(), None, written.place.clone()));
        }
        Ok(())
    }

    fn is_in_reach(&self, candidate: &Resource) -> bool {
        self.shares_namespace_with(candidate) || self.further_namespaces.contains(candidate.namespace())
    }

    fn shares_namespace_with(&self, candidate: &Resource) -> bool {
        let [own, other] = [self.referrer, candidate].map(|it| it.id().namespace);
        own == other || own == NO_NAMESPACE || other == NO_NAMESPACE
    }

    /// Finds the object that `name` refers to. `namespace` is `None` for a bare name, and `Some(None)` for a
    /// mapping without a namespace.
    fn resolve(&self, name: &Value, namespace: Option<Option<&str>>) -> Result<Option<&Resource>> {
        let Some(named) = self.index.by_former_name.get(name.text()) else { return Ok(None) };
        let has_been =
            |it: &Resource, gvk: &Gvk| it.former_ids().any(|id| gvk.selects([id.group, id.version, id.kind]));
        let role = self.role_kind();
        let mut found = named.clone();
        found.retain(|it| {
            has_been(it, self.target)
                && role.as_ref().is_none_or(|role| has_been(it, role))
                && (self.shares_namespace_with(it) || (it.kind() == "ServiceAccount" && self.is_in_reach(it)))
        });
        if let Some(wanted) = namespace.flatten() {
            let was_in_use = self
                .index
                .by_first_namespace
                .get(wanted)
                .into_iter()
                .flatten()
                .any(|it| self.is_in_reach(it));
            found.retain(|it| if was_in_use { it.original_id() } else { it.id() }.namespace == wanted);
        }
        for allows_none in [true, false] {
            if found.len() > 1 {
                found.retain(|it| has_same_affixes(it, self.referrer, allows_none));
            }
        }
        let differs = |it: &&&Resource| {
            it.name() != found[0].name() || (namespace.is_some() && it.namespace() != found[0].namespace())
        };
        match found.iter().find(differs) {
            Some(other) => {
                Err(Fault::in_content(&name.place, format!("this name could mean {} or {other}", found[0])))
            }
            None => Ok(found.first().copied()),
        }
    }

    /// The group and the kind in a binding's `roleRef`, if that is the field at hand.
    fn role_kind(&self) -> Option<Gvk> {
        let role = self.referrer.value.get("roleRef").filter(|_| self.spec.path.ends_with("roleRef/name"))?;
        Some(Gvk([role.get("apiGroup")?.text(), "", role.get("kind")?.text()].map(str::to_owned)))
    }
}

/// Whether the outermost prefixes and suffixes of the two agree.
fn has_same_affixes(one: &Resource, other: &Resource, allows_none: bool) -> bool {
    let agree = |own: &[Arc<str>], other: &[Arc<str>]| match own.is_empty() || other.is_empty() {
        true => allows_none || own == other,
        false => own.ends_with(other) || other.ends_with(own),
    };
    agree(&one.history.prefixes, &other.history.prefixes)
        && agree(&one.history.suffixes, &other.history.suffixes)
}
