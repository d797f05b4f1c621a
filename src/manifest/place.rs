//! A spot in an object, turned into a span only when a finding needs one.

use std::sync::Arc;

use super::{Field, Object, Route};
use crate::source::{Location, Source};
use crate::yaml::{Node, NodeId, Span};

/// How a rendered object leads back to the text that the user would edit.
pub trait Origin: Send + Sync {
    /// Never a wrong line: where the field can't be found, the object or its file will do.
    fn trace(&self, rendered: &Object, route: &Route) -> Location;

    /// The field of a plain file that gives this one. A template has none.
    fn written(&self, _rendered: &Object, _route: &Route) -> Option<Place> {
        None
    }

    /// The file that a generator read the field's text from.
    fn text_file(&self, _route: &Route) -> Option<Arc<Source>> {
        None
    }

    /// The path of its template within the chart, even if that lies in a packed dependency.
    fn path_in_chart<'a>(&'a self, _rendered: &'a Object) -> Option<&'a str> {
        None
    }

    /// Whether the field, or any part of it, depends on the release's state or on the cluster.
    fn varies_with_the_cluster(&self, _rendered: &Object, _route: &Route) -> bool {
        false
    }

    /// Whether the field is wholly the work of a chart or a base from elsewhere.
    fn is_foreign(&self, _rendered: &Object, _route: &Route) -> bool {
        false
    }

    /// Whether it was rendered from defaults alone, which whoever deploys it is meant to fill in.
    fn has_only_defaults(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub struct Place {
    object: Object,
    key: Option<NodeId>,
    node: NodeId,
}

impl Place {
    pub(super) fn new(object: Object, key: Option<NodeId>, node: NodeId) -> Self {
        Self { object, key, node }
    }

    pub fn object(&self) -> &Object {
        &self.object
    }

    /// Tells it from every other place of the run.
    pub fn identity(&self) -> (usize, NodeId) {
        (self.object.key(), self.node)
    }

    pub fn field(&self) -> Field<'_> {
        Field::root(&self.object)
            .child(self.key.map(|id| self.object.node_at(id)), self.object.node_at(self.node))
    }

    /// Whether this is a blank that a chart's default values left, or a name that ends in one: `mirror-`.
    pub fn awaits_a_value(&self) -> bool {
        let value = self.object.node_at(self.node);
        let is_a_name = self.field().key_spelling() == Some("name");
        // At the length of a DNS label, it was cut off instead.
        let is_unfinished = |text: &str| {
            text.is_empty()
                || (text.starts_with('-') && is_a_name)
                || (text.ends_with('-') && text.len() < 63)
        };
        (value.is_null() || value.as_str().is_some_and(is_unfinished))
            && self.object.origin().is_some_and(Origin::has_only_defaults)
    }

    /// Whether a real deploy may render it otherwise, as where a `lookup` keeps the live value.
    pub fn varies_with_the_cluster(&self) -> bool {
        self.object.origin().is_some_and(|origin| origin.varies_with_the_cluster(&self.object, &self.route()))
    }

    pub fn is_foreign(&self) -> bool {
        self.object.origin().is_some_and(|origin| origin.is_foreign(&self.object, &self.route()))
    }

    pub fn route(&self) -> Route {
        Route::to(self.object.node(), self.key.unwrap_or(self.node))
    }

    /// Where the user would edit this.
    pub fn location(&self) -> Location {
        match self.object.origin() {
            Some(origin) => origin.trace(&self.object, &self.route()),
            None => self.own_location(),
        }
    }

    /// For an entry that names a file, whose content becomes a value.
    pub fn naming(self, file: Arc<Source>) -> Self {
        Self { object: self.object.with_named_file(file), ..self }
    }

    /// The file that a generator read this value from. A Secret has none, so that no excerpt shows it.
    pub fn text_file(&self) -> Option<Arc<Source>> {
        self.object.named_file().or_else(|| self.object.origin()?.text_file(&self.route()))
    }

    /// Where the user would edit the part at `offset` of `text`, which is this value.
    pub fn location_inside(&self, text: &str, offset: usize) -> Location {
        match self.text_file().filter(|file| file.text() == text) {
            Some(file) => Location::of_word(&file, offset),
            None => self.location().inside(text, offset),
        }
    }

    /// The same field in the text that the user wrote, if that can be edited as YAML.
    pub fn written(&self) -> Option<Self> {
        match self.object.origin() {
            Some(origin) => origin.written(&self.object, &self.route()),
            None => Some(self.clone()),
        }
    }

    /// Where it stands in a renderer's output, if it was rendered.
    pub fn rendered_location(&self) -> Option<Location> {
        self.object.origin().map(|_| self.own_location())
    }

    fn own_location(&self) -> Location {
        let key = self.key.map(|id| self.object.node_at(id));
        let text = self.object.source().text();
        self.object.location(headline(text, key, self.object.node_at(self.node)))
    }
}

/// The one line that stands for a value: `key: value`, the key alone, or an item's first line.
fn headline(text: &str, key: Option<Node>, value: Node) -> Span {
    let on_one_line = |span: Span| text.get(span.start..span.end).is_some_and(|s| !s.contains('\n'));
    if let Some(key) = key {
        let entry = Span::new(key.span().start, value.span().end.max(key.span().end));
        let is_collection = value.is_map() || value.is_seq();
        return if !is_collection && on_one_line(entry) { entry } else { key.span() };
    }
    if let Some((key, value)) = value.entry("kind").or_else(|| value.entries().next()) {
        return headline(text, Some(key), value);
    }
    let span = value.span();
    let first_line = text.get(span.start..span.end).and_then(|s| s.lines().next());
    Span::new(span.start, span.start + first_line.map_or(0, str::len))
}

impl From<Field<'_>> for Place {
    fn from(field: Field) -> Self {
        field.place()
    }
}

impl From<&Object> for Place {
    fn from(object: &Object) -> Self {
        object.root().place()
    }
}

impl From<&Place> for Place {
    fn from(place: &Place) -> Self {
        place.clone()
    }
}
