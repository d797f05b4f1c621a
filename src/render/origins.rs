//! The [`Origin`]s of objects that aren't written in a file of the repository as they are.

use std::sync::Arc;

use crate::manifest::{Contents, Field, Object, Origin, Place, Route, Step};
use crate::render::value::Value;
use crate::source::{Location, Source, SourceKind};
use crate::yaml::{Node, Span};

/// The origin of Kustomize's output, in which each value knows its place.
pub struct Built(pub Value);

/// The origin of a remote file's objects: the entry that brings them in.
pub struct BroughtIn(pub Place);

/// The origin of YAML that is written in a string.
struct Inline(Place);

impl Built {
    /// The value at `route`, or else its nearest ancestor, and whether it is the value itself.
    fn follow(&self, route: &Route) -> (&Value, bool) {
        let mut value = &self.0;
        for step in &route.0 {
            let next = match step {
                // Of a key that is repeated, the rules see the last.
                Step::Key(key) => {
                    value.entries().iter().rfind(|entry| *entry.key == **key).map(|entry| &entry.value)
                }
                Step::Item { index, .. } => value.items().get(*index),
            };
            let Some(next) = next else { return (value, false) };
            value = next;
        }
        (value, true)
    }
}

impl Origin for Built {
    fn trace(&self, _: &Object, route: &Route) -> Location {
        self.follow(route).0.place.location()
    }

    fn written(&self, rendered: &Object, route: &Route) -> Option<Place> {
        let (value, is_there) = self.follow(route);
        let written = value.place.written().filter(|_| is_there)?;
        let output = route.follow(rendered)?;
        let are_maps = [written.field(), output].iter().all(|it| it.node().is_some_and(Node::is_map));
        (are_maps || written.field().same_value(output)).then_some(written)
    }

    fn text_file(&self, route: &Route) -> Option<Arc<Source>> {
        let (value, is_there) = self.follow(route);
        value.place.text_file().filter(|_| is_there)
    }

    fn path_in_chart<'a>(&'a self, _: &'a Object) -> Option<&'a str> {
        let first = self.0.place.object();
        first.origin()?.path_in_chart(first)
    }

    fn is_foreign(&self, _: &Object, route: &Route) -> bool {
        self.follow(route).0.place.is_foreign()
    }

    fn varies_with_the_cluster(&self, _: &Object, route: &Route) -> bool {
        let first = self.0.place.object();
        first.origin().is_some_and(|origin| origin.varies_with_the_cluster(first, route))
    }
}

impl Origin for BroughtIn {
    fn trace(&self, _: &Object, _: &Route) -> Location {
        self.0.location()
    }

    fn is_foreign(&self, _: &Object, _: &Route) -> bool {
        true
    }
}

impl Origin for Inline {
    fn trace(&self, rendered: &Object, route: &Route) -> Location {
        let inner = route.follow(rendered).and_then(|field| field.place().rendered_location());
        inner.map_or_else(|| self.0.location(), |inner| within(self.0.location(), &inner))
    }
}

/// Maps `inner` to its line in the block scalar at `holder`, if the two lines have the same text. Otherwise
/// returns `holder`.
fn within(holder: Location, inner: &Location) -> Location {
    let own_line = Location::of_line(&inner.source, inner.start().line);
    let outer = Location::of_line(&holder.source, holder.start().line + inner.start().line);
    if outer.span.of(outer.source.text()) != own_line.span.of(inner.source.text()) {
        return holder;
    }
    let start = outer.span.start + inner.span.start.saturating_sub(own_line.span.start);
    let end = (start + inner.span.end - inner.span.start).min(outer.span.end);
    Location { span: Span::new(start.min(end), end), ..outer }
}

/// The documents and flaws of `contents`, all shown at `entry`.
pub fn brought_in(contents: &Contents, entry: &Place) -> Contents {
    with_origin(contents, Arc::new(BroughtIn(entry.clone())), |_| entry.location())
}

/// Parses `text`, the string in the field `holder`, so that findings point into that field.
pub fn inline(holder: Field, text: String) -> Contents {
    let path = holder.object().source().path.clone();
    let contents = Contents::read(Source::new(path, SourceKind::Rendered, text));
    with_origin(&contents, Arc::new(Inline(holder.place())), |inner| within(holder.place().location(), inner))
}

pub fn with_origin(
    contents: &Contents,
    origin: Arc<dyn Origin>,
    trace: impl Fn(&Location) -> Location,
) -> Contents {
    let documents = contents.documents.iter().map(|it| it.clone().with_origin(origin.clone())).collect();
    let mut flaws = contents.flaws.clone();
    flaws.iter_mut().for_each(|flaw| flaw.location = trace(&flaw.location));
    Contents { source: contents.source.clone(), documents, objects: Vec::new(), flaws }
}
