//! Makes the changes of a mutation in the object as it is written, so that findings keep their lines.

use serde_json::Value;

use crate::kube::defaults::json::is_unknown;
use crate::manifest::{CopiedNode, Field, Object, ObjectEditor};

/// Applies the changes from `before` to `after` to the written object. `before` is `root` with the
/// server's defaults, which stay unwritten.
pub fn onto(root: Field, before: &Value, after: &Value) -> Object {
    let mut grafting = ObjectEditor::new(root.object());
    let shoot = changed(&mut grafting, root, before, after);
    grafting.finish(root, shoot)
}

fn changed(grafting: &mut ObjectEditor, written: Field, before: &Value, after: &Value) -> CopiedNode {
    match (before, after) {
        _ if before == after && written.is_set() => CopiedNode::kept(written),
        (Value::Object(old), Value::Object(new)) => {
            let is_dropped = |key: &str| old.contains_key(key) && !new.contains_key(key);
            let kept =
                written.entries().filter(|(key, _)| !is_dropped(key) && old.get(*key) == new.get(*key));
            let mut entries: Vec<_> = kept.map(|(key, field)| (key, CopiedNode::kept(field))).collect();
            for (key, value) in new.iter().filter(|(key, value)| old.get(*key) != Some(value)) {
                entries.push((key, changed(grafting, written.get(key), &before[key], value)));
            }
            grafting.mapping(written, entries)
        }
        (Value::Array(old), Value::Array(new)) => {
            let items = changed_items(grafting, written, old, new);
            grafting.list(written, items)
        }
        _ => grafting.value(written, after),
    }
}

fn changed_items(
    grafting: &mut ObjectEditor,
    written: Field,
    old: &[Value],
    new: &[Value],
) -> Vec<CopiedNode> {
    let fields: Vec<_> = written.items().collect();
    // The server may have put items of its own before the written ones.
    let field_of = |at: usize| {
        let is_it = |field: &&Field| field.get("name").raw() == old[at]["name"].as_str();
        fields
            .get(at)
            .filter(is_it)
            .or_else(|| fields.iter().find(is_it).filter(|_| old[at]["name"].is_string()))
            .copied()
    };
    let mut unpaired: Vec<_> = (0..old.len()).collect();
    let mut shoots = Vec::new();
    for (position, item) in new.iter().enumerate() {
        let is_renamed = |at: usize| at == position && old.len() == new.len() && !new.contains(&old[at]);
        let tests: [&dyn Fn(usize) -> bool; 3] = [
            &|at| old[at] == *item,
            &|at| item["name"].is_string() && old[at]["name"] == item["name"],
            &is_renamed,
        ];
        let paired = tests
            .iter()
            .find_map(|test| unpaired.iter().position(|at| test(*at)))
            .map(|it| unpaired.remove(it));
        match paired.map(|at| (&old[at], field_of(at))) {
            Some((before, Some(field))) => shoots.push(changed(grafting, field, before, item)),
            // The token's volume has a random name, and the server adds it again.
            Some((before, None)) if before == item && is_unknown(&item["name"]) => {}
            _ => shoots.push(grafting.value(written, item)),
        }
    }
    shoots
}
