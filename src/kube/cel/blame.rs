//! Which fields made an expression fail.
//!
//! An expression gives one result, however many containers violate it. So it is run again with items left
//! out of the lists and maps that it loops over. An item is a culprit if the expression holds without the
//! failing items, and fails once that item alone is put back.

use std::collections::BTreeSet;

use super::Expression;
use super::document::{Document, FieldId, Outline};
use super::scope::{Evaluated, Scope};
use super::trail::Trail;
use crate::manifest::Step;

/// Past this total cost, the remaining violations are not told apart. Each trial costs as
/// much as the expression.
const MAX_TRIAL_COST: usize = 20_000_000;
/// The fixed cost of one trial.
const SETUP_COST: usize = 2_000;

type Fields = BTreeSet<FieldId>;

pub struct Blame<'a> {
    /// The field that decided the expression as a whole.
    pub whole: Vec<Step>,
    /// One for each violation. There is at least one.
    pub culprits: Vec<Culprit<'a>>,
}

pub struct Culprit<'a> {
    pub path: Vec<Step>,
    /// `false`, or an error.
    pub outcome: Evaluated,
    /// A scope with the other culprits removed, so that a `messageExpression` names only this one.
    pub scope: Scope<'a>,
}

struct Trial<'a> {
    scope: Scope<'a>,
    outcome: Evaluated,
    last: Option<FieldId>,
    last_in_focus: Option<FieldId>,
    ranges: Fields,
}

impl Trial<'_> {
    fn holds(&self) -> bool {
        self.outcome == Evaluated::Value(true.into())
    }

    fn fails(&self) -> bool {
        self.outcome == Evaluated::Value(false.into()) || matches!(self.outcome, Evaluated::Error(_))
    }
}

struct Search<'s, 'a> {
    scope: &'s Scope<'a>,
    expression: &'s Expression,
    root: &'static str,
    outline: &'s Outline,
    spent: usize,
}

impl<'a> Scope<'a> {
    /// The path below the variable `root` of the field that made `expression` false or fail.
    /// For a field that is missing, it is the path of the nearest one that is there.
    pub fn culprit(&self, expression: &Expression, root: &'static str) -> Option<Vec<Step>> {
        let outline = self.document(root)?.outline();
        let whole = Search { scope: self, expression, root, outline, spent: 0 }.trial(&Fields::new(), 0);
        whole.last.map(|id| outline.steps(id))
    }

    /// Like [`Self::culprit`], but gives one culprit for each item that makes the expression fail.
    pub fn blame(&self, expression: &Expression, root: &'static str) -> Option<Blame<'a>> {
        let outline = self.document(root)?.outline();
        let mut search = Search { scope: self, expression, root, outline, spent: 0 };
        let trial = search.trial(&Fields::new(), 0);
        let whole = outline.steps(trial.last.unwrap_or_default());
        Some(Blame { whole, culprits: search.culprits(trial, &Fields::new(), 0) })
    }
}

impl<'a> Search<'_, 'a> {
    fn trial(&mut self, removed: &Fields, focus: FieldId) -> Trial<'a> {
        let (mut scope, mut rebuilt) = (self.scope.clone(), Vec::new());
        scope.bind_document(self.root, Document::holding(self.outline.without(0, removed, &mut rebuilt)));
        let mut trail = Trail::new(self.outline, rebuilt, focus);
        let (outcome, cost) = scope.trace(self.expression, &mut trail);
        self.spent += cost + SETUP_COST;
        Trial { scope, outcome, last: trail.last, last_in_focus: trail.last_in_focus, ranges: trail.ranges }
    }

    /// `failed` is the trial without `removed`, in which something within `focus` is at fault.
    fn culprits(&mut self, failed: Trial<'a>, removed: &Fields, focus: FieldId) -> Vec<Culprit<'a>> {
        let failing_items = self.failing_items(&failed, removed, focus).unwrap_or_default();
        let mut culprits = Vec::new();
        for &item in &failing_items {
            let others = &(removed | &failing_items) - &[item].into();
            let trial = self.trial(&others, item);
            if trial.fails() {
                culprits.extend(self.culprits(trial, &others, item));
            }
        }
        if culprits.is_empty() {
            let last = failed.last.filter(|last| self.outline.span(focus).contains(last));
            let path = self.outline.steps(last.or(failed.last_in_focus).unwrap_or(focus));
            culprits.push(Culprit { path, outcome: failed.outcome, scope: failed.scope });
        }
        culprits
    }

    /// The items within `focus` that don't hold on their own, if the expression holds without them.
    fn failing_items(&mut self, failed: &Trial, removed: &Fields, focus: FieldId) -> Option<Fields> {
        let suspects = self.suspects(failed, removed, focus)?;
        let is_within_means = |search: &Self| (search.spent < MAX_TRIAL_COST).then_some(());
        if suspects.len() == 1 {
            return Some(suspects);
        }
        let (mut failing_items, absent) = (Fields::new(), removed | &suspects);
        for &item in &suspects {
            is_within_means(self)?;
            if !self.trial(&(&absent - &[item].into()), focus).holds() {
                failing_items.insert(item);
            }
        }
        (failing_items == suspects || self.trial(&(removed | &failing_items), focus).holds())
            .then_some(failing_items)
    }

    /// The items of the fewest lists and maps that must be emptied for the expression to hold.
    fn suspects(&mut self, failed: &Trial, removed: &Fields, focus: FieldId) -> Option<Fields> {
        let outline = self.outline;
        let items_of =
            |ranges: &Fields| ranges.iter().flat_map(|it| outline.children(*it)).collect::<Fields>();
        let (mut ranges, mut met) = (Fields::new(), failed.ranges.clone());
        // A loop that fails hides those that come after it.
        loop {
            let before = ranges.len();
            for &range in met.range(outline.span(focus)) {
                if !ranges.iter().any(|outer| outline.span(*outer).contains(&range)) {
                    ranges.insert(range);
                }
            }
            if ranges.len() == before || self.spent > MAX_TRIAL_COST {
                return None;
            }
            let trial = self.trial(&(removed | &items_of(&ranges)), focus);
            if trial.holds() {
                break;
            }
            met = trial.ranges;
        }
        for range in ranges.clone() {
            let fewer = &ranges - &[range].into();
            if !fewer.is_empty() && self.trial(&(removed | &items_of(&fewer)), focus).holds() {
                ranges = fewer;
            }
        }
        Some(items_of(&ranges))
    }
}
