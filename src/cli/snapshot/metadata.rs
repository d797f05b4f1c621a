//! Filters labels and annotations, which may hold anything, including private data.

use std::net::IpAddr;

use serde_json::{Map, Value};

use super::kinds::Recorded;
use crate::kube::admission::Injectors;
use crate::kube::scheduling::HOSTNAME;

/// The annotations that admission or a known injector reads.
pub fn annotations(metadata: &Value, kind: &Recorded, injectors: Injectors) -> Map<String, Value> {
    let keep = |(key, value): (&String, &Value)| {
        let value = value.as_str()?;
        if kind.annotations.contains(&key.as_str()) {
            return Some((key.clone(), value.into()));
        }
        let switches = injectors.iter().filter_map(|injector| injector.annotation_switch(kind.name, key));
        let patterns: Vec<_> = switches.flat_map(|values| values.iter()).collect();
        // Where any value opts in, the value is a setting, such as a cloud account's role.
        let is_switch = ["true", "false", ""].iter().any(|word| value.eq_ignore_ascii_case(word));
        let is_setting = patterns.iter().all(|pattern| *pattern == "*") && !is_switch;
        (!patterns.is_empty()).then(|| (key.clone(), if is_setting { "redacted" } else { value }.into()))
    };
    metadata["annotations"].as_object().into_iter().flatten().filter_map(keep).collect()
}

/// Some providers label nodes with their addresses. A placeholder keeps such a label present
/// and unknown, so a pod that selects by it isn't reported as having no node.
pub fn hide_addresses(metadata: &mut Value) {
    let name = metadata["name"].as_str().unwrap_or_default().to_owned();
    let Some(Value::Object(labels)) = metadata.get_mut("labels") else { return };
    for (key, value) in labels {
        if key != HOSTNAME && value.as_str().is_some_and(|text| text.parse::<IpAddr>().is_ok()) {
            *value = format!("${{address of {name}}}").into();
        }
    }
}
