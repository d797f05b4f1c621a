//! A container's requests and limits.

use super::containers;
use crate::kube::Quantity;
use crate::kube::names::is_qualified_name;
use crate::kube::validation::review::Review;
use crate::manifest::{Field, is_placeholder};

pub fn check<'a>(r: &mut Review<'a>, resources: Field<'a>) {
    let (requests, limits) = (resources.get("requests"), resources.get("limits"));
    for (name, amount) in requests.entries().chain(limits.entries()).filter(|(name, _)| !is_placeholder(name))
    {
        r.not_negative(amount);
        if !is_known(name) {
            refuse_unknown(r, name, amount);
        } else if is_extended(name) && is_fraction(amount) {
            r.must(amount, "be a whole number");
        }
    }
    for (name, request) in requests.entries().filter(|(name, _)| !is_placeholder(name)) {
        let limit = limits.get(name);
        let is_exact = is_extended(name) || name.starts_with("hugepages-");
        match Quantity::of(request).zip(Quantity::of(limit)) {
            Some((asked, most)) if asked > most || (is_exact && asked != most) => {
                let relation = if asked > most { "is above" } else { "must equal" };
                let problem = format!(
                    "the {name} request of {} {relation} its limit of {}",
                    asked.spelt(),
                    most.spelt()
                );
                r.refuse(request, problem, "change the request or the limit").given(limit);
            }
            None if is_exact && !limit.is_written() && limit.is_absent().is_yes() => {
                r.refuse(
                    request,
                    format!("a request for {name} needs an equal limit"),
                    format!("add {name} to limits"),
                );
            }
            _ => {}
        }
    }
}

/// What the pod as a whole asks for, and the claims that its containers draw on.
pub fn pod<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let whole = spec.get("resources");
    check(r, whole);
    for (name, amount) in whole.get("requests").entries().chain(whole.get("limits").entries()) {
        if is_known(name) && !matches!(name, "cpu" | "memory") && !name.starts_with("hugepages-") {
            r.refuse(amount, format!("`{name}` is not a resource of whole pods"), "move it to a container");
        }
    }
    for (name, most) in whole.get("limits").entries() {
        for own in spec.get("containers").items().map(|container| container.at("resources.limits").get(name))
        {
            if Quantity::of(own).zip(Quantity::of(most)).is_some_and(|(own, most)| own > most) {
                r.must(own, "not be above the pod's own limit").given(most);
            }
        }
    }
    let claims = spec.get("resourceClaims");
    let names: Option<Vec<_>> = claims.items().map(|claim| claim.get("name").text()).collect();
    let Some(names) = names.filter(|_| claims.raw().is_none()) else { return };
    for claim in containers::all(spec).flat_map(|container| container.at("resources.claims").items()) {
        if claim.get("name").text().is_some_and(|name| !name.is_empty() && !names.contains(&name)) {
            r.must(claim.get("name"), "be that of one of the pod's resourceClaims");
        }
    }
}

pub fn is_known(name: &str) -> bool {
    matches!(name, "cpu" | "memory" | "ephemeral-storage")
        || (is_qualified_name(name) && (name.starts_with("hugepages-") || name.contains('/')))
}

pub fn refuse_unknown<'a>(r: &mut Review<'a>, name: &str, amount: Field<'a>) {
    r.refuse(
        amount,
        format!("`{name}` is not a resource of containers"),
        "the key must be cpu, memory, ephemeral-storage, hugepages-SIZE or a name with a domain, like example.com/gpu",
    );
}

pub fn is_fraction(amount: Field) -> bool {
    Quantity::of(amount).is_some_and(|amount| amount.spelt().ends_with('m'))
}

fn is_extended(name: &str) -> bool {
    name.contains('/') && !name.contains("kubernetes.io/")
}
