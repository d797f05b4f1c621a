//! The bounds on one evaluation. They count work, not time, so every machine gives the same answer.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::cost::{self, Cost};
use super::value::{Outcome, Stop};

/// Our own bound, for work that the server's costs leave out. The server's limit nearly always comes first.
const STEPS: usize = 8_000_000;
/// How deeply expressions and values may nest.
pub const MAX_DEPTH: usize = 128;
/// The server too charges one step for every ten bytes.
pub const BYTES_PER_STEP: usize = 10;

pub struct Budget {
    left: usize,
    paid: BTreeSet<Arc<str>>,
    /// What the server would have counted so far.
    pub cost: Cost,
}

impl Budget {
    pub fn full() -> Self {
        Self { left: STEPS, paid: BTreeSet::new(), cost: Cost::default() }
    }

    pub fn spend(&mut self, steps: usize) -> Outcome<()> {
        let is_enough = steps <= self.left;
        self.left = self.left.saturating_sub(steps);
        if is_enough { Ok(()) } else { Err(Stop::OverBudget) }
    }

    /// Pays for cached work once in each evaluation, whether or not an earlier evaluation filled the cache.
    pub fn spend_once(&mut self, work: &Arc<str>, steps: usize) -> Outcome<()> {
        if self.paid.insert(work.clone()) { self.spend(steps) } else { Ok(()) }
    }

    /// Adds to the server's count, and stops where the server surely would.
    pub fn charge(&mut self, cost: Cost) -> Outcome<()> {
        self.cost = self.cost.plus(cost);
        if self.cost.least > cost::LIMIT { Err(Stop::OverCost) } else { Ok(()) }
    }
}
