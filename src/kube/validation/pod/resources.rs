//! A container's requests and limits.

use super::containers;
use crate::kube::Quantity;
use crate::kube::names::is_qualified_name;
use crate::kube::validation::review::Review;
use crate::kube::workload::{Pod, requested};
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
    let amounts = || limits.entries().chain(requests.entries());
    if let Some((_, pages)) = amounts().find(|(name, _)| name.starts_with("hugepages-"))
        && !amounts().any(|(name, _)| matches!(name, "cpu" | "memory") || is_placeholder(name))
        && !may_get_cpu_or_memory(resources)
    {
        r.refuse(pages, "huge pages need cpu or memory beside them", "add a request or a limit for memory");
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

/// A Pod, unlike a template, gets defaults before it is validated: from a LimitRange, or from its containers.
fn may_get_cpu_or_memory(resources: Field) -> bool {
    resources.object().kind() == "Pod"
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
    covers_containers(r, spec);
    let claims = spec.get("resourceClaims");
    let names: Option<Vec<_>> = claims.items().map(|claim| claim.get("name").text()).collect();
    let Some(names) = names.filter(|_| claims.raw().is_none()) else { return };
    for claim in containers::all(spec).flat_map(|container| container.at("resources.claims").items()) {
        if claim.get("name").text().is_some_and(|name| !name.is_empty() && !names.contains(&name)) {
            r.must(claim.get("name"), "be that of one of the pod's resourceClaims");
        }
    }
}

/// The pod's own request must cover what its containers need at once.
fn covers_containers<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let pod = Pod { metadata: super::template_of(spec.object()).get("metadata"), spec };
    for name in ["cpu", "memory"] {
        // With no request of its own, a pod gets that of its containers, which its limit must then cover.
        let own = requested(spec, name);
        let Some(most) = Quantity::of(own) else { continue };
        let written = pod.peak(|it| Quantity::of(it.at("resources.requests").get(name)).unwrap_or_default());
        let needed = pod.peak(|it| Quantity::of(requested(it, name)).unwrap_or_default());
        let refuse = |r: &mut Review<'a>| {
            let problem = format!(
                "its containers request {} of {name}, and the pod as a whole has {}",
                needed.spelt(),
                most.spelt()
            );
            r.refuse(own, problem, "raise this, or lower the containers' requests");
        };
        let is_over_limit = |it: Field| {
            let [own, most] = [it, spec].map(|holder| Quantity::of(holder.at("resources.limits").get(name)));
            most.is_some() && own > most
        };
        if written > most && spec.at("resources.requests").get(name).is_set() {
            refuse(r);
        } else if needed > most && !pod.containers().any(is_over_limit) {
            // Only in a Pod do requests get their defaults.
            r.of_pods(refuse);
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
