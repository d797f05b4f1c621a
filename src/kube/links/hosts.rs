//! The Services that settings call by their DNS names.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::{Link, Reach, follows_conventions, walk};
use crate::kube::kinds;
use crate::kube::routing::istio;
use crate::kube::workload::{ADDRESS, NOT_DIALLED, Workload};
use crate::manifest::{Field, Object, is_placeholder};

/// Settings whose whole value is where to connect.
static NAMES_A_HOST: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)[a-z][-_.]?(host|server|addr|address|url|uri|endpoint)$")
        .expect("the pattern is valid")
});

/// A host of two labels, in a URL or before a port.
static TWO_LABELS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u)(://[a-z][a-z0-9-]*\.[a-z][a-z0-9-]*([:/]|$))|[a-z0-9]\.[a-z][a-z0-9-]*:[0-9]")
        .expect("the pattern is valid")
});

/// API groups whose resources hold host names to match or to certify, and don't connect to them.
const NAMES_WITHOUT_DIALLING: [&str; 4] = ["istio.io", "cilium.io", "cert-manager.io", "externaldns.k8s.io"];

/// A longer line is data, such as a dashboard.
const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Host {
    pub form: Form,
    pub port: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `db`
    Short,
    /// `db.shop`, which may as well be a domain.
    WithNamespace,
    /// `db.shop.svc`
    Full,
}

impl Host {
    pub fn is_short(self) -> bool {
        self.form == Form::Short
    }

    pub fn may_be_a_domain(self) -> bool {
        self.form == Form::WithNamespace
    }
}

/// `workload` is `object` as a workload, if it is one. `reads_values` is for a release that wasn't rendered.
pub fn hosts_of<'a>(
    object: &'a Object,
    workload: Option<&Workload<'a>>,
    reads_values: bool,
) -> Vec<Link<'a>> {
    let mut links = Vec::new();
    if let Some(workload) = workload {
        let pod = workload.pod;
        let has_own_search_list = !pod.spec.at("dnsConfig.searches").is_empty().is_yes();
        for (setting, field) in pod.every_container().flat_map(|container| container.settings()) {
            let takes_short = !has_own_search_list && NAMES_A_HOST.is_match(setting);
            links.extend(in_text(setting, field, takes_short));
        }
        links.retain(|link| !pod.may_have_alias(link.target));
    } else if object.is(kinds::CONFIG_MAP) {
        for (key, field) in object.at("data").entries() {
            links.extend(in_text(key, field, false));
        }
    } else if object.is(kinds::INGRESS) {
        for (key, field) in object.at("metadata.annotations").entries() {
            links.extend(in_text(key, field, false));
        }
    } else if object.is(kinds::SERVICE) {
        links.extend(in_text("", object.at("spec.externalName"), false));
    } else if object.is(kinds::VIRTUAL_SERVICE) {
        links.extend(istio::destinations(object).flat_map(|it| in_text("", it.get("host"), true)));
    } else if reads_values
        || ((follows_conventions(object) || is_of_a_known_caller(object))
            && !NAMES_WITHOUT_DIALLING.iter().any(|group| object.group().ends_with(group)))
    {
        walk(object.at("spec"), &mut |key, field| links.extend(in_text(key, field, false)));
    }
    links
}

fn is_of_a_known_caller(object: &Object) -> bool {
    ["external-secrets.io", "notification.toolkit.fluxcd.io"].contains(&object.group())
}

fn in_text<'a>(setting: &str, field: Field<'a>, takes_short: bool) -> Vec<Link<'a>> {
    let may_hold_one = |text: &str| takes_short || text.contains(".svc") || TWO_LABELS.is_match(text);
    let text = field.raw().filter(|text| may_hold_one(text)).unwrap_or_default();
    if text.is_empty() || NOT_DIALLED.is_match(setting) {
        return Vec::new();
    }
    let is_file = text.contains('\n');
    let is_read = |line: &&str| {
        let is_comment = ["#", "//", ";", "-- "].iter().any(|mark| line.trim_start().starts_with(mark));
        may_hold_one(line)
            && line.len() <= LONGEST_LINE
            && !(is_file && (is_comment || NOT_DIALLED.is_match(line)))
    };
    let addresses = text.lines().filter(is_read).flat_map(|line| ADDRESS.captures_iter(line));
    let value = text.strip_prefix(setting).and_then(|rest| rest.strip_prefix('=')).unwrap_or(text);
    let link = |address: Captures<'a>| {
        let is_the_value = address.name("url").is_some() || &address[0] == value;
        link_to(&address, field, takes_short && is_the_value && !is_file)
    };
    addresses.filter_map(link).collect()
}

fn link_to<'a>(address: &Captures<'a>, field: Field<'a>, takes_short: bool) -> Option<Link<'a>> {
    let host = address.name("host")?.as_str();
    let labels: Vec<_> = host.trim_end_matches('.').trim_end_matches(".cluster.local").split('.').collect();
    let (form, target, namespace) = match labels[..] {
        [.., name, namespace, "svc"] => (Form::Full, name, Some(namespace)),
        [name, namespace]
            if takes_short || address.name("url").is_some() || address.name("port").is_some() =>
        {
            (Form::WithNamespace, name, Some(namespace))
        }
        [name] if takes_short && name != "localhost" => (Form::Short, name, field.object().namespace()),
        _ => return None,
    };
    let is_label = |text: &str| {
        text.starts_with(|first: char| first.is_ascii_lowercase())
            && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    // A pod's own name is `10-0-0-1.shop.pod`, and a variable may fill in any part.
    if !is_label(target) || is_placeholder(host) || (form != Form::Short && !namespace.is_some_and(is_label))
    {
        return None;
    }
    let port = address.name("port").and_then(|port| port.as_str().parse().ok());
    let link = Link::new(kinds::SERVICE, field, Some("calls a name that doesn't resolve"))?;
    Some(Link {
        target,
        namespace,
        reach: Reach::Host(Host { form, port }),
        is_guess: form != Form::Full,
        ..link
    })
}
