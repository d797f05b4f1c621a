//! A ResourceQuota: which pods it counts, and which requests and limits it makes them set.

use super::{Amount, LimitRanges, Side};
use crate::kube::Quantity;
use crate::kube::workload::Pod;
use crate::manifest::{Answer, Field, Object, same_text};

/// The only resources that a quota makes every container state.
const COMPUTE: [&str; 2] = ["cpu", "memory"];

#[derive(Clone, Copy)]
pub struct Quota<'a>(pub &'a Object);

/// One of `scopes`, or an expression of `scopeSelector`.
struct Scope<'a> {
    name: Option<&'a str>,
    expression: Option<Field<'a>>,
}

impl<'a> Quota<'a> {
    /// The requests and limits that each container must have, each with the line that demands it.
    pub fn demands(self) -> impl Iterator<Item = (Side, &'a str, Field<'a>)> {
        self.0.at("spec.hard").entries().filter_map(|(key, field)| {
            let (side, resource) = match key.strip_prefix("limits.") {
                Some(resource) => (Side::Limit, resource),
                None => (Side::Request, key.strip_prefix("requests.").unwrap_or(key)),
            };
            COMPUTE.contains(&resource).then_some((side, resource, field))
        })
    }

    /// Whether [`Self::demands`] hold for `pod`: it is in every scope, and has no pod-level resources.
    pub fn makes_demands_of(self, pod: Pod, ranges: &LimitRanges) -> Answer {
        let lacks_own = ["requests", "limits"].map(|key| pod.spec.get("resources").get(key).is_empty());
        let in_scopes = self.scopes().map(|scope| match scope.name {
            Some("Terminating") => !pod.spec.get("activeDeadlineSeconds").is_absent(),
            Some("NotTerminating") => pod.spec.get("activeDeadlineSeconds").is_absent(),
            Some("BestEffort") => is_best_effort(pod, ranges),
            Some("NotBestEffort") => !is_best_effort(pod, ranges),
            // A pod without a class may get the cluster's default one.
            Some("PriorityClass") => {
                pod.priority_class().map_or(Answer::Unknown, |class| scope.selects(class))
            }
            _ => Answer::Unknown,
        });
        Answer::all(lacks_own.into_iter().chain(in_scopes).chain([self.shows_all_scopes()]))
    }

    /// Whether the quota has a `PriorityClass` scope that matches `class`. Some clusters allow a class
    /// only under such a quota.
    pub fn covers_class(self, class: &str) -> Answer {
        let covers = self.scopes().map(|scope| {
            Answer::from(scope.name.map(|name| name == "PriorityClass")).and(scope.selects(class))
        });
        Answer::any(covers).or(!self.shows_all_scopes())
    }

    fn shows_all_scopes(self) -> Answer {
        let is_readable = |path| self.0.at(path).is_empty() != Answer::Unknown;
        let is_whole = !self.0.is_fragment()
            && is_readable("spec.scopes")
            && is_readable("spec.scopeSelector.matchExpressions");
        if is_whole { Answer::Yes } else { Answer::Unknown }
    }

    fn scopes(self) -> impl Iterator<Item = Scope<'a>> {
        let plain =
            self.0.at("spec.scopes").items().map(|name| Scope { name: name.text(), expression: None });
        let expressions = self.0.at("spec.scopeSelector.matchExpressions").items();
        plain.chain(
            expressions.map(|field| Scope { name: field.get("scopeName").text(), expression: Some(field) }),
        )
    }
}

impl Scope<'_> {
    fn selects(&self, class: &str) -> Answer {
        let Some(expression) = self.expression else { return Answer::Yes };
        let is_listed = || match expression.get("values") {
            values if values.is_empty().is_no() => {
                Answer::any(values.strings().map(|value| same_text(value, class)))
            }
            _ => Answer::Unknown,
        };
        match expression.get("operator").text() {
            Some("In") => is_listed(),
            Some("NotIn") => !is_listed(),
            Some("Exists") => Answer::Yes,
            Some("DoesNotExist") => Answer::No,
            _ => Answer::Unknown,
        }
    }
}

fn is_best_effort(pod: Pod, ranges: &LimitRanges) -> Answer {
    let amounts = COMPUTE
        .iter()
        .flat_map(|resource| [Side::Request, Side::Limit].map(|side| ranges.of_pod(pod, side, resource)));
    Answer::all(amounts.map(|amount| match amount {
        Amount::Set(value) => (value.quantity == Quantity::default()).into(),
        Amount::Unset => Answer::Yes,
        Amount::Unknown => Answer::Unknown,
    }))
}
