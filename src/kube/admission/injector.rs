//! Known pod injectors: how a pod opts in, and what each needs to find in it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::kube::workload::Pod;
use crate::manifest::{Answer, Field, Object, same_text};
use crate::text::{OneOrMany, wildcard_match};

static BUILT_IN: LazyLock<Vec<Injector>> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("../../../rules/injectors.yaml")).expect("the table is valid")
});

/// Keys, which may hold `*`, each with the values that switch it on.
type Switches = BTreeMap<String, OneOrMany>;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Injector {
    pub name: String,
    /// Names of its webhooks, which may hold `*`.
    #[serde(default)]
    webhook: OneOrMany,
    #[serde(default)]
    pod_labels: Switches,
    #[serde(default)]
    pod_annotations: Switches,
    #[serde(default)]
    namespace_labels: Switches,
    #[serde(default)]
    namespace_annotations: Switches,
    #[serde(default)]
    service_account_annotations: Switches,
    /// What it must find in the pod. With none, it is known to be safe.
    pub needs: Vec<Need>,
    /// A pod annotation without which it needs nothing.
    only_with_annotation: Option<String>,
    /// The setting or version on which its needs hang.
    pub condition: Option<String>,
    /// What happens without the token, if the pod isn't simply refused.
    pub effect: Option<String>,
    /// A mount at this path, which may hold `*`, serves as the token.
    token_mount_path: Option<String>,
    /// A pod annotation that names another volume to take the token from.
    token_volume_annotation: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Need {
    Volumes,
    VolumeMounts,
    Token,
}

/// A pod, with the objects whose metadata may opt it in.
pub struct Subject<'a> {
    pub pod: Pod<'a>,
    pub namespace: Vec<&'a Object>,
    pub account: Option<&'a Object>,
}

impl Injector {
    fn switches(&self) -> [&Switches; 5] {
        [
            &self.pod_labels,
            &self.pod_annotations,
            &self.namespace_labels,
            &self.namespace_annotations,
            &self.service_account_annotations,
        ]
    }

    /// Whether it is recognised by its webhook alone.
    pub fn has_no_opt_in(&self) -> bool {
        self.switches().iter().all(|switches| switches.is_empty())
    }

    /// The values with which the annotation `key`, on an object of `kind`, opts pods in.
    pub fn annotation_switch(&self, kind: &str, key: &str) -> Option<&OneOrMany> {
        let switches = match kind {
            "Namespace" => &self.namespace_annotations,
            "ServiceAccount" => &self.service_account_annotations,
            _ => return None,
        };
        switches.iter().find(|(pattern, _)| wildcard_match(pattern, key)).map(|(_, values)| values)
    }

    pub fn owns_webhook(&self, name: &str) -> bool {
        self.webhook.iter().any(|pattern| wildcard_match(pattern, name))
    }

    /// Whether `key` is one of its switches, or a setting under the same domain.
    fn owns_key(&self, key: &str) -> bool {
        let domain = |key: &str| key.split_once('/').map(|(domain, _)| domain.to_owned());
        let mut own = self.switches().into_iter().flat_map(BTreeMap::keys);
        own.any(|own| wildcard_match(own, key) || domain(own).is_some_and(|own| Some(own) == domain(key)))
    }

    /// The label or annotation that opts the pod in. The pod's word wins over its namespace's.
    pub fn opt_in<'a>(&self, subject: &Subject<'a>) -> Option<Field<'a>> {
        let pod = subject.pod;
        if self.only_with_annotation.as_ref().is_some_and(|key| !pod.annotation(key).is_set()) {
            return None;
        }
        let on = |metadata: Field<'a>, labels: &Switches, annotations: &Switches| {
            let mut found = settings(metadata.get("labels"), labels);
            found.extend(settings(metadata.get("annotations"), annotations));
            found
        };
        let mut found = on(pod.metadata, &self.pod_labels, &self.pod_annotations);
        if found.is_empty() && !pod.metadata.object().is_fragment() {
            for namespace in &subject.namespace {
                found.extend(on(
                    namespace.at("metadata"),
                    &self.namespace_labels,
                    &self.namespace_annotations,
                ));
            }
            if let Some(account) = subject.account {
                found.extend(on(account.at("metadata"), &Switches::new(), &self.service_account_annotations));
            }
        }
        found.into_iter().find(|(_, is_on)| *is_on).map(|(field, _)| field)
    }

    /// What to write, with the automatic token kept off where the injector allows that.
    pub fn how_to_give_token(&self) -> String {
        const VOLUME: &str = "volumes:\n  - name: injector-token\n    projected:\n      sources:\n        - serviceAccountToken: {path: token}\n        - configMap: {name: kube-root-ca.crt}";
        let lead = "keep the automatic token off, and give the injector one of its own:";
        match (&self.token_volume_annotation, &self.token_mount_path) {
            (Some(key), _) => format!("{lead}\nannotations:\n  {key}: injector-token\n{VOLUME}"),
            (None, Some(path)) if !path.contains('*') => {
                format!(
                    "{lead}\n{VOLUME}\nvolumeMounts:  # in one container\n  - {{name: injector-token, mountPath: {path}}}"
                )
            }
            _ => "switch the token on for this pod:\nautomountServiceAccountToken: true".to_owned(),
        }
    }

    /// Whether the pod offers a token in another way that this injector takes.
    pub fn finds_other_token(&self, pod: Pod) -> Answer {
        let named = self.token_volume_annotation.iter().map(|key| {
            let volumes = pod.spec.get("volumes").items().filter_map(|volume| volume.get("name").raw());
            pod.annotation(key)
                .raw()
                .map_or(Answer::No, |named| Answer::any(volumes.map(|name| same_text(name, named))))
        });
        let mounts = || pod.containers().flat_map(|container| container.get("volumeMounts").items());
        let mounted = self.token_mount_path.iter().flat_map(|pattern| {
            mounts()
                .map(|mount| mount.get("mountPath").text().map(|path| wildcard_match(pattern, path)).into())
        });
        let found = Answer::any(named.chain(mounted));
        if pod.spec.object().is_fragment() { found.or(Answer::Unknown) } else { found }
    }
}

/// The entries of `map` that are among `switches`, and whether each is on.
fn settings<'a>(map: Field<'a>, switches: &Switches) -> Vec<(Field<'a>, bool)> {
    let setting = |(key, field): (&str, Field<'a>)| {
        let (_, values) = switches.iter().find(|(pattern, _)| wildcard_match(pattern, key))?;
        let is_on = field.text().is_some_and(|text| values.iter().any(|on| wildcard_match(on, text)));
        Some((field, is_on))
    };
    map.entries().filter_map(setting).collect()
}

/// The built-in table, under the user's own entries.
#[derive(Clone, Copy)]
pub struct Injectors<'a>(pub &'a [Injector]);

impl<'a> Injectors<'a> {
    /// A user's entry replaces the built-in one of the same name.
    pub fn iter(self) -> impl Iterator<Item = &'a Injector> {
        let kept = BUILT_IN.iter().filter(move |known| self.0.iter().all(|own| own.name != known.name));
        self.0.iter().chain(kept)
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
