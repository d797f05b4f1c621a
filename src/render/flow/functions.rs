//! What Go's, Sprig's and Helm's functions do with their arguments. One that is not named here is taken
//! to read them whole.

use serde_json::Value as Json;

use super::expression::{Expr, Form, Guard};
use super::facts::Role;

/// Whether the function inspects its arguments without reading any key below them.
pub fn only_tests(name: &str) -> bool {
    matches!(
        name,
        "and" | "or" | "not" | "empty" | "kindIs" | "typeIs" | "kindOf" | "typeOf" | "hasKey" | "all" | "any"
    )
}

pub fn merges(name: &str) -> bool {
    matches!(name, "merge" | "mergeOverwrite" | "mustMerge" | "mustMergeOverwrite")
}

/// How the function `name` uses its argument at `position`.
pub fn role(name: &str, position: usize) -> Option<Role> {
    Some(match (name, position) {
        ("toYaml" | "toYamlPretty" | "mustToYaml", _) => Role::Yaml(None),
        ("toJson" | "toPrettyJson" | "toRawJson" | "mustToJson" | "toToml", _) => Role::Yaml(None),
        ("int" | "int64" | "float64" | "add" | "add1" | "sub" | "mul" | "div" | "mod" | "until", _) => {
            Role::Number
        }
        ("min" | "max" | "lt" | "le" | "gt" | "ge", _) => Role::Number,
        ("join" | "has", 1) | ("concat" | "sortAlpha" | "uniq" | "compact" | "first" | "last", _) => {
            Role::List
        }
        ("append" | "prepend" | "without", 0) => Role::List,
        ("keys" | "values", _) => Role::Map,
        _ if merges(name) => Role::Map,
        ("omit" | "pick" | "set" | "unset" | "hasKey", 0) => Role::Map,
        ("tpl" | "semver", 0) | ("quote" | "squote" | "printf" | "print" | "cat" | "toString", _) => {
            Role::Text
        }
        ("indent" | "nindent" | "trim" | "trunc" | "b64enc" | "b64dec" | "sha256sum" | "sha1sum", _) => {
            Role::Text
        }
        ("lower" | "upper" | "title" | "replace" | "trimSuffix" | "trimPrefix" | "trimAll", _) => Role::Text,
        ("split" | "splitList" | "contains" | "hasPrefix" | "hasSuffix" | "semverCompare", _) => Role::Text,
        ("fromYaml" | "fromJson" | "htpasswd" | "urlParse" | "base" | "dir", _) => Role::Text,
        _ if name.starts_with("regex") => Role::Text,
        _ => return None,
    })
}

/// The result of a function that returns one of its arguments, or builds a collection or a string from them.
pub fn passed_on(name: &str, arguments: &[Expr]) -> Option<Expr> {
    let if_set = |it: &Expr| (vec![Guard { test: it.clone(), holds: true }], it.clone());
    let form = match (name, arguments) {
        ("deepCopy" | "mustDeepCopy", [value]) | ("required", [_, value]) => return Some(value.clone()),
        ("default", [fallback, value]) => Form::Choice(vec![if_set(value), (Vec::new(), fallback.clone())]),
        ("coalesce", all) => Form::Choice(all.iter().map(if_set).collect()),
        ("ternary", [yes, no, test]) => Form::Choice(vec![
            (vec![Guard { test: test.clone(), holds: true }], yes.clone()),
            (Vec::new(), no.clone()),
        ]),
        ("list" | "tuple", all) => Form::List(all.to_vec()),
        ("dict", all) if all.len() % 2 == 0 => {
            let entry = |pair: &[Expr]| Some((pair[0].text()?.to_owned(), pair[1].clone()));
            Form::Dict(all.chunks(2).map(entry).collect::<Option<_>>()?)
        }
        ("print", all) => Form::Literal(all.iter().map(|it| it.text()).collect::<Option<String>>()?.into()),
        ("printf", [format, all @ ..]) => {
            let mut parts = format.text()?.split("%s");
            let mut text = parts.next()?.to_owned();
            for (position, part) in parts.enumerate() {
                text.extend([all.get(position)?.text()?, part]);
            }
            Form::Literal(Json::String(Some(text).filter(|it| !it.contains('%'))?))
        }
        _ => return None,
    };
    Some(form.into())
}
