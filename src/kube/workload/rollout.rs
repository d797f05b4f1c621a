//! How a workload replaces its pods, where old and new ones run at the same time.

use super::{Workload, WorkloadKind};
use crate::manifest::Field;

#[derive(Clone, Copy)]
pub enum Rollout<'a> {
    /// Pods are swapped a few at a time, within a surge and an unavailability budget.
    Rolling { surge: Amount<'a>, unavailable: Amount<'a> },
    /// The whole new set starts before any old pod stops.
    SideBySide { strategy: Field<'a> },
    /// A DaemonSet starts each node's new pod before it stops the old one.
    SurgePerNode { unavailable: Field<'a> },
}

/// A count or a percentage of the replicas.
#[derive(Clone, Copy)]
pub struct Amount<'a> {
    pub field: Field<'a>,
    number: i64,
    is_percent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub surge: i64,
    pub unavailable: i64,
}

impl<'a> Amount<'a> {
    fn of(field: Field<'a>, default: &str) -> Option<Self> {
        let text = match field.int() {
            Some(count) => count.to_string(),
            None => field.or_default(Field::text, default)?.to_owned(),
        };
        let percent = text.strip_suffix('%');
        let number = percent.unwrap_or(&text).parse::<u32>().ok()?.into();
        Some(Self { field, number, is_percent: percent.is_some() })
    }

    pub fn written(field: Field<'a>) -> Option<Self> {
        Self::of(field, "")
    }

    pub fn is_percent(self) -> bool {
        self.is_percent
    }

    pub fn of_replicas(self, replicas: i64, round_up: bool) -> i64 {
        if self.is_percent {
            (self.number.saturating_mul(replicas).saturating_add(if round_up { 99 } else { 0 })) / 100
        } else {
            self.number
        }
    }

    /// How it comes to its value, such as "defaults to 25%, which rounds down to 0 of 3".
    fn rounded_down_in_words(self, replicas: i64) -> String {
        let verb = if self.field.is_set() { "is" } else { "defaults to" };
        if self.is_percent {
            let count = self.of_replicas(replicas, false);
            format!("{verb} {}%, which rounds down to {count} of {replicas}", self.number)
        } else {
            format!("{verb} {}", self.number)
        }
    }
}

impl<'a> Workload<'a> {
    /// `None` where old pods stop before new ones start, or the strategy is unknown.
    pub fn rollout(&self) -> Option<Rollout<'a>> {
        let spec = self.object.at("spec");
        let strategy = spec.get("strategy");
        match self.kind {
            WorkloadKind::Deployment => {
                // The first Deployment API let one pod go by default.
                let default = if self.object.group() == "extensions" { "1" } else { "25%" };
                has_type(strategy, "RollingUpdate")?;
                rolling(strategy.get("rollingUpdate"), default)
            }
            WorkloadKind::DeploymentConfig => {
                has_type(strategy, "Rolling")?;
                rolling(strategy.get("rollingParams"), "25%")
            }
            WorkloadKind::ArgoRollout => argo_rollout(strategy),
            WorkloadKind::DaemonSet => {
                let strategy = spec.get("updateStrategy");
                has_type(strategy, "RollingUpdate")?;
                let surge = Amount::of(strategy.at("rollingUpdate.maxSurge"), "0")?;
                let unavailable = Amount::of(strategy.at("rollingUpdate.maxUnavailable"), "1")?;
                (surge.number > 0 && unavailable.number == 0)
                    .then_some(Rollout::SurgePerNode { unavailable: unavailable.field })
            }
            _ => None,
        }
    }
}

impl WorkloadKind {
    pub fn how_to_roll_without_surge(self) -> String {
        let (strategy, parameters) = self.rolling_keys();
        format!("let an old pod stop first:\n{strategy}:\n  {parameters}: {{maxSurge: 0, maxUnavailable: 1}}")
    }

    /// The keys under `spec` that lead to `maxSurge` and `maxUnavailable`.
    pub fn rolling_keys(self) -> (&'static str, &'static str) {
        match self {
            Self::DaemonSet => ("updateStrategy", "rollingUpdate"),
            Self::DeploymentConfig => ("strategy", "rollingParams"),
            Self::ArgoRollout => ("strategy", "canary"),
            _ => ("strategy", "rollingUpdate"),
        }
    }
}

/// `Some` if the strategy's type is `rolling`. That is also the default, and `rollingUpdate`
/// is refused with any other.
fn has_type(strategy: Field, rolling: &'static str) -> Option<()> {
    let stated = strategy.get("type");
    let implied = !stated.is_set() && strategy.get("rollingUpdate").is_set();
    (implied || stated.text_or(rolling)? == rolling).then_some(())
}

fn rolling<'a>(parameters: Field<'a>, default: &str) -> Option<Rollout<'a>> {
    let surge = Amount::of(parameters.get("maxSurge"), default)?;
    let unavailable = Amount::of(parameters.get("maxUnavailable"), default)?;
    // The API server refuses both at zero, so no rollout ever starts.
    (surge.number + unavailable.number > 0).then_some(Rollout::Rolling { surge, unavailable })
}

fn argo_rollout(strategy: Field) -> Option<Rollout> {
    let (blue_green, canary) = (strategy.get("blueGreen"), strategy.get("canary"));
    let routing = canary.get("trafficRouting");
    if blue_green.is_set() {
        Some(Rollout::SideBySide { strategy: blue_green })
    } else if routing.is_set() {
        let shrinks = canary.get("dynamicStableScale").or_default(Field::bool, false)?;
        (!shrinks).then_some(Rollout::SideBySide { strategy: routing })
    } else {
        canary.node().and_then(|_| rolling(canary, "25%"))
    }
}

impl<'a> Rollout<'a> {
    /// The field that keeps old pods running, written or not, and what it does.
    pub fn explained(self, replicas: i64) -> (Field<'a>, String) {
        match self {
            Self::Rolling { unavailable, .. } => {
                let consequence = match self.budget(replicas).unavailable {
                    0 => "no old pod stops before a new one is ready".to_owned(),
                    some => format!("only {some} may stop before new ones are ready"),
                };
                (
                    unavailable.field,
                    format!(
                        "maxUnavailable {}, so {consequence}",
                        unavailable.rounded_down_in_words(replicas)
                    ),
                )
            }
            Self::SideBySide { strategy } => {
                (strategy, "all new pods start before any old one stops".to_owned())
            }
            Self::SurgePerNode { unavailable } => {
                (unavailable, "a node's old pod stays until its new one is ready".to_owned())
            }
        }
    }

    /// What to write so that a new pod needs no room beside the old ones.
    pub fn how_to_stop_old_pods_first(self, kind: WorkloadKind) -> String {
        if matches!(self, Self::SideBySide { .. }) {
            return "keep only the pods of one revision apart; the running pods must be replaced once for it to count:\nmatchLabelKeys: [rollouts-pod-template-hash]".to_owned();
        }
        kind.how_to_roll_without_surge()
    }

    /// The smallest size in `least..=most` that needs room for more than `pods`, else `most`.
    pub fn first_size_needing_more_than(self, pods: i64, mut least: i64, mut most: i64) -> i64 {
        while least < most {
            let middle = least.midpoint(most);
            if self.room_needed(middle) > pods { most = middle } else { least = middle + 1 }
        }
        most
    }

    pub fn budget(self, replicas: i64) -> Budget {
        match self {
            Self::Rolling { surge, unavailable } => {
                let surge = surge.of_replicas(replicas, true);
                let unavailable = unavailable.of_replicas(replicas, false).min(replicas);
                Budget { surge, unavailable: if surge == 0 { unavailable.max(1) } else { unavailable } }
            }
            Self::SideBySide { .. } | Self::SurgePerNode { .. } => Budget { surge: replicas, unavailable: 0 },
        }
    }

    /// How many pods must fit at once for the old ones ever to be replaced.
    pub fn room_needed(self, replicas: i64) -> i64 {
        match self {
            Self::Rolling { .. } => replicas - self.budget(replicas).unavailable + 1,
            Self::SideBySide { .. } | Self::SurgePerNode { .. } => 2 * replicas,
        }
    }
}
