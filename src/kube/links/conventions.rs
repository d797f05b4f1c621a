//! References that are recognised by a conventional key, in any custom resource or in an annotation.

use super::path::{each_at, walk};
use super::targets::{CLUSTER_ISSUER, ISSUER, ISTIO_GATEWAY};
use super::{Link, Reach, Target};
use crate::kube::kinds;
use crate::manifest::{Field, Object};

const LACKS_IT: Option<&str> = Some("will not work as written");

/// Operators reuse the pod's own types, so these keys mean the same in nearly every custom resource.
pub fn in_custom_resource(object: &Object) -> Vec<Link<'_>> {
    let mut links = Vec::new();
    walk(object.at("spec"), &mut |key, field| {
        let (kind, entry) = match key {
            "secretKeyRef" | "secretRef" | "existingSecret" => (kinds::SECRET, field),
            "configMapKeyRef" | "configMapRef" => (kinds::CONFIG_MAP, field),
            "claimName" | "existingClaim" => (kinds::PERSISTENT_VOLUME_CLAIM, field),
            "serviceAccountName" => (kinds::SERVICE_ACCOUNT, field),
            "storageClassName" | "storageClass" => (kinds::STORAGE_CLASS, field),
            "ingressClassName" => (kinds::INGRESS_CLASS, field),
            "parentRefs" => (kinds::GATEWAY, field),
            "secret" => (kinds::SECRET, field.get("secretName")),
            _ => return,
        };
        let reach = if kind == kinds::GATEWAY || entry.get("namespace").is_set() {
            Reach::Stated
        } else {
            Reach::Own
        };
        let link = Link::of_entry(entry, [Target::of(kind)].into_iter(), reach, LACKS_IT);
        links.extend(link.map(|link| Link { is_guess: true, ..link }));
    });
    links
}

/// The issuer that an Ingress or a Gateway asks cert-manager for.
pub fn issuer_of(object: &Object) -> Option<Link<'_>> {
    let annotation = |key: &str| object.annotation(&format!("cert-manager.io/{key}"));
    if annotation("issuer-kind").is_set() || annotation("issuer-group").is_set() {
        return None;
    }
    let link = |kind, key| Link::new(kind, annotation(key), Some("gets no certificate"));
    link(CLUSTER_ISSUER, "cluster-issuer").or_else(|| link(ISSUER, "issuer"))
}

/// The Gateways of a VirtualService, each written as `name` or `namespace/name`. `mesh`
/// stands for the sidecars.
pub fn istio_gateways<'a>(service: &'a Object) -> impl Iterator<Item = Link<'a>> {
    let link = |field: Field<'a>| {
        let link = Link::new(ISTIO_GATEWAY, field, Some("gets no traffic from outside the mesh"))?;
        let (namespace, target) = match link.target.split_once('/') {
            Some((".", name)) => (link.namespace, name),
            Some((namespace, name)) => (Some(namespace), name),
            None if link.target == "mesh" || link.target.contains('.') => return None,
            None => (link.namespace, link.target),
        };
        Some(Link { namespace, target, reach: Reach::Stated, ..link })
    };
    each_at(service.root(), "spec.gateways").into_iter().filter_map(link)
}
