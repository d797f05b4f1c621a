//! How an injector reads the value that chooses between a native and an ordinary sidecar.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::text::{OneOrMany, wildcard_match};

/// A value that matches no list leaves the default in force.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct NativeValues {
    /// Values that choose a native sidecar. `*` takes what no list names.
    native: OneOrMany,
    /// Values that choose an ordinary sidecar. `*` takes what no list names.
    pub ordinary: OneOrMany,
    /// Values that leave the default in force, although `*` would take them.
    #[serde(default)]
    neutral: OneOrMany,
    /// The value is lowercased and trimmed first.
    #[serde(default)]
    ignores_case: bool,
}

impl NativeValues {
    /// Unless an entry says otherwise, only "false" makes a sidecar ordinary.
    pub fn or_default(stated: Option<&Self>) -> &Self {
        static DEFAULT: LazyLock<NativeValues> = LazyLock::new(|| NativeValues {
            native: "*".into(),
            ordinary: "false".into(),
            neutral: OneOrMany::default(),
            ignores_case: false,
        });
        stated.unwrap_or(&DEFAULT)
    }

    /// `None` if `text` leaves the default in force.
    pub fn is_native(&self, text: &str) -> Option<bool> {
        let text = if self.ignores_case { &text.trim().to_lowercase() } else { text };
        let lists = [(&self.neutral, None), (&self.native, Some(true)), (&self.ordinary, Some(false))];
        let matched = || lists.iter().find(|(list, _)| list.iter().any(|it| wildcard_match(it, text)));
        lists.iter().find(|(list, _)| list.contains(text)).or_else(matched)?.1
    }
}
