//! `semver('1.2.3')` and its methods.

use std::cmp::Ordering;

use super::Opaque;
use crate::kube::cel::budget::Budget;
use crate::kube::cel::value::Value::{Bool, Int, Text};
use crate::kube::cel::value::{Outcome, Stop, Value};

/// The fields are in order of precedence.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    numbers: [u64; 3],
    is_release: bool,
    prerelease: Vec<Identifier>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Identifier {
    Number(u64),
    Word(String),
}

impl Version {
    fn parse(text: &str) -> Option<Self> {
        let (text, build) = text.split_once('+').unwrap_or((text, "0"));
        let (core, tail) = text.split_once('-').map_or((text, None), |(core, tail)| (core, Some(tail)));
        let numbers: Vec<_> = core.split('.').map(number).collect::<Option<_>>()?;
        let prerelease = tail.iter().flat_map(|tail| tail.split('.')).map(|part| {
            if part.bytes().all(|byte| byte.is_ascii_digit()) {
                number(part).map(Identifier::Number)
            } else {
                is_word(part).then(|| Identifier::Word(part.into()))
            }
        });
        let prerelease = prerelease.collect::<Option<_>>()?;
        let version = Self { numbers: numbers.try_into().ok()?, is_release: tail.is_none(), prerelease };
        build.split('.').all(is_word).then_some(version)
    }
}

fn number(digits: &str) -> Option<u64> {
    digits.parse::<u64>().ok().filter(|number| number.to_string() == digits)
}

fn is_word(part: &str) -> bool {
    !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// Without a `v` or leading zeros, and with three numbers.
fn normalized(text: &str) -> String {
    let parts = text.strip_prefix('v').unwrap_or(text).splitn(3, '.').map(|part| {
        let rest = part.trim_start_matches('0');
        let keeps_a_zero = part.len() > rest.len() && !rest.starts_with(|c: char| c.is_ascii_digit());
        if keeps_a_zero { format!("0{rest}") } else { rest.into() }
    });
    let mut parts: Vec<_> = parts.collect();
    parts.resize(3, "0".into());
    parts.join(".")
}

pub(super) fn call(name: &str, arguments: &[Value], _: &mut Budget) -> Outcome<Option<Value>> {
    if let "semver" | "isSemver" = name {
        let version = match arguments {
            [Text(text)] | [Text(text), Bool(false)] => Version::parse(text),
            [Text(text), Bool(true)] => Version::parse(&normalized(text)),
            _ => return Ok(None),
        };
        return match version {
            _ if name == "isSemver" => Ok(Some(Bool(version.is_some()))),
            Some(version) => Ok(Some(Opaque::Semver(version).value())),
            None => Err(Stop::error("not a semantic version")),
        };
    }
    let Some(Opaque::Semver(version)) = arguments.first().and_then(Opaque::of) else { return Ok(None) };
    let order = match arguments.get(1).and_then(Opaque::of) {
        Some(Opaque::Semver(other)) => Some(version.cmp(other)),
        _ => None,
    };
    Ok(match name {
        "major" => Some(Int(version.numbers[0] as i64)),
        "minor" => Some(Int(version.numbers[1] as i64)),
        "patch" => Some(Int(version.numbers[2] as i64)),
        "isLessThan" => order.map(Ordering::is_lt).map(Bool),
        "isGreaterThan" => order.map(Ordering::is_gt).map(Bool),
        "compareTo" => order.map(|order| Int(order as i64)),
        _ => None,
    })
}
