//! Compares what roots give before and after some edits. An edit to a base can change more than
//! its field: a patch that targeted the old text is dropped in silence, or another begins to apply.

use std::path::Path;

use foldhash::HashMap;

use crate::finding::{Change, Edit};
use crate::load::Input;
use crate::manifest::{Bundle, BundleKind, Field, Object};
use crate::yaml::{Node, Span};

/// The reason to withhold `edits`, if they change an output beyond their own fields, or might.
pub fn side_effect(before: &Input, after: &Input, edits: &[&Edit]) -> Option<String> {
    let mut meant = Meant::default();
    for edit in edits {
        let changes = meant.0.entry(&edit.location.source.path).or_default();
        changes.extend(edit.intent.as_ref().map(|(span, change)| (*span, change)));
    }
    let is_root = |bundle: &&Bundle| bundle.home.is_some() && bundle.kind != BundleKind::Helm;
    let key = |bundle: &Bundle| (bundle.name.clone(), bundle.clusters.clone());
    let mut later: HashMap<_, Vec<_>> = HashMap::default();
    after.bundles.iter().rev().for_each(|bundle| later.entry(key(bundle)).or_default().push(bundle));
    for old in before.bundles.iter().filter(is_root) {
        let new = later.get_mut(&key(old)).and_then(Vec::pop);
        if !old.sources.iter().any(|source| meant.0.contains_key(&*source.path)) {
            continue;
        }
        let name = &old.name;
        if old.kind == BundleKind::Unrendered && may_patch(old, edits) {
            return Some(format!(
                "{name} patches this file and could not be rendered, so the effect is unknown"
            ));
        }
        let Some(new) = new.filter(|new| new.objects().len() == old.objects().len()) else {
            return Some(format!("it would change which objects {name} gives"));
        };
        if let Some((object, field)) = meant.first_other_change(old, new) {
            return Some(format!("it would also change {field} of {object} in {name}"));
        }
    }
    None
}

/// Of a root that wasn't rendered, the objects that something may patch are fragments.
fn may_patch(root: &Bundle, edits: &[&Edit]) -> bool {
    let holds = |object: &Object, edit: &Edit| {
        let (own, at) = (object.document_span(), edit.location.span.start);
        object.source().path == edit.location.source.path && own.start <= at && at <= own.end
    };
    edits.iter().any(|edit| {
        let is_used = root.sources.iter().any(|source| source.path == edit.location.source.path);
        is_used && !root.objects().iter().any(|object| holds(object, edit) && !object.is_fragment())
    })
}

/// Each change, by the file and the span of the key or value that it is made to.
#[derive(Default)]
struct Meant<'a>(HashMap<&'a Path, HashMap<Span, &'a Change>>);

impl Meant<'_> {
    fn first_other_change<'b>(&self, old: &'b Bundle, new: &Bundle) -> Option<(&'b Object, String)> {
        old.objects().iter().zip(new.objects()).find_map(|(in_place, same_position)| {
            // Kustomize sorts by version too, so a new one may move an object.
            let partner = new.definition_of(in_place).one().or_else(|| {
                let is_namesake = |other: &&Object| {
                    (other.kind(), other.name(), other.namespace())
                        == (in_place.kind(), in_place.name(), in_place.namespace())
                };
                [same_position].into_iter().chain(new.objects()).find(is_namesake)
            });
            let field = self.other_change(in_place.root(), partner.unwrap_or(same_position).root())?;
            Some((in_place, field))
        })
    }

    /// The route to a difference that no change accounts for.
    fn other_change(&self, old: Field, new: Field) -> Option<String> {
        if old.same_value(new) {
            return None;
        }
        let route = |field: Field| field.place().route().to_string();
        let change = self.change_to(old, |it| it.written_node());
        match (old.node(), new.node(), change) {
            (_, _, Some(Change::Replace(_) | Change::ReplaceWithOctal(_) | Change::Quote)) => None,
            (Some(own), Some(other), _) if own.is_map() && other.is_map() => {
                self.in_mapping(old, new, change)
            }
            (Some(own), Some(other), _) if own.is_seq() && own.items().len() == other.items().len() => {
                old.items().zip(new.items()).find_map(|(old, new)| self.other_change(old, new))
            }
            (_, _, Some(Change::Insert(_))) => None,
            _ => Some(route(old)),
        }
    }

    fn in_mapping(&self, old: Field, new: Field, change: Option<&Change>) -> Option<String> {
        let mut added: Vec<&str> = match change {
            Some(Change::Insert(entries)) => entries.keys().map(String::as_str).collect(),
            _ => Vec::new(),
        };
        for (key, field) in old.entries() {
            if field.same_value(new.get(key)) {
                continue;
            }
            match self.change_to(field, |it| it.key_node()) {
                Some(Change::Rename(name)) => added.push(name),
                Some(Change::QuoteKey) => added.extend(field.key_spelling()),
                Some(Change::Remove) => {}
                _ => {
                    if let Some(route) = self.other_change(field, new.get(key)) {
                        return Some(route);
                    }
                }
            }
        }
        let mut entries = new.entries();
        let (_, other) = entries
            .find(|(key, field)| field.is_set() && !old.get(key).is_written() && !added.contains(key))?;
        Some(other.place().route().to_string())
    }

    /// The change to the key or the value that the user wrote for `field`.
    fn change_to(&self, field: Field, part: for<'f> fn(Field<'f>) -> Option<Node<'f>>) -> Option<&Change> {
        let written = field.place().written()?;
        let span = part(written.field())?.span();
        self.0.get(&*written.object().source().path)?.get(&span).copied()
    }
}
