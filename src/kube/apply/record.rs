//! What the last apply wrote, which decides what the next one removes.
//!
//! An old manifest is its own record. A live object also holds defaults and the work of others, so
//! only its last-applied annotation or its `managedFields` can tell.

use serde_json::Value;

use super::last_applied;
use crate::manifest::{Answer, Field, Object};

/// Whether the last apply of `old` stated the field at `path`, so that omitting it now removes it.
/// The two methods keep separate records; `server_side` says which one the next apply reads.
pub fn last_apply_wrote(old: &Object, path: &[&str], server_side: Answer) -> Answer {
    if !old.is_live() {
        let field = path.iter().fold(old.root(), |field, key| field.get(key));
        return Answer::from(field.is_written()).or(!field.is_absent());
    }
    let by_managers = if server_side.is_no() { None } else { applier_owns(old, path) };
    by_managers.unwrap_or_else(|| annotated(old).map(|record| descend(&record, path).is_some()).into())
}

/// The items of the list at `path` in the last-applied annotation. Within a list, a step is a name.
pub(super) fn last_applied_items(live: &Object, path: &[&str]) -> Option<Vec<Value>> {
    descend(&annotated(live)?, path)?.as_array().cloned()
}

fn annotated(live: &Object) -> Option<Value> {
    serde_json::from_str(live.annotation(last_applied::KEY).raw()?).ok().filter(Value::is_object)
}

fn descend<'v>(record: &'v Value, path: &[&str]) -> Option<&'v Value> {
    path.iter().try_fold(record, |value, step| match value {
        Value::Array(items) => items.iter().find(|item| item["name"] == *step),
        _ => value.get(step),
    })
}

/// Whether the server-side applier alone owns the field at `path`, by `managedFields`. `None` if nothing
/// has applied the object server-side. A field with several owners survives when one of them omits it.
fn applier_owns(live: &Object, path: &[&str]) -> Option<Answer> {
    let managers = || live.at("metadata.managedFields").items();
    let owns = |manager: &Field| {
        path.iter().fold(manager.get("fieldsV1"), |set, key| set.get(&format!("f:{key}"))).is_set()
    };
    let is_applier =
        |it: &Field| it.get("operation").raw() == Some("Apply") && it.get("subresource").raw().is_none();
    let appliers: Vec<_> = managers().filter(is_applier).collect();
    match (appliers.len(), appliers.iter().any(owns)) {
        (0, _) => None,
        (_, false) => Some(Answer::No),
        (1, true) if managers().filter(owns).count() == 1 => Some(Answer::Yes),
        _ => Some(Answer::Unknown),
    }
}
