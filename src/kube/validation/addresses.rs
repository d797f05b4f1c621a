//! IP addresses and ranges.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use super::formats::Format;
use super::review::Review;
use crate::kube::features::Feature;
use crate::manifest::Field;

pub const IP: Format = Format { demand: "be an IP address", accepts: |text| address(text).is_some() };
const CIDR: Format =
    Format { demand: "be a range such as 10.0.0.0/16", accepts: |text| range(text).is_some() };
const STRICT_IP: Format = Format {
    demand: "have no leading zero, and not be an IPv4 address in IPv6 form",
    accepts: |text| address(text).is_none() || is_strict(text),
};
const ROUTABLE: Format = Format {
    demand: "not be an unspecified, loopback or link-local address",
    accepts: |text| match address(text).map(|address| address.to_canonical()) {
        Some(IpAddr::V4(ip)) => {
            !(ip.is_unspecified()
                || ip.is_loopback()
                || ip.is_link_local()
                || ip.octets().starts_with(&[224, 0, 0]))
        }
        Some(IpAddr::V6(ip)) => {
            let is_local_multicast = ip.segments()[0] & 0xff0f == 0xff02;
            !(ip.is_unspecified() || ip.is_loopback() || ip.is_unicast_link_local() || is_local_multicast)
        }
        None => true,
    },
};

/// Checks each item of `list`. Unlike an empty field, an empty item is refused.
pub fn each<'a>(r: &mut Review<'a>, list: Field<'a>, check: impl Fn(&mut Review<'a>, Field<'a>)) {
    for item in list.items() {
        r.not_blank(item);
        check(r, item);
    }
}

pub fn ip<'a>(r: &mut Review<'a>, field: Field<'a>, format: Format) {
    r.format(field, format);
    r.since(Feature::StrictIPCIDRValidation, |r| r.format(field, STRICT_IP));
}

/// An address that traffic is sent to from other nodes.
pub fn routable_ip<'a>(r: &mut Review<'a>, field: Field<'a>) {
    ip(r, field, IP);
    r.format(field, ROUTABLE);
}

pub fn cidr<'a>(r: &mut Review<'a>, field: Field<'a>) {
    r.format(field, CIDR);
    let Some((text, range)) = field.text().and_then(|text| Some((text.trim(), range(text)?))) else { return };
    let is_clean = text
        .split_once('/')
        .is_some_and(|(start, prefix)| is_strict(start) && prefix == range.prefix.to_string());
    if !is_clean || range.network() != range.start {
        r.since(Feature::StrictIPCIDRValidation, |r| {
            let refusal = r.must(
                field,
                "have no leading zero, no IPv4 address in IPv6 form and no bit set beyond the prefix",
            );
            if range.start.to_canonical() == range.start {
                refusal.help = format!("write {}/{}", range.network(), range.prefix);
            }
        });
    }
}

fn is_strict(text: &str) -> bool {
    text.parse::<IpAddr>().is_ok_and(|address| address.to_canonical() == address)
}

/// Unlike Rust, Kubernetes takes leading zeros.
pub fn address(text: &str) -> Option<IpAddr> {
    if text.contains(':') {
        return text.parse().ok().map(IpAddr::V6);
    }
    let octets: Vec<u8> = text.split('.').map(|octet| octet.parse::<u8>().ok()).collect::<Option<_>>()?;
    <[u8; 4]>::try_from(octets).ok().map(IpAddr::from)
}

#[derive(Clone, Copy)]
pub struct Range {
    start: IpAddr,
    prefix: u32,
}

pub fn range(text: &str) -> Option<Range> {
    let (start, prefix) = text.trim().split_once('/')?;
    let (start, prefix) = (address(start)?, prefix.parse().ok()?);
    (prefix <= if start.is_ipv4() { 32 } else { 128 }).then_some(Range { start, prefix })
}

impl Range {
    /// Its first address.
    fn network(self) -> IpAddr {
        match self.start {
            IpAddr::V4(ip) => {
                Ipv4Addr::from_bits(ip.to_bits() & !u32::MAX.checked_shr(self.prefix).unwrap_or(0)).into()
            }
            IpAddr::V6(ip) => {
                Ipv6Addr::from_bits(ip.to_bits() & !u128::MAX.checked_shr(self.prefix).unwrap_or(0)).into()
            }
        }
    }

    pub fn strictly_contains(self, inner: Self) -> bool {
        self.prefix < inner.prefix && self.network() == Self { start: inner.start, ..self }.network()
    }
}
