//! Objects that are applied together, with indexes over them.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use super::{Kind, Object};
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

/// What applies a bundle to the cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Kubectl,
    KubectlServerSide,
    Helm3,
    Helm4,
    ArgoCd,
    Flux,
}

impl Tool {
    pub const NAMES: [(&str, Self); 6] = [
        ("kubectl", Self::Kubectl),
        ("kubectl-server-side", Self::KubectlServerSide),
        ("helm3", Self::Helm3),
        ("helm4", Self::Helm4),
        ("argocd", Self::ArgoCd),
        ("flux", Self::Flux),
    ];
}

impl FromStr for Tool {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let known = Self::NAMES.iter().find(|(name, _)| *name == text);
        known.map(|(_, tool)| *tool).ok_or_else(|| {
            let names = Self::NAMES.map(|(name, _)| name).join(", ");
            format!("unknown tool `{text}`; expected one of {names}")
        })
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Kubectl | Self::KubectlServerSide => "kubectl",
            Self::Helm3 => "Helm 3",
            Self::Helm4 => "Helm 4",
            Self::ArgoCd => "Argo CD",
            Self::Flux => "Flux",
        })
    }
}

/// The result of looking for the one object that a name refers to.
#[derive(Clone, Copy, Debug)]
pub enum Found<'a> {
    One(&'a Object),
    /// Several definitions differ, or one may or may not be the object meant.
    Unsure,
    Nothing,
}

impl<'a> Found<'a> {
    /// Equal definitions count as one; different ones are rivals.
    pub fn among(candidates: impl IntoIterator<Item = &'a Object>) -> Self {
        let mut candidates = candidates.into_iter();
        let Some(first) = candidates.next() else {
            return Self::Nothing;
        };
        if candidates.all(|other| other.node().same_value(first.node())) {
            Self::One(first)
        } else {
            Self::Unsure
        }
    }

    pub fn one(self) -> Option<&'a Object> {
        match self {
            Self::One(object) => Some(object),
            Self::Unsure | Self::Nothing => None,
        }
    }

    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        if matches!(self, Self::Nothing) { other() } else { self }
    }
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
    by_kind: HashMap<String, KindIndex>,
    /// For each file, the identities that another defines too, each as its first position.
    redefined: OnceLock<HashMap<usize, HashSet<usize>>>,
}

#[derive(Clone, Default)]
struct KindIndex {
    all: Vec<usize>,
    by_name: HashMap<String, Vec<usize>>,
}

impl Bundle {
    /// `objects` are in the order in which they are written or rendered.
    pub fn new(name: String, kind: BundleKind, objects: Vec<Object>) -> Self {
        let mut by_kind: HashMap<String, KindIndex> = HashMap::new();
        for (position, object) in objects.iter().enumerate() {
            let index = by_kind.entry(object.kind().to_owned()).or_default();
            index.all.push(position);
            if let Some(name) = object.name() {
                index.by_name.entry(name.to_owned()).or_default().push(position);
            }
        }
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
            by_kind,
            redefined: OnceLock::new(),
        }
    }

    /// A mere index of objects that aren't applied together, such as facts.
    pub fn index(objects: Vec<Object>) -> Self {
        Self::new(String::new(), BundleKind::Loose, objects)
    }

    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Object> {
        let positions = self.by_kind.get(kind.name).map(|index| &index.all);
        self.at(positions).filter(move |object| object.is(kind))
    }

    /// Objects of this kind and name, in any namespace.
    pub fn named<'a>(&'a self, kind: Kind, name: &str) -> impl Iterator<Item = &'a Object> + use<'a> {
        self.at(self.positions(kind.name, name)).filter(move |object| object.is(kind))
    }

    /// Positions of the objects that have the identity of `object`.
    pub fn definitions_of(&self, object: &Object) -> impl Iterator<Item = usize> {
        let positions = object.name().and_then(|name| self.positions(object.kind(), name));
        let positions = positions.into_iter().flatten().copied();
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
        let certain = || self.named(kind, name).filter(|o| o.is_in(namespace).is_yes());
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
        let mut first_positions = HashMap::new();
        let mut by_file: HashMap<_, HashSet<_>> = HashMap::new();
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

    fn positions(&self, kind: &str, name: &str) -> Option<&Vec<usize>> {
        self.by_kind.get(kind)?.by_name.get(name)
    }

    fn at<'a>(&'a self, positions: Option<&'a Vec<usize>>) -> impl Iterator<Item = &'a Object> {
        positions.into_iter().flatten().map(|position| &self.objects[*position])
    }
}

fn file_key(object: &Object) -> usize {
    Arc::as_ptr(object.source()).addr()
}
