//! A pod's spec, in a Pod or in a template.

mod containers;
mod env;
mod probes;
pub mod resources;
mod scheduling;
mod security;
mod volumes;

use super::addresses;
use super::formats::Format;
use super::review::Review;
use crate::kube::features::Feature;
use crate::kube::names::is_dns_subdomain;
use crate::manifest::{Field, Object};

/// What holds the pod's `metadata` and `spec` in an object of a built-in kind.
pub fn template_of(object: &Object) -> Field<'_> {
    match object.kind() {
        "Pod" => object.root(),
        "PodTemplate" => object.at("template"),
        "CronJob" => object.at("spec.jobTemplate.spec.template"),
        _ => object.at("spec.template"),
    }
}

pub fn check<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    r.require(spec, "containers", "a pod");
    r.forbid(spec, &["ephemeralContainers"], "when a pod is made");
    containers::check(r, spec);
    volumes::check(r, spec);
    security::pod(r, spec);
    scheduling::check(r, spec);
    dns(r, spec);
    host_name(r, spec);
    resources::pod(r, spec);
    if !spec.get("serviceAccountName").is_set() {
        r.format(spec.get("serviceAccount"), Format::SUBDOMAIN);
    }
    r.not_blank(spec.get("preemptionPolicy"));
    r.among(spec.at("os.name"), &["linux", "windows"]);
}

fn host_name<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    r.format(spec.get("hostnameOverride"), Format::SUBDOMAIN);
    for key in
        ["hostNetwork", "setHostnameAsFQDN"].into_iter().filter(|key| spec.get(key).bool() == Some(true))
    {
        r.forbid(spec, &["hostnameOverride"], &format!("when {key} is true"));
    }
}

fn dns<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    if spec.get("dnsPolicy").text() == Some("None") {
        r.require(spec, "dnsConfig.nameservers", "dnsPolicy None");
    }
    let servers = spec.at("dnsConfig.nameservers");
    addresses::each(r, servers, |r, server| addresses::ip(r, server, addresses::IP));
    if servers.items().count() > 3 {
        r.must(servers, "hold at most 3 addresses");
    }
    searches(r, spec.at("dnsConfig.searches"));
    for option in spec.at("dnsConfig.options").items() {
        r.require(option, "name", "a DNS option");
    }
    for alias in spec.get("hostAliases").items() {
        addresses::ip(r, alias.get("ip"), addresses::IP);
        r.each(alias.get("hostnames"), Format::SUBDOMAIN);
    }
}

fn searches<'a>(r: &mut Review<'a>, searches: Field<'a>) {
    for search in searches.items() {
        let Some(text) = search.text() else { continue };
        let domain = text.strip_suffix('.').unwrap_or(text);
        let is_relaxed = text == "."
            || domain
                .split('.')
                .all(|label| is_dns_subdomain(&label.strip_prefix('_').unwrap_or(label).replace('_', "-")));
        let refuse = |r: &mut Review<'a>| _ = r.must(search, Format::SUBDOMAIN.demand);
        if !is_relaxed {
            refuse(r);
        } else if !is_dns_subdomain(domain) {
            r.without(Feature::RelaxedDNSSearchValidation, refuse);
        }
    }
    match searches.items().count() {
        0..=6 => {}
        7..=32 => r.without(Feature::ExpandedDNSConfig, |r| _ = r.must(searches, "hold at most 6 domains")),
        _ => _ = r.must(searches, "hold at most 32 domains"),
    }
}
