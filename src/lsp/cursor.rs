//! Maps a position in a file to the fields that it becomes in each bundle.

use std::sync::Arc;

use super::analysis::Analysis;
use crate::deploy::Graph;
use crate::manifest::{Bundle, Contents, Field, Object, Place, Route, Standing, Step};
use crate::source::{Location, Source};
use crate::yaml::Span;

pub struct Cursor {
    pub source: Arc<Source>,
    pub offset: usize,
    /// The scalar under the cursor, or whose key is. `None` in a template.
    pub written: Option<Place>,
}

/// A field as it is applied.
pub struct AppliedField<'a> {
    pub graph: &'a Graph,
    pub bundle: &'a Bundle,
    pub field: Field<'a>,
}

impl Cursor {
    pub fn new(source: Arc<Source>, offset: usize) -> Self {
        let contents = Contents::read(source.clone());
        let is_under = |field: &Field| {
            let (key, value) =
                (field.key_node().map(|it| it.span()), field.written_node().map(|it| it.span()));
            value.is_some_and(|value| (key.unwrap_or(value).start..=value.end).contains(&offset))
        };
        let mut all = contents.objects.iter().chain(&contents.documents).flat_map(|it| scalars(it.root()));
        Self { written: all.find(is_under).map(Field::place), source, offset }
    }

    /// The bundles that were built from the current text of the cursor's file.
    pub fn bundles<'a>(&self, analysis: &'a Analysis) -> impl Iterator<Item = (&'a Graph, &'a Bundle)> {
        analysis.bundles().filter(|(_, bundle)| {
            let mut sources = bundle.sources.iter().filter(|source| source.path == self.source.path);
            bundle.standing != Standing::Unlisted && sources.any(|source| source.text() == self.source.text())
        })
    }

    pub fn applied_fields<'a>(&self, analysis: &'a Analysis) -> Vec<AppliedField<'a>> {
        let of_bundle = |(graph, bundle): (&'a Graph, &'a Bundle)| {
            let fields = bundle.objects().iter().flat_map(|object| self.fields_in(object));
            fields.map(|field| AppliedField { graph, bundle, field }).collect::<Vec<_>>()
        };
        self.bundles(analysis).flat_map(of_bundle).collect()
    }

    /// Whether `location` is in the same YAML document as the cursor.
    pub fn shares_document_with(&self, location: &Location) -> bool {
        self.written.as_ref().is_some_and(|it| self.is_within(location, it.object().node().span()))
    }

    fn is_within(&self, location: &Location, span: Span) -> bool {
        location.source.path == self.source.path
            && location.span.start <= span.end
            && span.start <= location.span.end
    }

    fn fields_in<'a>(&self, object: &'a Object) -> Vec<Field<'a>> {
        match self.written.as_ref().filter(|it| it.object().name().is_some()) {
            // In a manifest or a patch. An overlay may have set the field anew.
            Some(written) => {
                let field = (written.object().kind() == object.kind())
                    .then(|| follow(&written.route(), object))
                    .flatten();
                let comes_from_here = |field: &Field| {
                    self.shares_document_with(&object.written_at())
                        || self.shares_document_with(&field.place().location())
                };
                field.filter(comes_from_here).into_iter().collect()
            }
            None => {
                let spot = Span::new(self.offset, self.offset);
                scalars(object.root())
                    .into_iter()
                    .filter(|it| self.is_within(&it.place().location(), spot))
                    .collect()
            }
        }
    }
}

fn scalars(field: Field<'_>) -> Vec<Field<'_>> {
    match field.node().is_some_and(|node| node.is_map() || node.is_seq()) {
        true => field.entries().map(|(_, child)| child).chain(field.items()).flat_map(scalars).collect(),
        false => vec![field],
    }
}

/// Follows `route` in `object`. List items are matched by name, as a patch may have moved them.
fn follow<'a>(route: &Route, object: &'a Object) -> Option<Field<'a>> {
    route.0.iter().try_fold(object.root(), |field, step| match step {
        Step::Key(key) => Some(field.get(key)),
        Step::Item { index, name } => {
            let named =
                field.items().find(|item| name.is_some() && item.get("name").raw() == name.as_deref());
            named.or_else(|| field.items().nth(*index))
        }
    })
}
