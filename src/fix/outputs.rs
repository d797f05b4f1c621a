//! Compares what roots give before and after some edits. An edit to a base can change more than
//! its field: a patch that targeted the old text is dropped in silence, or another begins to apply.

use std::path::Path;

use foldhash::HashMap;

use crate::deploy::Graph;
use crate::finding::{Change, Edit};
use crate::manifest::{Bundle, BundleKind, Field, Object};
use crate::yaml::{Node, Span};

/// The reason to withhold `edits`, if they change an output beyond their own fields, or might. `before` and
/// `again` are two renders without the edits: what differs between those is random, and is ignored.
pub fn side_effect([before, again]: [&Graph; 2], after: &Graph, edits: &[&Edit]) -> Option<String> {
    let mut meant = Meant::default();
    for edit in edits {
        let changes = meant.0.entry(&edit.location.source.path).or_default();
        changes.extend(edit.intent.as_ref().map(|(span, change)| (*span, change)));
    }
    let is_root = |bundle: &&Bundle| bundle.home.is_some() && bundle.kind != BundleKind::Helm;
    let (mut later, mut repeated) = (by_key(after), by_key(again));
    for old in before.bundles.iter().filter(is_root) {
        let [new, again] = [&mut later, &mut repeated].map(|all| all.get_mut(&key(old)).and_then(Vec::pop));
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
        if let Some((object, field)) = meant.first_other_change([old, again.unwrap_or(old)], new) {
            return Some(format!("it would also change {field} of {object} in {name}"));
        }
    }
    None
}

fn key(bundle: &Bundle) -> (&str, &[usize]) {
    (&bundle.name, &bundle.clusters)
}

/// Bundles with one key are listed in reverse, so that they are popped in order.
fn by_key(graph: &Graph) -> HashMap<(&str, &[usize]), Vec<&Bundle>> {
    let mut all: HashMap<_, Vec<_>> = HashMap::default();
    graph.bundles.iter().rev().for_each(|bundle| all.entry(key(bundle)).or_default().push(bundle));
    all
}

/// The object of `other` that stands for `object`, which is at `position` in its own bundle.
fn partner<'a>(object: &Object, position: usize, other: &'a Bundle) -> Option<&'a Object> {
    let in_place = other.objects().get(position);
    let is_namesake = |it: &&Object| {
        (it.kind(), it.name(), it.namespace()) == (object.kind(), object.name(), object.namespace())
    };
    // Kustomize sorts by group and version too, so a new one may move an object.
    let moved = || in_place.into_iter().chain(other.objects()).find(is_namesake);
    other.definition_of(object).one().or_else(moved).or(in_place)
}

/// Whether a root that wasn't fully built may patch an edited file. An edit is safe to judge only in a
/// resource that no skipped step changes.
fn may_patch(root: &Bundle, edits: &[&Edit]) -> bool {
    edits.iter().map(|edit| &edit.location.source.path).any(|file| {
        let is_from_it = |object: &&Object| object.root().get("kind").place().location().source.path == *file;
        let own: Vec<_> = root.objects().iter().filter(is_from_it).collect();
        root.sources.iter().any(|source| source.path == *file)
            && (own.is_empty() || own.iter().any(|object| object.is_fragment()))
    })
}

/// Each change, by the file and the span of the key or value that it is made to.
#[derive(Default)]
struct Meant<'a>(HashMap<&'a Path, HashMap<Span, &'a Change>>);

impl Meant<'_> {
    fn first_other_change<'b>(
        &self,
        [old, again]: [&'b Bundle; 2],
        new: &Bundle,
    ) -> Option<(&'b Object, String)> {
        old.objects().iter().enumerate().find_map(|(position, object)| {
            let [again, new] =
                [again, new].map(|other| partner(object, position, other).unwrap_or(object).root());
            Some((object, self.other_change([object.root(), again], new)?))
        })
    }

    /// The route to a difference that neither an edit nor a random value accounts for.
    fn other_change(&self, [old, again]: [Field; 2], new: Field) -> Option<String> {
        if old.same_value(new) {
            return None;
        }
        let change = self.change_to(old, |it| it.written_node());
        match (old.node(), new.node(), change) {
            (_, _, Some(Change::Replace(_) | Change::ReplaceWithOctal(_) | Change::Quote)) => None,
            (Some(own), Some(other), _) if own.is_map() && other.is_map() => {
                self.in_mapping([old, again], new, change)
            }
            (Some(own), Some(other), _) if own.is_seq() && own.items().len() == other.items().len() => {
                let mut again = again.items();
                let mut pairs = old.items().zip(new.items());
                pairs.find_map(|(old, new)| self.other_change([old, again.next().unwrap_or(old)], new))
            }
            (_, _, Some(Change::Insert(_))) => None,
            _ => old.same_value(again).then(|| old.place().route().to_string()),
        }
    }

    fn in_mapping(&self, [old, again]: [Field; 2], new: Field, change: Option<&Change>) -> Option<String> {
        let mut added: Vec<&str> = match change {
            Some(Change::Insert(entries)) => entries.keys().map(String::as_str).collect(),
            _ => Vec::new(),
        };
        for (key, field) in old.entries().filter(|(key, field)| !field.same_value(new.get(key))) {
            match self.change_to(field, |it| it.key_node()) {
                Some(Change::Rename(name)) => added.push(name),
                Some(Change::QuoteKey) => added.extend(field.key_spelling()),
                Some(Change::Remove) => {}
                _ => {
                    if let Some(route) = self.other_change([field, again.get(key)], new.get(key)) {
                        return Some(route);
                    }
                }
            }
        }
        let is_new = |(key, field): &(&str, Field)| field.is_set() && !old.get(key).is_written();
        let (_, other) = new.entries().filter(is_new).find(|(key, _)| !added.contains(key))?;
        Some(other.place().route().to_string())
    }

    /// The change to the key or the value that the user wrote for `field`.
    fn change_to(&self, field: Field, part: for<'f> fn(Field<'f>) -> Option<Node<'f>>) -> Option<&Change> {
        let written = field.place().written()?;
        let span = part(written.field())?.span();
        self.0.get(&*written.object().source().path)?.get(&span).copied()
    }
}
