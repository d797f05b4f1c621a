//! The macros that bind a variable: `all`, `map` and their kin.

use super::compare::decide;
use super::library::lists::sorted_by;
use super::run::Run;
use super::tree::{Fold, Loop};
use super::value::{Entries, Outcome, Stop, Value};

/// An index and an item, or a key and a value.
type Turn = (Value, Value);

impl Run<'_> {
    pub fn fold(&mut self, each: &Loop) -> Outcome {
        let range = self.value(&each.range)?;
        let mark = self.trail.as_ref().map(|trail| trail.last.clone());
        let mut turns: Box<dyn Iterator<Item = Turn>> = match (&range, each.fold) {
            (Value::Optional(inner), Fold::OptMap | Fold::OptFlatMap) => {
                Box::new(inner.iter().map(|value| (Value::Null, value.clone())))
            }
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
                let terms =
                    turns.map(|turn| self.turn(each, &range, turn)?.map_or(Ok(false), |body| body.truth()));
                decide(each.fold == Fold::Exists, terms).map(Value::Bool)
            }
            _ => self.gather(each, &range, &mut turns),
        };
        // Unless one item settled it, the whole range did.
        let is_settled = matches!(
            (each.fold, &outcome),
            (Fold::All, Ok(Value::Bool(false))) | (Fold::Exists, Ok(Value::Bool(true))) | (_, Err(_))
        );
        if let (Some(trail), Some(mark), false) = (&mut self.trail, mark, is_settled) {
            trail.last = mark;
        }
        outcome
    }

    /// The value of the body, unless the filter leaves this turn out.
    fn turn(&mut self, each: &Loop, range: &Value, (key, item): Turn) -> Outcome<Option<Value>> {
        if let (Some(trail), Ok(key)) = (&mut self.trail, key.key()) {
            trail.enter(range, &key);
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
        outcome
    }

    fn gather(&mut self, each: &Loop, range: &Value, turns: &mut dyn Iterator<Item = Turn>) -> Outcome {
        let mut results = Vec::new();
        for turn in turns {
            results.extend(self.turn(each, range, turn.clone())?.map(|body| (turn, body)));
        }
        self.combine(each.fold, results)
    }

    fn combine(&mut self, fold: Fold, results: Vec<(Turn, Value)>) -> Outcome {
        let mut bodies = results.iter().map(|(_, body)| body.clone());
        match fold {
            Fold::ExistsOne => {
                let hits = bodies.map(|body| body.truth().map(usize::from));
                Ok(Value::Bool(hits.sum::<Outcome<usize>>()? == 1))
            }
            Fold::OptMap => Ok(Value::optional(bodies.next())),
            Fold::OptFlatMap => Ok(bodies.next().unwrap_or_else(|| Value::optional(None))),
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
