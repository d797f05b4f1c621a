//! The kinds that a link may name, and where their objects usually come from.

use crate::kube::kinds;
use crate::manifest::Kind;

pub struct Target {
    pub kind: Kind,
    pub is_cluster_wide: bool,
    pub origin: Origin,
    /// Kinds that people confuse with this one.
    pub mistaken_for: &'static [&'static str],
}

/// Where the objects of a kind usually come from, which decides what their absence means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Each belongs to one application, is defined with it, and is used by it.
    Application,
    /// Like `Application`, but many are also created outside the repository, as Secrets are.
    Anywhere,
    /// A few, declared once, serve many applications.
    Shared,
    /// Like `Shared`, but the cluster may come with them.
    Platform,
}

const CERT_MANAGER: &[&str] = &["cert-manager.io"];
const EXTERNAL_SECRETS: &[&str] = &["external-secrets.io"];

pub const ISSUER: Kind = Kind::new("Issuer", CERT_MANAGER);
pub const CLUSTER_ISSUER: Kind = Kind::new("ClusterIssuer", CERT_MANAGER);
pub const ISTIO_GATEWAY: Kind = Kind::new("Gateway", &["networking.istio.io"]);

const fn namespaced(kind: Kind, origin: Origin, mistaken_for: &'static [&'static str]) -> Target {
    Target { kind, is_cluster_wide: false, origin, mistaken_for }
}

const fn cluster_wide(kind: Kind, origin: Origin, mistaken_for: &'static [&'static str]) -> Target {
    Target { kind, is_cluster_wide: true, origin, mistaken_for }
}

/// Of two kinds with one name, the table of links means the first.
static TARGETS: &[Target] = {
    use Origin::{Anywhere, Application, Platform, Shared};
    &[
        namespaced(kinds::CONFIG_MAP, Application, &["Secret"]),
        namespaced(kinds::SECRET, Anywhere, &["ConfigMap"]),
        namespaced(kinds::SERVICE, Application, &[]),
        namespaced(kinds::SERVICE_ACCOUNT, Application, &[]),
        namespaced(kinds::PERSISTENT_VOLUME_CLAIM, Application, &[]),
        namespaced(kinds::DEPLOYMENT, Application, &["StatefulSet", "DaemonSet", "Rollout"]),
        namespaced(kinds::STATEFUL_SET, Application, &["Deployment"]),
        namespaced(kinds::DAEMON_SET, Application, &["Deployment"]),
        namespaced(kinds::REPLICA_SET, Anywhere, &["Deployment"]),
        namespaced(kinds::ARGO_ROLLOUT, Application, &["Deployment"]),
        namespaced(kinds::ROLE, Application, &["ClusterRole"]),
        cluster_wide(kinds::CLUSTER_ROLE, Anywhere, &["Role"]),
        cluster_wide(kinds::PERSISTENT_VOLUME, Anywhere, &[]),
        cluster_wide(kinds::STORAGE_CLASS, Platform, &[]),
        cluster_wide(kinds::INGRESS_CLASS, Platform, &[]),
        cluster_wide(kinds::PRIORITY_CLASS, Platform, &[]),
        cluster_wide(Kind::new("GatewayClass", kinds::GATEWAY.groups), Platform, &[]),
        namespaced(kinds::GATEWAY, Shared, &[]),
        namespaced(kinds::GATEWAY_ROUTES[0], Application, &[]),
        namespaced(ISTIO_GATEWAY, Shared, &[]),
        namespaced(Kind::new("EnvoyProxy", &["gateway.envoyproxy.io"]), Shared, &[]),
        namespaced(Kind::new("Middleware", &["traefik.io", "traefik.containo.us"]), Shared, &[]),
        namespaced(ISSUER, Shared, &["ClusterIssuer"]),
        cluster_wide(CLUSTER_ISSUER, Shared, &["Issuer"]),
        namespaced(Kind::new("SecretStore", EXTERNAL_SECRETS), Shared, &["ClusterSecretStore"]),
        cluster_wide(Kind::new("ClusterSecretStore", EXTERNAL_SECRETS), Shared, &["SecretStore"]),
        namespaced(Kind::new("Provider", &["notification.toolkit.fluxcd.io"]), Shared, &[]),
        namespaced(Kind::new("ImageRepository", &["image.toolkit.fluxcd.io"]), Application, &[]),
        namespaced(Kind::new("Cluster", &["postgresql.cnpg.io"]), Shared, &[]),
        namespaced(Kind::new("ObjectStore", &["barmancloud.cnpg.io"]), Shared, &[]),
        namespaced(Kind::new("ReplicationDestination", &["volsync.backube"]), Application, &[]),
        namespaced(Kind::new("TriggerAuthentication", &["keda.sh"]), Shared, &[]),
    ]
};

impl Target {
    pub fn named(name: &str) -> Option<&'static Self> {
        TARGETS.iter().find(|target| target.kind.name == name)
    }

    pub fn of(kind: Kind) -> &'static Self {
        TARGETS.iter().find(|target| target.kind == kind).expect("links name only the kinds that are listed")
    }

    /// Whether many referrers normally share one object of the kind.
    pub fn serves_many(&self) -> bool {
        matches!(self.origin, Origin::Shared | Origin::Platform)
    }
}
