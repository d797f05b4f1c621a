//! One seeded mistake in a valid object.

use fastrand::Rng;
use serde_json::{Value, json};

/// Changing these changes where the request goes, which is kubectl's business, not validation's.
const ADDRESS: [&str; 3] = ["/apiVersion", "/kind", "/metadata/namespace"];

/// Makes a mistake at a pointer, if it can be made there.
type Change = fn(&mut Value, &str, &mut Rng) -> Option<()>;

/// The mutant, and what was done to it.
pub fn mutate(valid: &Value, rng: &mut Rng) -> (Value, String) {
    let mut pointers = Vec::new();
    collect(valid, "", &mut pointers);
    loop {
        let pointer = &pointers[rng.usize(..pointers.len())];
        let mut mutant = valid.clone();
        let (name, change): (_, Change) = match rng.u8(..5) {
            0 => ("drop", |object, pointer, _| take(object, pointer).map(drop)),
            1 => ("misspell", misspell),
            2 => ("retype", retype),
            3 => ("move", relocate),
            _ => ("corrupt", corrupt),
        };
        let keeps_address =
            |mutant: &Value| ADDRESS.iter().all(|part| mutant.pointer(part) == valid.pointer(part));
        if change(&mut mutant, pointer, rng).is_some() && mutant != *valid && keeps_address(&mutant) {
            return (mutant, format!("{} {name} {pointer}", valid["kind"].as_str().unwrap()));
        }
    }
}

fn collect(value: &Value, pointer: &str, found: &mut Vec<String>) {
    let entries = value.as_object().into_iter().flatten().map(|(key, child)| (key.replace('/', "~1"), child));
    let items =
        value.as_array().into_iter().flatten().enumerate().map(|(index, child)| (index.to_string(), child));
    for (step, child) in entries.chain(items) {
        found.push(format!("{pointer}/{step}"));
        collect(child, &format!("{pointer}/{step}"), found);
    }
}

/// Removes an entry of a mapping, and gives its parent's pointer, its key and its value.
fn take<'p>(object: &mut Value, pointer: &'p str) -> Option<(&'p str, String, Value)> {
    let (parent, step) = pointer.rsplit_once('/')?;
    let key = step.replace("~1", "/");
    let value = object.pointer_mut(parent)?.as_object_mut()?.remove(&key)?;
    Some((parent, key, value))
}

fn typo(word: &str, rng: &mut Rng) -> String {
    let at = rng.usize(..word.len().max(1)).min(word.len().saturating_sub(1));
    match rng.u8(..4) {
        0 if !word.is_empty() => format!("{}{}", &word[..at], &word[at + 1..]),
        1 => format!("{word}s"),
        2 => word.to_lowercase(),
        _ => word.to_uppercase(),
    }
}

fn misspell(object: &mut Value, pointer: &str, rng: &mut Rng) -> Option<()> {
    let (parent, key, value) = take(object, pointer)?;
    object.pointer_mut(parent)?[typo(&key, rng)] = value;
    Some(())
}

fn retype(object: &mut Value, pointer: &str, rng: &mut Rng) -> Option<()> {
    let value = object.pointer_mut(pointer)?;
    let other = match value.take() {
        Value::String(text) => [json!(1), json!(true), json!([text])],
        Value::Array(items) => [items.first()?.clone(), json!({}), json!("text")],
        map @ Value::Object(_) => [json!([map]), json!("text"), json!(1)],
        scalar => [json!(scalar.to_string()), json!(1.5), json!([scalar])],
    };
    *value = rng.choice(other)?;
    Some(())
}

/// One level out, or into a neighbour, as a slip of indentation does.
fn relocate(object: &mut Value, pointer: &str, rng: &mut Rng) -> Option<()> {
    let (parent, key, value) = take(object, pointer)?;
    let mut homes = Vec::new();
    collect(object, "", &mut homes);
    homes.retain(|home| home.rsplit_once('/').is_some_and(|(above, _)| above == parent));
    let outer = std::iter::successors(Some(parent), |inner| Some(inner.rsplit_once('/')?.0)).skip(1);
    homes.extend(
        outer.filter(|outer| object.pointer(outer).is_some_and(Value::is_object)).take(1).map(str::to_owned),
    );
    let home = object.pointer_mut(&rng.choice(homes)?)?.as_object_mut()?;
    home.insert(key, value).is_none().then_some(())
}

fn corrupt(object: &mut Value, pointer: &str, rng: &mut Rng) -> Option<()> {
    let value = object.pointer_mut(pointer)?;
    *value = match &*value {
        Value::String(text) => {
            let misspelt = typo(text, rng);
            rng.choice([misspelt, String::new(), format!("{text} x"), format!("{text}_"), "x".repeat(70)])?
                .into()
        }
        Value::Number(_) => rng.choice([-1, 0, 70_000, 5_000_000_000_i64])?.into(),
        Value::Array(items) if rng.bool() => [items.clone(), items.clone()].concat().into(),
        Value::Array(_) => json!([]),
        Value::Object(_) => json!({}),
        _ => return None,
    };
    Some(())
}
