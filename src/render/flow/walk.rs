//! Follows one template through all its branches and helpers.

use std::path::Path;
use std::sync::Arc;

use serde_json::Value as Json;

use super::expression::{Expr, Form, Guard, Key, ValuePath};
use super::facts::{Branch, Role, Template, TemplatePosition};
use super::functions;
use super::layout::Layout;
use crate::go_template::{Node, Operand, Pipeline, Term, Value};

use super::state::{MAX_EXPRESSION, Shared, TemplateWalk};

/// Past any of these limits, the values concerned count as read.
const MAX_STEPS: usize = 40_000;
const MAX_NESTING: usize = 200;
const MAX_UNROLLED: usize = 16;

/// One run of a template or a helper.
struct Frame<'a> {
    /// Each with the number of `guards` around its declaration.
    variables: Vec<(&'a str, Expr, usize)>,
    guards: Vec<Guard>,
    printed: Vec<(Vec<Guard>, Expr)>,
}

pub fn follow<'a>(
    file: Arc<Path>,
    body: &'a [Node<'a>],
    top: &ValuePath,
    shared: &mut Shared<'a>,
) -> Template {
    let position = TemplatePosition { file, offset: 0 };
    let whole = Branch::new(0, None, position.clone());
    let template = Template { branches: vec![whole], ..Template::default() };
    let layout = Layout::default();
    let mut walk = TemplateWalk {
        shared,
        top,
        template,
        layout,
        position,
        branch: 0,
        calls: Vec::new(),
        steps: 0,
        nesting: 0,
    };
    walk.run(body, Form::Context(top.clone()).into());
    walk.template
}

impl<'a> TemplateWalk<'_, 'a> {
    /// Walks a template or a helper, and returns its output as an expression.
    fn run(&mut self, body: &'a [Node<'a>], dot: Expr) -> Expr {
        let mut frame =
            Frame { variables: vec![("$", dot.clone(), 0)], guards: Vec::new(), printed: Vec::new() };
        self.list(body, &dot, &mut frame);
        // Output of several pieces is their concatenation, which we don't model.
        if frame.printed.iter().filter(|(guards, _)| guards.is_empty()).count()
            > usize::from(frame.printed.len() == 1)
        {
            let varies = Expr::from(Form::Choice(frame.printed)).varies;
            return Expr::call("text", vec![Expr::unknown(varies)]);
        }
        let printed = Expr::from(Form::Choice(frame.printed));
        if printed.size > MAX_EXPRESSION {
            Expr::unknown(printed.varies)
        } else {
            Expr::call("toString", vec![printed])
        }
    }

    fn list(&mut self, nodes: &'a [Node<'a>], dot: &Expr, frame: &mut Frame<'a>) {
        let scope = frame.variables.len();
        self.nesting += 1;
        for node in nodes {
            self.steps += 1;
            if self.steps > MAX_STEPS || self.nesting > MAX_NESTING {
                self.shared.flow.open_charts.insert(self.top.clone());
                break;
            }
            match node {
                Node::Text(text) => self.text(text, frame),
                Node::Action(pipeline) => {
                    let value = self.pipeline(pipeline, dot, frame);
                    match pipeline.variables.first() {
                        Some(name) => self.assign(name, value, pipeline.assigns, frame),
                        None => self.print(value, indent_of(pipeline), frame),
                    }
                }
                Node::Control { keyword, pipeline, body, otherwise } => {
                    self.control(keyword, pipeline, (body, otherwise), dot, frame);
                }
                Node::Template(name, pipeline) => {
                    let argument = pipeline.as_ref().map(|it| self.pipeline(it, dot, frame));
                    let printed = self.include(name, argument.unwrap_or_else(|| Expr::unknown(false)));
                    self.print(printed, None, frame);
                }
                Node::Break | Node::Continue => {}
            }
        }
        self.nesting -= 1;
        frame.variables.truncate(scope);
    }

    fn text(&mut self, text: &str, frame: &mut Frame) {
        if self.calls.is_empty() {
            let varies = frame.guards.iter().any(|guard| guard.test.varies);
            self.template.varying.extend(self.layout.add_text(text, varies));
        } else if !text.trim().is_empty() {
            let last_line = text.trim_end().rsplit('\n').next().unwrap_or_default();
            self.layout.open_key = last_line.trim_start_matches([' ', '-']).strip_suffix(':').map(Arc::from);
            frame.printed.push((frame.guards.clone(), Form::Literal(text.trim().into()).into()));
        }
    }

    fn print(&mut self, value: Expr, indent: Option<usize>, frame: &mut Frame) {
        self.note(&value, &Role::Text);
        self.take_whole(&value, true);
        if !self.calls.is_empty() {
            self.layout.open_key = None;
            return frame.printed.push((frame.guards.clone(), value));
        }
        let keys = self.layout.add_output(indent);
        self.template.takes_its_kind_from_values |= keys == ["kind".into()] && value.mentions_a_value();
        if value.varies || frame.guards.iter().any(|guard| guard.test.varies) {
            self.template.varying.push(keys);
        }
    }

    fn assign(&mut self, name: &'a str, value: Expr, is_old: bool, frame: &mut Frame<'a>) {
        match frame.variables.iter_mut().rfind(|(own, ..)| is_old && *own == name) {
            Some((_, old, depth)) => {
                let guards = frame.guards.get(*depth..).unwrap_or_default().to_vec();
                *old = self.bounded(Form::Choice(vec![(guards, value), (Vec::new(), old.clone())]).into());
            }
            None => frame.variables.push((name, value, frame.guards.len())),
        }
    }

    fn control(
        &mut self,
        keyword: &str,
        pipeline: &'a Pipeline<'a>,
        (body, otherwise): (&'a [Node<'a>], &'a [Node<'a>]),
        dot: &Expr,
        frame: &mut Frame<'a>,
    ) {
        let (value, scope) = (self.pipeline(pipeline, dot, frame), frame.variables.len());
        let (position, open_key) = (self.position.clone(), self.layout.open_key.clone());
        let runs = match (keyword, &*value) {
            ("range", Form::List(items)) if (1..=MAX_UNROLLED).contains(&items.len()) => {
                items.iter().map(|item| (Expr::unknown(false), item.clone())).collect()
            }
            ("range", Form::Dict(entries)) if (1..=MAX_UNROLLED).contains(&entries.len()) => {
                entries.iter().map(|(key, it)| (Form::Literal((**key).into()).into(), it.clone())).collect()
            }
            ("range", Form::Value(path)) => {
                vec![(Form::KeyOf(path.clone()).into(), self.field(&value, &Key::Each))]
            }
            ("range", Form::Call(name, _)) if name.starts_with("until") => {
                vec![(Expr::unknown(false), Expr::call("int", Vec::new()))]
            }
            ("range", _) => vec![(Expr::unknown(value.varies), self.field(&value, &Key::Each))],
            _ => vec![(Expr::unknown(false), value.clone())],
        };
        if keyword == "range" {
            self.note(&value, &Role::Loop);
        }
        for (key, item) in runs {
            let given = [key, item.clone()].into_iter().rev();
            for (name, value) in pipeline.variables.iter().rev().zip(given) {
                self.assign(name, value, pipeline.assigns, frame);
            }
            let guard = Guard { test: value.clone(), holds: true };
            self.branch(guard, position.clone(), body, if keyword == "if" { dot } else { &item }, frame);
        }
        if !otherwise.is_empty() {
            self.layout.open_key = open_key;
            self.branch(Guard { test: value, holds: false }, position, otherwise, dot, frame);
        }
        frame.variables.truncate(scope);
    }

    fn branch(
        &mut self,
        guard: Guard,
        position: TemplatePosition,
        body: &'a [Node<'a>],
        dot: &Expr,
        frame: &mut Frame<'a>,
    ) {
        let parent = std::mem::replace(&mut self.branch, self.template.branches.len());
        self.template.branches.push(Branch::new(parent, Some(guard.clone()), position));
        frame.guards.push(guard);
        self.list(body, dot, frame);
        frame.guards.pop();
        self.branch = parent;
    }

    fn pipeline(&mut self, pipeline: &'a Pipeline<'a>, dot: &Expr, frame: &mut Frame<'a>) -> Expr {
        self.position.offset = pipeline.offset;
        let mut piped = None;
        for command in &pipeline.commands {
            let mut arguments: Vec<_> = command[1..].iter().map(|it| self.operand(it, dot, frame)).collect();
            arguments.extend(piped);
            let result = match &command[0].term {
                Term::Function(name, _) if command[0].fields.is_empty() => {
                    let result = self.call(name, arguments);
                    if let ("set" | "unset" | "merge" | "mergeOverwrite", Some(first)) =
                        (*name, command.get(1))
                    {
                        change_in_place(first, result.varies, frame);
                    }
                    result
                }
                _ => match self.operand(&command[0], dot, frame) {
                    value if arguments.is_empty() => value,
                    method => {
                        arguments.iter().for_each(|argument| self.take_whole(argument, false));
                        let name = if let Form::BuiltIn(name) = &*method { name } else { "method" };
                        Expr::call(name, arguments)
                    }
                },
            };
            piped = Some(self.bounded(result));
        }
        piped.unwrap_or_else(|| Expr::unknown(false))
    }

    fn operand(&mut self, operand: &'a Operand<'a>, dot: &Expr, frame: &mut Frame<'a>) -> Expr {
        let start = match &operand.term {
            Term::Dot => dot.clone(),
            Term::Literal(value) => Form::Literal(json_of(value)).into(),
            Term::Variable(name) => {
                let found = frame.variables.iter().rfind(|(own, ..)| own == name);
                found.map_or_else(|| Expr::unknown(false), |(_, value, _)| value.clone())
            }
            Term::Function(name, _) => self.call(name, Vec::new()),
            Term::Pipeline(inner) => self.pipeline(inner, dot, frame),
        };
        let value = operand.fields.iter().fold(start, |value, name| self.field(&value, &(*name).into()));
        // Through parentheses or a variable, a field of nothing is no error.
        if operand.fields.len() > 1 {
            self.note(&value, &Role::Named);
        }
        value
    }

    fn call(&mut self, name: &str, arguments: Vec<Expr>) -> Expr {
        match (name, &arguments[..]) {
            ("include", [helper, argument]) if helper.text().is_some() => {
                return self.include(helper.text().unwrap_or_default(), argument.clone());
            }
            ("include" | "tpl", [first, argument]) => {
                let is_a_file = first
                    .parts()
                    .iter()
                    .any(|it| matches!(&***it, Form::BuiltIn(it) if it == "Template.BasePath"));
                self.shared.includes_by_variable |= name == "include" && !is_a_file;
                self.note(first, &Role::Text);
                let is_a_scalar = match (&**argument, &**first) {
                    (Form::Value(dot), Form::Value(text)) => dot == text,
                    (Form::Call(name, _), _) => &**name == "int",
                    (dot, _) => matches!(dot, Form::KeyOf(_)),
                };
                if name == "tpl" && is_a_scalar {
                    first.parts().into_iter().chain([first]).for_each(|it| self.note(it, &Role::Template));
                }
                self.take_whole(first, true);
                if !matches!(**argument, Form::Context(_)) {
                    self.take_whole(argument, false);
                }
                return Expr::call(name, vec![first.clone()]);
            }
            ("index" | "get", [value, keys @ ..]) => {
                return keys.iter().fold(value.clone(), |value, key| self.index(&value, key));
            }
            ("dig", [keys @ .., fallback, value]) => {
                let found = keys.iter().fold(value.clone(), |value, key| self.index(&value, key));
                return self.call("default", vec![fallback.clone(), found]);
            }
            ("hasKey", [value, key]) => {
                self.note(value, &Role::Map);
                return Expr::call(name, vec![self.index(value, key)]);
            }
            ("required", [_, value]) => self.note(value, &Role::Required),
            ("fail", _) => self.template.branches[self.branch].refuses = true,
            ("eq" | "ne" | "default", [one, other]) => {
                for (value, literal) in [(one, other), (other, one)] {
                    if let Form::Literal(literal) = &**literal {
                        self.note(value, &Role::ComparedWith(literal.clone()));
                    }
                }
            }
            _ => {}
        }
        if let Some(result) = functions::passed_on(name, &arguments) {
            return result;
        }
        for (position, argument) in arguments.iter().enumerate().filter(|_| !functions::only_tests(name)) {
            match functions::role(name, position) {
                Some(Role::Yaml(_)) => self.note(argument, &Role::Yaml(self.layout.open_key.clone())),
                Some(role) => self.note(argument, &role),
                None => {}
            }
            self.take_whole(argument, false);
        }
        // A merge behaves like `or`: it is set if any argument is, and may have the keys of each.
        Expr::call(if functions::merges(name) { "or" } else { name }, arguments)
    }

    fn include(&mut self, name: &str, argument: Expr) -> Expr {
        let Some((name, (file, body))) =
            self.shared.helpers.get_key_value(name).map(|(name, it)| (*name, it.clone()))
        else {
            self.template.branches[self.branch].includes_an_undefined_helper |= !name.contains('/');
            self.take_whole(&argument, false);
            return Expr::unknown(argument.varies);
        };
        if self.calls.contains(&name) {
            self.take_whole(&argument, false);
            return Expr::unknown(argument.varies);
        }
        self.shared.included.insert(name);
        let position = std::mem::replace(&mut self.position, TemplatePosition { file, offset: 0 });
        self.calls.push(name);
        let printed = self.run(body, argument);
        self.calls.pop();
        self.position = position;
        printed
    }
}

/// Forgets the contents of a variable's `dict`, which `set` or `merge` has changed.
fn change_in_place(operand: &Operand, varies: bool, frame: &mut Frame) {
    let Term::Variable(name) = operand.term else { return };
    let found = frame.variables.iter_mut().rfind(|(own, ..)| *own == name);
    if let Some((_, value, _)) = found.filter(|(_, it, _)| !matches!(**it, Form::Value(_) | Form::Context(_)))
    {
        *value = Expr::unknown(varies || value.varies);
    }
}

fn indent_of(pipeline: &Pipeline) -> Option<usize> {
    pipeline.commands.iter().find_map(|command| match &command[..] {
        [
            Operand { term: Term::Function("nindent" | "indent", _), .. },
            Operand { term: Term::Literal(Value::Int(by)), .. },
            ..,
        ] => usize::try_from(*by).ok(),
        _ => None,
    })
}

fn json_of(value: &Value) -> Json {
    match value {
        Value::Bool(switch) => (*switch).into(),
        Value::Int(number) => (*number).into(),
        Value::Float(number) => (*number).into(),
        Value::Text(text) => (**text).into(),
        _ => Json::Null,
    }
}
