//! Mutating and validating webhook configurations.

use super::formats::Format;
use super::review::Review;
use super::selectors;
use crate::kube::names::is_dns_subdomain;
use crate::manifest::Field;

const NAME: Format = Format {
    demand: "be a lower-case domain of at least three parts, like pods.example.com",
    accepts: |name| is_dns_subdomain(name) && name.split('.').count() >= 3,
};
const URL: Format = Format {
    demand: "be an https:// address with a host, and no user or query",
    accepts: |url| {
        url.split_once("://").is_some_and(|(scheme, rest)| {
            let host = rest.split('/').next().unwrap_or_default();
            scheme.eq_ignore_ascii_case("https")
                && !host.is_empty()
                && !host.contains('@')
                && !rest.trim_end_matches('?').contains('?')
        })
    },
};
const PATH: Format = Format {
    demand: "start with `/`, and have lower-case letters, digits, dashes and dots in each step",
    accepts: |path| {
        path.strip_prefix('/').is_some_and(|steps| steps.split_terminator('/').all(is_dns_subdomain))
    },
};

pub fn check<'a>(r: &mut Review<'a>, root: Field<'a>) {
    r.unique_names(root.get("webhooks").items(), "webhook name");
    for webhook in root.get("webhooks").items() {
        r.format(webhook.get("name"), NAME);
        r.among(webhook.get("sideEffects"), &["None", "NoneOnDryRun"]);
        let client = webhook.get("clientConfig");
        r.exactly_one(client, &["service", "url"], "clientConfig");
        r.format(client.get("url"), URL);
        r.format(client.at("service.path"), PATH);
        selectors::labels(r, webhook.get("namespaceSelector"));
        selectors::labels(r, webhook.get("objectSelector"));
        let versions = webhook.get("admissionReviewVersions");
        r.unique_texts(versions.items(), "review version");
        r.unique_names(webhook.get("matchConditions").items(), "condition name");
        let is_unknown =
            |version: Field| version.text().is_some_and(|text| !matches!(text, "v1" | "v1beta1"));
        if versions.is_empty().is_no() && versions.items().all(is_unknown) {
            r.must(versions, "hold v1 or v1beta1");
        }
        webhook.get("rules").items().for_each(|item| rule(r, item));
    }
}

fn rule<'a>(r: &mut Review<'a>, rule: Field<'a>) {
    for (key, wildcard) in
        [("operations", "*"), ("apiGroups", "*"), ("apiVersions", "*"), ("resources", "*/*")]
    {
        r.require(rule, key, "a webhook's rule");
        if key != "apiGroups" {
            rule.get(key).items().for_each(|item| r.not_blank(item));
        }
        if rule.get(key).items().count() > 1 && rule.get(key).strings().any(|text| text == wildcard) {
            r.must(rule.get(key), &format!("hold nothing beside `{wildcard}`"));
        }
    }
}
