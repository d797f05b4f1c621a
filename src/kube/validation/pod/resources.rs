//! A container's requests and limits.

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
