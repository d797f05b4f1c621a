//! The labels and annotations that turn an injector on or off.

use std::collections::BTreeMap;

use crate::manifest::Field;
use crate::text::{OneOrMany, wildcard_match};

/// Label or annotation keys, which may hold `*`, each with the values that turn it on.
pub(super) type Switches = BTreeMap<String, OneOrMany>;

pub(super) fn switch_for<'s>(switches: &'s Switches, key: &str) -> Option<&'s OneOrMany> {
    switches.iter().find(|(pattern, _)| wildcard_match(pattern, key)).map(|(_, values)| values)
}

/// Whether `text` is one of `values`. A wildcard doesn't match "false".
pub(super) fn turns_on(values: &OneOrMany, text: &str) -> bool {
    values.iter().any(|on| on == text || (text != "false" && wildcard_match(on, text)))
}

/// Whether `map` turns on any of `switches`. A value that we can't read counts as on.
pub(super) fn is_any_on(map: Field, switches: &Switches) -> bool {
    map.entries().any(|(key, field)| {
        switch_for(switches, key).is_some_and(|values| field.text().is_none_or(|text| turns_on(values, text)))
    })
}
