//! The macros that bind a variable, such as `all` and `map`.

use super::compare::decide;
use super::cost;
use super::library::lists::sorted_by;
use super::partial::Partial;
use super::run::Run;
use super::tree::{Fold, Loop};
use super::value::{Entries, Outcome, PLACEHOLDER, Stop, Value};

/// An index and an item, or a key and a value.
type Iteration = (Value, Value);

impl Run<'_, '_> {
    pub fn fold(&mut self, each: &Loop) -> Outcome {
        let range = self.value(&each.range)?;
        self.budget.charge(cost::of_loop(each.fold))?;
        let mark = self.trail.as_ref().map(|trail| trail.last);
        let mut has_more = false;
        let mut iterations: Box<dyn Iterator<Item = Iteration>> = match (&range, each.fold) {
            (_, Fold::Bind) => Box::new([(Value::Null, range.clone())].into_iter()),
            (Value::Optional(inner), Fold::OptMap | Fold::OptFlatMap) => {
                Box::new(inner.iter().map(|value| (Value::Null, value.clone())))
            }
            (Value::Partial(partial), fold) => match &**partial {
                Partial::List { items, .. }
                    if matches!(fold, Fold::All | Fold::Exists | Fold::List) && !each.has_two_variables =>
                {
                    has_more = true;
                    Box::new(items.iter().map(|item| (Value::Null, item.clone())))
                }
                _ => return Err(Stop::placeholder()),
            },
            (_, Fold::OptMap | Fold::OptFlatMap) => return Err(Stop::no_overload()),
            (Value::List(items), _) => {
                Box::new(items.iter().enumerate().map(|(at, item)| (Value::count(at), item.clone())))
            }
            (Value::Map(entries), _) => Box::new(entries.iter().map(|(key, value)| {
                (key.value(), if each.has_two_variables { value.clone() } else { key.value() })
            })),
            _ => return Err(Stop::no_overload()),
        };
        let outcome = match each.fold {
            Fold::All | Fold::Exists => {
                let terms = iterations.map(|iteration| {
                    self.iteration(each, &range, iteration)?.map_or(Ok(false), |body| body.truth())
                });
                let unseen = has_more.then(|| Err(Stop::placeholder()));
                decide(each.fold == Fold::Exists, terms.chain(unseen)).map(Value::Bool)
            }
            _ => self.gather(each, &range, &mut iterations, has_more),
        };
        // If no single item decided the result, the whole list or map is to blame.
        let is_settled = matches!(
            (each.fold, &outcome),
            (Fold::All, Ok(Value::Bool(false)))
                | (Fold::Exists, Ok(Value::Bool(true)))
                | (Fold::Bind, _)
                | (_, Err(_))
        );
        if let (Some(trail), Some(mark), false) = (&mut self.trail, mark, is_settled) {
            trail.last = mark;
        }
        outcome
    }

    /// The value of the body, unless the filter skips this iteration.
    fn iteration(&mut self, each: &Loop, range: &Value, (key, item): Iteration) -> Outcome<Option<Value>> {
        if let Some(trail) = &mut self.trail
            && let Ok(key) = key.key()
        {
            trail.iteration(range, &key, &item);
        }
        let outer = self.locals.len();
        if each.has_two_variables {
            self.locals.push(key);
        }
        self.locals.push(item);
        let outcome = match each.filter.as_ref().map_or(Ok(true), |filter| self.truth(filter)) {
            Ok(true) => self.value(&each.body).map(Some),
            other => other.map(|_| None),
        };
        self.locals.truncate(outer);
        self.budget.spend(2)?;
        let is_kept = match (each.fold, &outcome) {
            (Fold::ExistsOne, body) => matches!(body, Ok(Some(Value::Bool(true)))),
            (_, body) => matches!(body, Ok(Some(_))),
        };
        self.budget.charge(cost::of_iteration(each.fold, &each.body, is_kept))?;
        outcome
    }

    /// `has_more` is whether the range may have further items, which we don't know.
    fn gather(
        &mut self,
        each: &Loop,
        range: &Value,
        iterations: &mut dyn Iterator<Item = Iteration>,
        mut has_more: bool,
    ) -> Outcome {
        let mut results = Vec::new();
        for iteration in iterations {
            match self.iteration(each, range, iteration.clone()) {
                // Keep going: the items that surely pass the filter may be enough to decide the expression.
                Err(Stop::Unknown(what)) if each.fold == Fold::List && *what == *PLACEHOLDER => {
                    has_more = true
                }
                body => results.extend(body?.map(|body| (iteration, body))),
            }
        }
        if has_more {
            let items = results.into_iter().map(|(_, body)| body).collect();
            return Ok(Partial::List { items, are_first: false }.value());
        }
        self.combine(each.fold, results)
    }

    fn combine(&mut self, fold: Fold, results: Vec<(Iteration, Value)>) -> Outcome {
        let mut bodies = results.iter().map(|(_, body)| body.clone());
        match fold {
            Fold::ExistsOne => {
                let hits = bodies.map(|body| body.truth().map(usize::from));
                Ok(Value::Bool(hits.sum::<Outcome<usize>>()? == 1))
            }
            Fold::OptMap => Ok(Value::optional(bodies.next())),
            Fold::OptFlatMap | Fold::Bind => Ok(bodies.next().unwrap_or_else(|| Value::optional(None))),
            Fold::SortBy => {
                let keyed = results.into_iter().map(|((_, item), key)| (key, item));
                sorted_by(keyed.collect(), &mut self.budget)
            }
            Fold::Map => {
                let entries = results.into_iter().map(|((key, _), body)| Ok((key.key()?, body)));
                entries.collect::<Outcome<_>>().map(Value::map)
            }
            Fold::MapEntries => {
                let mut merged = Entries::new();
                for body in bodies {
                    let Value::Map(entries) = body else { return Err(Stop::no_overload()) };
                    self.budget.spend(entries.len() * 10)?;
                    for (key, value) in entries.iter() {
                        if merged.insert(key.clone(), value.clone()).is_some() {
                            let key = key.spelt();
                            return Err(Stop::error(format!("insert failed: key {key} already exists")));
                        }
                    }
                }
                Ok(Value::map(merged))
            }
            _ => Ok(Value::list(bodies)),
        }
    }
}
