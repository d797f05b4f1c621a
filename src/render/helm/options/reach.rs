//! Finds the fewest values that make a branch of a template run, with every value that it prints filled in.

use serde_json::{Value as Json, json};

use super::choice::{Choice, Setting, is_truthy};
use super::guards::Guards;
use super::shapes::{Shapes, value_at};
use crate::render::flow::{Guard, Key, Role, Template, Use};

/// Filling in values may open further branches, with empty values and `fail`s of their own.
const MAX_ROUNDS: usize = 6;

#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub shapes: &'a Shapes,
    pub template: &'a Template,
}

impl Reach<'_> {
    /// For each branch, whether it runs. `None` if we can't tell.
    pub fn running(self, choice: &Choice) -> Vec<Option<bool>> {
        let mut all: Vec<Option<bool>> = Vec::new();
        for branch in &self.template.branches {
            all.push(match (&branch.guard, all.get(branch.parent)) {
                (None, _) | (_, None) => Some(true),
                (_, Some(Some(false))) => Some(false),
                (Some(guard), Some(parent)) => {
                    Guards(self.shapes).holds(guard, choice).filter(|holds| !holds || parent.is_some())
                }
            });
        }
        all
    }

    /// The guards around `branch`, from the outside in.
    pub fn guards(&self, branch: usize) -> Vec<&Guard> {
        let mut all: Vec<_> =
            self.template.chain(branch).filter_map(|at| self.template.branches[at].guard.as_ref()).collect();
        all.reverse();
        all
    }

    /// Extends `choice` so that `branch` runs. `None` if its guards contradict each other, or `choice`.
    pub fn enter(self, branch: usize, choice: Choice) -> Option<Choice> {
        let (guards, solver) = (self.guards(branch), Guards(self.shapes));
        let holds = |choice: &Choice| guards.iter().all(|guard| solver.holds(guard, choice) != Some(false));
        let satisfy = |choice, guard: &&Guard| solver.satisfy(guard, choice);
        // What an inner guard needs often settles an `or` further out.
        let from_inside = guards.iter().try_rfold(choice.clone(), satisfy).filter(holds);
        from_inside.or_else(|| guards.iter().try_fold(choice, satisfy).filter(holds))
    }

    /// Fills in the values that the branches opened by `choice` need, and avoids their `fail`s. `before` is
    /// [`Self::running`] for the defaults. `None` if a `fail` can't be avoided.
    pub fn complete(self, mut choice: Choice, before: &[Option<bool>]) -> Option<Choice> {
        for _ in 0..MAX_ROUNDS {
            let (running, known) = (self.running(&choice), choice.clone());
            for used in self.template.uses.iter().filter(|it| running[it.branch] != Some(false)) {
                self.fill(used, before[used.branch] == Some(false), &mut choice);
            }
            let refusal = (0..running.len())
                .find(|at| running[*at] == Some(true) && self.template.branches[*at].refuses);
            if let Some(refusal) = refusal.filter(|_| choice == known) {
                let avoid = |guard: &Guard| {
                    Guards(self.shapes)
                        .satisfy(&Guard { holds: !guard.holds, ..guard.clone() }, choice.clone())
                };
                choice = self.guards(refusal).into_iter().rev().find_map(avoid)?;
            }
            if choice == known {
                break;
            }
        }
        Some(choice)
    }

    fn fill(self, used: &Use, is_new: bool, choice: &mut Choice) {
        let Use { path, role, .. } = used;
        let is_below_a_setting = (1..path.len()).any(|length| choice.settings.contains_key(&path[..length]));
        if path.is_empty()
            || !(is_new || is_below_a_setting || *role == Role::Required)
            || choice.settings.contains_key(path)
        {
            return;
        }
        let is_absent = |length: &usize| choice.value(&path[..*length], self.shapes).is_null();
        // A key that the chart doesn't document stays unset, so that the template fails as it would for a
        // user.
        if (1..path.len()).find(is_absent).is_some_and(|length| !self.shapes.is_offered(&path[..length])) {
            return;
        }
        let holder = (1..path.len()).filter_map(|length| value_at(&self.shapes.base, &path[..length]));
        if holder.into_iter().any(|it| is_truthy(it) && !it.is_object() && !it.is_array()) {
            return;
        }
        let value = choice.value(path, self.shapes);
        let is_blank = value.is_null() || value.as_str() == Some("");
        let above = &path[..path.len() - 1];
        match role {
            Role::Required if is_blank || value.as_array().is_some_and(Vec::is_empty) => {}
            Role::Text | Role::Number | Role::List | Role::Map if is_blank => {}
            Role::Yaml(_) if value.is_null() && path.contains(&Key::Each) => {}
            Role::Named
                if (is_below_a_setting || path.contains(&Key::Each))
                    && choice.value(above, self.shapes).is_null()
                    && above.last() != Some(&Key::Each) =>
            {
                let empty: Json = json!({});
                choice.settings.entry(above.to_vec()).or_insert(Setting::Exactly(empty));
                return;
            }
            _ => return,
        }
        choice.settings.insert(path.clone(), Setting::Sample(None));
    }
}
