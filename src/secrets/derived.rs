//! What a template makes of a secret: a digest, or the base64 of a text that holds it.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use regex::Regex;
use sha1::Sha1;
use sha2::{Digest, Sha256, Sha512};

use crate::yaml::Span;

static HEX: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9a-f]{6,}").expect("the pattern is valid"));
static BASE_64: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[A-Za-z0-9+/]{12,}={0,2}").expect("the pattern is valid"));

/// In hex, sorted.
pub fn digests<'v>(values: impl Iterator<Item = &'v String>) -> Vec<String> {
    let mut all: Vec<_> = values
        .flat_map(|it| {
            [hex::encode(Sha1::digest(it)), hex::encode(Sha256::digest(it)), hex::encode(Sha512::digest(it))]
        })
        .collect();
    all.sort();
    all
}

/// A digest may be cut short.
pub fn spans_in(text: &str, digests: &[String], holds_a_secret: impl Fn(&str) -> bool) -> Vec<Span> {
    let starts_one = |run: &str| {
        digests.get(digests.partition_point(|it| it.as_str() < run)).is_some_and(|it| it.starts_with(run))
    };
    let encodes_one =
        |run: &str| STANDARD.decode(run).is_ok_and(|bytes| holds_a_secret(&String::from_utf8_lossy(&bytes)));
    let hashes = HEX.find_iter(text).filter(|run| starts_one(run.as_str()));
    let encoded = BASE_64.find_iter(text).filter(|run| encodes_one(run.as_str()));
    hashes.chain(encoded).map(|run| Span::new(run.start(), run.end())).collect()
}
