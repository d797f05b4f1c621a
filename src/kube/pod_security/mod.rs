//! The Pod Security Standards: what each level forbids in a pod, version by version.

mod baseline;
mod restricted;

use std::fmt;

use super::Version;
use super::workload::Pod;
use crate::manifest::Field;

/// `privileged` is left out, as it forbids nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Baseline,
    Restricted,
}

impl Level {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Baseline, Self::Restricted].into_iter().find(|level| level.to_string() == name)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Baseline => "baseline",
            Self::Restricted => "restricted",
        })
    }
}

pub struct Violation<'a> {
    /// Upstream's id of the check, without its `_baseline` or `_restricted`.
    pub check: &'static str,
    pub field: Field<'a>,
    /// Whether something is merely left out, so that a mutation could fill it in.
    pub is_omission: bool,
    pub problem: String,
    /// What to write instead.
    pub remedy: String,
}

/// What `pod` certainly violates. A value that can't be known violates nothing.
pub fn violations(pod: Pod<'_>, level: Level, version: Version) -> Vec<Violation<'_>> {
    let mut audit = Audit { pod, level, minor: version.minor, found: Vec::new() };
    baseline::check(&mut audit);
    if level == Level::Restricted {
        restricted::check(&mut audit);
    }
    audit.found
}

struct Audit<'a> {
    pod: Pod<'a>,
    level: Level,
    minor: u32,
    found: Vec<Violation<'a>>,
}

impl<'a> Audit<'a> {
    fn forbid(&mut self, check: &'static str, field: Field<'a>, what: &str, remedy: &str) {
        let problem = format!("{what} is forbidden");
        self.found.push(Violation { check, field, is_omission: false, problem, remedy: remedy.to_owned() });
    }

    fn demand(&mut self, check: &'static str, field: Field<'a>, problem: String, remedy: &str) {
        self.found.push(Violation { check, field, is_omission: true, problem, remedy: remedy.to_owned() });
    }

    fn containers(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        self.pod.every_container().map(|container| container.field)
    }

    /// One path below each container's `securityContext`.
    fn container_settings(&self, path: &'static str) -> impl Iterator<Item = Field<'a>> + use<'a> {
        self.containers().map(move |container| container.get("securityContext").at(path))
    }

    /// The same path in the pod's `securityContext` too: a forbidden value there counts even if every
    /// container overrides it.
    fn settings(&self, path: &'static str) -> impl Iterator<Item = Field<'a>> + use<'a> {
        [self.pod.spec.get("securityContext").at(path)].into_iter().chain(self.container_settings(path))
    }

    fn may_be_relaxed_by_user_namespace(&self) -> bool {
        self.minor >= 35 && self.pod.spec.get("hostUsers").or_default(Field::bool, true) != Some(true)
    }
}
