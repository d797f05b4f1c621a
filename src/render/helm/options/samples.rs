//! Finds the made-up values in a trial's output. No finding may depend on their content.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::choice::SAMPLE;
use crate::manifest::{Field, Object};
use crate::yaml::{Node, NodeId};

const UNKNOWN: &str = "<sample>";

fn is_sample(text: &str) -> bool {
    text.to_ascii_lowercase().contains(SAMPLE)
}

/// Go prints a mapping or a list like this, unless the template asks for YAML.
fn is_printed_by_go(text: &str) -> bool {
    text.contains(&format!("map[{SAMPLE}"))
        || (text.starts_with(SAMPLE) && text.contains(&format!(" {SAMPLE}")))
}

/// Replaces each made-up value with a placeholder, and removes made-up keys that stand beside the chart's
/// own. Also tells whether any key was removed.
pub fn mask(object: Object) -> (Object, bool) {
    let (mut unknown, mut made_up_keys) = (Vec::new(), Vec::new());
    find(object.root(), &mut unknown, &mut made_up_keys);
    let is_open = !made_up_keys.is_empty();
    let cleaned = if is_open { object.without(made_up_keys.into_iter()) } else { object.clone() };
    let values: Vec<_> = unknown.into_iter().map(|id| (id, UNKNOWN.to_owned())).collect();
    (if values.is_empty() && !is_open { cleaned } else { cleaned.overwritten(&values) }, is_open)
}

fn find<'a>(field: Field<'a>, unknown: &mut Vec<NodeId>, made_up_keys: &mut Vec<(Field<'a>, Field<'a>)>) {
    // A mapping that is printed twice repeats its keys, whatever they are.
    let is_our_key = |key: &str| is_sample(key) && !field.object().repeated_keys().any(|(it, ..)| it == key);
    let is_ours = |it: Field| match it.raw() {
        Some(text) => is_sample(text) && !is_printed_by_go(text),
        None => it.entries().next().is_some() && it.entries().all(|(key, _)| is_our_key(key)),
    };
    let is_list_of_ours = field.items().next().is_some() && field.items().all(is_ours);
    if field.key_node().is_some() && (is_ours(field) || is_list_of_ours) {
        return unknown.extend(field.node().map(Node::id));
    }
    for item in field.items() {
        if is_ours(item) {
            unknown.extend(item.node().map(Node::id))
        } else {
            find(item, unknown, made_up_keys)
        }
    }
    for (key, child) in field.entries() {
        if is_our_key(key) { made_up_keys.push((field, child)) } else { find(child, unknown, made_up_keys) }
    }
}

/// Finds a key that is left empty because its value was printed beside it and not indented below it. `keys`
/// are those that the template prints a value for.
pub fn missed_key<'a>(field: Field<'a>, keys: &[Arc<str>]) -> Option<(&'a str, Field<'a>)> {
    let is_followed_by_ours = |it: Field| {
        let end = it.key_node().map_or(0, |key| key.span().end);
        // The key's own line may end in a comment.
        let mut lines = it.object().source().text()[end..]
            .lines()
            .skip(1)
            .map(|line| line.trim_start_matches([' ', '-']));
        lines
            .find(|line| !line.is_empty() && !line.starts_with('#'))
            .is_some_and(|line| line.starts_with(SAMPLE))
    };
    let is_missed = |(key, it): &(&str, Field)| {
        !it.is_set() && keys.iter().any(|own| **own == **key) && is_followed_by_ours(*it)
    };
    let below = || field.entries().map(|(_, it)| it).chain(field.items()).find_map(|it| missed_key(it, keys));
    field.entries().find(is_missed).or_else(below)
}

/// The column at which the items or the keys of each collection start, by the keys that lead to it.
pub fn add_columns(field: Field, path: &str, columns: &mut BTreeMap<String, usize>) {
    let first =
        field.items().find_map(Field::node).or_else(|| field.entries().find_map(|(_, it)| it.key_node()));
    let (Some(first), source) = (first, field.object().source()) else { return };
    let start = source.position(first.span().start);
    if field.key_node().is_some_and(|key| source.position(key.span().start).line < start.line) {
        columns.entry(path.to_owned()).or_insert(start.column);
    }
    field.items().for_each(|item| add_columns(item, path, columns));
    field.entries().for_each(|(key, child)| add_columns(child, &format!("{path}.{key}"), columns));
}
