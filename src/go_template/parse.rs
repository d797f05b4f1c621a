//! Builds a template's tree. Like Go, it refuses undefined names even in branches that never run.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::functions::{self, Function};
use super::lex::{Kind, Token};
use super::value::Value;
use super::{Dialect, Result, broken, over_limit, unknown};

pub struct Template<'a> {
    pub body: Vec<Node<'a>>,
    pub defined: BTreeMap<Arc<str>, Vec<Node<'a>>>,
}

pub enum Node<'a> {
    Text(&'a str),
    Action(Pipeline<'a>),
    /// `if`, `with` or `range`.
    Control {
        keyword: &'a str,
        pipeline: Pipeline<'a>,
        body: Vec<Self>,
        otherwise: Vec<Self>,
    },
    Template(Arc<str>, Option<Pipeline<'a>>),
    Break,
    Continue,
}

pub struct Pipeline<'a> {
    pub offset: usize,
    pub variables: Vec<&'a str>,
    /// Whether the variables are assigned with `=`, and not declared with `:=`.
    pub assigns: bool,
    pub commands: Vec<Vec<Operand<'a>>>,
}

pub struct Operand<'a> {
    pub term: Term<'a>,
    pub fields: Vec<&'a str>,
}

pub enum Term<'a> {
    Dot,
    Literal(Value),
    Variable(&'a str),
    Function(&'a str, &'static Function),
    Pipeline(Pipeline<'a>),
}

struct Parser<'a> {
    /// In reverse order, so that the next token is popped.
    tokens: Vec<Token<'a>>,
    offset: usize,
    /// `None` for a template that is never run here.
    dialect: Option<Dialect>,
    defined: BTreeMap<Arc<str>, Vec<Node<'a>>>,
    variables: Vec<&'a str>,
    in_range: bool,
    depth: usize,
}

pub fn parse<'a>(mut tokens: Vec<Token<'a>>, dialect: Option<Dialect>) -> Result<Template<'a>> {
    tokens.reverse();
    let (defined, variables) = (BTreeMap::new(), vec!["$"]);
    let mut parser = Parser { tokens, offset: 0, dialect, defined, variables, in_range: false, depth: 0 };
    let body = parser.list().and_then(|body| match parser.next() {
        Kind::Word(word) => broken(format!("unexpected {word}")),
        _ => Ok(body),
    });
    Ok(Template { body: body.map_err(|error| error.at(parser.offset))?, defined: parser.defined })
}

impl<'a> Parser<'a> {
    fn peek(&self, ahead: usize) -> &Kind<'a> {
        self.tokens.iter().rev().nth(ahead).map_or(&Kind::End, |token| &token.kind)
    }

    fn next(&mut self) -> Kind<'a> {
        let Some(token) = self.tokens.pop() else { return Kind::End };
        self.offset = token.offset;
        token.kind
    }

    fn take(&mut self, kind: &Kind<'a>) -> bool {
        self.peek(0) == kind && self.next() == *kind
    }

    fn touches_next(&self) -> bool {
        self.tokens.last().is_some_and(|token| !token.after_space)
    }

    fn close(&mut self, keyword: &str) -> Result<()> {
        if self.next() == Kind::Close { Ok(()) } else { broken(format!("unexpected text after {keyword}")) }
    }

    fn end(&mut self) -> Result<()> {
        match self.next() {
            Kind::Word("end") => self.close("end"),
            Kind::End => broken("unexpected EOF: an end is missing"),
            _ => broken("expected end; found else"),
        }
    }

    fn deeper<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= 100 {
            return over_limit("the template is nested more than 100 deep");
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// Reads up to an `end`, an `else` or the end of the text.
    fn list(&mut self) -> Result<Vec<Node<'a>>> {
        let mut nodes = Vec::new();
        loop {
            nodes.push(match *self.peek(0) {
                Kind::End | Kind::Word("end" | "else") => return Ok(nodes),
                Kind::Text(text) => {
                    self.next();
                    Node::Text(text)
                }
                Kind::Word(keyword @ ("if" | "with" | "range")) => self.deeper(|it| it.control(keyword))?,
                Kind::Word(keyword @ ("define" | "block" | "template")) => {
                    self.deeper(|it| it.named(keyword))?
                }
                Kind::Word(keyword @ ("break" | "continue")) => {
                    self.next();
                    self.close(keyword)?;
                    if !self.in_range {
                        return broken(format!("{keyword} outside range"));
                    }
                    if keyword == "break" { Node::Break } else { Node::Continue }
                }
                _ => Node::Action(self.pipeline("command", &Kind::Close)?),
            });
        }
    }

    fn control(&mut self, keyword: &'a str) -> Result<Node<'a>> {
        self.next();
        let (scope, in_range) = (self.variables.len(), self.in_range);
        let pipeline = self.pipeline(keyword, &Kind::Close)?;
        self.in_range |= keyword == "range";
        let (body, mut otherwise) = (self.list()?, Vec::new());
        self.in_range = in_range;
        if !self.take(&Kind::Word("else")) {
            self.end()?;
        } else if keyword != "range" && *self.peek(0) == Kind::Word(keyword) {
            otherwise.push(self.deeper(|it| it.control(keyword))?);
        } else {
            self.close("else")?;
            otherwise = self.list()?;
            self.end()?;
        }
        self.variables.truncate(scope);
        Ok(Node::Control { keyword, pipeline, body, otherwise })
    }

    fn named(&mut self, keyword: &str) -> Result<Node<'a>> {
        self.next();
        let Kind::Literal(Value::Text(name)) = self.next() else {
            return broken(format!("{keyword} needs a name in quotes"));
        };
        let pipeline = match keyword {
            "define" if self.depth > 1 => return broken("unexpected define inside another action"),
            "define" => self.close(keyword).map(|()| None)?,
            "template" if self.take(&Kind::Close) => None,
            _ => Some(self.pipeline(keyword, &Kind::Close)?),
        };
        // The controllers give the top template these names, so a `define` would replace it.
        let mut is_taken = self.dialect.is_some() && matches!(&*name, "base" | "resourceset");
        if keyword != "template" {
            let variables = std::mem::replace(&mut self.variables, vec!["$"]);
            let in_range = std::mem::take(&mut self.in_range);
            let body = self.list()?;
            self.end()?;
            (self.variables, self.in_range) = (variables, in_range);
            is_taken |= self.defined.insert(name.clone(), body).is_some() && self.dialect.is_some();
        }
        if is_taken {
            return unknown(format!("a second template named {name:?}"));
        }
        Ok(if keyword == "define" { Node::Text("") } else { Node::Template(name, pipeline) })
    }

    fn pipeline(&mut self, context: &str, end: &Kind<'a>) -> Result<Pipeline<'a>> {
        let offset = self.tokens.last().map_or(self.offset, |token| token.offset);
        let mut pipeline = Pipeline { offset, variables: Vec::new(), assigns: false, commands: Vec::new() };
        while let (&Kind::Word(name), &Kind::Sign(sign @ (":=" | "=" | ","))) = (self.peek(0), self.peek(1)) {
            self.next();
            self.next();
            if !name.starts_with('$') || sign == "," && (context != "range" || !pipeline.variables.is_empty())
            {
                return broken(format!("unexpected {sign:?} in {context}"));
            }
            if self.variables.len() > 1000 {
                return over_limit("the template has more than 1000 variables");
            }
            self.variables.push(name);
            pipeline.variables.push(name);
            pipeline.assigns = sign == "=";
            if sign != "," {
                break;
            }
        }
        while !self.take(end) {
            let mut command = vec![self.operand()?];
            while !self.take(&Kind::Sign("|")) && self.peek(0) != end {
                let touches = self.touches_next();
                command.push(self.operand()?);
                if touches {
                    return broken("a space is missing between two operands");
                }
            }
            let is_constant = matches!(command[0].term, Term::Dot | Term::Literal(_));
            if is_constant && command[0].fields.is_empty() && !pipeline.commands.is_empty() {
                return broken("non executable command in pipeline");
            }
            pipeline.commands.push(command);
        }
        if pipeline.commands.is_empty() {
            broken(format!("missing value for {context}"))
        } else {
            Ok(pipeline)
        }
    }

    fn operand(&mut self) -> Result<Operand<'a>> {
        let mut fields = Vec::new();
        let term = match self.next() {
            Kind::Literal(value) => Term::Literal(value),
            Kind::Word(word @ ("true" | "false")) => Term::Literal(Value::Bool(word == "true")),
            Kind::Word("nil") => Term::Literal(Value::Missing),
            Kind::Word(".") => return Ok(Operand { term: Term::Dot, fields }),
            Kind::Word(field) if field.starts_with('.') => {
                fields.push(&field[1..]);
                Term::Dot
            }
            Kind::Word(name) if name.starts_with('$') && self.variables.contains(&name) => {
                Term::Variable(name)
            }
            Kind::Word(name) if name.starts_with('$') => {
                return broken(format!("undefined variable {name:?}"));
            }
            Kind::Word(name) => {
                let known = self.dialect.map(|dialect| functions::find(name, dialect));
                Term::Function(name, known.unwrap_or(Ok(functions::UNKNOWN))?)
            }
            Kind::Sign("(") => {
                Term::Pipeline(self.deeper(|it| it.pipeline("parentheses", &Kind::Sign(")")))?)
            }
            Kind::Sign(sign) => return broken(format!("unexpected {sign:?} in operand")),
            _ => return broken("unclosed left paren"),
        };
        while let Kind::Word(word) = *self.peek(0)
            && let Some(field) = word.strip_prefix('.').filter(|field| !field.is_empty())
            && self.touches_next()
            && !matches!(term, Term::Literal(_))
        {
            self.next();
            fields.push(field);
        }
        Ok(Operand { term, fields })
    }
}
