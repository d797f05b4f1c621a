//! Objects that are applied together, with indexes over them.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::alternatives::Alternatives;
use super::index::Index;
use super::{AppliedWith, Found, Kind, Object, Positions, Tool, is_placeholder};
use crate::source::{Source, SourceKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BundleKind {
    /// Plain files, or standard input. Their order is assumed unless the tool is stated.
    Loose,
    /// As much of a Kustomize root as could be built.
    Unrendered,
    /// One rendered Kustomize root or deployed folder, in the order of the output.
    Kustomize,
    /// One rendered chart, with its hooks and the files of `crds/`.
    Helm,
    /// What an ApplicationSet or a ResourceSet makes from its templates.
    Generated,
}

/// Whether a bundle is checked, and whether it is a fact for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    /// Both.
    Checked,
    /// Checked, but not a fact for the others, as nothing deploys it: its files are archived, or beside a
    /// kustomization that doesn't list them.
    Unlisted,
    /// It is only a fact, as it lies outside the paths.
    Outside,
}

/// What identifies a bundle from run to run, however the paths were named.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Home {
    /// Relative to the working directory.
    pub path: Option<PathBuf>,
    pub label: Option<String>,
}

impl Home {
    /// The home of the objects in a loose file.
    pub fn beside(file: &Source) -> Self {
        Self { path: Some(file.path.parent().unwrap_or(&file.path).to_owned()), label: None }
    }
}

#[derive(Clone)]
pub struct Bundle {
    /// How findings name it.
    pub name: String,
    /// Positions of the config's clusters that it goes to.
    pub clusters: Vec<usize>,
    pub kind: BundleKind,
    /// `None` for loose files, each of which has its own directory as its home.
    pub home: Option<Home>,
    /// The files that it is made from.
    pub sources: Vec<Arc<Source>>,
    /// What the config or the command line says applies it.
    pub tool: Option<Tool>,
    /// The Flux or Argo CD object of the input that deploys it.
    pub deployed_by: Option<Object>,
    /// The clusters that its deployers, or its folder, show it to go to. With none it may go to any.
    pub inferred_clusters: BTreeSet<String>,
    /// The entry points that lead to it. Those in one cluster's folder count as that folder.
    pub lineages: BTreeSet<PathBuf>,
    pub standing: Standing,
    /// For a root, all that Kustomize gives: also lists, and what is not meant for a cluster.
    pub documents: Option<Vec<Object>>,
    objects: Vec<Object>,
    by_kind: Index,
    by_name: Index,
    by_name_and_namespace: Index,
    by_name_and_known_namespace: Index,
    by_name_and_file: Index,
    by_name_namespace_and_file: Index,
    by_defined_type: Index,
    alternatives: OnceLock<Alternatives>,
    every_position: OnceLock<Positions>,
    applied_with: AppliedWith,
}

impl Bundle {
    /// `objects` are in the order in which they are written or rendered.
    pub fn new(name: String, kind: BundleKind, objects: Vec<Object>) -> Self {
        Self {
            name,
            clusters: Vec::new(),
            kind,
            tool: None,
            home: None,
            sources: Vec::new(),
            deployed_by: None,
            inferred_clusters: BTreeSet::new(),
            lineages: BTreeSet::new(),
            standing: Standing::Checked,
            documents: None,
            objects,
            by_kind: Index::by(|it| (it.kind(), None, None, None)),
            by_name: Index::by(|it| (it.kind(), it.name(), None, None)),
            by_name_and_namespace: Index::by(|it| (it.kind(), it.name(), it.namespace(), None)),
            by_name_and_known_namespace: Index::by(|it| (it.kind(), it.name(), it.known_namespace(), None)),
            by_name_and_file: Index::by(|it| (it.kind(), it.name(), None, Some(it.file_key()))),
            by_name_namespace_and_file: Index::by(|it| {
                (it.kind(), it.name(), it.namespace(), Some(it.file_key()))
            }),
            by_defined_type: Index::by(|it| {
                (it.kind(), it.at("spec.names.kind").raw(), it.at("spec.group").raw(), None)
            }),
            alternatives: OnceLock::new(),
            every_position: OnceLock::new(),
            applied_with: AppliedWith::default(),
        }
    }

    /// A mere index of objects that aren't applied together, such as facts.
    pub fn index(objects: Vec<Object>) -> Self {
        Self::new(String::new(), BundleKind::Loose, objects)
    }

    /// The same bundle, with each object replaced by one of the same identity.
    pub fn with_each(&self, replace: impl FnMut(&Object) -> Object) -> Self {
        Self { objects: self.objects.iter().map(replace).collect(), ..self.clone() }
    }

    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Object> {
        self.those_of(kind, self.by_kind.find(&self.objects, (kind.name, None, None, None)))
    }

    /// Objects of this kind and name, in any namespace.
    pub fn named<'a>(&'a self, kind: Kind, name: &str) -> impl Iterator<Item = &'a Object> + use<'a> {
        self.those_of(kind, self.by_name.find(&self.objects, (kind.name, Some(name), None, None)))
    }

    /// Objects of this kind and name that are in `namespace` or may be, in no fixed order.
    pub fn named_in<'a>(
        &'a self,
        kind: Kind,
        name: &str,
        namespace: Option<&str>,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        let find =
            |index: &'a Index, namespace| index.find(&self.objects, (kind.name, Some(name), namespace, None));
        let lists = match namespace.filter(|name| !is_placeholder(name)) {
            None => [Some(find(&self.by_name, None)), None],
            known => [known, None].map(|namespace| Some(find(&self.by_name_and_known_namespace, namespace))),
        };
        self.those_of(kind, lists.into_iter().flatten().flatten())
    }

    /// The one object of this kind and name, in any namespace, unless there are rivals.
    pub fn one_named(&self, kind: Kind, name: &str) -> Found<'_> {
        self.by_name.find_one(&self.objects, (kind.name, Some(name), None, None), kind)
    }

    /// The same within the file of `neighbour`.
    pub fn one_named_beside(&self, kind: Kind, name: &str, neighbour: &Object) -> Found<'_> {
        let key = (kind.name, Some(name), None, Some(neighbour.file_key()));
        // Most names that are asked for have no object, and then this index need not be built.
        match self.named(kind, name).next() {
            Some(_) => self.by_name_and_file.find_one(&self.objects, key, kind),
            None => Found::Nothing,
        }
    }

    /// The first of the definitions of kind `crd` that defines the group and kind of `object`.
    pub fn crd_for(&self, crd: Kind, object: &Object) -> Option<&Object> {
        // Most bundles have none, and then this index need not be built.
        self.of_kind(crd).next()?;
        let key = (crd.name, Some(object.kind()), Some(object.group()), None);
        self.those_of(crd, self.by_defined_type.find(&self.objects, key)).next()
    }

    /// Positions of the objects that have the identity of `object`.
    pub fn definitions_of(&self, object: &Object) -> impl Iterator<Item = usize> {
        let positions = self
            .by_name_and_namespace
            .find(&self.objects, (object.kind(), object.name(), object.namespace(), None));
        positions.filter(move |position| self.objects[*position].has_identity_of(object))
    }

    /// The one definition of `object`'s identity, unless there are rivals.
    pub fn definition_of(&self, object: &Object) -> Found<'_> {
        self.by_name_and_namespace.one_of(&self.objects, self.definitions_of(object), None)
    }

    /// The object that `referrer` means by `name`, in its own namespace. Definitions in
    /// different files are alternatives, so the one in the referrer's own file wins.
    pub fn resolve(&self, kind: Kind, name: &str, referrer: &Object) -> Found<'_> {
        let namespace = referrer.namespace();
        let anywhere = self.resolve_in(kind, name, namespace);
        if anywhere.one().is_some_and(|first| first.shares_file_with(referrer)) {
            return anywhere;
        }
        let key = (kind.name, Some(name), namespace, Some(referrer.file_key()));
        match anywhere {
            Found::Nothing => anywhere,
            _ => self.by_name_namespace_and_file.find_one(&self.objects, key, kind).or_else(|| anywhere),
        }
    }

    /// The object of this kind and name in `namespace`, whichever file holds it.
    pub fn resolve_in(&self, kind: Kind, name: &str, namespace: Option<&str>) -> Found<'_> {
        let key = (kind.name, Some(name), namespace, None);
        self.by_name_and_namespace
            .find_one(&self.objects, key, kind)
            .or_else(|| self.named_in(kind, name, namespace).next().map_or(Found::Nothing, |_| Found::Unsure))
    }

    /// The home of `object`, which is in this bundle.
    pub fn home_of(&self, object: &Object) -> Home {
        self.home.clone().unwrap_or_else(|| Home::beside(object.source()))
    }

    /// Whether the two may go to one cluster, as far as their deployers show.
    pub fn may_meet(&self, other: &Self) -> bool {
        let (own, other) = (&self.inferred_clusters, &other.inferred_clusters);
        own.is_empty() || other.is_empty() || !own.is_disjoint(other)
    }

    pub fn is_stream(&self) -> bool {
        !self.objects.is_empty()
            && self.objects.iter().all(|it| matches!(it.source().kind, SourceKind::Stdin))
    }

    /// Whether the files of two objects define the same things, and so are never both applied.
    pub fn are_alternatives(&self, one: &Object, other: &Object) -> bool {
        !one.shares_file_with(other)
            && self.class_of_file(one).is_some_and(|class| self.alternatives().overlap(class, other))
    }

    /// In order, the objects that aren't alternatives to `owner`.
    pub fn applied_with(&self, owner: &Object) -> impl Iterator<Item = &Object> + use<'_> {
        let all = self.every_position.get_or_init(|| (0..self.objects.len()).collect()).clone();
        let applied = self.applied_with.filter(self, owner, all, |at| &self.objects[at]);
        Positions::merged(vec![applied]).map(|at| &self.objects[at])
    }

    /// Files of one class have the same alternatives, apart from each other. Most files have none.
    pub fn class_of_file(&self, object: &Object) -> Option<usize> {
        self.alternatives().class_of(object)
    }

    pub(super) fn alternatives(&self) -> &Alternatives {
        self.alternatives.get_or_init(|| Alternatives::among(&self.objects))
    }

    /// Kinds of one name may be of different groups.
    fn those_of(&self, kind: Kind, positions: impl Iterator<Item = usize>) -> impl Iterator<Item = &Object> {
        positions.map(|position| &self.objects[position]).filter(move |object| object.is(kind))
    }
}
