//! One evaluation: the walk over the tree.

use std::sync::Arc;

use ::cel::common::ast::LiteralValue;

use super::budget::{Budget, MAX_DEPTH};
use super::compare::decide;
use super::cost::{self, Cost, between, exactly};
use super::scope::Scope;
use super::trail::Trail;
use super::tree::{Access, Element, Node};
use super::value::{Entries, Key, Outcome, Stop, Value};
use super::{Expression, library, operators};
use crate::kube::Version;

/// Before this release, `or` and `orValue` give back a value that is not optional. cel-go 0.28 made
/// that an error (`cel/library.go`).
const FALLBACK_NEEDS_OPTIONAL: Version = Version { minor: 37 };

pub struct Run<'a, 't> {
    scope: &'a Scope<'a>,
    /// A definition sees only those before it.
    visible_definitions: usize,
    depth: usize,
    pub locals: Vec<Value>,
    pub budget: Budget,
    /// The most that the expression and the definitions that it read have cost.
    pub total_cost: usize,
    pub trail: Option<&'a mut Trail<'t>>,
}

impl<'a, 't> Run<'a, 't> {
    pub fn new(scope: &'a Scope<'a>, trail: Option<&'a mut Trail<'t>>) -> Self {
        let (visible_definitions, budget) = (scope.definitions.len(), Budget::full());
        Self { scope, visible_definitions, depth: 0, locals: Vec::new(), budget, total_cost: 0, trail }
    }

    /// Evaluates a whole expression or definition. The server applies its cost limit to each one separately.
    pub fn whole(&mut self, expression: &Expression) -> Outcome {
        let outer = std::mem::take(&mut self.budget.cost);
        let outcome = self.value(&expression.root);
        let Cost { most, .. } = std::mem::replace(&mut self.budget.cost, outer);
        self.total_cost = self.total_cost.saturating_add(most.min(cost::LIMIT));
        match outcome {
            Err(Stop::OverCost) => Err(Stop::error("operation cancelled: actual cost limit exceeded")),
            _ if most > cost::LIMIT => Err(Stop::OverBudget),
            outcome => outcome,
        }
    }

    pub fn value(&mut self, node: &Node) -> Outcome {
        self.budget.spend(1)?;
        if self.depth > MAX_DEPTH {
            return Err(Stop::OverBudget);
        }
        self.depth += 1;
        let outcome = match node {
            Node::Literal(literal) => self.literal(literal),
            Node::Text(text) => Ok(Value::Text(text.clone())),
            Node::Type(name) => Ok(Value::Type(name)),
            Node::Global(name) => self.global(name),
            Node::Local(slot) => self.local(*slot),
            Node::Field(of, name, access) => self.field(of, name, *access),
            Node::Index(sides, access) => self.index(sides, *access),
            Node::List(elements) => {
                self.budget.charge(cost::of_literal(node)).and_then(|()| self.list(elements))
            }
            Node::Map(entries) => self.budget.charge(cost::of_literal(node)).and_then(|()| self.map(entries)),
            Node::Message(name, fields) => {
                self.budget.charge(cost::of_literal(node)).and_then(|()| self.message(name, fields))
            }
            Node::Logic { decisive, terms } => {
                decide(*decisive, terms.iter().map(|term| self.truth(term))).map(Value::Bool)
            }
            Node::Conditional(parts) => self.conditional(parts),
            Node::Fallback { sides, unwraps } => self.fallback(sides, *unwraps),
            Node::Loop(each) => self.fold(each),
            Node::Operator(name, operands) => self.operator(name, operands),
            Node::Call { name, is_method, arguments } => self.call(name, *is_method, arguments),
        };
        self.depth -= 1;
        match &outcome {
            Ok(nest @ (Value::List(_) | Value::Map(_) | Value::Optional(_) | Value::Message(_)))
                if nest.measure().depth > MAX_DEPTH =>
            {
                Err(Stop::OverBudget)
            }
            _ => outcome,
        }
    }

    pub fn truth(&mut self, node: &Node) -> Outcome<bool> {
        self.value(node)?.truth()
    }

    fn literal(&mut self, literal: &LiteralValue) -> Outcome {
        let value = match literal {
            LiteralValue::Null => return Ok(Value::Null),
            LiteralValue::Boolean(truth) => return Ok(Value::Bool(**truth)),
            LiteralValue::Int(number) => return Ok(Value::Int(**number)),
            LiteralValue::UInt(number) => return Ok(Value::Uint(**number)),
            LiteralValue::Double(number) => return Ok(Value::Double(**number)),
            LiteralValue::String(text) => Value::text(text.inner()),
            LiteralValue::Bytes(bytes) => Value::Bytes(bytes.inner().into()),
        };
        // A copy is far cheaper than a walk.
        self.budget.spend(value.measure().weight / 100)?;
        Ok(value)
    }

    fn global(&mut self, name: &str) -> Outcome {
        self.budget.charge(exactly(1))?;
        let unbound = || Err(Stop::Unknown(library::kyverno::what_is(name).into()));
        self.scope.document(name).map_or_else(unbound, |document| document.value().read())
    }

    fn local(&mut self, slot: usize) -> Outcome {
        self.budget.charge(exactly(1))?;
        if let Some(trail) = &mut self.trail {
            trail.visit(&self.locals[slot]);
        }
        self.locals[slot].read()
    }

    /// Evaluates a branch or an index. If that is a path, the server may inline it and not
    /// charge for its variable.
    fn inlined(&mut self, node: &Node) -> Outcome {
        let outcome = self.value(node);
        self.budget.cost.least = self.budget.cost.least.saturating_sub(usize::from(node.is_path()));
        outcome
    }

    /// The value that a step of a path starts from.
    fn operand(&mut self, of: &Node, access: Access) -> Outcome {
        let start = usize::from(!of.is_path());
        self.budget.charge(match access {
            Access::Required if !matches!(of, Node::Conditional(_)) => exactly(1 + start),
            Access::Presence => exactly(start),
            _ => between(0, 1 + start),
        })?;
        self.value(of)
    }

    fn field(&mut self, of: &Node, name: &Key, access: Access) -> Outcome {
        if let Some(outcome) = self.definition(of, name, access) {
            return outcome;
        }
        let of = self.operand(of, access)?;
        self.select(&of, name, access)
    }

    fn index(&mut self, [of, key]: &[Node; 2], access: Access) -> Outcome {
        match (self.operand(of, access)?, self.inlined(key)?) {
            (Value::Partial(list), index) if access == Access::Required => list.item(&index),
            (of, key) => self.select(&of, &key.key()?, access),
        }
    }

    fn select(&mut self, of: &Value, key: &Key, access: Access) -> Outcome {
        let (of, access) = match (of, access) {
            (Value::Optional(inner), Access::Presence) => ((***inner).as_ref(), access),
            (Value::Optional(inner), _) => ((***inner).as_ref(), Access::Optional),
            (Value::Message(message), _) => (Some(&message.1), access),
            _ => (Some(of), access),
        };
        let found = match (of, key) {
            (Some(Value::Map(entries)), _) => entries.get(key),
            (Some(Value::Partial(_)), _) => return Err(Stop::placeholder()),
            (Some(Value::Unknown { what, .. }), _) => return Err(Stop::Unknown(what.clone())),
            (Some(Value::List(items)), Key::Number(index)) => {
                usize::try_from(*index).ok().and_then(|index| items.get(index))
            }
            (Some(Value::List(_)), _) => {
                return Err(Stop::error("unsupported index type 'string' in list"));
            }
            _ => None,
        };
        if let (Some(trail), Some(of), Some(child)) = (&mut self.trail, of, found) {
            trail.enter(of, key, child);
        }
        match (access, found) {
            (Access::Presence, Some(unknown @ Value::Unknown { is_present: false, .. })) => unknown.read(),
            (Access::Presence, _) => Ok(Value::Bool(found.is_some())),
            (Access::Optional, Some(unknown @ Value::Unknown { is_present: false, .. })) => unknown.read(),
            (Access::Optional, _) => Ok(Value::optional(found.cloned())),
            (Access::Required, Some(value)) => value.read(),
            (Access::Required, None) if matches!(of, Some(Value::List(_))) => {
                Err(Stop::error(format!("index out of bounds: {}", key.spelt())))
            }
            (Access::Required, None) => Err(Stop::error(format!("no such key: {}", key.spelt()))),
        }
    }

    /// `variables.NAME`, if that is what `of` and `name` spell.
    fn definition(&mut self, of: &Node, name: &Key, access: Access) -> Option<Outcome> {
        let Key::Text(name) = name else { return None };
        if !matches!(of, Node::Global(root) if root == "variables") {
            return None;
        }
        let visible = &self.scope.definitions[..self.visible_definitions];
        let position = visible.iter().position(|definition| definition.name == &**name)?;
        let definition = &visible[position];
        // No cached result while tracing: the trail has to record the fields that the definition reads.
        let outcome = match definition.outcome.get().filter(|_| self.trail.is_none()) {
            Some(outcome) => outcome.clone(),
            None => {
                let locals = std::mem::take(&mut self.locals);
                self.visible_definitions = position;
                let outcome = self.whole(definition.expression);
                (self.locals, self.visible_definitions) = (locals, visible.len());
                if !matches!(outcome, Err(Stop::OverBudget)) {
                    definition.outcome.get_or_init(|| outcome.clone());
                }
                outcome
            }
        };
        let outcome =
            self.budget.charge(between(usize::from(access == Access::Required) + 1, 2)).and(outcome);
        Some(outcome.map(|value| match access {
            Access::Required => value,
            Access::Optional => Value::optional(Some(value)),
            Access::Presence => Value::Bool(true),
        }))
    }

    fn element(&mut self, element: &Element) -> Outcome<Option<Value>> {
        match self.value(&element.node)? {
            value if !element.is_optional => Ok(Some(value)),
            Value::Optional(inner) => Ok((**inner).clone()),
            Value::Partial(_) => Err(Stop::placeholder()),
            _ => Err(Stop::no_overload()),
        }
    }

    fn list(&mut self, elements: &[Element]) -> Outcome {
        let mut items = Vec::with_capacity(elements.len());
        for element in elements {
            items.extend(self.element(element)?);
        }
        Ok(Value::list(items))
    }

    fn map(&mut self, written: &[(Node, Element)]) -> Outcome {
        let mut entries = Entries::new();
        for (key, element) in written {
            let key = self.value(key)?.key()?;
            entries.extend(self.element(element)?.map(|value| (key, value)));
        }
        Ok(Value::map(entries))
    }

    fn message(&mut self, name: &Arc<str>, fields: &[(String, Element)]) -> Outcome {
        let mut entries = Entries::new();
        for (key, element) in fields {
            entries.extend(self.element(element)?.map(|value| (Key::Text(key.as_str().into()), value)));
        }
        Ok(Value::Message((name.clone(), Value::map(entries)).into()))
    }

    fn conditional(&mut self, [test, yes, no]: &[Node; 3]) -> Outcome {
        let branch = if self.truth(test)? { yes } else { no };
        self.inlined(branch)
    }

    fn fallback(&mut self, [first, second]: &[Node; 2], unwraps: bool) -> Outcome {
        let inner = match self.value(first)? {
            Value::Optional(inner) => inner,
            _ if self.scope.version.is_some_and(|it| it >= FALLBACK_NEEDS_OPTIONAL) => {
                return Err(Stop::no_overload());
            }
            plain => return Ok(plain),
        };
        match &**inner {
            None => self.value(second),
            Some(value) if unwraps => value.read(),
            Some(_) => Ok(Value::Optional(inner)),
        }
    }

    fn operator(&mut self, name: &str, operands: &[Node]) -> Outcome {
        let values: &[Value] = match operands {
            [left, right] => &[self.value(left)?, self.value(right)?],
            _ => &self.values(operands)?,
        };
        self.budget.charge(cost::of_operator(name, values, operands.get(1)))?;
        operators::apply(name, values, &mut self.budget)
    }

    fn call(&mut self, name: &str, is_method: bool, arguments: &[Node]) -> Outcome {
        let arguments = self.values(arguments)?;
        if let Some(function) = name.strip_prefix("resource.") {
            return library::kyverno::look_up(function, &arguments, self.scope.resources, &mut self.budget);
        }
        let result = library::call(name, is_method, &arguments, &mut self.budget)?;
        self.budget.charge(cost::of_call(name, &arguments, &result))?;
        Ok(result)
    }

    fn values(&mut self, nodes: &[Node]) -> Outcome<Vec<Value>> {
        let mut values = Vec::with_capacity(nodes.len());
        for node in nodes {
            values.push(self.value(node)?);
        }
        Ok(values)
    }
}
