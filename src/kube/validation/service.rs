//! Services and their Endpoints.

use super::addresses;
use super::formats::Format;
use super::review::{Review, is_unset};
use crate::kube::features::Feature;
use crate::kube::names::is_dns_subdomain;
use crate::manifest::Field;

const KUBELET_PORT: i64 = 10250;

pub fn check<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    ports(r, spec.get("ports"));
    let address = spec.get("clusterIP");
    if address.text() != Some("None") {
        addresses::ip(r, address, Format { demand: "be None or an IP address", ..addresses::IP });
    }
    addresses::each(r, spec.get("externalIPs"), addresses::routable_ip);
    addresses::each(r, spec.get("loadBalancerSourceRanges"), addresses::cidr);
    traffic_distribution(r, spec.get("trafficDistribution"));
    r.unique_texts(spec.get("ipFamilies").items(), "IP family");
    let Some(kind @ ("ClusterIP" | "NodePort" | "LoadBalancer" | "ExternalName")) =
        spec.get("type").text_or("ClusterIP")
    else {
        return;
    };
    let on_this_type = format!("on a Service of type {kind}");
    if kind == "ExternalName" {
        r.require(spec, "externalName", "a Service of type ExternalName");
        let accepts = |name: &str| is_dns_subdomain(name.strip_suffix('.').unwrap_or(name));
        r.format(spec.get("externalName"), Format { accepts, ..Format::SUBDOMAIN });
        r.forbid(spec, &["clusterIP", "ipFamilies", "ipFamilyPolicy"], &on_this_type);
    } else if address.text_or("").is_some_and(|address| address != "None") {
        r.require(spec, "ports", "a Service that isn't headless");
    } else if address.text().is_some() && kind != "ClusterIP" {
        r.must(address, &format!("not be None {on_this_type}")).given(spec.get("type"));
    }
    if kind != "LoadBalancer" {
        r.forbid(
            spec,
            &["loadBalancerSourceRanges", "loadBalancerClass", "allocateLoadBalancerNodePorts"],
            &on_this_type,
        );
    } else {
        let ports = spec.get("ports").items().map(|port| port.get("port"));
        for port in ports.filter(|port| port.int() == Some(KUBELET_PORT)) {
            r.without(Feature::AllowsKubeletPort, |r| {
                _ = r.must(port, "not be the kubelet's on a LoadBalancer")
            });
        }
    }
    if kind == "ClusterIP" {
        for port in spec.get("ports").items().filter(|port| is_chosen(port.get("nodePort"))) {
            r.refuse(
                port.get("nodePort"),
                format!("`nodePort` can't be set {on_this_type}"),
                "remove nodePort, or set type: NodePort",
            )
            .given(spec.get("type"));
        }
        let forbid = |r: &mut Review<'a>| r.forbid(spec, &["externalTrafficPolicy"], &on_this_type);
        if is_unset(spec.get("externalIPs")) {
            forbid(r);
        } else {
            r.without(Feature::AllowsTrafficPolicyForExternalIPs, forbid);
        }
    }
    let is_spread = spec.get("externalTrafficPolicy").text_or("Cluster") == Some("Cluster");
    if is_chosen(spec.get("healthCheckNodePort")) && (kind != "LoadBalancer" || is_spread) {
        r.forbid(
            spec,
            &["healthCheckNodePort"],
            "except on a LoadBalancer with externalTrafficPolicy: Local",
        );
    }
}

fn traffic_distribution<'a>(r: &mut Review<'a>, field: Field<'a>) {
    const NEWER: [&str; 2] = ["PreferSameZone", "PreferSameNode"];
    r.not_blank(field);
    if field.text().is_some_and(|text| NEWER.contains(&text)) {
        r.without(Feature::PreferSameTrafficDistribution, |r| r.among(field, &["PreferClose"]));
    } else if r.has(Feature::PreferSameTrafficDistribution) {
        r.among(field, &["PreferClose", NEWER[0], NEWER[1]]);
    } else {
        r.among(field, &["PreferClose"]);
    }
}

/// A port of 0 is left to the server.
fn is_chosen(port: Field) -> bool {
    port.int().is_some_and(|number| number != 0)
}

fn ports<'a>(r: &mut Review<'a>, ports: Field<'a>) {
    r.unique_names(ports.items(), "port name");
    for key in ["port", "nodePort"] {
        let pair = |port: Field<'a>| {
            Some(((port.get(key).int()?, port.get("protocol").text_or("TCP")?), port.get(key)))
        };
        r.unique_by(
            ports.items().filter(|port| is_chosen(port.get(key))).filter_map(pair),
            &format!("{key} and protocol"),
        );
    }
    for port in ports.items() {
        if port.get("targetPort").int() != Some(0) {
            r.port(port.get("targetPort"));
        }
    }
}

pub fn endpoints<'a>(r: &mut Review<'a>, root: Field<'a>) {
    for subset in root.get("subsets").items() {
        r.at_least_one(subset, &["addresses", "notReadyAddresses"], "a subset");
        for address in subset.get("addresses").items().chain(subset.get("notReadyAddresses").items()) {
            addresses::routable_ip(r, address.get("ip"));
        }
    }
}
