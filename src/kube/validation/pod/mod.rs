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
use crate::manifest::Field;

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
    servers.items().for_each(|server| addresses::ip(r, server, addresses::IP));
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
    fn is_plain(text: &str) -> bool {
        is_dns_subdomain(text.strip_suffix('.').unwrap_or(text))
    }
    let is_relaxed = |text: &str| text == "." || is_plain(&text.replace('_', "a"));
    for search in searches.items() {
        let check = |r: &mut Review<'a>| r.format(search, Format { accepts: is_plain, ..Format::SUBDOMAIN });
        if search.text().is_some_and(is_relaxed) {
            r.without(Feature::RelaxedDNSSearchValidation, check)
        } else {
            check(r)
        }
    }
    match searches.items().count() {
        0..=6 => {}
        7..=32 => r.without(Feature::ExpandedDNSConfig, |r| _ = r.must(searches, "hold at most 6 domains")),
        _ => _ = r.must(searches, "hold at most 32 domains"),
    }
}
