//! NetworkPolicies.

use super::addresses::{cidr, range};
use super::review::Review;
use super::selectors;
use crate::manifest::Field;

pub fn check<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    selectors::labels(r, spec.get("podSelector"));
    if spec.get("policyTypes").items().count() > 2 {
        r.must(spec.get("policyTypes"), "hold at most two items");
    }
    for (direction, peers) in [("ingress", "from"), ("egress", "to")] {
        for rule in spec.get(direction).items() {
            rule.get("ports").items().for_each(|item| port(r, item));
            rule.get(peers).items().for_each(|item| peer(r, item));
        }
    }
}

fn port<'a>(r: &mut Review<'a>, item: Field<'a>) {
    let (first, last) = (item.get("port"), item.get("endPort"));
    r.port(first);
    r.port(last);
    if first.is_absent().is_yes() || first.text().is_some() {
        r.forbid(item, &["endPort"], "unless port is a number");
    } else if first.int().zip(last.int()).is_some_and(|(first, last)| last < first) {
        r.must(last, "not be below port").given(first);
    }
}

fn peer<'a>(r: &mut Review<'a>, peer: Field<'a>) {
    r.at_least_one(peer, &["podSelector", "namespaceSelector", "ipBlock"], "a peer");
    selectors::labels(r, peer.get("podSelector"));
    selectors::labels(r, peer.get("namespaceSelector"));
    if peer.get("podSelector").or(peer.get("namespaceSelector")).is_set() {
        r.forbid(peer, &["ipBlock"], "in the same peer as a selector");
    }
    let block = peer.at("ipBlock.cidr");
    cidr(r, block);
    for hole in peer.at("ipBlock.except").items() {
        r.not_blank(hole);
        cidr(r, hole);
        let ranges = block.text().and_then(range).zip(hole.text().and_then(range));
        if ranges.is_some_and(|(block, hole)| !block.strictly_contains(hole)) {
            r.must(hole, "be a smaller range inside cidr").given(block);
        }
    }
}
