//! From a source's documents to objects, unwrapped as kubectl unwraps them.

use std::sync::Arc;

use rayon::prelude::*;

use super::{Field, Kind, Object};
use crate::source::{Location, Source};
use crate::yaml::{self, SyntaxError, Tree};

const DOCUMENTS_PER_TASK: usize = 256;
const OPENSHIFT_TEMPLATE: Kind = Kind::new("Template", &["template.openshift.io", ""]);

/// Everything that one source holds.
pub struct Contents {
    pub source: Arc<Source>,
    /// Each document that parses, whether or not it is a Kubernetes object.
    pub documents: Vec<Object>,
    /// The Kubernetes objects, with lists unwrapped.
    pub objects: Vec<Object>,
    pub flaws: Vec<Flaw>,
}

/// Why kubectl would refuse to read a document.
#[derive(Clone, Debug)]
pub struct Flaw {
    pub kind: FlawKind,
    pub message: String,
    pub location: Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlawKind {
    Syntax,
    /// It is evidently meant as an object, but can't be read as one.
    BrokenObject,
    /// Valid YAML of some other sort.
    NotAnObject,
}

impl Contents {
    pub fn read(source: Arc<Source>) -> Self {
        Self::read_as(source.clone(), source.text())
    }

    /// Parses `text` in place of the source's own, whose lengths and lines it keeps.
    pub fn read_as(source: Arc<Source>, text: &str) -> Self {
        let parsed = yaml::parse(text).into_par_iter().with_min_len(DOCUMENTS_PER_TASK);
        let empty =
            || Self { source: source.clone(), documents: Vec::new(), objects: Vec::new(), flaws: Vec::new() };
        parsed.fold(empty, Self::with_document).reduce_with(Self::followed_by).unwrap_or_else(empty)
    }

    fn with_document(mut self, document: Result<Tree, SyntaxError>) -> Self {
        let source = self.source.clone();
        match document {
            Ok(tree) => {
                let root = tree.root().id();
                let document = Object::new(source, Arc::new(tree), root);
                self.unwrap(&document);
                self.documents.push(document);
            }
            Err(error) => self.flaws.push(Flaw {
                kind: FlawKind::Syntax,
                message: error.message,
                location: Location { source, span: error.span },
            }),
        }
        self
    }

    fn followed_by(mut self, rest: Self) -> Self {
        self.documents.extend(rest.documents);
        self.objects.extend(rest.objects);
        self.flaws.extend(rest.flaws);
        self
    }

    fn unwrap(&mut self, document: &Object) {
        let nested = if document.is(OPENSHIFT_TEMPLATE) { "objects" } else { "items" };
        let items = document.root().get(nested);
        let is_list = items.is_written() && items.node().is_none_or(yaml::Node::is_seq);
        if !is_list || document.kind().is_empty() {
            return self.accept(document.clone());
        }
        for node in items.items().filter_map(Field::node) {
            let mut item = document.nested(node);
            let typed_list = document.kind().strip_suffix("List").filter(|kind| !kind.is_empty());
            if let Some(kind) = typed_list
                && item.kind().is_empty()
                && item.identity().api_version.is_empty()
            {
                item = item.with_type(&document.identity().api_version, kind);
            }
            if item.at("items").node().is_some_and(yaml::Node::is_seq) {
                self.refuse(FlawKind::BrokenObject, item.root(), "a list may not hold another list");
            } else {
                self.accept(item);
            }
        }
    }

    fn accept(&mut self, object: Object) {
        let missing = match (object.identity().api_version.is_empty(), object.kind().is_empty()) {
            (false, false) => return self.accept_typed(object),
            (true, true) => "neither apiVersion nor kind",
            (true, false) => "no apiVersion",
            (false, true) => "no kind",
        };
        let has_one = !object.kind().is_empty() || !object.identity().api_version.is_empty();
        let kind = if has_one && object.at("metadata.name").is_set() {
            FlawKind::BrokenObject
        } else {
            FlawKind::NotAnObject
        };
        self.refuse(kind, object.root(), &format!("this document has {missing}"));
    }

    fn accept_typed(&mut self, object: Object) {
        let metadata = object.root().get("metadata");
        let identity = ["name", "namespace"].map(|key| ("", key, metadata.get(key)));
        let labels = metadata.get("labels").entries().map(|(key, field)| ("labels.", key, field));
        for (parent, key, field) in identity.into_iter().chain(labels) {
            if field.is_set() && field.raw().is_none() {
                let message = format!("metadata.{parent}{key} is not read as text; quote it");
                self.refuse(FlawKind::BrokenObject, field, &message);
            }
        }
        self.objects.push(object);
    }

    fn refuse(&mut self, kind: FlawKind, field: Field, message: &str) {
        let location = field.place().location();
        self.flaws.push(Flaw { kind, message: message.to_owned(), location });
    }
}
