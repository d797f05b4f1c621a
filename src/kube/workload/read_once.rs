//! What pods take from ConfigMaps and Secrets only as they start, and what starts them again.

use super::mounts::{is_at_or_below, segments};
use super::{Via, Workload};
use crate::kube::kinds;
use crate::manifest::{Field, Kind, Object, is_random};
use crate::yaml::Node;

const RELOADERS: &str = include_str!("../../../rules/reloaders.txt");

pub struct ReadOnce<'a> {
    pub kind: Kind,
    pub name: &'a str,
    /// `None` for every key.
    pub key: Option<&'a str>,
    pub field: Field<'a>,
}

impl<'a> Workload<'a> {
    /// The keys that pods read through `env`, `envFrom` or `subPath`. A whole volume is left out, as the
    /// kubelet refreshes its files.
    pub fn config_read_once(&self) -> Vec<ReadOnce<'a>> {
        let in_env = self.references().into_iter().filter_map(|reference| {
            let key = match reference.via {
                Via::Env => Some(reference.keys.first()?.text()?),
                Via::EnvFrom => None,
                _ => return None,
            };
            Some(ReadOnce { kind: reference.kind, name: reference.name.raw()?, key, field: reference.name })
        });
        let mut all: Vec<_> = in_env.collect();
        for mount in self.pod.every_container().flat_map(|container| container.mounts()) {
            let path = mount.sub_path.text().filter(|path| segments(path).next().is_some());
            let (Some(path), Some(volume)) = (path, self.volume_of(mount)) else { continue };
            for holder in volume.source_holders() {
                for (kind, source) in
                    [(kinds::CONFIG_MAP, holder.get("configMap")), (kinds::SECRET, holder.get("secret"))]
                {
                    let Some(name) = source.get("secretName").or(source.get("name")).raw() else { continue };
                    let is_mounted = |file: &str| is_at_or_below(file, path);
                    let items = source
                        .get("items")
                        .items()
                        .filter(|item| item.get("path").text().is_some_and(is_mounted));
                    let unlisted = segments(path).next().filter(|_| source.get("items").is_empty().is_yes());
                    let keys = items.filter_map(|item| item.get("key").text()).chain(unlisted);
                    all.extend(keys.map(|key| ReadOnce {
                        kind,
                        name,
                        key: Some(key),
                        field: mount.sub_path,
                    }));
                }
            }
        }
        all
    }

    /// Whether applying the workload over `old` certainly leaves the pod template as it is.
    pub fn keeps_template_of(&self, old: &Object) -> bool {
        let template = self.object.at("spec.template");
        let is_same = if old.is_live() {
            // Only this copy tells what was written from what the server has added.
            let applied = old.annotation("kubectl.kubernetes.io/last-applied-configuration").raw();
            let applied = applied.and_then(|text| serde_json::from_str::<serde_json::Value>(text).ok());
            applied
                .is_some_and(|applied| template.deserialize().as_ref() == applied.pointer("/spec/template"))
        } else {
            template.same_value(old.at("spec.template"))
        };
        is_same && !self.object.is_fragment() && template.node().is_some_and(|node| !has_random_value(node))
    }

    /// Whether the workload or `config` asks a controller to restart the pods when `config` changes.
    pub fn may_be_reloaded_for(&self, config: &Object) -> bool {
        let metadata = [self.object.at("metadata"), self.pod.metadata, config.at("metadata")];
        let maps = metadata.into_iter().flat_map(|it| [it.get("annotations"), it.get("labels")]);
        let marks = || RELOADERS.lines().filter(|line| !line.starts_with('#'));
        maps.flat_map(Field::entries).any(|(key, _)| marks().any(|mark| key.contains(mark)))
    }
}

pub(super) fn has_random_value(node: Node) -> bool {
    node.as_str().is_some_and(is_random)
        || node.items().chain(node.entries().map(|(_, value)| value)).any(has_random_value)
}
