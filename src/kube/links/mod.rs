//! Every place where one object names another that it needs.

mod producers;

pub use producers::{Products, exists_unasked};

use super::autoscaler::Autoscaler;
use super::kinds;
use super::rbac::RoleBinding;
use super::routing::Backend;
use super::workload::{Via, Workload};
use crate::manifest::{Bundle, Field, Kind};

/// No object has a longer name. Work that grows with the square of a name stops here.
pub(super) const LONGEST_NAME: usize = 253;

pub struct Link<'a> {
    pub kind: Kind,
    pub name: Field<'a>,
    /// Where it looks. A cluster-wide kind has none, and nor has a referrer that names none.
    pub namespace: Option<&'a str>,
    /// The keys that it asks a ConfigMap or Secret for.
    pub keys: Vec<Field<'a>>,
    /// What happens without the target. `None` if nothing need.
    pub failure: Option<&'static str>,
}

impl<'a> Link<'a> {
    fn new(kind: Kind, name: Field<'a>, failure: &'static str) -> Self {
        let namespace = name.object().namespace().filter(|_| kind != kinds::CLUSTER_ROLE);
        Self { kind, name, namespace, keys: Vec::new(), failure: Some(failure) }
    }

    pub fn all(bundle: &'a Bundle, workloads: &[Workload<'a>]) -> Vec<Self> {
        let mut links: Vec<_> = workloads.iter().flat_map(Self::of_pods).collect();
        for binding in RoleBinding::all(bundle) {
            let roles = [kinds::ROLE, kinds::CLUSTER_ROLE];
            links.extend(Self::typed(binding.0.at("roleRef"), &roles, "", "grants nothing"));
        }
        for scaler in Autoscaler::all(bundle) {
            let targets = [kinds::DEPLOYMENT, kinds::STATEFUL_SET, kinds::REPLICA_SET, kinds::ARGO_ROLLOUT];
            links.extend(Self::typed(scaler.target(), &targets, "Deployment", "scales nothing"));
        }
        for set in bundle.of_kind(kinds::STATEFUL_SET) {
            links.push(Self::new(kinds::SERVICE, set.at("spec.serviceName"), "gives its pods no DNS names"));
        }
        // `use-annotation` makes the name that of an action.
        let backends = bundle.objects().iter().flat_map(Backend::all_of);
        for backend in backends.filter(|backend| backend.port.raw() != Some("use-annotation")) {
            let link = Self::new(kinds::SERVICE, backend.service.name, "will answer with errors");
            links.push(Self {
                namespace: backend.service.namespace.map_or(link.namespace, Field::raw),
                ..link
            });
        }
        links.retain(|link| link.name.raw().is_some_and(|name| !name.is_empty()));
        links
    }

    fn of_pods(workload: &Workload<'a>) -> impl Iterator<Item = Self> + use<'a> {
        let is_idle = workload.is_idle();
        workload.references().into_iter().map(move |reference| {
            let failure = match reference.via {
                Via::Account => "will have its pods refused",
                Via::PullSecret => "will pull its images without credentials",
                _ => "will never start",
            };
            let matters = !is_idle && (reference.is_required() || reference.via == Via::PullSecret);
            let link = Self::new(reference.kind, reference.name, failure);
            Self { keys: reference.keys, failure: matters.then_some(failure), ..link }
        })
    }

    /// A mapping with `kind` and `name`.
    fn typed(reference: Field<'a>, among: &[Kind], default: &'a str, failure: &'static str) -> Option<Self> {
        let stated = reference.get("kind").text_or(default)?;
        let kind = *among.iter().find(|kind| kind.name == stated)?;
        // Custom kinds borrow built-in names, as OpenKruise's StatefulSet does.
        let group = reference.get("apiVersion").raw().and_then(|version| version.split_once('/'));
        group
            .is_none_or(|(group, _)| kind.groups.contains(&group))
            .then(|| Self::new(kind, reference.get("name"), failure))
    }

    pub fn target(&self) -> &'a str {
        self.name.raw().unwrap_or_default()
    }
}
