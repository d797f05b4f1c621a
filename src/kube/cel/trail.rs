//! Which field an evaluation read last. Evaluation stops at what decides it, so that is the
//! field to blame.

use std::rc::Rc;

use foldhash::HashMap;

use super::value::{Key, Value};
use crate::manifest::Step;

type Path = Rc<[Step]>;

pub struct Trail {
    /// By address, which a value keeps through `filter`, `+` and `variables`.
    places: HashMap<*const (), Path>,
    pub last: Option<Path>,
}

impl Trail {
    pub fn below(root: &Value) -> Self {
        let mut places = HashMap::default();
        let mut pending = vec![(root, Path::from([]))];
        while let Some((value, path)) = pending.pop() {
            match value {
                Value::Map(entries) => {
                    pending.extend(entries.iter().map(|(key, inner)| (inner, extended(&path, value, key))))
                }
                Value::List(items) => pending.extend(
                    items.iter().zip(0..).map(|(item, at)| (item, extended(&path, value, &Key::Number(at)))),
                ),
                _ => {}
            }
            places.extend(address(value).map(|address| (address, path)));
        }
        Self { places, last: None }
    }

    pub fn visit(&mut self, value: &Value) {
        if let Some(path) = self.place(value) {
            self.last = Some(path.clone());
        }
    }

    pub fn enter(&mut self, parent: &Value, key: &Key) {
        if let Some(path) = self.place(parent) {
            self.last = Some(extended(path, parent, key));
        }
    }

    fn place(&self, value: &Value) -> Option<&Path> {
        self.places.get(&address(value)?)
    }
}

fn address(value: &Value) -> Option<*const ()> {
    match value {
        Value::Text(text) => Some(Rc::as_ptr(text).cast()),
        Value::List(items) => Some(Rc::as_ptr(items).cast()),
        Value::Map(entries) => Some(Rc::as_ptr(entries).cast()),
        _ => None,
    }
}

fn extended(path: &[Step], parent: &Value, key: &Key) -> Path {
    let step = match (parent, key) {
        (Value::List(items), Key::Number(index)) => {
            let index = *index as usize;
            Step::Item { index, name: items.get(index).and_then(name_of) }
        }
        _ => Step::Key(key.spelt()),
    };
    path.iter().cloned().chain([step]).collect()
}

fn name_of(item: &Value) -> Option<String> {
    let Value::Map(fields) = item else { return None };
    let Value::Text(name) = fields.get(&Key::Text("name".into()))? else { return None };
    Some(name.to_string())
}
