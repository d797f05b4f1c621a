//! From a mapping as it is written to the entries that count: merges applied, repeats dropped.

use foldhash::HashMap;

use super::{
    Node, NodeId, Tree,
    problem::Problem,
    tree::{Data, Entry, KeyDigest, MAX_UNINDEXED_ENTRIES, Overridden, Run},
};

/// Holds the place of a `<<` key until its mapping closes.
pub const MERGE_KEY: NodeId = NodeId(u32::MAX);

/// Entries apply in the order written, so a merge overrides the keys before it.
pub fn store(tree: &mut Tree, written: &[[NodeId; 2]]) -> Result<Data, Problem> {
    let start = tree.entries.len();
    let add = |tree: &mut Tree, [key, value]: [NodeId; 2]| {
        tree.entries.push(Entry { digest: KeyDigest::of(tree.key(key)), key, value });
    };
    for &[key, value] in written {
        if key == MERGE_KEY {
            merged(tree.node(value))?.into_iter().for_each(|entry| add(tree, entry));
        } else {
            add(tree, [key, value]);
        }
    }
    let mut order = order_by_key(tree, start);
    if has_repeats(tree, &tree.entries[start..], &order) {
        record_repeats(tree, written);
        keep_last_of_each_key(tree, start);
        order = order_by_key(tree, start);
    }
    let by_key = tree.by_key.len() as u32;
    tree.by_key.extend(order);
    Ok(Data::Map { entries: Run::new(start, tree.entries.len()), by_key })
}

fn merged(value: Node<'_>) -> Result<Vec<[NodeId; 2]>, Problem> {
    let is_written_list = value.is_seq() && value.definition().id() == value.id();
    let sources = if is_written_list { value.items().collect() } else { vec![value] };
    let mut entries = Vec::new();
    // Of several sources the first wins, so it goes in last.
    for source in sources.into_iter().rev() {
        if !source.is_map() {
            return Err(Problem::new("`<<` merges only a mapping, or a list of mappings", source.span()));
        }
        entries.extend(source.entries().map(|(key, value)| [key.id(), value.id()]));
    }
    Ok(entries)
}

/// Empty for a mapping that is small enough to do without.
fn order_by_key(tree: &Tree, start: usize) -> Vec<u32> {
    let entries = &tree.entries[start..];
    if entries.len() <= MAX_UNINDEXED_ENTRIES {
        return Vec::new();
    }
    let mut order: Vec<u32> = (0..entries.len() as u32).collect();
    order.sort_unstable_by_key(|&at| tree.key(entries[at as usize].key));
    order
}

fn has_repeats(tree: &Tree, entries: &[Entry], order: &[u32]) -> bool {
    let same =
        |one: &Entry, other: &Entry| one.digest == other.digest && tree.key(one.key) == tree.key(other.key);
    if order.is_empty() {
        (1..entries.len()).any(|at| entries[..at].iter().any(|earlier| same(earlier, &entries[at])))
    } else {
        order.windows(2).any(|pair| same(&entries[pair[0] as usize], &entries[pair[1] as usize]))
    }
}

/// Looks only at what is written, as overriding a merge is what merges are for.
fn record_repeats(tree: &mut Tree, written: &[[NodeId; 2]]) {
    let mut ends = HashMap::default();
    for &[key, value] in written.iter().filter(|[key, _]| *key != MERGE_KEY) {
        ends.entry(tree.key(key)).or_insert([(key, value); 2])[1] = (key, value);
    }
    let repeats: Vec<_> = ends.into_values().filter(|[first, last]| first != last).collect();
    tree.repeats.extend(repeats);
}

fn keep_last_of_each_key(tree: &mut Tree, start: usize) {
    let entries = tree.entries.split_off(start);
    let last: HashMap<_, _> =
        entries.iter().enumerate().map(|(at, entry)| (tree.key(entry.key), at)).collect();
    let (kept, lost): (Vec<_>, Vec<_>) =
        entries.iter().enumerate().partition(|(at, entry)| last[tree.key(entry.key)] == *at);
    let overridden = |(_, Entry { key, value, .. }): (usize, &Entry)| Overridden {
        key: *key,
        value: *value,
        by: entries[last[tree.key(*key)]].key,
    };
    let lost: Vec<_> = lost.into_iter().map(overridden).collect();
    tree.entries.extend(kept.into_iter().map(|(_, entry)| entry));
    tree.overridden.extend(lost);
}
