//! A pod template: containers, mounts and what they request.

use crate::kube::Quantity;
use crate::manifest::Field;

#[derive(Clone, Copy)]
pub struct Pod<'a> {
    pub metadata: Field<'a>,
    pub spec: Field<'a>,
}

/// What a pod as a whole requests of one resource. Unknown values count as nothing.
pub struct Request<'a> {
    pub resource: &'a str,
    pub amount: Quantity,
    /// The largest part of it.
    pub field: Field<'a>,
}

impl<'a> Pod<'a> {
    pub fn containers(self) -> impl Iterator<Item = Field<'a>> {
        self.spec.get("containers").items()
    }

    pub fn init_containers(self) -> impl Iterator<Item = Field<'a>> {
        self.spec.get("initContainers").items()
    }

    pub fn annotation(self, key: &str) -> Field<'a> {
        self.metadata.get("annotations").get(key)
    }

    pub fn is_on_host_network(self) -> bool {
        self.spec.get("hostNetwork").bool() == Some(true)
    }

    pub fn requests(self) -> Vec<Request<'a>> {
        let holders = || self.containers().chain(self.init_containers()).chain([self.spec]);
        let lists = holders().flat_map(|h| [h.at("resources.requests"), h.at("resources.limits")]);
        let mut resources: Vec<_> = lists.flat_map(Field::entries).map(|(name, _)| name).collect();
        resources.sort_unstable();
        resources.dedup();
        let request = |resource| {
            let parts = holders().map(|holder| requested(holder, resource));
            let field = parts.max_by_key(|part| Quantity::of(*part))?;
            Some(Request { resource, amount: self.total(resource), field })
        };
        resources.into_iter().filter_map(request).collect()
    }

    /// The class that it names, if that is known.
    pub fn priority_class(self) -> Option<&'a str> {
        self.spec.get("priorityClassName").text().filter(|class| !class.is_empty())
    }

    fn total(self, resource: &str) -> Quantity {
        let of_containers = self.peak(|holder| Quantity::of(requested(holder, resource)).unwrap_or_default());
        Quantity::of(self.spec.at("resources.requests").get(resource)).unwrap_or(of_containers)
    }

    /// The most that its containers need at once.
    /// Init containers run one at a time, beside the sidecars that started before them.
    pub fn peak(self, amount: impl Fn(Field<'a>) -> Quantity) -> Quantity {
        let (mut sidecars, mut init_peak) = (Quantity::default(), Quantity::default());
        for container in self.init_containers() {
            init_peak = init_peak.max(sidecars + amount(container));
            if is_native_sidecar(container) {
                sidecars = sidecars + amount(container);
            }
        }
        init_peak.max(sidecars + self.containers().map(amount).sum())
    }
}

/// A limit stands in for a missing request.
pub fn requested<'a>(holder: Field<'a>, resource: &str) -> Field<'a> {
    let request = holder.at("resources.requests").get(resource);
    if request.is_absent().is_yes() { holder.at("resources.limits").get(resource) } else { request }
}

pub(super) fn is_native_sidecar(init_container: Field) -> bool {
    init_container.get("restartPolicy").raw() == Some("Always")
}
