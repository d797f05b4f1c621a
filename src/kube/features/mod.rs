//! What differs between releases of Kubernetes, beyond the fields that each one knows.

mod dropped;
mod table;

pub use dropped::{Dropped, IsClosed, may_drop};
pub use table::Feature;

use super::Version;

/// Minor versions: the first that can have the feature, and the first that has it by default.
struct Timeline {
    first: u32,
    on: Option<u32>,
}

impl Version {
    /// With the default feature gates.
    pub fn has(self, feature: Feature) -> bool {
        feature.since().is_some_and(|since| self >= since)
    }

    /// Whether the feature's gate exists and is off by default, so that a cluster may turn it on.
    pub fn has_closed_gate(self, feature: Feature) -> bool {
        self.minor >= feature.timeline().first && !self.has(feature)
    }
}

impl Feature {
    /// The first version that has it by default.
    pub const fn since(self) -> Option<Version> {
        match self.timeline().on {
            Some(minor) => Some(Version { minor }),
            None => None,
        }
    }

    /// Whether any version that we know has the gate off by default.
    pub fn was_ever_closed(self) -> bool {
        Version { minor: self.timeline().first }.has_closed_gate(self)
    }

    /// The condition to report with a finding that assumes `version` to lack the feature.
    pub fn condition_for_lacking(self, version: Version) -> Option<String> {
        let until = self.since().map(|since| format!(" before {since}")).unwrap_or_default();
        version
            .has_closed_gate(self)
            .then(|| format!("the feature gate {self:?} is off, as it is by default{until}"))
    }

    /// The condition to report with a finding that assumes the feature, if no version is stated.
    pub fn condition_for_having(self, stated: Option<Version>) -> Option<String> {
        let since = self.since().filter(|_| stated.is_none())?;
        Some(format!("the cluster runs {since} or newer (--kubernetes-version would settle it)"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_gate_that_exists_and_is_off_can_be_turned_on() {
        let states = [28, 29, 30].map(|minor| {
            let (version, sleep) = (Version { minor }, Feature::PodLifecycleSleepAction);
            (version.has(sleep), sleep.condition_for_lacking(version).is_some())
        });
        assert_eq!(states, [(false, false), (false, true), (true, false)]);
        assert!(!Version::OLDEST.has_closed_gate(Feature::ChecksStatefulSetTemplates));
    }
}
