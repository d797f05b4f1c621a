//! JSON patches, as Kustomize's library applies them. Unlike RFC 6902, `replace` adds a key that is
//! absent, and a negative index counts from the end.

use super::fault::{Fault, Result};
use super::field_spec::MAX_DEPTH;
use crate::manifest::Field;
use crate::render::value::{Dialect, Entry, Shape, Tag, Value};
use crate::text;

struct Operation<'a> {
    field: Field<'a>,
    /// How messages name the object.
    subject: &'a str,
}

/// `grow` is called with the size of each value that is added, and may refuse it.
pub fn apply(
    object: &mut Value,
    patch: Field,
    subject: &str,
    grow: &mut impl FnMut(usize, Field) -> Result,
) -> Result {
    patch.items().try_for_each(|field| Operation { field, subject }.apply(object, grow))
}

impl Operation<'_> {
    fn apply(&self, object: &mut Value, grow: &mut impl FnMut(usize, Field) -> Result) -> Result {
        let (name, written) = (self.field.get("op"), self.field.get("value"));
        let null = || Value::scalar("null", Some(Tag::Null), self.field.place());
        let given = || if written.is_set() { Value::of(written, Dialect::Settings) } else { null() };
        let is_whole = self.field.get("path").raw() == Some("");
        let value = match name.raw().unwrap_or_default() {
            "replace" if is_whole && given().shape() == Shape::Map => {
                *object = given();
                return Ok(());
            }
            "add" | "replace" => given(),
            "remove" => return self.take(object, "path").map(drop),
            "move" => self.take(object, "from")?,
            "copy" => self.read(object, "from")?.unwrap_or_else(null),
            "test" => {
                let found =
                    if is_whole { object.clone() } else { self.read(object, "path")?.unwrap_or_else(null) };
                let message = format!("{} fails this `test`", self.subject);
                return (found.to_json() == given().to_json())
                    .then_some(())
                    .ok_or_else(|| Fault::in_content(written, message));
            }
            other => {
                let suggestion =
                    text::suggestion(other, ["add", "remove", "replace", "move", "copy", "test"]);
                let message = format!("`op` must be add, remove, replace, move, copy or test{suggestion}");
                return Err(Fault::in_content(name, message));
            }
        };
        grow(value.size(), self.field)?;
        if self.pointer("path")?.matches('/').count() + value.depth() > MAX_DEPTH {
            return Err(Fault::over_limit(
                self.field,
                &format!("a patch nests values more than {MAX_DEPTH} deep"),
            ));
        }
        self.write(object, value, name.raw() == Some("replace"))
    }

    fn pointer(&self, key: &str) -> Result<&str> {
        let field = self.field.get(key);
        let pointer = field.raw().filter(|pointer| pointer.contains('/'));
        pointer.ok_or_else(|| {
            Fault::in_content(field, format!("this operation needs a `{key}` that starts with `/`"))
        })
    }

    /// The mapping or list in which the pointer under `key` ends, and its last step.
    fn parent<'v>(&self, object: &'v mut Value, key: &str) -> Result<(&'v mut Value, String)> {
        let decode = |step: &str| step.replace("~1", "/").replace("~0", "~");
        let mut steps: Vec<_> = self.pointer(key)?.split('/').skip(1).map(decode).collect();
        let (last, mut value) = (steps.pop().unwrap_or_default(), object);
        for step in &steps {
            let position = position(value, step)
                .filter(|at| value.children().nth(*at).is_some_and(|it| it.as_scalar().is_none()));
            let position = position.ok_or_else(|| self.missing(value, key, step))?;
            value = value.children_mut().nth(position).expect("the position was just found");
        }
        Ok((value, last))
    }

    fn missing(&self, parent: &Value, key: &str, step: &str) -> Fault {
        let why = match (parent.shape(), parent.get(step)) {
            (Shape::List, _) => format!("that list has {}", text::count(parent.items().len(), "item")),
            (_, Some(_)) => format!("`{step}` is not a mapping or a list"),
            _ => format!(
                "it has no `{step}` there{}",
                text::suggestion(step, parent.entries().iter().map(|it| &*it.key))
            ),
        };
        let field = self.field.get(key);
        Fault::in_content(
            field,
            format!("{} doesn't apply to {}: {why}", field.raw().unwrap_or_default(), self.subject),
        )
    }

    /// `None` for a key that a mapping lacks.
    fn read(&self, object: &mut Value, key: &str) -> Result<Option<Value>> {
        let (parent, last) = self.parent(object, key)?;
        match position(parent, &last) {
            None if parent.shape() == Shape::List => Err(self.missing(parent, key, &last)),
            position => Ok(position.and_then(|at| parent.children().nth(at)).cloned()),
        }
    }

    fn take(&self, object: &mut Value, key: &str) -> Result<Value> {
        let (parent, last) = self.parent(object, key)?;
        let position = position(parent, &last).ok_or_else(|| self.missing(parent, key, &last))?;
        let item = parent.items_mut().map(|items| items.remove(position));
        item.or_else(|| parent.remove(&last)).ok_or_else(|| self.missing(parent, key, &last))
    }

    fn write(&self, object: &mut Value, value: Value, replaces: bool) -> Result {
        let (parent, last) = self.parent(object, "path")?;
        if parent.shape() == Shape::Map {
            parent.remove(&last);
            parent.append(Entry { key: last.into(), is_text: true, value });
            return Ok(());
        }
        let length = parent.items().len();
        let position = if replaces {
            index(&last, length)
        } else {
            index(&last, length + 1).or((last == "-").then_some(length))
        };
        let position = position.ok_or_else(|| self.missing(parent, "path", &last))?;
        if let Some(items) = parent.items_mut() {
            items.splice(position..position + usize::from(replaces), [value]);
        }
        Ok(())
    }
}

/// The index of `step` among the children of `parent`.
fn position(parent: &Value, step: &str) -> Option<usize> {
    parent
        .entries()
        .iter()
        .position(|entry| *entry.key == *step)
        .or_else(|| index(step, parent.items().len()))
}

fn index(step: &str, length: usize) -> Option<usize> {
    let index: isize = step.parse().ok()?;
    if index < 0 {
        length.checked_add_signed(index)
    } else {
        Some(index as usize).filter(|index| *index < length)
    }
}
