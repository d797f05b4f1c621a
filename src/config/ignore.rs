//! The `ignore` key, for objects that can't carry a comment or an annotation.

use chrono::{NaiveDate, Utc};
use serde::Deserialize;

use super::Parsed;
use crate::manifest::Identity;
use crate::text::wildcard_match;

/// Hides a rule's findings on the objects that match every key given. `*` matches any text.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct IgnoreConfig {
    /// A rule or a family.
    pub rule: String,
    kind: Option<String>,
    namespace: Option<String>,
    name: Option<String>,
    /// For whoever reads the config. An enforced config must give one.
    pub reason: Option<String>,
    /// The last day on which it counts, as YYYY-MM-DD.
    expires: Option<Parsed<NaiveDate>>,
}

impl IgnoreConfig {
    /// Its last day, if that has passed in UTC.
    pub fn expired_on(&self) -> Option<NaiveDate> {
        self.expires.map(|day| day.0).filter(|day| *day < Utc::now().date_naive())
    }

    /// A finding that is about no object is matched only by an entry that names none.
    pub fn matches(&self, object: Option<&Identity>) -> bool {
        let allows = |pattern: &Option<String>, value: Option<&str>| {
            pattern.as_ref().is_none_or(|pattern| value.is_some_and(|value| wildcard_match(pattern, value)))
        };
        allows(&self.kind, object.map(|object| &*object.kind))
            && allows(&self.namespace, object.and_then(Identity::real_namespace))
            && allows(&self.name, object.and_then(|object| object.name.as_deref()))
    }
}
