//! One Kubernetes object: its identity, its tree and where it came from.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::grafting::WrittenPlaces;
use super::{Answer, Field, Kind, Origin, is_placeholder, same_text, stand_in};
use crate::source::{Location, Source};
use crate::yaml::{Node, NodeId, Span, Tree};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Identity {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    pub name: Option<String>,
}

/// Group, kind, namespace and name: what a cluster holds only one object of.
pub type ClusterKey = (String, String, Option<String>, Option<String>);

pub fn group_of(api_version: &str) -> &str {
    // Quicker than `split_once` on text this short.
    &api_version[..api_version.bytes().position(|byte| byte == b'/').unwrap_or_default()]
}

impl Identity {
    pub fn group(&self) -> &str {
        group_of(&self.api_version)
    }

    pub fn version(&self) -> &str {
        self.api_version.rsplit('/').next().unwrap_or_default()
    }

    /// As the user knows it, without the marks of a chart's stand-ins.
    pub fn shown(&self) -> Self {
        let shown = |text: Option<&str>| text.map(|text| stand_in::shown(text).into_owned());
        Self { namespace: shown(self.real_namespace()), name: shown(self.name.as_deref()), ..self.clone() }
    }

    /// The namespace, unless it is only the stand-in that a chart was rendered with.
    pub fn real_namespace(&self) -> Option<&str> {
        self.namespace.as_deref().filter(|name| *name != stand_in::NAMESPACE)
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.real_namespace(), &self.name) {
            (Some(namespace), Some(name)) => write!(f, "{} {namespace}/{name}", self.kind),
            (None, Some(name)) => write!(f, "{} {name}", self.kind),
            (_, None) => write!(f, "an unnamed {}", self.kind),
        }
    }
}

/// A cheap handle: clones share one tree.
#[derive(Clone)]
pub struct Object(Arc<Parts>);

#[derive(Clone)]
struct Parts {
    identity: Identity,
    source: Arc<Source>,
    tree: Arc<Tree>,
    root: NodeId,
    fragment: bool,
    origin: Option<Arc<dyn Origin>>,
    /// The object as it is written, if the server drops or changes some of its fields.
    written: Option<Object>,
    written_places: Option<Arc<WrittenPlaces>>,
    /// Only for a [`Place`](super::Place) whose value is the name of a file: that file.
    named_file: Option<Arc<Source>>,
}

impl Object {
    /// Any mapping can be one, so that patches and config files are quoted the same way.
    pub fn new(source: Arc<Source>, tree: Arc<Tree>, root: NodeId) -> Self {
        let node = tree.node(root);
        let text = |node: Option<Node>| {
            let text = node?.as_str()?;
            (!text.is_empty()).then(|| text.to_owned())
        };
        let metadata = |key| text(node.get("metadata")?.get(key));
        let identity = Identity {
            api_version: text(node.get("apiVersion")).unwrap_or_default(),
            kind: text(node.get("kind")).unwrap_or_default(),
            namespace: metadata("namespace"),
            name: metadata("name"),
        };
        let (origin, written, written_places, named_file) = (None, None, None, None);
        Self(Arc::new(Parts {
            identity,
            source,
            tree,
            root,
            fragment: false,
            origin,
            written,
            written_places,
            named_file,
        }))
    }

    /// The object that is nested at `node` of this one, such as an item of a List.
    pub fn nested(&self, node: Node) -> Self {
        Self::new(self.0.source.clone(), self.0.tree.clone(), node.id())
    }

    fn edited(mut self, edit: impl FnOnce(&mut Parts)) -> Self {
        edit(Arc::make_mut(&mut self.0));
        self
    }

    pub(super) fn with_type(self, api_version: &str, kind: &str) -> Self {
        self.edited(|parts| {
            parts.identity.api_version = api_version.to_owned();
            parts.identity.kind = kind.to_owned();
        })
    }

    pub fn in_namespace(self, namespace: &str) -> Self {
        self.edited(|parts| parts.identity.namespace = Some(namespace.to_owned()))
    }

    /// Something else may complete a fragment, so nothing follows from what it lacks.
    pub fn into_fragment(self) -> Self {
        self.edited(|parts| parts.fragment = true)
    }

    /// The same object, in which some values read as other text.
    pub fn overwritten(self, values: &[(NodeId, String)]) -> Self {
        let mut tree = self.0.tree.extract(self.0.root);
        values.iter().for_each(|(id, text)| tree.overwrite(*id, text));
        let Identity { api_version, kind, .. } = self.identity();
        Self::new(self.0.source.clone(), Arc::new(tree), self.0.root).with_type(api_version, kind)
    }

    /// The same object, with the second field of each pair taken out of the first.
    pub fn without<'a>(&self, parts: impl Iterator<Item = (Field<'a>, Field<'a>)>) -> Self {
        let mut tree = self.0.tree.extract(self.0.root);
        for (parent, child) in parts.filter_map(|(parent, child)| parent.node().zip(child.node())) {
            tree.remove(parent.id(), child.id());
        }
        let written = Some(self.as_written().clone());
        Self(Arc::new(Parts { tree: Arc::new(tree), written, ..Parts::clone(&self.0) }))
    }

    pub(super) fn copy_of_tree(&self) -> Tree {
        self.0.tree.extract(self.0.root)
    }

    pub(super) fn with_tree(&self, tree: Tree, written_places: WrittenPlaces) -> Self {
        let (written, written_places) = (Some(self.as_written().clone()), Some(Arc::new(written_places)));
        Self(Arc::new(Parts { tree: Arc::new(tree), written, written_places, ..Parts::clone(&self.0) }))
    }

    pub(super) fn written_places(&self) -> Option<&WrittenPlaces> {
        self.0.written_places.as_deref()
    }

    /// Before [`Self::without`] or a mutation changed it.
    pub fn as_written(&self) -> &Self {
        self.0.written.as_ref().unwrap_or(self)
    }

    pub fn with_origin(self, origin: Arc<dyn Origin>) -> Self {
        self.edited(|parts| parts.origin = Some(origin))
    }

    pub(super) fn with_named_file(self, file: Arc<Source>) -> Self {
        self.edited(|parts| parts.named_file = Some(file))
    }

    pub(super) fn named_file(&self) -> Option<Arc<Source>> {
        self.0.named_file.clone()
    }

    pub fn identity(&self) -> &Identity {
        &self.0.identity
    }

    pub fn cluster_key(&self) -> ClusterKey {
        let Identity { kind, namespace, name, .. } = self.identity().clone();
        (self.group().to_owned(), kind, namespace, name)
    }

    pub fn kind(&self) -> &str {
        &self.0.identity.kind
    }

    pub fn group(&self) -> &str {
        self.0.identity.group()
    }

    pub fn name(&self) -> Option<&str> {
        self.0.identity.name.as_deref()
    }

    pub fn namespace(&self) -> Option<&str> {
        self.0.identity.namespace.as_deref()
    }

    /// `None` if it is omitted or a placeholder.
    pub fn known_namespace(&self) -> Option<&str> {
        self.namespace().filter(|name| !is_placeholder(name))
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.kind() == kind.name && kind.groups.contains(&self.group())
    }

    pub fn is_fragment(&self) -> bool {
        self.0.fragment
    }

    /// Whether it was read from a cluster, and so holds defaults and what the server has set.
    pub fn is_live(&self) -> bool {
        self.at("metadata.uid").is_set() && self.at("metadata.resourceVersion").is_set()
    }

    /// Whether a real deploy may render it otherwise, or not at all.
    pub fn varies_with_the_cluster(&self) -> bool {
        self.root().place().varies_with_the_cluster()
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.0.source
    }

    pub fn origin(&self) -> Option<&dyn Origin> {
        self.0.origin.as_deref()
    }

    pub fn node(&self) -> Node<'_> {
        self.node_at(self.0.root)
    }

    /// The top of its document, which for an item of a List is the List.
    pub fn document_node(&self) -> Node<'_> {
        self.0.tree.root()
    }

    pub(super) fn node_at(&self, id: NodeId) -> Node<'_> {
        self.0.tree.node(id)
    }

    pub fn root(&self) -> Field<'_> {
        Field::root(self)
    }

    /// The field at a dotted path, such as `spec.template.spec`.
    pub fn at(&self, path: &str) -> Field<'_> {
        self.root().at(path)
    }

    /// Each key that a mapping repeats, with its first entry and its last, which is the one that counts.
    pub fn repeated_keys(&self) -> impl Iterator<Item = (&str, Field<'_>, Field<'_>)> {
        let field = |(key, value)| self.root().child(Some(self.node_at(key)), self.node_at(value));
        // The items of a List share one tree.
        let own = self.node().span();
        let repeats = self.0.tree.repeats_in(own).iter();
        repeats.filter_map(move |&[first, last]| {
            Some((self.node_at(last.0).as_str()?, field(first), field(last)))
        })
    }

    /// False only if none of its entries, at any depth, passes `test`.
    pub fn may_have_entry(&self, test: impl Fn(&str, Node) -> bool) -> bool {
        // The items of a List share one tree, which each would scan again.
        self.0.root != self.0.tree.root().id() || self.0.tree.all_entries().any(|(key, it)| test(key, it))
    }

    pub fn annotation(&self, key: &str) -> Field<'_> {
        self.root().get("metadata").get("annotations").get(key)
    }

    /// The text of its whole document, comments included.
    pub fn document_span(&self) -> Span {
        self.0.tree.span()
    }

    /// Where the user would edit it, through any rendering.
    pub fn written_at(&self) -> Location {
        self.root().place().location()
    }

    pub fn location(&self, span: Span) -> Location {
        Location { source: self.0.source.clone(), span }
    }

    /// Whether this is the very same definition, rather than an equal one.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.as_written().0.tree, &other.as_written().0.tree) && self.0.root == other.0.root
    }

    /// Tells this handle and its clones from every other object of the run.
    pub fn key(&self) -> usize {
        Arc::as_ptr(&self.as_written().0).addr()
    }

    /// Tells its file from every other of the run.
    pub fn file_key(&self) -> usize {
        Arc::as_ptr(&self.0.source).addr()
    }

    pub fn shares_file_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0.source, &other.0.source)
    }

    /// Two omitted namespaces of one bundle are equal; one alone could be anything.
    pub fn is_in(&self, namespace: Option<&str>) -> Answer {
        match (self.namespace(), namespace) {
            (Some(own), Some(other)) => same_text(own, other),
            (None, None) => Answer::Yes,
            _ => Answer::Unknown,
        }
    }

    /// Whether no filling in of placeholders can give both one name.
    pub fn differs_in_name_from(&self, other: &Self) -> bool {
        let Some((own, other)) = self.name().zip(other.name()) else { return true };
        let stand_in = |name: &str| name.replace(stand_in::RELEASE, "release");
        same_text(&stand_in(own), &stand_in(other)).is_no()
    }

    /// Whether both define one object of a cluster. An unnamed object is always a new one.
    pub fn has_identity_of(&self, other: &Self) -> bool {
        self.name().is_some()
            && (self.kind(), self.name(), self.namespace(), self.group())
                == (other.kind(), other.name(), other.namespace(), other.group())
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.identity.fmt(f)
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} in {}", self.0.source.name())
    }
}
