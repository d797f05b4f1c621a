//! Requests and limits after defaulting: first the API server's, then the LimitRanges'.

use std::fmt;

use super::LimitRanges;
use crate::kube::Quantity;
use crate::kube::workload::{Pod, requested};
use crate::manifest::{Field, Object, is_placeholder};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Request,
    Limit,
}

impl Side {
    pub fn key(self) -> &'static str {
        match self {
            Self::Request => "requests",
            Self::Limit => "limits",
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key().trim_end_matches('s'))
    }
}

#[derive(Clone, Copy)]
pub enum Amount<'a> {
    Set(Value<'a>),
    Unset,
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub quantity: Quantity,
    /// The field that the quantity comes from; for a sum, its largest part.
    pub field: Field<'a>,
    /// Whether `field` is in a LimitRange.
    pub is_default: bool,
}

impl<'a> Amount<'a> {
    pub(super) fn of(field: Field<'a>, is_default: bool) -> Self {
        match Quantity::of(field) {
            Some(quantity) => Self::Set(Value { quantity, field, is_default }),
            None if field.is_absent().is_yes() && !field.is_written() => Self::Unset,
            None => Self::Unknown,
        }
    }

    pub fn value(self) -> Option<Value<'a>> {
        if let Self::Set(value) = self { Some(value) } else { None }
    }

    pub fn is_unset(self) -> bool {
        matches!(self, Self::Unset)
    }

    fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        if self.is_unset() { other() } else { self }
    }
}

impl<'a> LimitRanges<'a> {
    /// What `container` ends up with. Pod-level resources don't show here, but in [`Self::of_pod`].
    pub fn of_container(&self, container: Field<'a>, side: Side, resource: &str) -> Amount<'a> {
        let written = match side {
            Side::Request if container.at("resources.requests").get(resource).is_written() => {
                container.at("resources.requests").get(resource)
            }
            Side::Request => requested(container, resource),
            Side::Limit => container.at("resources.limits").get(resource),
        };
        let mut keys = container.get("resources").entries().flat_map(|(_, list)| list.entries());
        if keys.any(|(key, _)| is_placeholder(key)) {
            return Amount::Unknown;
        }
        Amount::of(written, false).or_else(|| self.default(side, resource))
    }

    /// What the pod ends up with as a whole: its own `resources`, or else its containers' total.
    pub fn of_pod(&self, pod: Pod<'a>, side: Side, resource: &str) -> Amount<'a> {
        let own = |side: Side| Amount::of(pod.spec.get("resources").get(side.key()).get(resource), false);
        own(side).or_else(|| {
            let part = |container| self.of_container(container, side, resource);
            let parts: Vec<_> = pod.every_container().map(|container| part(container.field)).collect();
            let values = || parts.iter().filter_map(|part| part.value());
            // Under a pod-level limit the server derives the request. Whether it does so before or after
            // LimitRanges apply depends on its version.
            let is_derived = side == Side::Request && !pod.spec.at("resources.limits").is_empty().is_yes();
            if parts.iter().any(|part| matches!(part, Amount::Unknown))
                || (is_derived && values().any(|value| value.is_default))
            {
                return Amount::Unknown;
            }
            let quantity =
                pod.peak(|container| part(container).value().map(|value| value.quantity).unwrap_or_default());
            match values().max_by_key(|value| value.quantity) {
                Some(largest) => Amount::Set(Value { quantity, ..largest }),
                None => own(Side::Limit),
            }
        })
    }

    /// Admission takes the ranges in no fixed order, so a default is known only if they agree.
    fn default(&self, side: Side, resource: &str) -> Amount<'a> {
        let default = |range| default_of(range, side, resource);
        let first = self.0.in_force.iter().map(|range| default(range)).find(|amount| !amount.is_unset());
        let agrees = |amount: Amount| match (amount, first) {
            (Amount::Set(one), Some(Amount::Set(first))) => one.quantity == first.quantity,
            _ => amount.is_unset(),
        };
        if self.0.all().map(default).all(agrees) { first.unwrap_or(Amount::Unset) } else { Amount::Unknown }
    }
}

/// The API server completes a LimitRange itself, from the first of these keys that is written.
fn default_of<'a>(range: &'a Object, side: Side, resource: &str) -> Amount<'a> {
    let keys: &[&str] = match side {
        Side::Request => &["defaultRequest", "default", "max", "min"],
        Side::Limit => &["default", "max"],
    };
    let items = range.at("spec.limits");
    let is_readable = items.is_empty().is_yes() || items.items().next().is_some();
    if range.is_fragment() || !is_readable || items.items().any(|item| item.get("type").text().is_none()) {
        return Amount::Unknown;
    }
    let items = items.items().filter(|item| item.get("type").text() == Some("Container"));
    let mut amounts =
        items.flat_map(|item| keys.iter().map(move |key| Amount::of(item.get(key).get(resource), true)));
    amounts.find(|amount| !amount.is_unset()).unwrap_or(Amount::Unset)
}
