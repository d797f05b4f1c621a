//! A JSON patch, with the liberties that the server's `gopkg.in/evanphx/json-patch.v4` takes.

use ::json_patch::PatchOperation;
use serde_json::{Value, json};

use crate::kube::defaults::json::is_unknown;
use crate::kube::policy::evaluation::{NEEDS_PLACEHOLDER, Undecided};

pub fn apply(object: &Value, operations: &Value) -> Result<Value, Undecided> {
    let mut patched = object.clone();
    for written in operations.as_array().into_iter().flatten() {
        let [op, path, from] = ["op", "path", "from"].map(|key| written[key].as_str().unwrap_or_default());
        let found = patched.pointer(path).unwrap_or(&Value::Null);
        let above = |path: &str| {
            path.match_indices('/').filter_map(|(at, _)| patched.pointer(&path[..at])).any(is_unknown)
        };
        if is_unknown(&written["path"]) || above(path) || above(from) || (op == "test" && has_unknown(found))
        {
            return Err(Undecided::Unknown(NEEDS_PLACEHOLDER.to_owned()));
        }
        let parent = path.rsplit_once('/').and_then(|(parent, _)| patched.pointer(parent));
        let op = match (op, parent) {
            // A test that fails leaves the object as it was, and is no error.
            ("test", Some(_)) if *found != written["value"] => return Ok(object.clone()),
            ("test", Some(_)) => continue,
            ("replace", Some(Value::Object(_))) => "add",
            _ => op,
        };
        let fails = || {
            Undecided::Error(format!(
                "JSON Patch: {} does not apply at {path}",
                written["op"].as_str().unwrap_or_default()
            ))
        };
        let operation = json!({"op": op, "path": path, "from": from, "value": written["value"]});
        let operation: PatchOperation = serde_json::from_value(operation).map_err(|_| fails())?;
        ::json_patch::patch(&mut patched, &[operation]).map_err(|_| fails())?;
    }
    Ok(patched)
}

fn has_unknown(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_unknown),
        Value::Object(entries) => entries.values().any(has_unknown),
        scalar => is_unknown(scalar),
    }
}
