//! The objects that a pod names: its account, claims, ConfigMaps and Secrets.

use foldhash::HashMap;

use super::Workload;
use crate::kube::kinds;
use crate::manifest::{Answer, Bundle, Field, Kind, Object};

/// How a pod comes to use an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Account,
    Env,
    EnvFrom,
    /// A volume or a projected source. The kubelet skips a volume that no container uses.
    Volume {
        is_used: bool,
    },
    PullSecret,
}

/// A name in a pod's spec, which stands for an object of the pod's namespace.
#[derive(Clone)]
pub struct Reference<'a> {
    pub kind: Kind,
    pub name: Field<'a>,
    /// The keys that it asks for. With none, it takes what there is.
    pub keys: Vec<Field<'a>>,
    pub is_optional: Answer,
    pub via: Via,
}

impl<'a> Reference<'a> {
    fn plain(kind: Kind, name: Field<'a>, via: Via) -> Self {
        Self { kind, name, keys: Vec::new(), is_optional: Answer::No, via }
    }

    /// `source` is the mapping that holds the name, with any `key`, `items` and `optional`.
    fn to_data(kind: Kind, source: Field<'a>, via: Via) -> Self {
        let keys = source.get("items").items().chain([source]).map(|item| item.get("key"));
        Self {
            keys: keys.filter(|key| key.is_set()).collect(),
            is_optional: source.get("optional").or_default(Field::bool, false).into(),
            ..Self::plain(kind, source.get("secretName").or(source.get("name")), via)
        }
    }

    /// Whether the pod certainly can't start until someone creates the object.
    pub fn is_required(&self) -> bool {
        self.is_optional.is_no()
            && match self.via {
                // Every namespace is given this account.
                Via::Account => self.name.raw() != Some("default"),
                Via::Env | Via::EnvFrom => true,
                // The scheduler looks for every claim.
                Via::Volume { is_used } => is_used || self.kind == kinds::PERSISTENT_VOLUME_CLAIM,
                // The pull is tried without it.
                Via::PullSecret => false,
            }
    }
}

impl<'a> Workload<'a> {
    /// Every name that its pods write, placeholders included.
    pub fn references(&self) -> Vec<Reference<'a>> {
        let data = |holder: Field<'a>, [config_map, secret]: [&str; 2], via| {
            [(kinds::CONFIG_MAP, holder.get(config_map)), (kinds::SECRET, holder.get(secret))]
                .map(|(kind, source)| Reference::to_data(kind, source, via))
        };
        let mut all = vec![Reference::plain(kinds::SERVICE_ACCOUNT, self.account().field(), Via::Account)];
        for container in self.pod.every_container() {
            for entry in container.field.get("envFrom").items() {
                all.extend(data(entry, ["configMapRef", "secretRef"], Via::EnvFrom));
            }
            for value in container.field.get("env").items().map(|entry| entry.get("valueFrom")) {
                if value.is_set() {
                    all.extend(data(value, ["configMapKeyRef", "secretKeyRef"], Via::Env));
                }
            }
        }
        for volume in self.volumes() {
            let via = Via::Volume { is_used: self.uses_volume(volume) };
            all.push(Reference::plain(kinds::PERSISTENT_VOLUME_CLAIM, volume.claim, via));
            for holder in volume.source_holders() {
                all.extend(data(holder, ["configMap", "secret"], via));
            }
        }
        for secret in self.pod.spec.get("imagePullSecrets").items() {
            all.push(Reference::plain(kinds::SECRET, secret.get("name"), Via::PullSecret));
        }
        all.retain(|reference| reference.name.raw().is_some_and(|name| !name.is_empty()));
        all
    }
}

/// The objects of a bundle that a pod can name, by kind, namespace and name.
pub struct Referents<'a>(HashMap<(&'a str, Option<&'a str>, &'a str), Vec<&'a Object>>);

impl<'a> Referents<'a> {
    pub fn of(bundle: &'a Bundle) -> Self {
        let mut all: HashMap<_, Vec<_>> = HashMap::default();
        for kind in [kinds::SERVICE_ACCOUNT, kinds::PERSISTENT_VOLUME_CLAIM, kinds::CONFIG_MAP, kinds::SECRET]
        {
            for object in bundle.of_kind(kind) {
                let key = (kind.name, object.namespace(), object.name().unwrap_or_default());
                all.entry(key).or_default().push(object);
            }
        }
        Self(all)
    }

    /// Each definition of the object that `reference` certainly means.
    pub fn get(&self, reference: &Reference<'a>) -> &[&'a Object] {
        let (namespace, name) =
            (reference.name.object().namespace(), reference.name.raw().unwrap_or_default());
        self.0.get(&(reference.kind.name, namespace, name)).map_or(&[], Vec::as_slice)
    }
}

impl Reference<'_> {
    /// The objects of `bundle` that the reference may mean, even with an omitted or unknown namespace.
    /// Slower than [`Referents`].
    pub fn candidates<'b>(&self, bundle: &'b Bundle) -> impl Iterator<Item = &'b Object> {
        bundle.named_in(self.kind, self.name.raw().unwrap_or_default(), self.name.object().namespace())
    }
}
