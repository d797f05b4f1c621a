//! What routes refer to, wherever in the cluster it is.

use super::{Known, Surroundings};
use crate::kube::kinds;
use crate::kube::routing::{Ingress, ObjectRef, ReferenceGrants};
use crate::manifest::{Found, Object};

const DEFAULT_INGRESS_CLASS: &str = "ingressclass.kubernetes.io/is-default-class";

impl<'a> Surroundings<'a> {
    /// From the bundle, else from the rest of the input, which will replace what the facts hold.
    pub fn target_of(&self, link: ObjectRef) -> Option<Known<&'a Object>> {
        match link.resolve(self.bundle) {
            Found::One(object) if self.bundle.are_alternatives(object, link.owner()) => return None,
            Found::One(object) => return Some(Known::certain(object)),
            Found::Unsure => return None,
            Found::Nothing => {}
        }
        // Omitted namespaces are equal only within a bundle.
        link.target_namespace()?;
        match link.resolve(&self.cluster.input) {
            Found::One(object) => Some(Known::from_elsewhere(object, object, &object.to_string())),
            Found::Unsure => None,
            Found::Nothing => link.resolve(&self.cluster.facts).one().map(Known::certain),
        }
    }

    pub fn may_grant(&self, link: ObjectRef) -> bool {
        let layers = [&self.cluster.input, &self.cluster.facts];
        let grants = layers.into_iter().flat_map(|layer| layer.of_kind(kinds::REFERENCE_GRANT));
        self.cluster.caches.reference_grants.get_or_init(|| ReferenceGrants::new(grants)).may_permit(link)
    }

    /// Whether its class, or the default one that admission gives it, points to ingress-nginx.
    pub fn seems_served_by_ingress_nginx(&self, ingress: Ingress) -> bool {
        let defaults = match ingress.class() {
            Some("") => self.marked_as_default(kinds::INGRESS_CLASS, &[DEFAULT_INGRESS_CLASS]),
            _ => Vec::new(),
        };
        ingress.seems_for_ingress_nginx(self.controller_of(ingress).map(|known| known.value))
            || defaults
                .iter()
                .any(|class| ingress.seems_for_ingress_nginx(class.at("spec.controller").text()))
    }

    /// The `spec.controller` of the IngressClass that it names.
    pub fn controller_of(&self, ingress: Ingress) -> Option<Known<&'a str>> {
        let Known { value, doubts } =
            self.cluster_wide(&[kinds::INGRESS_CLASS], ingress.class()?, ingress.object);
        Some(Known { value: value.first()?.at("spec.controller").text()?, doubts })
    }
}
