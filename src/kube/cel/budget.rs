//! The bounds on one evaluation. They count steps, so every machine gives the same answer.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::value::{Outcome, Stop};

/// Twice the server's limit, as constants and logic cost nothing there and a step here.
const STEPS: usize = 2_000_000;
/// How deeply expressions and values may nest.
pub const MAX_DEPTH: usize = 128;
/// As on the server.
pub const BYTES_PER_STEP: usize = 10;

pub struct Budget {
    left: usize,
    paid: BTreeSet<Rc<str>>,
}

impl Budget {
    pub fn full() -> Self {
        Self { left: STEPS, paid: BTreeSet::new() }
    }

    pub fn spend(&mut self, steps: usize) -> Outcome<()> {
        let is_enough = steps <= self.left;
        self.left = self.left.saturating_sub(steps);
        if is_enough { Ok(()) } else { Err(Stop::OverBudget) }
    }

    /// For work that is cached. It costs the same whether or not an earlier evaluation did it.
    pub fn spend_once(&mut self, work: &Rc<str>, steps: usize) -> Outcome<()> {
        if self.paid.insert(work.clone()) { self.spend(steps) } else { Ok(()) }
    }
}
