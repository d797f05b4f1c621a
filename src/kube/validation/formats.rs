//! The shapes that the API server demands of texts.

use std::net::Ipv6Addr;

use crate::kube::names::{is_dns_subdomain, is_path_segment, is_qualified_name};

#[derive(Clone, Copy)]
pub struct Format {
    /// Completes "must …".
    pub demand: &'static str,
    pub accepts: fn(&str) -> bool,
}

impl Format {
    pub const SUBDOMAIN: Self = Self {
        demand: "be lower-case letters and digits, with inner dashes and dots",
        accepts: is_dns_subdomain,
    };
    pub const HOST: Self = Self {
        demand: "be a lower-case DNS name with no scheme, port or path, and `*.` only at its start",
        accepts: |text| is_dns_subdomain(text.strip_prefix("*.").unwrap_or(text)),
    };
    pub const QUALIFIED: Self =
        Self { demand: "be a name like `tier` or `example.com/tier`", accepts: is_qualified_name };
    pub const IP: Self = Self { demand: "be an IP address", accepts: |text| address(text).is_some() };
    pub const CIDR: Self =
        Self { demand: "be a range such as 10.0.0.0/16", accepts: |text| range(text.trim()).is_some() };
    pub const SEGMENT: Self = Self { demand: "be a name without `/` or `%`", accepts: is_path_segment };
    pub const ABSOLUTE: Self = Self { demand: "start with `/`", accepts: |text| text.starts_with('/') };
    pub const NO_BACKSTEP: Self = Self { demand: "not contain `..`", accepts: |text| !has_backstep(text) };
    pub const RELATIVE: Self = Self {
        demand: "be a relative path without `..`",
        accepts: |text| !text.starts_with('/') && !text.starts_with("..") && !has_backstep(text),
    };
}

fn has_backstep(path: &str) -> bool {
    path.split('/').any(|step| step == "..")
}

/// An address's bits, and how many it has. Unlike Rust, Kubernetes takes leading zeros.
pub fn address(text: &str) -> Option<(u128, u32)> {
    if text.contains(':') {
        return text.parse::<Ipv6Addr>().ok().map(|address| (address.to_bits(), 128));
    }
    let octets: Vec<u8> = text.split('.').map(|octet| octet.parse().ok()).collect::<Option<_>>()?;
    Some((u32::from_be_bytes(octets.try_into().ok()?).into(), 32))
}

pub struct Range {
    bits: u128,
    width: u32,
    prefix: u32,
}

pub fn range(text: &str) -> Option<Range> {
    let (start, prefix) = text.split_once('/')?;
    let ((bits, width), prefix) = (address(start)?, prefix.parse().ok()?);
    (prefix <= width).then_some(Range { bits, width, prefix })
}

impl Range {
    pub fn strictly_contains(&self, inner: &Self) -> bool {
        let network = |bits: u128| bits.checked_shr(self.width - self.prefix).unwrap_or(0);
        self.width == inner.width && self.prefix < inner.prefix && network(self.bits) == network(inner.bits)
    }
}
