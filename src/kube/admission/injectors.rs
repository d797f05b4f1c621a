//! The table of known injectors, and a guess at the opt-ins of unknown ones.

use std::sync::LazyLock;

use super::{Injector, Webhook};
use crate::manifest::Field;
use crate::yaml;

static BUILT_IN: LazyLock<Vec<Injector>> =
    LazyLock::new(|| yaml::embedded(include_str!("../../../rules/injectors.yaml")));

/// The user's own entries, which extend the built-in table.
#[derive(Clone, Copy)]
pub struct Injectors<'a>(pub &'a [Injector]);

impl<'a> Injectors<'a> {
    /// A user's entry replaces the built-in one of the same name.
    pub fn iter(self) -> impl Iterator<Item = &'a Injector> {
        let kept = BUILT_IN.iter().filter(move |known| self.0.iter().all(|own| own.name != known.name));
        self.0.iter().chain(kept)
    }

    pub fn owner_of(self, webhook: &Webhook) -> Option<&'a Injector> {
        self.iter().find(|injector| injector.owns_webhook(webhook.name()))
    }

    /// Labels and annotations in `metadata` that read like the opt-in of an unknown injector.
    pub fn unknown_opt_ins<'m>(self, metadata: Field<'m>) -> impl Iterator<Item = (&'m str, Field<'m>)> {
        let entries = metadata.get("labels").entries().chain(metadata.get("annotations").entries());
        entries.filter(move |(key, field)| {
            let name = key.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
            let words: Vec<_> = name.split(['-', '.', '_']).collect();
            let value = field.text().unwrap_or_default().to_ascii_lowercase();
            words.iter().any(|word| matches!(*word, "inject" | "injection"))
                && !words.iter().any(|word| {
                    matches!(*word, "no" | "not" | "skip" | "disable" | "disabled" | "exclude" | "ignore")
                })
                && matches!(value.as_str(), "true" | "enabled" | "yes" | "on")
                && !self.iter().chain(BUILT_IN.iter()).any(|injector| injector.owns_key(key))
        })
    }
}
