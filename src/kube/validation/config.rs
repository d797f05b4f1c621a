//! ConfigMaps and Secrets. No refusal here quotes a value.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::review::{Review, has_open_keys, is_mapping};
use crate::manifest::Field;

const MOST_BYTES: usize = 1 << 20;

pub fn config_map<'a>(r: &mut Review<'a>, root: Field<'a>) {
    let (plain, binary) = (root.get("data"), root.get("binaryData"));
    r.unique_by(
        plain
            .entries()
            .filter(|(key, _)| binary.get(key).is_written())
            .flat_map(|(key, value)| [(key, value), (key, binary.get(key))]),
        "key",
    );
    size(r, plain, binary);
}

pub fn secret<'a>(r: &mut Review<'a>, root: Field<'a>) {
    let (plain, encoded, kind) = (root.get("stringData"), root.get("data"), root.get("type"));
    size(r, plain, encoded);
    let is_closed = |map: Field| !has_open_keys(map) && (is_mapping(map) || map.is_absent().is_yes());
    let lacks =
        |key: &str| [plain, encoded].into_iter().all(|map| is_closed(map) && !map.get(key).is_written());
    let missing: Vec<_> = match kind.text() {
        Some("kubernetes.io/tls") => vec!["tls.crt", "tls.key"],
        Some("kubernetes.io/ssh-auth") => vec!["ssh-privatekey"],
        Some("kubernetes.io/basic-auth") if lacks("password") => vec!["username"],
        Some("kubernetes.io/dockercfg") => vec![json(r, plain, encoded, ".dockercfg")],
        Some("kubernetes.io/dockerconfigjson") => vec![json(r, plain, encoded, ".dockerconfigjson")],
        Some("kubernetes.io/service-account-token") => return token(r, kind),
        _ => return,
    };
    let missing = missing.into_iter().filter(|key| lacks(key)).collect::<Vec<_>>().join(" and ");
    if !missing.is_empty() {
        r.refuse(
            kind,
            format!("a Secret of this type needs {missing}"),
            format!("add {missing} to data or stringData"),
        );
    }
}

fn token<'a>(r: &mut Review<'a>, kind: Field<'a>) {
    const ACCOUNT: &str = "kubernetes.io/service-account.name";
    if kind.object().annotation(ACCOUNT).text_or("") == Some("") {
        r.refuse(
            kind,
            "a token's Secret must name its ServiceAccount",
            format!("add the annotation {ACCOUNT}"),
        );
    }
}

/// Checks that the value at `key` is JSON, and gives the key back.
fn json<'a>(r: &mut Review<'a>, plain: Field<'a>, encoded: Field<'a>, key: &'static str) -> &'static str {
    let field = plain.get(key).or(encoded.get(key));
    let text = if plain.get(key).is_set() {
        field.text().map(str::to_owned)
    } else {
        field
            .text()
            .and_then(|text| STANDARD.decode(text).ok())
            .and_then(|bytes| String::from_utf8(bytes).ok())
    };
    // A tool may fill in a placeholder inside the base64.
    let text = text.filter(|text| !crate::manifest::is_placeholder(text));
    if text.is_some_and(|text| serde_json::from_str::<Option<serde_json::Map<_, _>>>(&text).is_err()) {
        r.must(field, "hold a JSON object");
    }
    key
}

fn size<'a>(r: &mut Review<'a>, plain: Field<'a>, encoded: Field<'a>) {
    // Scripts and dashboards are full of what looks like a placeholder, so only ciphertext is left out.
    let texts = |value: Field<'a>| value.raw().filter(|text| !text.starts_with("ENC["));
    let decoded = |text: &str| text.bytes().filter(|byte| !b"=\r\n".contains(byte)).count() * 3 / 4;
    let kept = encoded.entries().filter(|(key, _)| !plain.get(key).is_written());
    let bytes = plain.entries().filter_map(|(_, value)| texts(value)).map(str::len).sum::<usize>()
        + kept.filter_map(|(_, value)| texts(value)).map(decoded).sum::<usize>();
    if bytes > MOST_BYTES {
        r.refuse(
            plain.or(encoded),
            format!("it holds {bytes} bytes, and the most is {MOST_BYTES} (1 MiB)"),
            "split it, or ship the data in an image or a volume",
        );
    }
}
