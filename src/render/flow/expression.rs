//! What an action of a template stands for, in terms of the chart's values.

use std::ops::Deref;
use std::sync::Arc;

use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Name(Arc<str>),
    /// Any item of a list, or any entry of a mapping.
    Each,
}

/// The keys that lead to a value from the top of the values.
pub type ValuePath = Vec<Key>;

impl Key {
    pub fn name(&self) -> Option<&str> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }
}

impl From<&str> for Key {
    fn from(name: &str) -> Self {
        Self::Name(name.into())
    }
}

/// A condition, and the result that it must have for a branch to run.
#[derive(Clone)]
pub struct Guard {
    pub test: Expr,
    pub holds: bool,
}

pub enum Form {
    Unknown,
    /// The template's initial dot. The path leads to its chart's values.
    Context(ValuePath),
    /// A part of `Release`, `Capabilities` and the like, by its dotted name.
    BuiltIn(String),
    Value(ValuePath),
    /// The key or the index in a `range` over this value.
    KeyOf(ValuePath),
    Literal(Json),
    Dict(Vec<(String, Expr)>),
    List(Vec<Expr>),
    Call(Arc<str>, Vec<Expr>),
    /// The first expression whose guards all hold. Stands for a variable that is assigned in a branch, or for
    /// a helper's output.
    Choice(Vec<(Vec<Guard>, Expr)>),
}

#[derive(Clone)]
pub struct Expr {
    form: Arc<Form>,
    /// The number of nodes in the expression, counting a shared one each time that it occurs.
    pub size: usize,
    /// Whether the expression depends on `lookup`, or on whether the release is new.
    pub varies: bool,
}

impl Deref for Expr {
    type Target = Form;

    fn deref(&self) -> &Form {
        &self.form
    }
}

impl From<Form> for Expr {
    fn from(form: Form) -> Self {
        let parts = form.parts();
        let asks_the_cluster = match &form {
            Form::Call(name, _) => &**name == "lookup",
            Form::BuiltIn(name) => {
                matches!(&**name, "Release.IsInstall" | "Release.IsUpgrade" | "Release.Revision")
            }
            _ => false,
        };
        let size = 1 + parts.iter().map(|part| part.size).sum::<usize>();
        Self { size, varies: asks_the_cluster || parts.iter().any(|part| part.varies), form: form.into() }
    }
}

impl Expr {
    pub fn unknown(varies: bool) -> Self {
        Self { varies, ..Form::Unknown.into() }
    }

    pub fn call(name: &str, arguments: Vec<Self>) -> Self {
        Form::Call(name.into(), arguments).into()
    }

    /// An expression that is one of `all`, though we can't tell which.
    pub fn any_of(mut all: Vec<Self>) -> Self {
        let open = Guard { test: Self::unknown(false), holds: true };
        match all.len() {
            1 => all.remove(0),
            _ => Form::Choice(all.into_iter().map(|it| (vec![open.clone()], it)).collect()).into(),
        }
    }

    /// The expressions that this one may evaluate to: the arms of a choice, `and` or `or`, else itself.
    pub fn alternatives(&self) -> Vec<&Self> {
        match &**self {
            Form::Choice(all) => all.iter().flat_map(|(_, it)| it.alternatives()).collect(),
            Form::Call(name, all) if matches!(&**name, "and" | "or") => {
                all.iter().flat_map(Self::alternatives).collect()
            }
            _ => vec![self],
        }
    }
}

impl Form {
    pub fn text(&self) -> Option<&str> {
        if let Self::Literal(Json::String(text)) = self { Some(text) } else { None }
    }

    pub fn parts(&self) -> Vec<&Expr> {
        match self {
            Self::Dict(entries) => entries.iter().map(|(_, it)| it).collect(),
            Self::List(all) | Self::Call(_, all) => all.iter().collect(),
            Self::Choice(all) => {
                all.iter().flat_map(|(guards, it)| guards.iter().map(|it| &it.test).chain([it])).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn mentions_a_value(&self) -> bool {
        matches!(self, Self::Value(_)) || self.parts().iter().any(|part| part.mentions_a_value())
    }
}
