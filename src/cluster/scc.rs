//! The ids that OpenShift's restricted SCC leaves a pod.

use std::ops::RangeInclusive;

use super::{Surroundings, scc_grants};
use crate::config::Platform;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::Field;

pub(super) const UID_RANGE: &str = "openshift.io/sa.scc.uid-range";
const GROUP_RANGES: &str = "openshift.io/sa.scc.supplemental-groups";
/// OpenShift hands out ranges from here up.
const ANY_NAMESPACE: RangeInclusive<i64> = 1_000_000_000..=i64::MAX;
/// SCCs aren't applied in these, nor where the label `openshift.io/run-level` is set.
const UNGUARDED: [&str; 6] =
    ["default", "kube-public", "kube-system", "openshift", "openshift-infra", "openshift-node"];

pub struct AllowedIds<'a> {
    ranges: Vec<RangeInclusive<i64>>,
    /// The namespace's annotation, or else the config's `platform`.
    pub source: Field<'a>,
}

impl<'a> AllowedIds<'a> {
    /// Blocks are written `start/size` or `start-end`, with commas between them.
    fn annotated(source: Field<'a>) -> Option<Self> {
        let block = |text: &str| {
            let (start, rest) = text.trim().split_once(['/', '-'])?;
            let (start, rest): (i64, i64) = (start.parse().ok()?, rest.parse().ok()?);
            Some(start..=if text.contains('/') { start.checked_add(rest)?.checked_sub(1)? } else { rest })
        };
        Some(Self { ranges: source.text()?.split(',').map(block).collect::<Option<_>>()?, source })
    }

    pub fn contains(&self, id: i64) -> bool {
        self.ranges.iter().any(|range| range.contains(&id))
    }

    pub fn in_words(&self) -> String {
        let words = |range: &RangeInclusive<i64>| match *range.end() {
            i64::MAX => format!("a range above {}", range.start()),
            end => format!("{} to {end}", range.start()),
        };
        self.ranges.iter().map(words).collect::<Vec<_>>().join(", ")
    }
}

impl<'a> Surroundings<'a> {
    /// The user ids and the group ids that the workload's pods may have. `None` if they may
    /// escape the restricted SCC.
    pub fn restricted_ids(&self, workload: &Workload<'a>) -> Option<[AllowedIds<'a>; 2]> {
        let platform = self.platform();
        // A bare pod may also use the SCCs of whoever applies it.
        if platform.is_some_and(|(platform, _)| platform != Platform::OpenShift)
            || workload.kind == WorkloadKind::Pod
        {
            return None;
        }
        let namespace = self.namespace_of(workload.object);
        let allowed = |annotation: Option<Field<'a>>| match annotation {
            Some(annotation) => AllowedIds::annotated(annotation),
            None => Some(AllowedIds { ranges: vec![ANY_NAMESPACE], source: platform?.1 }),
        };
        let users = namespace.annotation(UID_RANGE);
        let ids = [allowed(users)?, allowed(namespace.annotation(GROUP_RANGES).or(users))?];
        let cluster = self.cluster;
        let grants = cluster.caches.scc_grants.get_or_init(|| scc_grants::among(cluster.facts_and_input()));
        let is_free = workload.object.namespace().is_some_and(|name| UNGUARDED.contains(&name))
            || namespace.label("openshift.io/run-level").is_some_and(|level| level.raw() != Some(""))
            || !workload.pod.annotation("openshift.io/required-scc").is_absent().is_yes()
            || workload.pod.spec.get("hostUsers").or_default(Field::bool, true) != Some(true)
            || grants.may_hold(workload.object.namespace(), workload.account().name()?);
        (!is_free).then_some(ids)
    }
}
