//! What is known of Ingress controllers.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::text::wildcard_match;
use crate::yaml;

pub(super) static CONTROLLERS: LazyLock<Controllers> =
    LazyLock::new(|| yaml::embedded(include_str!("../../../rules/ingress-controllers.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Controllers {
    pub ingress_nginx: Markers,
    pub own_load_balancer: Markers,
    pub group_annotation: String,
    pub set_apart_by: Vec<String>,
    pub canary_owners: Vec<String>,
}

/// Wildcard patterns that identify a controller.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Markers {
    pub controllers: Vec<String>,
    pub classes: Vec<String>,
    pub annotations: Vec<String>,
}

pub(super) fn any_matches(patterns: &[String], text: &str) -> bool {
    patterns.iter().any(|pattern| wildcard_match(pattern, text))
}
