//! The keys of a Secret that an operator makes, where its resource shows them all.

use super::has_key_below;
use crate::kube::config_data;
use crate::manifest::{Field, Object, is_placeholder};

pub struct MadeKeys<'a> {
    pub keys: Vec<&'a str>,
    /// The field that lists the keys, for a finding to point at.
    pub holder: Field<'a>,
}

/// The field that names the Secret which `producer` owns, and so shares with no other producer.
pub fn owned_secret(producer: &Object) -> Option<Field<'_>> {
    let (spec, target) = (producer.at("spec"), producer.at("spec.target"));
    match (producer.group(), producer.kind()) {
        ("cert-manager.io", "Certificate") => Some(spec.get("secretName")),
        ("external-secrets.io", "ExternalSecret") => {
            let owns_it = target.get("creationPolicy").text_or("Owner") == Some("Owner")
                && !target.get("manifest").is_set();
            owns_it.then(|| target.get("name").or(producer.at("metadata.name")))
        }
        _ => None,
    }
}

impl<'a> MadeKeys<'a> {
    /// `name` is that of the Secret, as one producer may make several.
    pub fn of(producer: &'a Object, name: &str) -> Option<Self> {
        let spec = producer.at("spec");
        let made = match (producer.group(), producer.kind()) {
            ("external-secrets.io", "ExternalSecret") => Self::of_external_secret(spec)?,
            ("external-secrets.io", "ClusterExternalSecret") => {
                Self::of_external_secret(spec.get("externalSecretSpec"))?
            }
            // With this annotation it adds to a Secret that has more.
            ("bitnami.com", "SealedSecret")
                if !has_key_below(producer, |key| key == "sealedsecrets.bitnami.com/patch") =>
            {
                Self::of_maps([spec.get("encryptedData"), spec.at("template.data")])
            }
            ("isindir.github.com", "SopsSecret") => {
                let secret =
                    spec.get("secretTemplates").items().find(|it| it.get("name").raw() == Some(name))?;
                Self::of_maps([secret.get("stringData"), secret.get("data")])
            }
            ("cert-manager.io", "Certificate") => {
                let adds_more =
                    spec.get("keystores").is_set() || spec.get("additionalOutputFormats").is_set();
                let keys = vec!["ca.crt", "tls.crt", "tls.key"];
                (!adds_more).then_some(Self { keys, holder: spec.get("secretName") })?
            }
            _ => return None,
        };
        let is_open = producer.is_fragment()
            || made.keys.is_empty()
            || made.keys.iter().any(|key| is_placeholder(key))
            || has_key_below(producer, |key| {
                key.contains('/') && config_data::asks_for_keys(key) && !key.starts_with("sealedsecrets.")
            });
        (!is_open).then_some(made)
    }

    fn of_maps(maps: [Field<'a>; 2]) -> Self {
        Self {
            keys: maps.iter().flat_map(|map| map.entries()).map(|(key, _)| key).collect(),
            holder: maps[0].or(maps[1]),
        }
    }

    /// A template's keys replace the fetched ones, unless its `mergePolicy` is `Merge`.
    fn of_external_secret(spec: Field<'a>) -> Option<Self> {
        let template = spec.at("target.template");
        let keeps_other_keys =
            !matches!(spec.at("target.creationPolicy").text_or("Owner")?, "Owner" | "Orphan");
        if keeps_other_keys
            || !template.get("templateFrom").is_empty().is_yes()
            || spec.at("target.manifest").is_set()
        {
            return None;
        }
        let mut made = Self::of_maps([template.get("data"), spec.get("data")]);
        if made.keys.is_empty() || template.get("mergePolicy").text_or("Replace")? == "Merge" {
            if !spec.get("dataFrom").is_empty().is_yes() {
                return None;
            }
            for entry in spec.get("data").items() {
                made.keys.push(entry.get("secretKey").raw()?);
            }
        }
        Some(made)
    }
}
