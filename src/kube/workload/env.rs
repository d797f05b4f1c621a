//! A container's environment, as the kubelet builds it: `envFrom`, then `env` from top to bottom.

use super::Container;
use crate::kube::{config_data, kinds};
use crate::manifest::{Answer, Bundle, Field, Object, same_text};

/// An entry of `env`.
#[derive(Clone, Copy)]
pub struct Variable<'a> {
    pub name: Field<'a>,
    pub value: Field<'a>,
    secret_key: Field<'a>,
}

/// A key of a Secret that ends up in a variable.
pub struct SecretUse<'a> {
    pub key: &'a str,
    pub secret: &'a Object,
    pub reference: Field<'a>,
}

/// An entry of `envFrom`.
struct Import<'a> {
    reference: Field<'a>,
    prefix: Option<&'a str>,
    source: Option<&'a Object>,
}

impl<'a> Variable<'a> {
    /// The names that its value refers to as `$(NAME)`.
    pub fn references(self) -> Vec<&'a str> {
        let (mut names, mut rest) = (Vec::new(), self.value.raw().unwrap_or_default());
        while let Some((_, after)) = rest.split_once('$') {
            rest = after.strip_prefix('$').unwrap_or(after);
            if let Some(opened) = after.strip_prefix('(') {
                let Some((name, tail)) = opened.split_once(')') else { break };
                names.push(name);
                rest = tail;
            }
        }
        names
    }

    pub fn is_named(self, name: &str) -> Answer {
        self.name.raw().map_or(Answer::Unknown, |own| same_text(own, name))
    }
}

impl Import<'_> {
    fn may_supply(&self, name: &str) -> bool {
        let Some(prefix) = self.prefix else { return true };
        name.strip_prefix(prefix)
            .is_some_and(|key| self.source.is_none_or(|source| config_data::may_have(source, key)))
    }
}

impl<'a> Container<'a> {
    pub fn env(self) -> impl Iterator<Item = Variable<'a>> {
        self.field.get("env").items().map(|entry| Variable {
            name: entry.get("name"),
            value: entry.get("value"),
            secret_key: entry.at("valueFrom.secretKeyRef"),
        })
    }

    fn imports(self, bundle: &'a Bundle) -> impl Iterator<Item = Import<'a>> {
        self.field.get("envFrom").items().map(move |entry| {
            let kind = if entry.get("secretRef").is_set() { kinds::SECRET } else { kinds::CONFIG_MAP };
            let reference = entry.get("secretRef").or(entry.get("configMapRef")).get("name");
            let source = reference.raw().and_then(|name| bundle.resolve(kind, name, entry.object()).one());
            Import { reference, prefix: entry.get("prefix").text_or(""), source }
        })
    }

    /// Whether `name` may have a value before `env` is read: from `envFrom`, or from a Service.
    pub fn may_inherit(self, name: &str, bundle: &'a Bundle) -> bool {
        let is_port_of_service = name.split_once("_PORT").is_some_and(|(service, _)| {
            let service = service.to_lowercase().replace('_', "-");
            service == "kubernetes" || bundle.named(kinds::SERVICE, &service).next().is_some()
        });
        is_port_of_service
            || name.ends_with("_SERVICE_HOST")
            || name.contains("_SERVICE_PORT")
            || self.field.get("envFrom").is_empty() == Answer::Unknown
            || self.imports(bundle).any(|import| import.may_supply(name))
    }

    /// Whether `env` or `envFrom` may set `name`.
    pub fn may_set(self, name: &str, bundle: &'a Bundle) -> bool {
        ["env", "envFrom"].iter().any(|key| self.field.get(key).is_empty() == Answer::Unknown)
            || self.env().any(|variable| !variable.is_named(name).is_no())
            || self.imports(bundle).any(|import| import.may_supply(name))
    }

    /// The Secret keys of `bundle` that end up in the environment. An imported key that is overridden
    /// doesn't count. `keys_of` gives the keys of an imported Secret that are of interest.
    pub fn secrets_in_env(
        self,
        bundle: &'a Bundle,
        mut keys_of: impl FnMut(&'a Object) -> Vec<&'a str>,
    ) -> Vec<SecretUse<'a>> {
        let named = |variable: Variable<'a>| {
            let (name, reference) = (variable.secret_key.get("name").raw()?, variable.secret_key.get("key"));
            let secret = bundle.resolve(kinds::SECRET, name, reference.object()).one()?;
            Some(SecretUse { key: reference.raw()?, secret, reference })
        };
        let mut uses: Vec<_> = self.env().filter_map(named).collect();
        let imports: Vec<_> = self.imports(bundle).collect();
        for (position, import) in imports.iter().enumerate() {
            let secret = import.source.filter(|source| source.is(kinds::SECRET));
            let (Some(secret), Some(prefix)) = (secret, import.prefix) else { continue };
            let survives = |key: &&str| {
                let name = format!("{prefix}{key}");
                self.env().all(|variable| variable.is_named(&name).is_no())
                    && !imports[position + 1..].iter().any(|later| later.may_supply(&name))
            };
            let keys = keys_of(secret).into_iter().filter(survives);
            uses.extend(keys.map(|key| SecretUse { key, secret, reference: import.reference }));
        }
        uses
    }
}
