//! Disruption budgets, quotas, limit ranges and priority classes.

use super::pod::resources;
use super::review::Review;
use super::selectors;
use crate::kube::Quantity;
use crate::manifest::{Field, is_placeholder};

const COUNTED: [&str; 9] = [
    "pods",
    "services",
    "services.nodeports",
    "services.loadbalancers",
    "replicationcontrollers",
    "resourcequotas",
    "secrets",
    "configmaps",
    "persistentvolumeclaims",
];

pub fn budget<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    r.at_most_one(spec, &["minAvailable", "maxUnavailable"]);
    r.count_or_percent(spec.get("minAvailable"), false);
    r.count_or_percent(spec.get("maxUnavailable"), false);
    r.not_blank(spec.get("unhealthyPodEvictionPolicy"));
    selectors::labels(r, spec.get("selector"));
}

fn is_quota_resource(name: &str) -> bool {
    let bare = name.strip_prefix("requests.").or(name.strip_prefix("limits.")).unwrap_or(name);
    COUNTED.contains(&name) || matches!(name, "storage" | "requests.storage") || resources::is_known(bare)
}

pub fn quota<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    for (name, amount) in spec.get("hard").entries().filter(|(name, _)| !is_placeholder(name)) {
        r.not_negative(amount);
        if !is_quota_resource(name) {
            r.refuse(
                amount,
                format!("`{name}` is not something that a quota limits"),
                "use a name like requests.cpu, pods or count/deployments.apps",
            );
        } else if COUNTED.contains(&name) && resources::is_fraction(amount) {
            r.must(amount, "be a whole number");
        }
    }
    let scopes = spec.get("scopes");
    for pair in [["BestEffort", "NotBestEffort"], ["Terminating", "NotTerminating"]] {
        if pair.iter().all(|scope| scopes.strings().any(|given| given == *scope)) {
            r.must(scopes, &format!("not hold both {}", pair.join(" and ")));
        }
    }
    spec.at("scopeSelector.matchExpressions")
        .items()
        .for_each(|expression| selectors::operands(r, expression));
}

pub fn limit_range<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let kinds = spec.get("limits").items().map(|limit| limit.get("type"));
    r.unique_texts(kinds, "type of limit");
    for limit in spec.get("limits").items() {
        let Some(kind) = limit.get("type").text().filter(|kind| !kind.contains('/')) else { continue };
        r.among(limit.get("type"), &["Container", "Pod", "PersistentVolumeClaim"]);
        if kind == "Pod"
            && limit.get("default").is_empty().and(limit.get("defaultRequest").is_empty()).is_no()
        {
            r.forbid(limit, &["default", "defaultRequest"], "for the type Pod");
        }
        if kind == "PersistentVolumeClaim" && limit.at("min.storage").is_absent().is_yes() {
            r.require(limit, "max.storage", "without min.storage, a limit on claims");
        }
        bounds(r, limit, kind != "PersistentVolumeClaim");
    }
}

fn bounds<'a>(r: &mut Review<'a>, limit: Field<'a>, is_for_pods: bool) {
    const RISING: [&str; 4] = ["min", "defaultRequest", "default", "max"];
    for (position, lower) in RISING.iter().enumerate() {
        for (name, amount) in limit.get(lower).entries().filter(|(name, _)| !is_placeholder(name)) {
            let is_below = |upper: &&&str| {
                Quantity::of(limit.get(upper).get(name))
                    .zip(Quantity::of(amount))
                    .is_some_and(|(upper, lower)| upper < lower)
            };
            if is_for_pods && !resources::is_known(name) {
                resources::refuse_unknown(r, name, amount);
            } else if let Some(upper) = RISING[position + 1..].iter().find(is_below) {
                r.must(amount, &format!("not be higher in {lower} than in {upper}"))
                    .given(limit.get(upper).get(name));
            }
        }
    }
    for (_, ratio) in limit.get("maxLimitRequestRatio").entries() {
        if Quantity::of(ratio).is_some_and(|ratio| Some(ratio) < Quantity::parse("1")) {
            r.must(ratio, "have a ratio of at least 1");
        }
    }
}

pub fn priority_class<'a>(r: &mut Review<'a>, root: Field<'a>) {
    let name = root.at("metadata.name");
    match name.text() {
        Some("system-node-critical" | "system-cluster-critical") | None => {}
        Some(text) if text.starts_with("system-") => _ = r.must(name, "not start with `system-`"),
        Some(_) if root.get("value").int().is_some_and(|value| value > 1_000_000_000) => {
            r.must(root.get("value"), "be at most 1000000000");
        }
        Some(_) => {}
    }
}
