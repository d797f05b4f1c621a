//! What a LimitRange's `min`, `max` and `maxLimitRequestRatio` refuse.

use super::{Amount, LimitRanges, Side};
use crate::kube::Quantity;
use crate::kube::workload::Pod;
use crate::manifest::Field;

pub struct Breach<'a> {
    /// The workload's own line: the value, or where it would be written.
    pub field: Field<'a>,
    /// The LimitRange's default, if the value comes from that.
    pub default: Option<Field<'a>>,
    /// The line of the LimitRange that is violated, and a label for it.
    pub bound: (Field<'a>, &'static str),
    pub problem: String,
    pub remedy: String,
}

/// A container, a pod or a claim, with a function that gives its requests and limits.
struct Consumer<'a, F> {
    name: String,
    resources: Field<'a>,
    amount: F,
}

pub fn pod_breaches<'a>(ranges: &LimitRanges<'a>, pod: Pod<'a>) -> Vec<Breach<'a>> {
    let mut found = Vec::new();
    for container in pod.every_container() {
        let amount = |side, resource: &str| ranges.of_container(container.field, side, resource);
        let consumer =
            Consumer { name: container.to_string(), resources: container.field.get("resources"), amount };
        found.extend(consumer.requests_above_default_limits());
        found.extend(items(ranges, "Container").flat_map(|item| consumer.breaches_of(item)));
    }
    let amount = |side, resource: &str| ranges.of_pod(pod, side, resource);
    let consumer =
        Consumer { name: "the whole pod".to_owned(), resources: pod.spec.get("containers"), amount };
    found.extend(items(ranges, "Pod").flat_map(|item| consumer.breaches_of(item)));
    found
}

/// `spec` is that of a claim or of a claim template. Only its request counts.
pub fn claim_breaches<'a>(ranges: &LimitRanges<'a>, spec: Field<'a>) -> Vec<Breach<'a>> {
    let resources = spec.get("resources");
    let amount = |side, resource: &str| match Amount::of(resources.get("requests").get(resource), false) {
        amount @ Amount::Set(_) if side == Side::Request => amount,
        _ => Amount::Unknown,
    };
    let consumer = Consumer { name: "the claim".to_owned(), resources, amount };
    items(ranges, "PersistentVolumeClaim").flat_map(|item| consumer.breaches_of(item)).collect()
}

fn items<'a>(ranges: &LimitRanges<'a>, of_type: &str) -> impl Iterator<Item = Field<'a>> {
    let items = ranges.0.in_force.iter().flat_map(|range| range.at("spec.limits").items());
    items.filter(move |item| item.get("type").text() == Some(of_type))
}

impl<'a, F: Fn(Side, &str) -> Amount<'a>> Consumer<'a, F> {
    fn breach(
        &self,
        amount: Amount<'a>,
        bound: (Field<'a>, &'static str),
        problem: String,
        remedy: String,
    ) -> Breach<'a> {
        let source = |is_default| {
            amount.value().filter(|value| value.is_default == is_default).map(|value| value.field)
        };
        let problem = format!("{} {problem}", self.name);
        Breach {
            field: source(false).unwrap_or(self.resources),
            default: source(true),
            bound,
            problem,
            remedy,
        }
    }

    fn requests_above_default_limits(&self) -> impl Iterator<Item = Breach<'a>> {
        self.resources.get("requests").entries().filter_map(|(resource, _)| {
            let (request, limit) = ((self.amount)(Side::Request, resource), (self.amount)(Side::Limit, resource).value()?);
            let asked = request.value()?.quantity;
            (limit.is_default && asked > limit.quantity).then(|| {
                let (asked, most) = (asked.spelt(), limit.quantity.spelt());
                let problem = format!("requests {asked} of {resource}, above the default limit of {most}");
                let remedy = format!("request at most {most}, or write a limit, if the range's max allows it:\nlimits: {{{resource}: {asked}}}");
                self.breach(request, (limit.field, "a container without a limit gets this one"), problem, remedy)
            })
        })
    }

    fn breaches_of(&self, item: Field<'a>) -> Vec<Breach<'a>> {
        let bounds = |key| {
            item.get(key)
                .entries()
                .filter_map(|(resource, field)| Some((resource, field, Quantity::of(field)?)))
        };
        let low = bounds("min").filter_map(|bound| self.beyond(bound, Side::Request));
        let high = bounds("max").filter_map(|bound| self.beyond(bound, Side::Limit));
        low.chain(high)
            .chain(bounds("maxLimitRequestRatio").filter_map(|bound| self.too_far_apart(bound)))
            .collect()
    }

    /// A minimum needs a request and a maximum a limit; each bounds the other side too, if it is set.
    fn beyond(
        &self,
        (resource, field, bound): (&str, Field<'a>, Quantity),
        needed: Side,
    ) -> Option<Breach<'a>> {
        let (other, relation, advice, label) = match needed {
            Side::Request => {
                (Side::Limit, "below the minimum", "at least", "the least that the namespace allows")
            }
            Side::Limit => {
                (Side::Request, "above the maximum", "at most", "the most that the namespace allows")
            }
        };
        let is_beyond = |quantity| if needed == Side::Request { quantity < bound } else { quantity > bound };
        [needed, other].into_iter().find_map(|side| {
            let amount = (self.amount)(side, resource);
            let problem = match amount {
                Amount::Unset if side == needed => {
                    format!("has no {resource} {side}, which the LimitRange demands")
                }
                Amount::Set(value) if is_beyond(value.quantity) => {
                    format!(
                        "has a {resource} {side} of {}, {relation} of {}",
                        value.quantity.spelt(),
                        bound.spelt()
                    )
                }
                _ => return None,
            };
            let remedy = format!(
                "give {} a {resource} {side} of {advice} {}, or widen the LimitRange",
                self.name,
                bound.spelt()
            );
            Some(self.breach(amount, (field, label), problem, remedy))
        })
    }

    fn too_far_apart(&self, (resource, field, ratio): (&str, Field<'a>, Quantity)) -> Option<Breach<'a>> {
        let (request, limit) = ((self.amount)(Side::Request, resource), (self.amount)(Side::Limit, resource));
        let is_nothing = |amount: Amount| {
            amount.is_unset() || amount.value().is_some_and(|value| value.quantity == Quantity::default())
        };
        let most = ratio.units();
        let (amount, problem) = if is_nothing(request) || is_nothing(limit) {
            let (amount, side) =
                if is_nothing(request) { (request, Side::Request) } else { (limit, Side::Limit) };
            (amount, format!("has no {resource} {side}, which a ratio of limit to request needs"))
        } else {
            let (asked, allowed) = (request.value()?, limit.value()?);
            if !allowed.quantity.exceeds_multiple(asked.quantity, ratio) {
                return None;
            }
            let problem = format!(
                "has a {resource} limit of {}, more than {most} times its request of {}",
                allowed.quantity.spelt(),
                asked.quantity.spelt()
            );
            (if allowed.is_default { request } else { limit }, problem)
        };
        let remedy = format!("write a {resource} request, and a limit of at most {most} times as much");
        Some(self.breach(amount, (field, "the most that a limit may be, in requests"), problem, remedy))
    }
}
