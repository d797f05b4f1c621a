//! The dotted paths of replacements and vars, such as `spec.containers.[name=web].image`.

use super::pattern;
use super::setting::split_path;
use crate::manifest::Place;
use crate::render::value::{Shape, Style, Tag, Value};
use crate::text;

/// Why a path leads nowhere.
pub type Result<T> = std::result::Result<T, String>;

/// A part in brackets may hold dots.
pub fn split(path: &str) -> Vec<String> {
    let (mut parts, mut rest) = (Vec::new(), split_path(path, '.').into_iter());
    while let Some(mut part) = rest.next() {
        let is_open = |part: &str| part.starts_with('[') && !part.ends_with(']');
        let spans_dots = is_open(&part);
        while let Some(next) = is_open(&part).then(|| rest.next()).flatten() {
            part = format!("{part}.{next}");
        }
        parts.push(if spans_dots && !part.contains('=') {
            part.trim_matches(['[', ']']).to_owned()
        } else {
            part
        });
    }
    parts
}

/// The key and the value of `[key=value]`.
fn filter(part: &str) -> Result<Option<(&str, &str)>> {
    let inner = part.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let parts =
        inner.map(|inner| inner.split_once('=').ok_or(format!("{part} must have the form [key=value]")));
    parts.transpose()
}

fn expect(value: &Value, shape: Shape, part: &str) -> Result<()> {
    let fits = value.is_null() || value.shape() == shape;
    fits.then_some(())
        .ok_or_else(|| format!("`{part}` needs {}, and meets {}", shape.noun(), value.shape().noun()))
}

fn lacks(value: &Value, part: &str) -> String {
    format!("there is no `{part}`{}", text::suggestion(part, value.entries().iter().map(|entry| &*entry.key)))
}

/// The one field that `parts` name, as the position of each child on the way.
pub fn route(mut value: &Value, parts: &[String]) -> Result<Vec<usize>> {
    let mut route = Vec::new();
    for part in parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()) {
        let items = value.items();
        let (shape, position) = match (part.parse::<usize>(), filter(part)?) {
            (Ok(index), _) => (Shape::List, Some(index).filter(|index| *index < items.len())),
            _ if part == "-" => (Shape::List, items.len().checked_sub(1)),
            _ if part == "*" => return Err("only a target may hold `*`".to_owned()),
            (_, Some(("", wanted))) => (Shape::List, items.iter().position(|item| item.text() == wanted)),
            (_, Some((key, wanted))) => {
                (Shape::List, items.iter().position(|it| it.get(key).is_some_and(|it| it.text() == wanted)))
            }
            _ => (Shape::Map, value.entries().iter().position(|entry| *entry.key == *part)),
        };
        expect(value, shape, part)?;
        route.extend(position);
        value = position.and_then(|at| value.children().nth(at)).ok_or_else(|| lacks(value, part))?;
    }
    Ok(route)
}

pub fn find<'a>(value: &'a Value, parts: &[String]) -> Result<&'a Value> {
    Ok(route(value, parts)?.into_iter().fold(value, |value, at| value.children().nth(at).unwrap_or(value)))
}

pub fn follow<'a>(value: &'a mut Value, route: &[usize]) -> Option<&'a mut Value> {
    route.iter().try_fold(value, |value, at| value.children_mut().nth(*at))
}

/// Visits every field that a target's path matches.
pub struct Matcher<'a> {
    /// The shape to create an absent field with, and the setting that creates it.
    pub creation: Option<(Shape, &'a Place)>,
    pub visit: &'a mut dyn FnMut(&mut Value) -> Result<()>,
    /// Whether the rest of a path matches inside a scalar that holds YAML or JSON.
    pub enters_text: &'a dyn Fn(&Value, &[String]) -> bool,
    pub matches: usize,
    /// Why a branch of the path ended early.
    pub dead_end: Option<String>,
}

impl Matcher<'_> {
    pub fn walk(&mut self, value: &mut Value, parts: &[String]) -> Result<()> {
        let Some((part, rest)) = parts.split_first() else {
            self.matches += 1;
            return (self.visit)(value);
        };
        let (index, filter) = (part.parse::<usize>().ok(), filter(part)?);
        let is_on_items = index.is_some() || filter.is_some() || part == "*";
        expect(value, if is_on_items { Shape::List } else { Shape::Map }, part)?;
        let created = self.creation.map(|(last, place)| {
            let shape = match rest.first() {
                None => last,
                Some(next) if next.starts_with('[') || next.parse::<usize>().is_ok() => Shape::List,
                Some(_) => Shape::Map,
            };
            Value::empty(shape, place.clone())
        });
        match (index, filter) {
            (Some(index), _) => {
                let length = value.items().len();
                value
                    .items_mut()
                    .into_iter()
                    .zip(created.filter(|_| index == length))
                    .for_each(|(items, it)| items.push(it));
                let item = value.children_mut().nth(index);
                self.walk(item.ok_or(format!("there is no item {index} in a list of {length}"))?, rest)
            }
            (_, Some((key, pattern))) => self.filtered(value, key, pattern, rest),
            _ if is_on_items => value.children_mut().try_for_each(|item| self.walk(item, rest)),
            _ => {
                if let Some(created) = created.filter(|_| value.get(part).is_none()) {
                    value.set(part, created);
                }
                match value.get(part) {
                    None => self.dead_end = Some(lacks(value, part)),
                    // Kustomize edits only a copy of the embedded text here: the path matches, but nothing
                    // changes.
                    Some(field) if field.as_scalar().is_some() && !rest.is_empty() => {
                        self.matches += usize::from((self.enters_text)(field, rest));
                    }
                    Some(_) => value.get_mut(part).map_or(Ok(()), |field| self.walk(field, rest))?,
                }
                Ok(())
            }
        }
    }

    /// The value of `[key=value]` is a regular expression, which may match any part of the item's.
    fn filtered(&mut self, list: &mut Value, key: &str, wanted: &str, rest: &[String]) -> Result<()> {
        let is_word = pattern::is_plain(wanted) && !wanted.contains('.');
        let regex = (!is_word)
            .then(|| pattern::compile(wanted).ok_or("its filter is not a valid regular expression"))
            .transpose()?;
        let is_match = |item: &Value| {
            let Some(scalar) =
                (if key.is_empty() { Some(item) } else { item.get(key) }).and_then(Value::as_scalar)
            else {
                return false;
            };
            let quote = if scalar.style == Style::Plain { "" } else { "\"" };
            regex.as_ref().map_or_else(
                || scalar.text.contains(wanted),
                |it| it.is_match(&format!("{quote}{}{quote}", scalar.text)),
            )
        };
        let (rest, before) = (if key.is_empty() { &[] } else { rest }, self.matches);
        list.children_mut().filter(|item| is_match(item)).try_for_each(|item| self.walk(item, rest))?;
        if self.matches > before {
            return Ok(());
        }
        let Some((_, place)) = self.creation else {
            let names = list.items().iter().map(|item| item.text_of(key));
            self.dead_end.get_or_insert(format!(
                "no item has the {key} `{wanted}`{}",
                text::suggestion(wanted, names)
            ));
            return Ok(());
        };
        let mut item = Value::scalar(wanted, Some(Tag::of_plain(wanted)), place.clone());
        if !key.is_empty() {
            let name = std::mem::replace(&mut item, Value::empty(Shape::Map, place.clone()));
            item.set(key, name);
        }
        if !is_match(&item) {
            return Err("the item that it creates doesn't match its own filter".to_owned());
        }
        self.walk(&mut item, rest)?;
        list.items_mut().into_iter().zip([item]).for_each(|(items, item)| items.push(item));
        Ok(())
    }
}
