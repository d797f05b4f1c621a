//! Flux variables whose values change in a Secret. We leave those unsubstituted, so no render shows it.

use super::pairing::Applied;
use crate::kube::gitops::{Purpose, references};
use crate::kube::{config_data, kinds};

/// The edited Secrets, old and new.
pub struct SecretVariables<'a>(Vec<[Applied<'a>; 2]>);

impl<'a> SecretVariables<'a> {
    pub fn among(edited: impl Iterator<Item = [Applied<'a>; 2]>) -> Self {
        Self(edited.filter(|[_, new]| new.object.is(kinds::SECRET)).collect())
    }

    /// The changed variables that `user` refers to.
    pub fn used_by(&self, user: Applied) -> Vec<&'a str> {
        let Some(deployer) = user.bundle.deployed_by.as_ref().filter(|_| !self.0.is_empty()) else {
            return Vec::new();
        };
        let sources = references(deployer);
        let is_read = |[_, secret]: &&[Applied; 2]| {
            let mut sources =
                sources.iter().filter(|it| it.purpose == Purpose::Variables && it.kind == kinds::SECRET);
            (secret.cluster == user.cluster || secret.cluster.is_none())
                && sources.any(|it| {
                    secret.object.name() == Some(it.name) && !secret.object.is_in(it.namespace).is_no()
                })
        };
        let changed = self.0.iter().filter(is_read).flat_map(|[old, new]| {
            let [old, new] = [old.object, new.object];
            let keys = config_data::keys(new).chain(config_data::keys(old));
            keys.filter(|key| !config_data::entry(old, key).same_value(config_data::entry(new, key)))
        });
        let mut changed: Vec<_> = changed.collect();
        let text = if changed.is_empty() { String::new() } else { user.object.root().canonical() };
        changed.retain(|name| uses_any(&text, &[name]));
        changed
    }
}

pub fn uses_any(text: &str, variables: &[&str]) -> bool {
    let names = text
        .split("${")
        .skip(1)
        .filter_map(|rest| rest.split(|it: char| !it.is_alphanumeric() && it != '_').next());
    !variables.is_empty() && names.into_iter().any(|name| variables.contains(&name))
}
