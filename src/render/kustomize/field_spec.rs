//! A field of some kinds of object, which a transformer acts on.

use super::fault::{Fault, Result};
use super::setting::{flag, split_path, text};
use super::tables::fields::{Row, pod_template_of};
use crate::manifest::{Field, Place};
use crate::render::value::{Shape, Value};

/// No document may be deeper.
pub const MAX_DEPTH: usize = 512;

/// A group, a version and a kind. An empty part matches anything.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Gvk(pub [String; 3]);

#[derive(Clone)]
pub struct FieldSpec {
    pub gvk: Gvk,
    pub path: String,
    pub creates: bool,
    keys: Vec<String>,
}

/// The shape to create an absent field with, and the setting that creates it.
pub type Creation<'a> = Option<(Shape, &'a Place)>;

impl Gvk {
    pub fn of(map: Field) -> Self {
        Self(["group", "version", "kind"].map(|key| text(map, key).into_owned()))
    }

    /// `Kind`, or `group/version/Kind`.
    pub fn parse(text: &str) -> Self {
        let mut parts = text.rsplit('/');
        let [kind, version, group] = [(); 3].map(|()| parts.next().unwrap_or_default().to_owned());
        Self([group, version, kind])
    }

    pub fn parts(&self) -> [&str; 3] {
        self.0.each_ref().map(String::as_str)
    }

    pub fn selects(&self, gvk: [&str; 3]) -> bool {
        self.0.iter().zip(gvk).rev().all(|(wanted, own)| wanted.is_empty() || wanted == own)
    }
}

impl FieldSpec {
    pub fn new(gvk: Gvk, path: String, creates: bool) -> Self {
        Self { gvk, keys: split_path(&path, '/'), path, creates }
    }

    pub fn all_of(list: Field) -> Vec<Self> {
        list.items()
            .map(|it| Self::new(Gvk::of(it), text(it, "path").into_owned(), flag(it, "create")))
            .collect()
    }

    pub fn of_rows(rows: &[Row]) -> Vec<Self> {
        let mut all = Vec::new();
        for (kinds, start, paths) in rows {
            for gvk in kinds.split(' ').map(Gvk::parse) {
                let start = start.replace('@', pod_template_of(&gvk.0[2]));
                all.extend(paths.split(' ').map(|path| {
                    Self::new(
                        gvk.clone(),
                        format!("{start}{}", path.trim_end_matches('+')),
                        path.ends_with('+'),
                    )
                }));
            }
        }
        all
    }

    /// Calls `visit` on the field wherever it is in `object`, whose kind is not looked at. A list on
    /// the way stands for each of its items.
    pub fn each(
        &self,
        object: &mut Value,
        creation: Creation,
        visit: &mut impl FnMut(&mut Value) -> Result,
    ) -> Result {
        match creation.filter(|_| self.creates) {
            Some((_, place)) if self.keys.len() > MAX_DEPTH => {
                Err(Fault::over_limit(place, &format!("a path has more than {MAX_DEPTH} parts")))
            }
            creation => self.descend(object, &self.keys, creation, visit),
        }
    }

    fn descend(
        &self,
        value: &mut Value,
        keys: &[String],
        creation: Creation,
        visit: &mut impl FnMut(&mut Value) -> Result,
    ) -> Result {
        let Some((step, rest)) = keys.split_first() else { return visit(value) };
        let (key, is_list) = step.strip_suffix("[]").map_or((&**step, false), |key| (key, true));
        match value.shape() {
            Shape::List => {
                return value.children_mut().try_for_each(|it| self.descend(it, keys, creation, visit));
            }
            Shape::Scalar if value.is_null() => return Ok(()),
            Shape::Map if !key.is_empty() && key.parse::<i64>().is_err() => {}
            _ => {
                let message =
                    format!("Kustomize follows {} through this, and finds no `{key}` in it", self.path);
                return Err(Fault::in_content(&value.place, message));
            }
        }
        let shape = |last| if rest.is_empty() { last } else { Shape::Map };
        let creation_here = creation.filter(|_| !is_list).map(|(last, place)| (shape(last), place));
        let field = match creation_here {
            Some((shape, place)) => value.get_or_create(key, shape, place),
            None => value.get_mut(key),
        };
        let Some(field) = field else { return Ok(()) };
        let shape = if is_list { Some(Shape::List) } else { creation_here.map(|(shape, _)| shape) };
        if let Some(shape) = shape.filter(|shape| field.is_null() && *shape != Shape::Scalar) {
            *field = Value::empty(shape, field.place.clone());
        }
        self.descend(field, rest, creation, visit)
    }
}

/// Adds the specs of `more` that `specs` lacks. As in Kustomize, a spec counts as present if it selects the
/// kind of one with the same path.
pub fn merge(specs: &mut Vec<FieldSpec>, more: &[FieldSpec], place: &Place) -> Result {
    for spec in more {
        match specs.iter().find(|own| own.path == spec.path && spec.gvk.selects(own.gvk.parts())) {
            None => specs.push(spec.clone()),
            Some(own) if own.creates == spec.creates => {}
            Some(_) => {
                return Err(Fault::new(
                    place,
                    format!("{} is listed both with and without `create`", spec.path),
                ));
            }
        }
    }
    Ok(())
}
