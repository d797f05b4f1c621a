//! The Pod Security level that a namespace enforces.

use super::{Known, Surroundings};
use crate::kube::pod_security::Level;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::kube::{Version, kinds};
use crate::manifest::{Field, same_text};

pub(super) const ENFORCE: &str = "pod-security.kubernetes.io/enforce";
const ENFORCE_VERSION: &str = "pod-security.kubernetes.io/enforce-version";

pub struct Enforced<'a> {
    pub level: Level,
    pub version: Version,
    pub label: Field<'a>,
}

impl<'a> Surroundings<'a> {
    pub fn enforced_level(&self, workload: &Workload<'a>) -> Option<Known<Enforced<'a>>> {
        let namespace = self.namespace_of(workload.object);
        let label = namespace.label(ENFORCE).filter(|_| namespace.is_seen_whole())?;
        let level = Level::named(label.text()?)?;
        // A server reads a version above its own as its own.
        let latest = self.likely_version();
        let version = match namespace.label(ENFORCE_VERSION).map_or(Some("latest"), Field::text)? {
            "latest" => latest,
            pinned => latest.min(Version { minor: pinned.strip_prefix("v1.")?.parse().ok()? }),
        };
        let value = Enforced { level, version, label };
        (!self.may_be_exempt(workload)).then_some(Known { value, doubts: namespace.definitions.doubts })
    }

    /// Exemptions are in a file of the API server, which may be among the facts.
    fn may_be_exempt(&self, workload: &Workload) -> bool {
        let of_kind = |kind| self.cluster.facts.of_kind(kind);
        let plugins = of_kind(kinds::ADMISSION_CONFIGURATION).flat_map(|file| file.at("plugins").items());
        let files = of_kind(kinds::POD_SECURITY_CONFIGURATION).map(|file| file.root());
        files.chain(plugins.map(|plugin| plugin.get("configuration"))).any(|configuration| {
            let listed = |key| configuration.get("exemptions").get(key).strings();
            let lists = |key, own: Option<&str>| {
                own.is_some_and(|own| listed(key).any(|name| !same_text(name, own).is_no()))
            };
            let may_create_its_pods =
                |user: &str| workload.kind == WorkloadKind::Pod || user.starts_with("system:");
            lists("namespaces", workload.object.namespace())
                || lists("runtimeClasses", workload.pod.spec.get("runtimeClassName").raw())
                || listed("usernames").any(may_create_its_pods)
        })
    }
}
