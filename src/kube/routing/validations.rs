//! The validation rules that the Gateway API's CRDs have had since 1.0, and that are easy to break. They
//! are used where we don't have the CRDs.

use crate::kube::kinds;
use crate::manifest::{Field, Object};

/// A list of filters may have each of these types only once.
const SINGLE_FILTERS: [&str; 4] =
    ["RequestHeaderModifier", "ResponseHeaderModifier", "RequestRedirect", "URLRewrite"];

pub struct Breach<'a> {
    pub field: Field<'a>,
    /// What it conflicts with.
    pub other: Option<Field<'a>>,
    pub problem: String,
    pub help: &'static str,
}

pub fn breaches(object: &Object) -> Vec<Breach<'_>> {
    let [http, grpc, ..] = kinds::GATEWAY_ROUTES;
    let mut found = Vec::new();
    if object.is(http) || object.is(grpc) {
        for rule in object.at("spec.rules").items() {
            let backends = || rule.get("backendRefs").items();
            for filters in backends().chain([rule]).map(|owner| owner.get("filters")) {
                found.extend(repeated_filter(filters));
                found.extend(redirect_with_rewrite(filters));
            }
            found.extend(redirect_with_backends(rule));
            found.extend(prefix_without_its_match(rule));
            found.extend(backends().filter_map(service_without_port));
        }
    }
    found
}

fn types_of<'a>(filters: Field<'a>, wanted: &str) -> impl Iterator<Item = Field<'a>> {
    filters.items().map(|filter| filter.get("type")).filter(move |own| own.text() == Some(wanted))
}

fn repeated_filter(filters: Field<'_>) -> Option<Breach<'_>> {
    SINGLE_FILTERS.iter().find_map(|name| {
        let mut uses = types_of(filters, name);
        let (first, second) = (uses.next()?, uses.next()?);
        Some(Breach {
            field: second,
            other: Some(first),
            problem: format!("a {name} filter cannot be repeated"),
            help: "merge the two filters into one",
        })
    })
}

fn redirect_with_rewrite(filters: Field<'_>) -> Option<Breach<'_>> {
    Some(Breach {
        field: types_of(filters, "URLRewrite").next()?,
        other: Some(types_of(filters, "RequestRedirect").next()?),
        problem: "a request cannot be both redirected and rewritten".to_owned(),
        help: "remove the URLRewrite filter; a redirect can set the hostname and the path itself",
    })
}

fn redirect_with_backends(rule: Field<'_>) -> Option<Breach<'_>> {
    let redirect = rule.get("filters").items().map(|it| it.get("requestRedirect")).find(|it| it.is_set())?;
    rule.get("backendRefs").is_empty().is_no().then(|| Breach {
        field: rule.get("backendRefs"),
        other: Some(redirect),
        problem: "a RequestRedirect filter must not be used together with backendRefs".to_owned(),
        help: "remove backendRefs, or give the redirect a rule of its own",
    })
}

/// With no `matches`, no `path` or no `type`, the default is a match by prefix.
fn prefix_without_its_match(rule: Field<'_>) -> Option<Breach<'_>> {
    let paths =
        rule.get("filters").items().flat_map(|it| [it.at("requestRedirect.path"), it.at("urlRewrite.path")]);
    let mut replaced = paths.filter(|path| path.get("type").text() == Some("ReplacePrefixMatch"));
    let prefix = replaced.next()?.get("replacePrefixMatch");
    let matches = rule.get("matches");
    let is_no_prefix = |own: Field| matches!(own.at("path.type").text(), Some("Exact" | "RegularExpression"));
    (prefix.is_set() && (matches.items().count() > 1 || matches.items().any(is_no_prefix))).then(|| Breach {
        field: matches,
        other: Some(prefix),
        problem: "replacePrefixMatch needs exactly one match, of the type PathPrefix".to_owned(),
        help: "write one rule for each prefix, or use ReplaceFullPath",
    })
}

fn service_without_port(backend: Field<'_>) -> Option<Breach<'_>> {
    let is_service = backend.get("group").text_or("") == Some("")
        && backend.get("kind").text_or("Service") == Some("Service");
    (is_service && backend.get("port").is_absent().is_yes()).then(|| Breach {
        field: backend,
        other: None,
        problem: "a reference to a Service must have a port".to_owned(),
        help: "add `port`, with the number of one of the Service's ports",
    })
}
