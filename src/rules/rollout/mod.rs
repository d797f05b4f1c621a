//! Pods that can't be placed, and rollouts that can't finish.

mod antiaffinity_surge;
mod no_eligible_node;
mod node_selector_conflict;
mod replicas_exceed_domains;

super::rules! {
    "antiaffinity-surge" => Bundle(antiaffinity_surge),
    "no-eligible-node" => Bundle(no_eligible_node),
    "node-selector-conflict" => Bundle(node_selector_conflict),
    "replicas-exceed-domains" => Bundle(replicas_exceed_domains),
}
