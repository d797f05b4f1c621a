//! Whether an egress rule may lead to the cluster's DNS, whose pods we don't see.

use super::{NAMESPACE_NAME, PodPort, Rule};
use crate::kube::workload::Pod;
use crate::kube::{Requirement, Selector};
use crate::manifest::{Field, is_placeholder};

/// 53, and the ports of DNS pods that aren't allowed to bind it. OpenShift's use 5353.
const DNS_PORTS: [i64; 4] = [53, 1053, 5353, 8053];
const API_SERVER_PORT: i64 = 6443;

impl Rule<'_> {
    pub fn may_reach_dns(self) -> bool {
        let ports = DNS_PORTS.map(|number| PodPort::of_unseen_pod("UDP", number));
        let has_port = self.allowed_ports().any(|allowed| ports.iter().any(|port| allowed.may_cover(port)));
        has_port && (!self.peers.is_empty().is_no() || self.peers.items().any(|peer| self.may_be_dns(peer)))
    }

    /// Whether the rule allows a destination that is usually looked up by name. That is any but an
    /// `ipBlock` and the API server, whose address every pod is given.
    pub fn implies_lookups(self) -> bool {
        let is_named = |peer: Field| peer.get("ipBlock").is_absent().is_yes() && !names_api_server(peer);
        let is_api_port = |entry: Field| entry.get("port").int() == Some(API_SERVER_PORT);
        let only_api_port = self.ports.is_empty().is_no() && self.ports.items().all(is_api_port);
        !only_api_port && (self.peers.is_empty().is_yes() || self.peers.items().any(is_named))
    }

    fn may_be_dns(self, peer: Field) -> bool {
        let Some(pods) = Selector::or_everything(peer.get("podSelector")) else { return true };
        let namespaces = peer.get("namespaceSelector");
        let is_in_its_namespace = if namespaces.is_absent().is_yes() {
            peer.object().namespace().is_some_and(|name| !is_placeholder(name) && suggests_dns(name))
        } else {
            // A rule that opens a DNS port to another namespace is trusted to know where the resolver is.
            self.single_ports().any(|(_, _, number)| DNS_PORTS.contains(&number))
                || Selector::of(namespaces).is_none_or(|selector| {
                    selector.0.iter().filter(|it| it.key == NAMESPACE_NAME).all(may_mean_dns)
                })
        };
        let may_be_its_pods = pods.0.iter().all(may_mean_dns) || pods.0.iter().any(names_dns);
        !peer.get("ipBlock").is_absent().is_yes() || (is_in_its_namespace && may_be_its_pods)
    }
}

fn names_api_server(peer: Field) -> bool {
    let selectors =
        ["podSelector", "namespaceSelector"].into_iter().filter_map(|key| Selector::of(peer.get(key)));
    selectors.flat_map(|selector| selector.0).any(|requirement| {
        requirement
            .allowed_values()
            .is_some_and(|values| values.iter().all(|value| value.contains("kube-apiserver")))
    })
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
    /// Whether the pod queries the cluster's DNS, over UDP.
    pub fn uses_cluster_dns(self) -> bool {
        let mut options = self.spec.at("dnsConfig.options").items();
        self.spec.get("dnsPolicy").text_or("ClusterFirst").is_some_and(|it| it.starts_with("ClusterFirst"))
            && self.spec.at("dnsConfig.nameservers").is_empty().is_yes()
            && options.all(|option| option.get("name").text().is_some_and(|name| name != "use-vc"))
    }
}
