//! A pod's spec, in a Pod or in a template.

mod containers;
mod env;
mod probes;
pub mod resources;
mod scheduling;
mod security;
mod volumes;

use super::formats::Format;
use super::review::Review;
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
    if !spec.get("serviceAccountName").is_set() {
        r.format(spec.get("serviceAccount"), Format::SUBDOMAIN);
    }
    r.among(spec.at("os.name"), &["linux", "windows"]);
}

/// What a template gets away with until a pod is made from it.
pub fn check_bare<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    check(r, spec);
    let trimmed = Format { demand: "not start or end with a space", accepts: |text| text.trim() == text };
    containers::all(spec).for_each(|container| r.format(container.get("image"), trimmed));
}

fn dns<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    if spec.get("dnsPolicy").text() == Some("None") {
        r.require(spec, "dnsConfig.nameservers", "dnsPolicy None");
    }
    let servers = spec.at("dnsConfig.nameservers");
    r.each(servers, Format::IP);
    if servers.items().count() > 3 {
        r.must(servers, "hold at most 3 addresses");
    }
    // Newer servers take underscores and a lone dot.
    let accepts = |text: &str| {
        text == "." || is_dns_subdomain(&text.strip_suffix('.').unwrap_or(text).replace('_', "a"))
    };
    r.each(spec.at("dnsConfig.searches"), Format { accepts, ..Format::SUBDOMAIN });
    for option in spec.at("dnsConfig.options").items() {
        r.require(option, "name", "a DNS option");
    }
    for alias in spec.get("hostAliases").items() {
        r.format(alias.get("ip"), Format::IP);
        r.each(alias.get("hostnames"), Format::SUBDOMAIN);
    }
}
