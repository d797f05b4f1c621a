//! Works out how a guard comes out, and which values would make it come out the other way.

use std::borrow::Cow;

use serde_json::Value as Json;

use super::choice::{Choice, SAMPLE, Setting, is_truthy};
use super::shapes::{Kind, Shapes};
use crate::render::flow::{Expr, Form, Guard, Key, Role};
use crate::render::helm::capabilities::is_custom;

const HAS_API: &str = "Capabilities.APIVersions.Has";
/// Functions that a guard can look through, as they change a value too little to matter.
const TRANSPARENT: [&str; 8] = ["toString", "trim", "lower", "upper", "int", "int64", "float64", "tpl"];

#[derive(Clone, Copy)]
pub struct Guards<'a>(pub &'a Shapes);

impl<'a> Guards<'a> {
    /// `None` if we can't tell.
    pub fn holds(self, guard: &Guard, choice: &Choice) -> Option<bool> {
        self.truth(&guard.test, choice).map(|truth| truth == guard.holds)
    }

    fn truth(self, test: &Expr, choice: &Choice) -> Option<bool> {
        let Form::Call(name, all) = &**test else { return self.value(test, choice).map(|it| is_truthy(&it)) };
        let value = |at: usize| self.value(all.get(at)?, choice);
        match (&**name, &all[..]) {
            ("not" | "empty", [inner]) => self.truth(inner, choice).map(|it| !it),
            ("and" | "all", _) => all_hold(all.iter().map(|it| self.truth(it, choice))),
            ("or" | "any", _) => {
                all_hold(all.iter().map(|it| self.truth(it, choice).map(|it| !it))).map(|it| !it)
            }
            ("hasKey", _) => Some(!value(0)?.is_null()),
            ("eq" | "ne", [_, others @ ..]) => {
                let (own, others) = (value(0)?, others.iter().map(|it| self.value(it, choice)));
                let differs = all_hold(others.map(|other| Some(!is_equal(&own, &*other?))))?;
                Some(differs == (&**name == "ne"))
            }
            ("lt" | "le" | "gt" | "ge", _) => {
                Some(compares(name, number(&*value(0)?)?, number(&*value(1)?)?))
            }
            ("kindIs" | "typeIs", [kind, _]) => Some(Kind::of(&*value(1)?) == Kind::named(kind.text()?)),
            ("contains", [part, _]) => Some(value(1)?.as_str()?.contains(part.text()?)),
            ("has", _) => Some(value(1)?.as_array()?.contains(&*value(0)?)),
            (HAS_API, [api]) => {
                api.text().filter(|it| is_custom(it)).map(|it| choice.api_versions.contains(it))
            }
            ("text", _) => Some(true),
            _ if TRANSPARENT.contains(&&**name) || &**name == "len" => {
                self.value(test, choice).map(|it| is_truthy(&it))
            }
            _ => None,
        }
    }

    fn value<'c>(self, of: &'c Expr, choice: &'c Choice) -> Option<Cow<'c, Json>>
    where
        'a: 'c,
    {
        match &**of {
            Form::Value(path) => Some(choice.value(path, self.0)),
            Form::Literal(value) => Some(Cow::Borrowed(value)),
            Form::Dict(_) | Form::List(_) => Some(Cow::Owned(vec![SAMPLE; of.parts().len()].into())),
            Form::Choice(all) => {
                for (guards, value) in all {
                    if all_hold(guards.iter().map(|guard| self.holds(guard, choice)))? {
                        return self.value(value, choice);
                    }
                }
                Some(Cow::Owned(Json::Null))
            }
            Form::Call(name, all) => match (&**name, &all[..]) {
                ("toString", [inner]) => Some(Cow::Owned(match &*self.value(inner, choice)? {
                    Json::Null if matches!(**inner, Form::Choice(_)) => "".into(),
                    Json::Null => "<nil>".into(),
                    Json::String(text) => (**text).into(),
                    other => other.to_string().into(),
                })),
                ("len", [inner]) => Some(Cow::Owned(match &*self.value(inner, choice)? {
                    Json::Array(items) => items.len().into(),
                    Json::Object(map) => map.len().into(),
                    other => other.as_str()?.len().into(),
                })),
                ("int" | "int64" | "float64", [inner]) => {
                    Some(Cow::Owned(number(&*self.value(inner, choice)?).unwrap_or_default().into()))
                }
                (_, [inner]) if TRANSPARENT.contains(&&**name) => self.value(inner, choice),
                ("and" | "or", [others @ .., last]) => {
                    for one in others {
                        if self.truth(one, choice)? == (&**name == "or") {
                            return self.value(one, choice);
                        }
                    }
                    self.value(last, choice)
                }
                ("text" | "len", _) => None,
                _ if TRANSPARENT.contains(&&**name) => None,
                _ => self.truth(of, choice).map(|truth| Cow::Owned(truth.into())),
            },
            _ => None,
        }
    }

    /// Extends `choice` so that the guard holds. A guard that we can't evaluate leaves it unchanged.
    pub fn satisfy(self, guard: &Guard, choice: Choice) -> Option<Choice> {
        self.make(&guard.test, guard.holds, choice)
    }

    fn make(self, test: &Expr, wanted: bool, mut choice: Choice) -> Option<Choice> {
        let truth = self.truth(test, &choice);
        if truth == Some(wanted) || (truth.is_none() && !test.mentions_a_value()) {
            return Some(choice);
        }
        let (name, all) = match &**test {
            Form::Value(path) if wanted => return set(path, Setting::Sample(None), choice),
            Form::Value(path) => {
                let empty = match &*choice.value(path, self.0) {
                    Json::Bool(_) => false.into(),
                    Json::Number(_) => 0.into(),
                    Json::String(_) => "".into(),
                    Json::Array(_) => Json::Array(Vec::new()),
                    // Users rarely remove a whole mapping of defaults, so that isn't tried.
                    _ => return None,
                };
                return set(path, Setting::Exactly(empty), choice);
            }
            Form::Choice(all) => {
                return self.choose(all, choice, |it, choice| self.make(it, wanted, choice), !wanted);
            }
            Form::Call(name, all) => (&**name, &all[..]),
            _ => return truth.is_none().then_some(choice),
        };
        match (name, all) {
            ("not" | "empty", [inner]) => self.make(inner, !wanted, choice),
            ("and" | "all" | "or" | "any", _) if matches!(name, "and" | "all") == wanted => {
                all.iter().try_fold(choice, |choice, it| self.make(it, wanted, choice))
            }
            ("and" | "all" | "or" | "any", _) => {
                let each = || all.iter().filter_map(|it| Some((it, self.make(it, wanted, choice.clone())?)));
                let sure = each().find(|(it, choice)| self.truth(it, choice).is_some());
                sure.or_else(|| each().next()).map(|(_, choice)| choice)
            }
            ("eq" | "ne", [one, other, ..]) => {
                let (own, other) =
                    if matches!(**one, Form::Literal(_)) { (other, one) } else { (one, other) };
                let Some(literal) = self.value(other, &choice).map(Cow::into_owned) else {
                    return Some(choice);
                };
                self.equate(own, &literal, (name == "eq") == wanted, choice)
            }
            ("lt" | "le" | "gt" | "ge", [one, other]) => {
                let (own, limit) =
                    if matches!(**one, Form::Literal(_)) { (other, one) } else { (one, other) };
                let limit = number(&*self.value(limit, &choice)?)? as i64;
                let around = [limit, limit.saturating_add(1), limit.saturating_sub(1)].into_iter();
                let mut all = around.filter_map(|it| self.equate(own, &it.into(), true, choice.clone()));
                all.find(|choice| self.truth(test, choice) == Some(wanted))
            }
            ("kindIs" | "typeIs", [kind, value]) => match (&**value, Kind::named(kind.text()?)) {
                (Form::Value(path), Some(own)) => {
                    let other = || {
                        self.0
                            .kinds(path)
                            .iter()
                            .copied()
                            .find(|it| [Kind::Map, Kind::List].contains(it) && *it != own)
                    };
                    let is_text = own != Kind::Text && self.0.roles(path).contains(&Role::Text);
                    let kind = if wanted {
                        own
                    } else if is_text {
                        Kind::Text
                    } else {
                        other()?
                    };
                    choice.settings.insert(path.clone(), Setting::Sample(Some(kind)));
                    Some(choice)
                }
                (_, None) if kind.text() == Some("invalid") => self.make(value, !wanted, choice),
                _ => None,
            },
            ("contains", [part, value]) => self.equate(value, &part.text()?.into(), wanted, choice),
            ("has", [item, list]) if wanted => match (&**item, &**list) {
                (Form::Literal(item), _) => self.equate(list, &vec![item.clone()].into(), true, choice),
                (_, Form::List(all)) => self.equate(item, &all.first()?.text()?.into(), true, choice),
                _ => None,
            },
            (HAS_API, [api]) if wanted => {
                choice.api_versions.insert(api.text()?.to_owned());
                Some(choice)
            }
            (_, [inner]) if TRANSPARENT.contains(&name) || matches!(name, "len" | "hasKey" | "keys") => {
                self.make(inner, wanted, choice)
            }
            _ => truth.is_none().then_some(choice),
        }
    }

    /// Takes the first alternative that can be reached, and that `then` succeeds with.
    fn choose(
        self,
        all: &[(Vec<Guard>, Expr)],
        choice: Choice,
        then: impl Fn(&Expr, Choice) -> Option<Choice>,
        may_take_none: bool,
    ) -> Option<Choice> {
        let mut choice = choice;
        for (guards, value) in all {
            let reached = guards.iter().try_fold(choice.clone(), |choice, guard| self.satisfy(guard, choice));
            if let Some(done) = reached.and_then(|choice| then(value, choice)) {
                return Some(done);
            }
            choice =
                guards.iter().rev().find_map(|guard| self.make(&guard.test, !guard.holds, choice.clone()))?;
        }
        may_take_none.then_some(choice)
    }

    fn equate(self, own: &Expr, literal: &Json, is_equal_wanted: bool, choice: Choice) -> Option<Choice> {
        let now = self.value(own, &choice).map(|it| is_equal(&it, literal));
        if now == Some(is_equal_wanted) {
            return Some(choice);
        }
        let parsed = literal.as_str().and_then(|text| text.parse::<bool>().ok());
        match &**own {
            Form::Value(path) if is_equal_wanted => {
                let is_switch = self.0.declared(path) == Some(Kind::Switch);
                set(
                    path,
                    Setting::Exactly(parsed.filter(|_| is_switch).map_or(literal.clone(), Json::from)),
                    choice,
                )
            }
            Form::Value(path) => {
                let flipped =
                    literal.as_bool().or(parsed.filter(|_| self.0.declared(path) == Some(Kind::Switch)));
                let listed =
                    || self.0.choices(path).find(|it| !is_equal(it, literal) && is_truthy(it)).cloned();
                match flipped.map(|it| Json::from(!it)).or_else(listed) {
                    Some(other) => set(path, Setting::Exactly(other), choice),
                    None if is_truthy(literal) => None,
                    None => set(path, Setting::Sample(None), choice),
                }
            }
            Form::Choice(all) => {
                let then = |it: &Expr, choice| self.equate(it, literal, is_equal_wanted, choice);
                self.choose(all, choice, then, is_truthy(literal) != is_equal_wanted)
            }
            Form::Call(name, all) if &**name == "len" => {
                self.make(all.first()?, is_truthy(literal) == is_equal_wanted, choice)
            }
            Form::Call(name, all) if TRANSPARENT.contains(&&**name) => {
                self.equate(all.first()?, literal, is_equal_wanted, choice)
            }
            Form::Call(..) if literal.as_bool().or(parsed).is_some() => {
                self.make(own, literal.as_bool().or(parsed) == Some(is_equal_wanted), choice)
            }
            _ => now.is_none().then_some(choice),
        }
    }
}

/// Adds a setting to `choice`. `None` if an outer guard has already set the value otherwise.
fn set(path: &[Key], setting: Setting, mut choice: Choice) -> Option<Choice> {
    let old = choice.settings.insert(path.to_vec(), setting.clone());
    let fits = match (old, setting) {
        (Some(Setting::Sample(_)), Setting::Exactly(value)) => is_truthy(&value),
        (old, new) => old.is_none_or(|old| old == new),
    };
    (fits && !path.is_empty()).then_some(choice)
}

fn all_hold(answers: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut result = Some(true);
    for answer in answers {
        match answer {
            Some(false) => return answer,
            None => result = None,
            Some(true) => {}
        }
    }
    result
}

fn number(value: &Json) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}

/// Compares loosely, as a template that compares a boolean with "true" converts it first.
fn is_equal(one: &Json, other: &Json) -> bool {
    match (one, other) {
        (Json::Bool(switch), Json::String(text)) | (Json::String(text), Json::Bool(switch)) => {
            text.parse() == Ok(*switch)
        }
        (Json::String(one), Json::String(other)) => one.eq_ignore_ascii_case(other),
        (Json::Null, Json::String(text)) => text.is_empty(),
        (Json::Number(_), _) | (_, Json::Number(_)) => number(one) == number(other),
        _ => one == other,
    }
}

fn compares(name: &str, one: f64, other: f64) -> bool {
    match name {
        "lt" => one < other,
        "le" => one <= other,
        "gt" => one > other,
        _ => one >= other,
    }
}
