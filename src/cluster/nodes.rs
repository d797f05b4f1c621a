//! The cluster's nodes, from whichever source knows them best.

use super::known::may_describe;
use super::{Cluster, Surroundings};
use crate::config::NodePool;
use crate::finding::Condition;
use crate::kube::scheduling::{Node, ZONE};
use crate::kube::{Labels, Requirement, kinds};
use crate::manifest::{Bundle, BundleKind, Field, Place};
use crate::text;

/// A provider sets these, so a pool that doesn't mention them may well have them.
const PROVIDER_LABELS: &[&str] = &[
    ZONE,
    "topology.kubernetes.io/region",
    "node.kubernetes.io/instance-type",
    "failure-domain.beta.kubernetes.io/zone",
    "failure-domain.beta.kubernetes.io/region",
    "beta.kubernetes.io/instance-type",
];

#[derive(Clone)]
pub struct Nodes {
    pub list: Vec<Node>,
    /// The condition to report if `list` may be incomplete: the Nodes come from another
    /// bundle, or only add labels.
    pub partial: Option<String>,
}

impl Nodes {
    /// `None` if `bundle` has no Nodes, or has conflicting definitions of one.
    fn of(bundle: &Bundle) -> Option<Self> {
        let mut list = Vec::new();
        for object in bundle.of_kind(kinds::NODE).filter(|object| object.name().is_some()) {
            if bundle.definition_of(object).one()?.is_same(object) {
                list.extend(Node::of(object));
            }
        }
        (!list.is_empty()).then_some(Self { list, partial: None })
    }

    /// Whether these Nodes are applied only to label existing ones, as they hold nothing that a kubelet
    /// sets. Nodes in a loose file that nothing deploys are taken to describe the cluster instead.
    fn only_add_labels(&self, bundle: &Bundle) -> bool {
        let is_applied = bundle.kind != BundleKind::Loose || bundle.deployed_by.is_some();
        is_applied
            && self.list.iter().map(|node| node.place.object()).all(|node| {
                !node.at("status").is_set()
                    && !node.at("metadata.labels").get("kubernetes.io/hostname").is_set()
            })
    }

    /// The conditions under which the cluster has no more nodes like `these`.
    pub fn doubts<'n>(&self, these: impl IntoIterator<Item = &'n Node>) -> Vec<Condition> {
        let may_grow = these.into_iter().any(|node| node.may_multiply).then(|| {
            "no autoscaler adds a fitting node (nodePools with a count in the config would settle it)"
                .to_owned()
        });
        self.partial.iter().cloned().chain(may_grow).collect()
    }

    /// A finding's label that points at the first of `nodes`, and names several.
    pub fn label(nodes: &[&Node], what: &str) -> Option<(Place, String)> {
        let names = nodes.iter().map(|node| node.name.as_str()).filter(|name| !name.starts_with("${"));
        let names = text::some_of(names);
        let separator = if names.is_empty() { "" } else { ": " };
        Some((nodes.first()?.place.clone(), format!("{what}{separator}{names}")))
    }
}

impl Cluster<'_> {
    /// The facts' Nodes and the config's pools. Nodes that have a pool's labels count towards its size,
    /// and placeholder nodes make up the rest.
    fn stated_nodes(&self) -> Option<&Nodes> {
        let build = || {
            let mut list = Nodes::of(&self.facts).map(|nodes| nodes.list).unwrap_or_default();
            let autoscales = self.snapshots.iter().any(|snapshot| snapshot.autoscaling == Some(true));
            for node in &mut list {
                node.may_multiply |= autoscales;
            }
            let listed = list.len();
            let quotes = self.quote.into_iter().flat_map(|cluster| cluster.get("nodePools").items());
            let pools = self.settings.iter().flat_map(|settings| &settings.node_pools);
            for (index, (pool, quote)) in pools.zip(quotes).enumerate() {
                let mut members = 0;
                for node in list[..listed].iter_mut().filter(|node| is_member(node, pool)) {
                    node.may_multiply = pool.largest_size().is_none();
                    members += 1;
                }
                let size = pool.largest_size().or(pool.zones).unwrap_or(1);
                list.extend((members..size).map(|number| pool_node(pool, quote, index, number)));
            }
            (!list.is_empty()).then_some(Nodes { list, partial: None })
        };
        self.caches.stated_nodes.get_or_init(build).as_ref()
    }

    fn nodes_in_input(&self) -> Option<&Nodes> {
        let build = || {
            let nodes = Nodes::of(&self.input)?;
            let file = nodes.list[0].place.location().source.name();
            let doubt =
                format!("the Nodes in {file} are all that this cluster has (--facts would settle it)");
            Some(Nodes { partial: Some(doubt), ..nodes })
        };
        self.caches.nodes_in_input.get_or_init(build).as_ref()
    }
}

fn is_member(node: &Node, pool: &NodePool) -> bool {
    pool.labels.iter().all(|(key, value)| Requirement::equals(key, value).matches(&node.labels).is_yes())
}

/// Names and zones are placeholders: distinct from each other, and otherwise unknown.
fn pool_node(pool: &NodePool, quote: Field, index: usize, number: u32) -> Node {
    let mut labels = Labels::default();
    for (key, value) in &pool.labels {
        labels.set_default(key, value);
    }
    if let Some(zones) = pool.zones {
        labels.set_default(ZONE, &format!("${{zone {}}}", number % zones));
    }
    labels.may_also_have(PROVIDER_LABELS);
    let place = quote.get("maxCount").or(quote.get("count")).place();
    let mut node = Node::new(format!("${{node {index}.{number}}}"), labels, pool.taints(), place);
    node.may_multiply = pool.largest_size().is_none();
    node
}

impl Surroundings<'_> {
    pub fn nodes(&self) -> Option<&Nodes> {
        let stated = self.cluster.stated_nodes();
        let own = self.caches.nodes.get_or_init(|| {
            let own = Nodes::of(self.bundle)?;
            let Some(mut nodes) = stated.cloned() else {
                let doubt = "the cluster has no nodes or node labels but those written here (--facts would settle it)";
                return Some(Nodes { partial: own.only_add_labels(self.bundle).then(|| doubt.to_owned()), ..own });
            };
            // With the real nodes known, a Node of the same name in the bundle only adds labels.
            for node in own.list {
                match nodes.list.iter_mut().find(|known| known.name == node.name) {
                    Some(known) => known.labels.extend(node.place.object().at("metadata.labels")),
                    None => nodes.list.push(node),
                }
            }
            Some(nodes)
        });
        own.as_ref().or(stated).or_else(|| {
            self.cluster
                .nodes_in_input()
                .filter(|nodes| may_describe(nodes.list[0].place.object(), self.bundle))
        })
    }
}
