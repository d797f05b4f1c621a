//! Whether an egress rule may lead to the cluster's DNS, whose pods we don't see.

use super::{NAMESPACE_NAME, Rule};
use crate::kube::workload::Pod;
use crate::kube::{Requirement, Selector};
use crate::manifest::{Field, is_placeholder};

/// 53, and where DNS pods listen that may not bind it: OpenShift's use 5353.
const DNS_PORTS: [i64; 4] = [53, 1053, 5353, 8053];

impl Rule<'_> {
    pub fn may_reach_dns(self) -> bool {
        let has_port = DNS_PORTS.iter().any(|port| self.may_allow_port("UDP", *port, |_| true));
        has_port && (!self.peers.is_empty().is_no() || self.peers.items().any(|peer| self.may_be_dns(peer)))
    }

    /// Whether it allows a destination that is usually found by name: anything but listed addresses.
    pub fn implies_lookups(self) -> bool {
        self.peers.is_empty().is_yes()
            || self.peers.items().any(|peer| peer.get("ipBlock").is_absent().is_yes())
    }

    fn may_be_dns(self, peer: Field) -> bool {
        let Some(pods) = Selector::or_everything(peer.get("podSelector")) else { return true };
        let namespaces = peer.get("namespaceSelector");
        let is_in_its_namespace = if namespaces.is_absent().is_yes() {
            peer.object().namespace().is_some_and(|name| !is_placeholder(name) && suggests_dns(name))
        } else {
            // Whoever opens port 53 to another namespace knows better where their resolver is.
            self.single_ports().any(|(_, _, number)| DNS_PORTS.contains(&number))
                || Selector::of(namespaces).is_none_or(|selector| {
                    selector.0.iter().filter(|it| it.key == NAMESPACE_NAME).all(may_mean_dns)
                })
        };
        let may_be_its_pods = pods.0.iter().all(may_mean_dns) || pods.0.iter().any(names_dns);
        !peer.get("ipBlock").is_absent().is_yes() || (is_in_its_namespace && may_be_its_pods)
    }
}

fn suggests_dns(name: &str) -> bool {
    name == "kube-system" || name.to_lowercase().contains("dns")
}

fn names_dns(requirement: &Requirement) -> bool {
    suggests_dns(&requirement.to_string())
}

fn may_mean_dns(requirement: &Requirement) -> bool {
    let values = requirement.allowed_values();
    values.is_none_or(|values| values.iter().any(|value| is_placeholder(value) || suggests_dns(value)))
}

impl Pod<'_> {
    /// Whether it asks the cluster's DNS, over UDP.
    pub fn uses_cluster_dns(self) -> bool {
        let mut options = self.spec.at("dnsConfig.options").items();
        self.spec.get("dnsPolicy").text_or("ClusterFirst").is_some_and(|it| it.starts_with("ClusterFirst"))
            && self.spec.at("dnsConfig.nameservers").is_empty().is_yes()
            && options.all(|option| option.get("name").text().is_some_and(|name| name != "use-vc"))
    }
}
