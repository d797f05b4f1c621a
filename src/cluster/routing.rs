//! What routes refer to, wherever in the cluster it is.

use foldhash::HashMap;

use super::{Known, Surroundings};
use crate::kube::kinds;
use crate::kube::routing::{Ingress, ObjectRef, ReferenceGrants, istio};
use crate::manifest::{Found, Object, has_variable};

const DEFAULT_INGRESS_CLASS: &str = "ingressclass.kubernetes.io/is-default-class";
/// Other controllers serve an Ingress with no class, or may.
const INGRESS_NGINX: &str = "k8s.io/ingress-nginx";

impl<'a> Surroundings<'a> {
    /// The target of `link`: from the bundle, else from the rest of the input, else from the facts. The
    /// input comes before the facts because applying it replaces them.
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

    /// The DestinationRules of the input and the facts that may apply to a host. `None` if one has an unknown host.
    pub fn destination_rules(&self, host: &str) -> Option<Vec<&'a Object>> {
        let by_host = self.cluster.caches.destination_rules.get_or_init(|| {
            let mut by_host = HashMap::<_, Vec<_>>::default();
            for rule in
                self.cluster.facts_and_input().into_iter().flat_map(|it| it.of_kind(kinds::DESTINATION_RULE))
            {
                let host = istio::full_host(rule.at("spec.host")).filter(|host| !has_variable(host));
                by_host.entry(host).or_default().push(rule.clone());
            }
            by_host
        });
        let wildcards = host.match_indices('.').map(|(at, _)| format!("*{}", &host[at..]));
        let hosts = wildcards.chain([host.to_owned(), "*".to_owned()]);
        (!by_host.contains_key(&None))
            .then(|| hosts.filter_map(|host| by_host.get(&Some(host))).flatten().collect())
    }

    /// The IngressClasses of the facts and the input, if none is the default or serves an
    /// Ingress without a class.
    pub fn ingress_classes_that_must_be_named(&self) -> Option<Vec<&'a Object>> {
        let layers = self.cluster.facts_and_input();
        let classes: Vec<_> = layers.into_iter().flat_map(|it| it.of_kind(kinds::INGRESS_CLASS)).collect();
        let must_be_named = |class: &&Object| {
            class.at("spec.controller").text() == Some(INGRESS_NGINX)
                && class.annotation(DEFAULT_INGRESS_CLASS).text_or("false") == Some("false")
        };
        let takes_any = |text: &str| {
            text.contains("watch-ingress-without-class") || text.contains("watchIngressWithoutClass: true")
        };
        (!classes.is_empty() && classes.iter().all(must_be_named) && !self.any_file(takes_any))
            .then_some(classes)
    }

    /// Whether the class of `ingress`, or the default one that admission gives it, points to ingress-nginx.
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

    /// The `spec.controller` of the IngressClass that `ingress` names.
    pub fn controller_of(&self, ingress: Ingress) -> Option<Known<&'a str>> {
        let Known { value, doubts } =
            self.cluster_wide(&[kinds::INGRESS_CLASS], ingress.class()?, ingress.object);
        Some(Known { value: value.first()?.at("spec.controller").text()?, doubts })
    }
}
