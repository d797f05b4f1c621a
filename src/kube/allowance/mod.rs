//! The requests and limits that a pod ends up with, and the LimitRanges and quotas that restrict them.

mod bounds;
mod effective;
mod quota;

pub use bounds::{Breach, claim_breaches, pod_breaches};
pub use effective::{Amount, Side};
pub use quota::Quota;

use crate::manifest::Object;

/// A namespace's LimitRanges, or its ResourceQuotas.
pub struct NamespaceLimits<'a> {
    pub in_force: Vec<&'a Object>,
    /// Objects that may apply as well. They can withhold a finding, and never cause one.
    pub possible: Vec<&'a [Object]>,
}

impl<'a> NamespaceLimits<'a> {
    pub fn all(&self) -> impl Iterator<Item = &'a Object> {
        self.in_force.iter().copied().chain(self.possible.iter().copied().flatten())
    }
}

pub struct LimitRanges<'a>(pub NamespaceLimits<'a>);
