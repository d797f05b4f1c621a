//! From source to a tree in which every name is declared.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ::cel::IdedExpr;
use ::cel::common::ast::{
    CallExpr, ComprehensionExpr, EntryExpr, Expr, LiteralValue, StructExpr, operators as op,
};
use ::cel::parser::{ParseErrors, PrattParser};
use regex::Regex;

use super::budget::MAX_DEPTH;
use super::nesting::too_deep_at;
use super::signatures::{Dialect, declares};
use super::tree::{Access, Element, Fold, Loop, Node};
use super::value::Key;

/// The server's limit, in characters.
const MAX_LENGTH: usize = 100_000;
const TYPES: &str = "bool bytes double int list map null_type optional_type string type uint net.IP net.CIDR \
                     google.protobuf.Duration google.protobuf.Timestamp";

#[derive(Debug)]
pub struct Expression {
    pub(super) root: Node,
    mentioned: BTreeSet<String>,
}

#[derive(Clone, Debug)]
pub struct CompileError {
    pub message: String,
    /// Bytes into the source, if one spot is at fault.
    pub offset: Option<usize>,
}

impl CompileError {
    /// An error at the first whole-word match of `word`, as the parser keeps no positions.
    pub(super) fn at_word(source: &str, message: String, word: &str) -> Self {
        let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
        let is_alone = |&at: &usize| {
            !source[..at].ends_with(is_letter) && !source[at + word.len()..].starts_with(is_letter)
        };
        let offset = source.match_indices(word).map(|(at, _)| at).find(is_alone);
        Self { message, offset: offset.filter(|_| word.starts_with(is_letter)) }
    }
}

impl Expression {
    /// `names` are the variables in scope. Types are not checked.
    pub fn compile(source: &str, names: &[&str]) -> Result<Self, CompileError> {
        Self::compile_in(Dialect::Kubernetes, source, names)
    }

    pub(super) fn compile_in(dialect: Dialect, source: &str, names: &[&str]) -> Result<Self, CompileError> {
        if source.chars().count() > MAX_LENGTH {
            let message = format!("the expression is longer than {MAX_LENGTH} characters");
            return Err(CompileError { message, offset: None });
        }
        if let offset @ Some(_) = too_deep_at(source) {
            return Err(CompileError { message: "the expression is nested too deeply".into(), offset });
        }
        let parsed = parse(source)?;
        let mut compiler =
            Compiler { dialect, source, names, locals: Vec::new(), mentioned: BTreeSet::new(), depth: 0 };
        let root = compiler.node(&parsed)?;
        Ok(Self { root, mentioned: compiler.mentioned })
    }

    /// The first mistake in the grammar of `source`, whatever it names. `None` too if it is past our limits.
    pub fn syntax_error_in(source: &str) -> Option<CompileError> {
        (source.len() <= MAX_LENGTH && too_deep_at(source).is_none()).then(|| parse(source).err())?
    }

    /// Whether the expression reads the variable `name`.
    pub fn mentions(&self, name: &str) -> bool {
        self.mentioned.contains(name)
    }
}

fn parse(source: &str) -> Result<IdedExpr, CompileError> {
    /// The library refuses the least integer in hexadecimal, and takes it in decimal.
    static LEAST: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?-u)-0x0*80{15}\b").expect("the pattern is valid"));
    let parse = |source: &str| {
        PrattParser::new().enable_optional_syntax(true).enable_ident_escape_syntax(true).parse(source)
    };
    parse(source).or_else(|errors| {
        parse(&LEAST.replace_all(source, i64::MIN.to_string())).map_err(|_| syntax_error(source, &errors))
    })
}

fn syntax_error(source: &str, errors: &ParseErrors) -> CompileError {
    let Some(first) = errors.errors.first() else {
        return CompileError { message: "syntax error".into(), offset: None };
    };
    let [line, column] = [first.pos.0, first.pos.1].map(|count| (count - 1).max(0) as usize);
    let start: usize = source.split_inclusive('\n').take(line).map(str::len).sum();
    let offset = (0..=start + column).rfind(|&at| source.is_char_boundary(at));
    CompileError { message: first.msg.clone(), offset }
}

type Compiled<T = Node> = Result<T, CompileError>;

struct Compiler<'a> {
    dialect: Dialect,
    source: &'a str,
    names: &'a [&'a str],
    locals: Vec<&'a str>,
    mentioned: BTreeSet<String>,
    depth: usize,
}

impl<'a> Compiler<'a> {
    fn node(&mut self, parsed: &'a IdedExpr) -> Compiled {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self.error("the expression is nested too deeply", ""));
        }
        let node = match &parsed.expr {
            Expr::Literal(LiteralValue::String(text)) => Ok(Node::Text(text.inner().into())),
            Expr::Literal(literal) => Ok(Node::Literal(literal.clone())),
            Expr::Ident(name) => self.name(name),
            Expr::Select(select) => {
                let access = if select.test { Access::Presence } else { Access::Required };
                let named = dotted(parsed).and_then(|name| type_named(&name));
                named.map_or_else(|| self.field(&select.operand, &select.field, access), Ok)
            }
            Expr::Call(call) => self.call(call),
            Expr::Comprehension(expanded) => self.expanded_loop(expanded),
            other => self.aggregate(other),
        };
        self.depth -= 1;
        node
    }

    fn nodes(&mut self, parsed: impl IntoIterator<Item = &'a IdedExpr>) -> Compiled<Vec<Node>> {
        parsed.into_iter().map(|each| self.node(each)).collect()
    }

    fn pair(&mut self, first: &'a IdedExpr, second: &'a IdedExpr) -> Compiled<Box<[Node; 2]>> {
        Ok(Box::new([self.node(first)?, self.node(second)?]))
    }

    fn field(&mut self, operand: &'a IdedExpr, name: &str, access: Access) -> Compiled {
        Ok(Node::Field(Box::new(self.node(operand)?), Key::Text(name.into()), access))
    }

    fn name(&mut self, name: &str) -> Compiled {
        let bare = name.trim_start_matches('.');
        if let Some(slot) = self.locals.iter().rposition(|local| *local == name) {
            Ok(Node::Local(slot))
        } else if self.names.contains(&bare) {
            self.mentioned.insert(bare.into());
            Ok(Node::Global(bare.into()))
        } else {
            type_named(bare).ok_or_else(|| self.undeclared(name))
        }
    }

    fn aggregate(&mut self, parsed: &'a Expr) -> Compiled {
        match parsed {
            Expr::List(list) => {
                let nodes = self.nodes(&list.elements)?.into_iter().enumerate();
                let element = |(index, node)| Element {
                    node,
                    is_optional: list.optional_indices.binary_search(&index).is_ok(),
                };
                Ok(Node::List(nodes.map(element).collect()))
            }
            Expr::Map(map) => {
                let mut entries = Vec::new();
                for entry in &map.entries {
                    if let EntryExpr::MapEntry(entry) = &entry.expr {
                        let key = self.node(&entry.key)?;
                        let node = self.node(&entry.value)?;
                        entries.push((key, Element { node, is_optional: entry.optional }));
                    }
                }
                Ok(Node::Map(entries))
            }
            Expr::Struct(message) => self.message(message),
            _ => Err(self.error("syntax error", "")),
        }
    }

    fn message(&mut self, message: &'a StructExpr) -> Compiled {
        let name = message.type_name.as_str();
        if self.dialect != Dialect::Mutation
            || (name != "JSONPatch" && name.split('.').next() != Some("Object"))
        {
            return Err(self.undeclared(name));
        }
        let mut fields = Vec::new();
        for entry in &message.entries {
            if let EntryExpr::StructField(it) = &entry.expr {
                fields.push((
                    it.field.clone(),
                    Element { node: self.node(&it.value)?, is_optional: it.optional },
                ));
            }
        }
        Ok(Node::Message(name.into(), fields))
    }

    fn call(&mut self, call: &'a CallExpr) -> Compiled {
        let name = call.func_name.as_str();
        if let Some(target) = &call.target {
            return self.method(target, name, &call.args);
        }
        Ok(match (name, call.args.as_slice()) {
            (op::LOGICAL_AND | op::LOGICAL_OR, terms) => {
                Node::Logic { decisive: name == op::LOGICAL_OR, terms: self.nodes(terms)? }
            }
            (op::CONDITIONAL, [test, yes, no]) => {
                Node::Conditional(Box::new([self.node(test)?, self.node(yes)?, self.node(no)?]))
            }
            (op::INDEX, [of, key]) => Node::Index(self.pair(of, key)?, Access::Required),
            (op::OPT_SELECT, [of, IdedExpr { expr: Expr::Literal(LiteralValue::String(name)), .. }]) => {
                self.field(of, name.inner(), Access::Optional)?
            }
            (op::OPT_INDEX | op::OPT_SELECT, [of, key]) => Node::Index(self.pair(of, key)?, Access::Optional),
            (_, operands) if name.contains(|c| "@!-+*/%=<>".contains(c)) => {
                Node::Operator(name.into(), self.nodes(operands)?)
            }
            (_, arguments) => return self.function(name.trim_start_matches('.'), None, arguments),
        })
    }

    fn method(&mut self, target: &'a IdedExpr, name: &str, arguments: &'a [IdedExpr]) -> Compiled {
        if let Expr::Ident(namespace) = &target.expr {
            let qualified = format!("{namespace}.{name}");
            if declares(&qualified, false, self.dialect) {
                return self.function(&qualified, None, arguments);
            }
            if let ("cel.bind", Dialect::Kyverno, [IdedExpr { expr: Expr::Ident(name), .. }, value, body]) =
                (&*qualified, self.dialect, arguments)
            {
                return self.fold(Fold::Bind, value, &[name], None, body);
            }
        }
        let (fold, variables) = match (name, arguments) {
            ("or" | "orValue", [other]) => {
                let sides = self.pair(target, other)?;
                return Ok(Node::Fallback { sides, unwraps: name == "orValue" });
            }
            ("all", [_, _, _]) => (Fold::All, 2),
            ("exists", [_, _, _]) => (Fold::Exists, 2),
            ("existsOne" | "exists_one", [_, _, _]) => (Fold::ExistsOne, 2),
            ("transformList", [_, _, _] | [_, _, _, _]) => (Fold::List, 2),
            ("transformMap", [_, _, _] | [_, _, _, _]) => (Fold::Map, 2),
            ("transformMapEntry", [_, _, _] | [_, _, _, _]) => (Fold::MapEntries, 2),
            ("sortBy", [_, _]) => (Fold::SortBy, 1),
            ("optMap", [_, _]) => (Fold::OptMap, 1),
            ("optFlatMap", [_, _]) => (Fold::OptFlatMap, 1),
            _ => return self.function(name, Some(target), arguments),
        };
        let (variables, rest) = arguments.split_at(variables);
        let names = variables.iter().map(|variable| match &variable.expr {
            Expr::Ident(name) => Ok(name.as_str()),
            _ => Err(self.error("argument must be a simple name", name)),
        });
        let names = names.collect::<Compiled<Vec<_>>>()?;
        let (filter, body) = rest.split_at(rest.len() - 1);
        self.fold(fold, target, &names, filter.first(), &body[0])
    }

    fn function(&mut self, name: &str, target: Option<&'a IdedExpr>, arguments: &'a [IdedExpr]) -> Compiled {
        let is_method = target.is_some();
        let arguments = self.nodes(target.into_iter().chain(arguments))?;
        if !declares(name, is_method, self.dialect) {
            return Err(self.undeclared(name));
        }
        Ok(Node::Call { name: name.into(), is_method, arguments })
    }

    /// Recovers a macro such as `all` from the comprehension that the parser expanded it to.
    fn expanded_loop(&mut self, expanded: &'a ComprehensionExpr) -> Compiled {
        let (filter, step) = match parts(&expanded.loop_step) {
            (op::CONDITIONAL, [filter, step, _]) => (Some(filter), step),
            _ => (None, &expanded.loop_step),
        };
        let (fold, filter, body) = match (parts(step), filter) {
            ((op::LOGICAL_AND, [_, body]), _) => (Fold::All, None, body),
            ((op::LOGICAL_OR, [_, body]), _) => (Fold::Exists, None, body),
            ((_, [_, IdedExpr { expr: Expr::List(one), .. }]), _) if one.elements.len() == 1 => {
                (Fold::List, filter, &one.elements[0])
            }
            (_, Some(body)) => (Fold::ExistsOne, None, body),
            _ => return Err(self.error("syntax error", "")),
        };
        self.fold(fold, &expanded.iter_range, &[&expanded.iter_var], filter, body)
    }

    fn fold(
        &mut self,
        fold: Fold,
        range: &'a IdedExpr,
        variables: &[&'a str],
        filter: Option<&'a IdedExpr>,
        body: &'a IdedExpr,
    ) -> Compiled {
        let range = self.node(range)?;
        self.locals.extend(variables);
        let filter = filter.map(|filter| self.node(filter)).transpose()?;
        let body = self.node(body)?;
        self.locals.truncate(self.locals.len() - variables.len());
        let has_two_variables = variables.len() == 2;
        Ok(Node::Loop(Box::new(Loop { fold, range, has_two_variables, filter, body })))
    }

    fn undeclared(&self, name: &str) -> CompileError {
        self.error(&format!("undeclared reference to '{name}'"), name)
    }

    fn error(&self, message: &str, word: &str) -> CompileError {
        CompileError::at_word(self.source, message.into(), word)
    }
}

fn parts(parsed: &IdedExpr) -> (&str, &[IdedExpr]) {
    match &parsed.expr {
        Expr::Call(call) => (&call.func_name, &call.args),
        _ => ("", &[]),
    }
}

fn type_named(name: &str) -> Option<Node> {
    TYPES.split_ascii_whitespace().find(|each| *each == name).map(Node::Type)
}

/// The name that `parsed` spells, such as `net.IP`.
fn dotted(parsed: &IdedExpr) -> Option<String> {
    match &parsed.expr {
        Expr::Ident(name) => Some(name.clone()),
        Expr::Select(select) => Some(format!("{}.{}", dotted(&select.operand)?, select.field)),
        _ => None,
    }
}
