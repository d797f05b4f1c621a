//! The state of a walk through a template, and how it records the values that it meets.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use foldhash::HashMap;
use serde_json::Value as Json;

use super::expression::{Expr, Form, Key, ValuePath};
use super::facts::{Flow, Role, Template, TemplatePosition, Use};
use super::functions;
use super::layout::Layout;
use crate::go_template::Node;

/// A larger expression becomes unknown, and the values in it count as read.
pub const MAX_EXPRESSION: usize = 300;
const BUILT_IN: [&str; 5] = ["Release", "Chart", "Capabilities", "Files", "Template"];

/// Each helper's file and body, by its name.
pub type Helpers<'a> = HashMap<&'a str, (Arc<Path>, &'a [Node<'a>])>;

/// The state that all the walks of one chart share.
pub struct Shared<'a> {
    pub flow: Flow,
    pub helpers: Helpers<'a>,
    pub included: BTreeSet<&'a str>,
    /// Whether some helper's name is only known when the chart is rendered.
    pub includes_by_variable: bool,
}

pub struct TemplateWalk<'w, 'a> {
    pub(super) shared: &'w mut Shared<'a>,
    /// Where the values of the template's chart are.
    pub(super) top: &'w ValuePath,
    pub(super) template: Template,
    pub(super) layout: Layout,
    pub(super) position: TemplatePosition,
    pub(super) branch: usize,
    /// The helpers that are being followed.
    pub(super) calls: Vec<&'a str>,
    pub(super) steps: usize,
    pub(super) nesting: usize,
}

impl TemplateWalk<'_, '_> {
    pub(super) fn field(&mut self, value: &Expr, key: &Key) -> Expr {
        let below = |path: &ValuePath| [&path[..], std::slice::from_ref(key)].concat();
        let form = match (&**value, key.name()) {
            (Form::Context(top), Some("Values")) => Form::Value(top.clone()),
            (Form::Context(_), Some(name)) if BUILT_IN.contains(&name) || name == "Subcharts" => {
                Form::BuiltIn(name.to_owned())
            }
            (Form::BuiltIn(above), Some(_)) if above == "Subcharts" => Form::Context(below(self.top)),
            (Form::BuiltIn(above), Some(name)) => Form::BuiltIn(format!("{above}.{name}")),
            (Form::Value(_), Some("AsMap")) => return value.clone(),
            // The template uses `.Values` or the like inside a `with` or a `range`, where the dot is a value.
            (Form::Value(path), Some(name))
                if path != self.top && (name == "Values" || BUILT_IN.contains(&name)) =>
            {
                Form::Unknown
            }
            (Form::Value(path), _) => {
                self.shared.flow.named.entry(below(path)).or_insert_with(|| self.position.clone());
                Form::Value(below(path))
            }
            (Form::Dict(entries), Some(name)) if entries.iter().any(|(own, _)| own == name) => {
                return entries.iter().rfind(|(own, _)| own == name).map_or(value, |(_, it)| it).clone();
            }
            (Form::Dict(_) | Form::List(_), None) if !value.parts().is_empty() => {
                return Expr::any_of(value.parts().into_iter().cloned().collect());
            }
            (Form::Choice(all), _) => {
                Form::Choice(all.iter().map(|(guards, it)| (guards.clone(), self.field(it, key))).collect())
            }
            (Form::Call(name, all), _) if matches!(&**name, "and" | "or" | "concat") && !all.is_empty() => {
                return Expr::any_of(all.iter().map(|it| self.field(it, key)).collect());
            }
            (Form::Call(name, all), None) if matches!(&**name, "append" | "prepend") && all.len() == 2 => {
                return Expr::any_of(vec![self.field(&all[0], key), all[1].clone()]);
            }
            (Form::Call(name, all), _) if matches!(&**name, "omit" | "pick") && !all.is_empty() => {
                return self.field(&all[0], key);
            }
            // A context that was copied or put together.
            (Form::Unknown | Form::Call(..) | Form::Dict(_), Some("Values")) => Form::Value(self.top.clone()),
            (Form::Unknown | Form::Call(..) | Form::Dict(_), Some("Release")) => {
                Form::BuiltIn("Release".into())
            }
            _ => return Expr::unknown(value.varies),
        };
        form.into()
    }

    pub(super) fn index(&mut self, value: &Expr, key: &Expr) -> Expr {
        match (&**value, &**key) {
            (_, Form::Literal(Json::String(name))) => self.field(value, &(**name).into()),
            (Form::List(items), Form::Literal(Json::Number(at))) => {
                let item = at.as_u64().and_then(|at| items.get(usize::try_from(at).ok()?));
                item.cloned().unwrap_or_else(|| Expr::unknown(false))
            }
            // Indexing all the values by a computed key is mostly a helper that follows a dotted name. It
            // doesn't read every key.
            (Form::Value(path), _) if path != self.top || key.mentions_a_value() => {
                self.field(value, &Key::Each)
            }
            _ => {
                self.take_whole(value, false);
                Expr::unknown(value.varies)
            }
        }
    }

    pub(super) fn bounded(&mut self, value: Expr) -> Expr {
        if value.size <= MAX_EXPRESSION {
            return value;
        }
        self.take_whole(&value, false);
        Expr::unknown(value.varies)
    }

    pub(super) fn note(&mut self, value: &Expr, role: &Role) {
        let all = value.alternatives();
        for (position, alternative) in all.iter().enumerate() {
            let (path, role) = match (&***alternative, role) {
                (Form::Value(path), Role::Text) if position + 1 < all.len() => (path, Role::OptionalText),
                (Form::Value(path), _) => (path, role.clone()),
                (Form::KeyOf(path), Role::Text) => (path, Role::Map),
                (Form::KeyOf(path), Role::Number | Role::ComparedWith(Json::Number(_))) => (path, Role::List),
                _ => continue,
            };
            self.template.uses.push(Use {
                branch: self.branch,
                path: path.clone(),
                role,
                position: self.position.clone(),
            });
        }
    }

    /// Records that any key below the values in `value` may be read. For a chart's whole `.Values`, that
    /// holds only if it is printed: mostly it is merged or copied, and then read by name.
    pub(super) fn take_whole(&mut self, value: &Expr, is_printed: bool) {
        for alternative in value.alternatives() {
            match &**alternative {
                Form::Value(path) if path != self.top || is_printed => {
                    _ = self.shared.flow.whole.insert(path.clone())
                }
                Form::Value(top) | Form::Context(top) => _ = self.shared.flow.open_charts.insert(top.clone()),
                Form::Dict(_) | Form::List(_) => {
                    alternative.parts().into_iter().for_each(|part| self.take_whole(part, is_printed));
                }
                Form::Call(name, all)
                    if is_printed && !functions::only_tests(name) && &**name != "toString" =>
                {
                    all.iter().for_each(|part| self.take_whole(part, true));
                }
                _ => {}
            }
        }
    }
}
