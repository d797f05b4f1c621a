//! Custom resources from which an operator makes pods that the input doesn't show.

use foldhash::HashMap;

use super::{Cluster, Surroundings};
use crate::kube::resources::is_built_in;
use crate::kube::workload::Workload;
use crate::kube::{NamespaceSet, Selector, kinds};
use crate::manifest::{Field, Object, is_placeholder};

/// Keys that show a custom resource to run pods, rather than to route to them or watch them.
const RUNS_SOMETHING: [&str; 14] = [
    "replicas",
    "instances",
    "size",
    "image",
    "imageName",
    "version",
    "containers",
    "resources",
    "podTemplate",
    "podMetadata",
    "podLabels",
    "workloadRef",
    "chart",
    "chartRef",
];

/// How far below `spec` those keys, and the labels for the pods, are looked for.
const DEPTH: usize = 4;

/// The names and label values that an operator may give its pods, each with the namespaces
/// that they may be in.
#[derive(Default)]
pub(super) struct OperatorPods(HashMap<String, NamespaceSet>);

impl OperatorPods {
    fn of(cluster: &Cluster) -> Self {
        let mut pods = Self::default();
        for layer in [&cluster.input, &cluster.facts] {
            let custom = layer.objects().iter().filter(|object| !is_built_in(object));
            custom.filter(|object| Workload::of(object, layer).is_none()).for_each(|object| pods.add(object));
        }
        pods
    }

    fn add(&mut self, object: &Object) {
        let entries = entries_below(object.at("spec"), DEPTH);
        let deploys = object.is(kinds::ARGO_APPLICATION) || object.is(kinds::FLUX_HELM_RELEASE);
        if !deploys && !entries.iter().any(|(key, _)| RUNS_SOMETHING.contains(key)) {
            return;
        }
        let namespace = object.namespace().filter(|name| !deploys && !is_placeholder(name));
        let labels = entries.iter().filter(|(key, _)| key.ends_with("labels") || key.ends_with("Labels"));
        let values = labels.flat_map(|(_, labels)| labels.entries()).filter_map(|(_, value)| value.raw());
        for word in values.chain(object.name()) {
            self.0.entry(word.to_owned()).or_default().insert(namespace);
        }
    }

    fn has(&self, word: &str, namespace: Option<&str>) -> bool {
        self.0.get(word).is_some_and(|namespaces| namespaces.may_contain(namespace))
    }
}

fn entries_below(field: Field<'_>, depth: usize) -> Vec<(&str, Field<'_>)> {
    let Some(depth) = depth.checked_sub(1) else { return Vec::new() };
    let children = field.entries().map(|(_, child)| child).chain(field.items());
    field.entries().chain(children.flat_map(|child| entries_below(child, depth))).collect()
}

impl Surroundings<'_> {
    /// Whether `owner`'s selector may pick pods that the bundle doesn't show: those of a workload
    /// elsewhere, or those that an operator creates.
    pub fn may_select_unseen(&self, selector: &Selector, owner: &Object) -> bool {
        self.operator_may_make(selector, owner.known_namespace())
            || self.may_select_elsewhere(selector, owner)
    }

    /// Whether `selector` asks for the name or the pod labels of a custom resource that runs pods. No
    /// `namespace` means any.
    pub fn operator_may_make(&self, selector: &Selector, namespace: Option<&str>) -> bool {
        let pods = self.cluster.caches.operator_pods.get_or_init(|| OperatorPods::of(self.cluster));
        let values =
            selector.0.iter().flat_map(|requirement| requirement.allowed_values().unwrap_or_default());
        // Operators append to the resource's name, as in `orders-kafka`.
        let mut words = values
            .flat_map(|value| value.match_indices('-').map(|(end, _)| &value[..end]).chain([value.as_str()]));
        words.any(|word| pods.has(word, namespace))
    }
}
