//! `ip('10.0.0.1')`, `cidr('10.0.0.0/8')` and their methods.

use std::net::{IpAddr, Ipv4Addr};

use super::Opaque;
use crate::kube::cel::budget::Budget;
use crate::kube::cel::value::Value::{Bool, Int, Text};
use crate::kube::cel::value::{Outcome, Stop, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cidr {
    address: IpAddr,
    prefix: u32,
}

impl Cidr {
    fn parse(text: &str) -> Option<Self> {
        let (address, digits) = text.split_once('/')?;
        let (address, prefix) = (parse_ip(address)?, digits.parse::<u32>().ok()?);
        let bits = if address.is_ipv4() { 32 } else { 128 };
        (prefix <= bits && prefix.to_string() == digits).then_some(Self { address, prefix })
    }

    fn masked(self) -> Self {
        let address = match self.address {
            IpAddr::V4(ip) => IpAddr::V4((ip.to_bits() & !u32::MAX.unbounded_shr(self.prefix)).into()),
            IpAddr::V6(ip) => IpAddr::V6((ip.to_bits() & !u128::MAX.unbounded_shr(self.prefix)).into()),
        };
        Self { address, ..self }
    }

    fn contains(self, address: IpAddr) -> bool {
        Self { address, ..self }.masked() == self.masked()
    }
}

/// The server refuses an IPv4 address that is written as IPv6.
fn parse_ip(text: &str) -> Option<IpAddr> {
    text.parse::<IpAddr>().ok().filter(|ip| ip.to_canonical() == *ip)
}

fn ip_of(value: &Value) -> Outcome<IpAddr> {
    match (value, Opaque::of(value)) {
        (_, Some(Opaque::Ip(ip))) => Ok(*ip),
        (Text(text), _) => parse_ip(text).ok_or_else(|| Stop::error("IP Address parse error")),
        _ => Err(Stop::no_overload()),
    }
}

fn cidr_of(value: &Value) -> Outcome<Cidr> {
    match (value, Opaque::of(value)) {
        (_, Some(Opaque::Cidr(cidr))) => Ok(*cidr),
        (Text(text), _) => Cidr::parse(text).ok_or_else(|| Stop::error("network address parse error")),
        _ => Err(Stop::no_overload()),
    }
}

pub(super) fn call(name: &str, arguments: &[Value], _: &mut Budget) -> Outcome<Option<Value>> {
    Ok(Some(match (name, arguments.first().and_then(Opaque::of), arguments) {
        ("isIP", _, [Text(text)]) => Bool(parse_ip(text).is_some()),
        ("isCIDR", _, [Text(text)]) => Bool(Cidr::parse(text).is_some()),
        ("ip", None, [text]) => Opaque::Ip(ip_of(text)?).value(),
        ("cidr", None, [text]) => Opaque::Cidr(cidr_of(text)?).value(),
        ("ip.isCanonical", _, [value @ Text(text)]) => Bool(ip_of(value)?.to_string() == **text),
        (_, Some(Opaque::Ip(ip)), [_]) => return Ok(describe(name, *ip)),
        ("ip", Some(Opaque::Cidr(cidr)), [_]) => Opaque::Ip(cidr.address).value(),
        ("masked", Some(Opaque::Cidr(cidr)), [_]) => Opaque::Cidr(cidr.masked()).value(),
        ("prefixLength", Some(Opaque::Cidr(cidr)), [_]) => Int(cidr.prefix.into()),
        ("string", Some(Opaque::Cidr(cidr)), [_]) => Value::text(format!("{}/{}", cidr.address, cidr.prefix)),
        ("containsIP", Some(Opaque::Cidr(cidr)), [_, ip]) => Bool(cidr.contains(ip_of(ip)?)),
        ("containsCIDR", Some(Opaque::Cidr(cidr)), [_, other]) => {
            let other = cidr_of(other)?;
            Bool(cidr.prefix <= other.prefix && cidr.contains(other.address))
        }
        _ => return Ok(None),
    }))
}

fn describe(name: &str, ip: IpAddr) -> Option<Value> {
    let (is_link_unicast, is_link_multicast) = match ip {
        IpAddr::V4(ip) => (ip.is_link_local(), ip.octets().starts_with(&[224, 0, 0])),
        IpAddr::V6(ip) => (ip.is_unicast_link_local(), ip.segments()[0] & 0xff0f == 0xff02),
    };
    let is_special =
        ip.is_unspecified() || ip.is_loopback() || ip.is_multicast() || ip == Ipv4Addr::BROADCAST;
    Some(match name {
        "string" => Value::text(ip.to_string()),
        "family" => Int(if ip.is_ipv4() { 4 } else { 6 }),
        "isUnspecified" => Bool(ip.is_unspecified()),
        "isLoopback" => Bool(ip.is_loopback()),
        "isLinkLocalUnicast" => Bool(is_link_unicast),
        "isLinkLocalMulticast" => Bool(is_link_multicast),
        "isGlobalUnicast" => Bool(!is_special && !is_link_unicast),
        _ => return None,
    })
}
