//! `url('https://example.com/')` and its methods. Go's parser has many corners: a URL outside
//! the usual form is unknown.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::Opaque;
use crate::kube::cel::budget::Budget;
use crate::kube::cel::value::Value::{Bool, Text};
use crate::kube::cel::value::{Key, Outcome, Stop, Value};

static USUAL: LazyLock<Regex> = LazyLock::new(|| {
    let parts = [
        r"^(?:(?<scheme>[A-Za-z][A-Za-z0-9+.-]*)://(?:[A-Za-z0-9._:-]*@)?",
        r"(?<host>(?<name>[A-Za-z0-9._*-]*|\[[0-9a-fA-F:]+\])(?::(?<port>[0-9]*))?))?",
        r"(?<path>/(?:[A-Za-z0-9._~!$&'()*+,;=:@/ -]|%[0-9a-fA-F]{2})*)?",
        r"(?:\?(?<query>[ -~&&[^#]]*))?$",
    ];
    Regex::new(&parts.concat()).expect("the pattern is valid")
});

/// Whether the server takes `text` for an absolute URL or path.
pub fn is_url(text: &str) -> Outcome<bool> {
    let has_scheme = text.split_once(':').is_some_and(|(scheme, _)| {
        scheme.starts_with(|c: char| c.is_ascii_alphabetic())
            && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+.-".contains(c))
    });
    if !has_scheme && !text.starts_with('/') && text != "*" {
        Ok(false)
    } else if USUAL.is_match(text) && !text.starts_with("//") {
        Ok(true)
    } else {
        Err(unusual())
    }
}

fn unusual() -> Stop {
    Stop::Unknown("how the server reads an unusual URL".into())
}

pub(super) fn call(name: &str, arguments: &[Value], budget: &mut Budget) -> Outcome<Option<Value>> {
    match (name, arguments, arguments.first().and_then(Opaque::of)) {
        ("isURL", [Text(text)], _) => is_url(text).map(Bool).map(Some),
        ("url", [Text(text)], _) if is_url(text)? => Ok(Some(Opaque::Url(text.clone()).value())),
        ("url", [Text(_)], _) => Err(Stop::error("URL parse error during conversion from string")),
        (_, [_], Some(Opaque::Url(text))) if name.starts_with("get") => {
            budget.spend(text.len())?;
            part(name, text).map(Some)
        }
        _ => Ok(None),
    }
}

fn part(method: &str, url: &str) -> Outcome {
    let parts = USUAL.captures(url).ok_or_else(unusual)?;
    let part = |name| parts.name(name).map_or("", |part| part.as_str());
    Ok(match method {
        "getScheme" => Value::text(part("scheme").to_ascii_lowercase()),
        "getHost" => Value::text(part("host")),
        "getHostname" => Value::text(part("name").trim_matches(['[', ']'])),
        "getPort" => Value::text(part("port")),
        "getEscapedPath" => Value::text(part("path").replace(' ', "%20")),
        _ if part("query").contains(['%', ';']) => return Err(unusual()),
        _ => {
            let mut query = BTreeMap::<_, Vec<_>>::new();
            for pair in part("query").replace('+', " ").split('&').filter(|pair| !pair.is_empty()) {
                let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
                query.entry(Key::Text(key.into())).or_default().push(Value::text(value));
            }
            Value::map(query.into_iter().map(|(key, values)| (key, Value::list(values))).collect())
        }
    })
}
