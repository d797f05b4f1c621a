//! Objects that are applied together, with indexes over them.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use foldhash::{HashMap, HashSet};

use super::index::Index;
use super::{Found, Kind, Object, Tool};
use crate::source::{Source, SourceKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BundleKind {
    /// Plain files, or standard input. Their order is assumed unless the tool is stated.
    Loose,
    /// The resources that a Kustomize root lists, read as they are written.
    Unrendered,
    /// One rendered Kustomize root, in the order of the output.
    Kustomize,
    /// One rendered chart, with its hooks and the files of `crds/`.
    Helm,
}

/// What identifies a bundle from run to run, however the paths were named.
#[derive(Clone, Debug, Default)]
pub struct Home {
    /// Relative to the working directory.
    pub path: Option<PathBuf>,
    pub label: Option<String>,
}

#[derive(Clone)]
pub struct Bundle {
    /// How findings name it.
    pub name: String,
    /// Positions of the config's clusters that it goes to.
    pub clusters: Vec<usize>,
    pub kind: BundleKind,
    /// `None` for loose files, each of which is at home in its own directory.
    pub home: Option<Home>,
    /// The files that it is made from.
    pub sources: Vec<Arc<Source>>,
    /// What the config or the command line says applies it.
    pub tool: Option<Tool>,
    /// The Flux Kustomization, HelmRelease or Argo CD Application of the input that deploys it.
    pub deployed_by: Option<Object>,
    /// An unchanged root under `--new-only`: its files serve as facts, and it isn't checked.
    pub is_deferred: bool,
    objects: Vec<Object>,
    by_kind: Index,
    by_name: Index,
    by_name_and_namespace: Index,
    /// For each file, the identities that another defines too, each as its first position.
    redefined: OnceLock<HashMap<usize, HashSet<usize>>>,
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
            is_deferred: false,
            objects,
            by_kind: Index::by(|it| (it.kind(), None, None)),
            by_name: Index::by(|it| (it.kind(), it.name(), None)),
            by_name_and_namespace: Index::by(|it| (it.kind(), it.name(), it.namespace())),
            redefined: OnceLock::new(),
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
        self.those_of(kind, self.by_kind.find(&self.objects, (kind.name, None, None)))
    }

    /// Objects of this kind and name, in any namespace.
    pub fn named<'a>(&'a self, kind: Kind, name: &str) -> impl Iterator<Item = &'a Object> + use<'a> {
        self.those_of(kind, self.by_name.find(&self.objects, (kind.name, Some(name), None)))
    }

    /// Positions of the objects that have the identity of `object`.
    pub fn definitions_of(&self, object: &Object) -> impl Iterator<Item = usize> {
        let positions = self
            .by_name_and_namespace
            .find(&self.objects, (object.kind(), object.name(), object.namespace()));
        positions.filter(move |position| self.objects[*position].has_identity_of(object))
    }

    /// The one definition of `object`'s identity, unless there are rivals.
    pub fn definition_of(&self, object: &Object) -> Found<'_> {
        Found::among(self.definitions_of(object).map(|position| &self.objects[position]))
    }

    /// The object that `referrer` means by `name`, in its own namespace. Definitions in
    /// different files are alternatives, so the one in the referrer's own file wins.
    pub fn resolve(&self, kind: Kind, name: &str, referrer: &Object) -> Found<'_> {
        let namespace = referrer.namespace();
        let positions = self.by_name_and_namespace.find(&self.objects, (kind.name, Some(name), namespace));
        let certain = || self.those_of(kind, positions.clone());
        Found::among(certain().filter(|object| object.shares_file_with(referrer)))
            .or_else(|| Found::among(certain()))
            .or_else(|| {
                let possible = self.named(kind, name).any(|o| !o.is_in(namespace).is_no());
                if possible { Found::Unsure } else { Found::Nothing }
            })
    }

    pub fn is_stream(&self) -> bool {
        self.objects.iter().all(|object| matches!(object.source().kind, SourceKind::Stdin))
    }

    /// Whether the files of two objects define the same things, and so are never both applied.
    /// Many files of one apply repeat their Namespace, so that proves nothing.
    pub fn are_alternatives(&self, one: &Object, other: &Object) -> bool {
        let of_file = |object| self.redefined.get_or_init(|| self.find_redefined()).get(&file_key(object));
        !one.shares_file_with(other)
            && of_file(one).zip(of_file(other)).is_some_and(|(one, other)| !one.is_disjoint(other))
    }

    fn find_redefined(&self) -> HashMap<usize, HashSet<usize>> {
        let mut first_positions = HashMap::default();
        let mut by_file: HashMap<_, HashSet<_>> = HashMap::default();
        for (position, object) in self.objects.iter().enumerate() {
            let identity = (object.group(), object.kind(), object.namespace(), object.name());
            let first = *first_positions.entry(identity).or_insert(position);
            if object.name().is_some() && object.kind() != "Namespace" && first != position {
                for definition in [object, &self.objects[first]] {
                    by_file.entry(file_key(definition)).or_default().insert(first);
                }
            }
        }
        by_file
    }

    /// Kinds of one name may be of different groups.
    fn those_of(&self, kind: Kind, positions: impl Iterator<Item = usize>) -> impl Iterator<Item = &Object> {
        positions.map(|position| &self.objects[position]).filter(move |object| object.is(kind))
    }
}

fn file_key(object: &Object) -> usize {
    Arc::as_ptr(object.source()).addr()
}
