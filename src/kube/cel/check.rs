//! The type check that a server runs before it stores a policy, after `checker/checker.go` of cel-go.

use ::cel::common::ast::{LiteralValue, operators as op};

use super::budget::Budget;
use super::compile::{CompileError, Expression};
use super::library::standard;
use super::signatures::{self, Dialect};
use super::tree::{Access, Element, Fold, Loop, Node};
use super::types::{Substitutions, Type, listed};
use super::value::{Stop, Value};
use crate::kube::re2;
use crate::text::count;

/// Each nested map can double a type's size. A larger type than this becomes [`Type::Unsure`].
const LARGEST_TYPE: usize = 64;

/// What the expressions of one policy may read.
#[derive(Clone)]
pub struct Declarations {
    pub dialect: Dialect,
    pub names: Vec<&'static str>,
    /// The members of `variables`.
    variables: Vec<(String, Type)>,
}

impl Declarations {
    pub fn new(dialect: Dialect, names: &[&'static str]) -> Self {
        Self { dialect, names: names.to_vec(), variables: Vec::new() }
    }

    /// `results` are the types that the expression may have, such as `bool`.
    pub fn compile(&self, source: &str, results: &[&str]) -> Result<Expression, CompileError> {
        let (expression, found) = self.typed(source)?;
        if found.is_unsure() || results.contains(&found.to_string().as_str()) {
            return Ok(expression);
        }
        let message = format!("it must evaluate to {} but got {found}", results.join(" or "));
        Err(CompileError { message, offset: None })
    }

    /// Adds `variables.NAME` for the expressions that follow.
    pub fn define(&mut self, name: &str, source: &str) -> Result<Expression, CompileError> {
        let typed = self.typed(source);
        let found = typed.as_ref().map_or(Type::Unsure, |(_, found)| found.clone());
        let declared = if self.dialect == Dialect::Kyverno { found } else { as_variable(&found) };
        self.variables.push((name.to_owned(), declared));
        Ok(typed?.0)
    }

    fn typed(&self, source: &str) -> Result<(Expression, Type), CompileError> {
        let expression = Expression::compile_in(self.dialect, source, &self.names)?;
        let (types, locals, literals) = (Substitutions::default(), Vec::new(), Vec::new());
        let mut checker =
            Checker { declarations: self, source, types, locals, literals, is_in_format: false };
        let found = checker.node(&expression.root)?;
        checker.require_like_items()?;
        Ok((expression, checker.types.settled(&found)))
    }
}

/// The API server keeps a variable's type only if it is a plain one, or a list or a map.
fn as_variable(found: &Type) -> Type {
    match found.parts() {
        (name @ ("list" | "map"), all) => Type::of(name, all.iter().map(as_variable).collect::<Vec<_>>()),
        ("optional" | "type", _) => Type::simple("dyn"),
        (name, _) if name.starts_with(char::is_uppercase) => Type::simple("dyn"),
        _ => found.clone(),
    }
}

type Checked<T = Type> = Result<T, CompileError>;

struct Checker<'a> {
    declarations: &'a Declarations,
    source: &'a str,
    types: Substitutions,
    locals: Vec<Type>,
    /// The types of the items of each list, and of the keys and the values of each map.
    literals: Vec<Vec<Type>>,
    /// The list that `format` takes may mix types.
    is_in_format: bool,
}

impl Checker<'_> {
    fn node(&mut self, node: &Node) -> Checked {
        let found = match node {
            Node::Literal(literal) => Type::simple(literal_type(literal)),
            Node::Text(_) => Type::simple("string"),
            Node::Type(_) => Type::simple("type"),
            Node::Global(name) => signatures::type_of(name).cloned().unwrap_or(Type::Unsure),
            Node::Local(slot) => self.locals[*slot].clone(),
            Node::Field(of, name, access) => self.field(of, &name.spelt(), *access)?,
            Node::Index(sides, Access::Optional) => self.call(op::OPT_INDEX, false, &**sides)?,
            Node::Index(sides, _) => self.call(op::INDEX, false, &**sides)?,
            Node::List(elements) => self.list(elements)?,
            Node::Map(entries) => self.map(entries)?,
            Node::Message(name, fields) => self.message(name, fields)?,
            Node::Logic { terms, .. } => {
                terms.iter().try_for_each(|term| self.require_bool(term))?;
                Type::simple("bool")
            }
            Node::Conditional(parts) => self.call(op::CONDITIONAL, false, &**parts)?,
            Node::Fallback { sides, unwraps } => {
                self.call(if *unwraps { "orValue" } else { "or" }, true, &**sides)?
            }
            Node::Loop(each) => self.fold(each)?,
            Node::Operator(name, operands) => self.call(name, false, operands)?,
            Node::Call { name, is_method, arguments } => self.call(name, *is_method, arguments)?,
        };
        Ok(if self.types.resolved(&found).size() > LARGEST_TYPE { Type::Unsure } else { found })
    }

    fn error(&self, message: String, word: &str) -> CompileError {
        CompileError::at_word(self.source, message, word)
    }

    fn require(&mut self, found: &Type, wanted: &Type) -> Checked<()> {
        if self.types.assign(std::slice::from_ref(found), std::slice::from_ref(wanted)) {
            return Ok(());
        }
        let [wanted, found] = [wanted, found].map(|it| self.types.settled(it));
        Err(self.error(format!("expected type '{wanted}' but found '{found}'"), ""))
    }

    fn require_bool(&mut self, node: &Node) -> Checked<()> {
        let found = self.node(node)?;
        self.require(&found, &Type::simple("bool"))
    }

    fn field(&mut self, of: &Node, name: &str, access: Access) -> Checked {
        let of = self.node(of)?;
        let of = self.types.resolved(&of);
        let (of, is_optional) = match of.parts() {
            ("optional", [inner]) => (inner, true),
            _ => (&of, access == Access::Optional),
        };
        let found = match of.parts() {
            ("map", [_, value]) => value.clone(),
            _ if *of == Type::Unsure => Type::Unsure,
            ("" | "dyn", _) => self.require(&Type::simple("dyn"), of).map(|()| Type::simple("dyn"))?,
            (message, _) if message.starts_with(char::is_uppercase) => self.member(message, name)?,
            _ => return Err(self.error(format!("type '{of}' does not support field selection"), name)),
        };
        Ok(match access {
            Access::Presence => Type::simple("bool"),
            _ if is_optional => Type::of("optional", [found]),
            _ => found,
        })
    }

    fn member(&self, message: &str, name: &str) -> Checked {
        let found = match message {
            "Variables" => self.declarations.variables.iter().rfind(|(own, _)| own == name).map(|(_, it)| it),
            _ if message.starts_with("Object") => return Ok(Type::simple("dyn")),
            _ => signatures::type_of(&format!("{message}.{name}")),
        };
        found.cloned().ok_or_else(|| self.error(format!("undefined field '{name}'"), name))
    }

    fn element(&mut self, element: &Element, is_in_a_message: bool) -> Checked {
        let found = self.node(&element.node)?;
        match self.types.resolved(&found).parts() {
            _ if !element.is_optional => Ok(found),
            ("optional", [inner]) => Ok(inner.clone()),
            ("", _) => Ok(Type::Unsure),
            // The server's check that a list or a map has one type can't cope with this.
            ("dyn", _) if is_in_a_message || self.is_in_format => Ok(Type::Unsure),
            _ => Err(self.error(format!("expected an optional but found '{found}'"), "")),
        }
    }

    /// The common type of `all`, which are the items, keys or values of one literal.
    fn joined(&mut self, all: Vec<Type>) -> Type {
        let mut join = |joined: Type, next: Type| match self.require(&joined, &next) {
            Ok(()) => joined.most_general(&next),
            Err(_) => Type::simple("dyn"),
        };
        let joined = all.iter().cloned().reduce(&mut join);
        self.literals.extend((!self.is_in_format).then_some(all));
        joined.unwrap_or_else(|| self.types.fresh())
    }

    fn require_like_items(&self) -> Checked<()> {
        for all in &self.literals {
            let mut all = all.iter().map(|it| self.types.settled(it)).filter(|it| !it.is_unsure());
            if let Some(first) = all.next()
                && let Some(other) = all.find(|it| *it != first)
            {
                let message = format!("a list or a map mixes the types '{first}' and '{other}'");
                return Err(CompileError { message, offset: None });
            }
        }
        Ok(())
    }

    fn list(&mut self, elements: &[Element]) -> Checked {
        let items = elements.iter().map(|it| self.element(it, false)).collect::<Checked<_>>()?;
        Ok(Type::of("list", [self.joined(items)]))
    }

    fn map(&mut self, entries: &[(Node, Element)]) -> Checked {
        let pairs = entries.iter().map(|(key, value)| Ok((self.node(key)?, self.element(value, false)?)));
        let (keys, values) = pairs.collect::<Checked<_>>()?;
        Ok(Type::of("map", [self.joined(keys), self.joined(values)]))
    }

    fn message(&mut self, name: &str, fields: &[(String, Element)]) -> Checked {
        for (field, value) in fields {
            let (wanted, found) = (self.member(name, field)?, self.element(value, true)?);
            self.require(&found, &wanted)?;
        }
        Ok(Type::simple(name))
    }

    fn call(&mut self, name: &str, is_method: bool, arguments: &[Node]) -> Checked {
        let was_in_format = self.is_in_format;
        self.is_in_format |= name == "format";
        let given = arguments.iter().map(|it| self.node(it)).collect::<Checked<Vec<_>>>()?;
        self.is_in_format = was_in_format;
        if let Some(fault) = literal_fault(name, arguments) {
            return Err(self.error(fault, name));
        }
        self.resolve(name, is_method, &given)
    }

    /// The result of the overloads that fit, or `dyn` if they differ in it.
    fn resolve(&mut self, name: &str, is_method: bool, given: &[Type]) -> Checked {
        let mut results = Vec::new();
        for overload in signatures::overloads(name, is_method, self.declarations.dialect) {
            let variables = [self.types.fresh(), self.types.fresh()];
            let own = |it: &Type| it.filled(&|number| variables[number].clone());
            if self.types.assign(given, &overload.parameters.iter().map(own).collect::<Vec<_>>()) {
                results.push(self.types.resolved(&own(&overload.result)));
            }
        }
        let Some(first) = results.first() else {
            let given: Vec<_> = given.iter().map(|it| self.types.settled(it)).collect();
            let message = format!("found no matching overload for '{name}' applied to ({})", listed(&given));
            return Err(self.error(message, name.trim_matches(['_', '@'])));
        };
        Ok(match results.iter().all(|it| it == first) {
            true if !first.parts().0.is_empty() || !given.iter().any(Type::is_unsure) => first.clone(),
            _ if given.iter().chain(&results).any(Type::is_unsure) => Type::Unsure,
            _ => Type::simple("dyn"),
        })
    }

    fn fold(&mut self, each: &Loop) -> Checked {
        let range = self.node(&each.range)?;
        let (key, item) = self.variable_types(each, &range)?;
        let outer = self.locals.len();
        self.locals.extend(each.has_two_variables.then(|| key.clone()).into_iter().chain([item]));
        each.filter.iter().try_for_each(|filter| self.require_bool(filter))?;
        let body = self.node(&each.body)?;
        self.locals.truncate(outer);
        let [one, other] = [self.types.fresh(), self.types.fresh()];
        let mut body_as = |wanted: Type| self.require(&body, &wanted).map(|()| wanted);
        let found = match each.fold {
            Fold::All | Fold::Exists | Fold::ExistsOne => body_as(Type::simple("bool"))?,
            Fold::OptFlatMap if body.is_dynamic() => body,
            Fold::OptFlatMap => body_as(Type::of("optional", [one]))?,
            Fold::MapEntries => body_as(Type::of("map", [one, other]))?,
            Fold::List => Type::of("list", [body]),
            Fold::Map => Type::of("map", [key, body]),
            Fold::OptMap => Type::of("optional", [body]),
            Fold::SortBy => self.resolve("@sortBy", false, &[range, body]).map(|_| Type::Unsure)?,
            Fold::Bind => body,
        };
        Ok(self.types.resolved(&found))
    }

    /// The types of a loop's index or key, and of its last variable.
    fn variable_types(&mut self, each: &Loop, range: &Type) -> Checked<(Type, Type)> {
        let range = self.types.resolved(range);
        let both = |it: Type| (it.clone(), it);
        Ok(match (each.fold, range.parts()) {
            (Fold::Bind, _) => both(range.clone()),
            _ if range == Type::Unsure => both(Type::Unsure),
            (Fold::OptMap | Fold::OptFlatMap, _) => {
                both(self.resolve("value", true, std::slice::from_ref(&range))?)
            }
            (_, ("list", [item])) => (Type::simple("int"), item.clone()),
            (_, ("map", [key, value])) => {
                (key.clone(), if each.has_two_variables { value } else { key }.clone())
            }
            (_, ("" | "dyn", _)) => {
                self.require(&Type::simple("dyn"), &range).map(|()| both(Type::simple("dyn")))?
            }
            _ => return Err(self.error(format!("a loop can't run over the type '{range}'"), "")),
        })
    }
}

fn literal_type(literal: &LiteralValue) -> &'static str {
    match literal {
        LiteralValue::Null => "null",
        LiteralValue::Boolean(_) => "bool",
        LiteralValue::Int(_) => "int",
        LiteralValue::UInt(_) => "uint",
        LiteralValue::Double(_) => "double",
        LiteralValue::String(_) => "string",
        LiteralValue::Bytes(_) => "bytes",
    }
}

/// The error in a literal duration, timestamp, pattern, format or index. The server checks
/// these at compile time.
fn literal_fault(name: &str, arguments: &[Node]) -> Option<String> {
    match (name, arguments) {
        ("duration" | "timestamp", [Node::Text(text)]) => {
            let read = standard::call(name, false, &[Value::Text(text.clone())], &mut Budget::full());
            matches!(read, Err(Stop::Error(_))).then(|| format!("invalid {name} argument"))
        }
        ("matches" | "find" | "findAll", [_, Node::Text(pattern), ..]) => {
            re2::certain_fault(pattern).map(|fault| format!("invalid {name} argument: {fault}"))
        }
        ("format", [Node::Text(text), Node::List(items)]) => {
            let wanted = text.replace("%%", "").matches('%').count();
            (wanted != items.len()).then(|| {
                format!("the format takes {}, and is given {}", count(wanted, "argument"), items.len())
            })
        }
        (
            op::INDEX | op::OPT_INDEX,
            [_, key @ (Node::List(_) | Node::Map(_) | Node::Literal(LiteralValue::Null))],
        ) => key.is_constant().then(|| "an index must be a number, a bool or a string".to_owned()),
        _ => None,
    }
}
