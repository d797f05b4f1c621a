use foldhash::HashMap;

use crate::finding::Report;
use crate::kube::apply::has_hook_annotation;
use crate::kube::{kinds, node_ports};
use crate::manifest::{Bundle, Field, Object, Standing};
use crate::rules::Context;

/// How many earlier holders of one port each Service is compared with, which keeps the work linear.
const RIVALS: usize = 16;

const SAME_CLUSTER: &str = "both are deployed to one cluster";
const STILL_THERE: &str = "the cluster still has the other Service";

/// The fields that ask for each port. A field from outside the bundle comes with the condition under which it
/// clashes.
type Holders<'a> = HashMap<i64, Vec<(Field<'a>, Option<&'static str>)>>;

pub fn check<'a>(cx: &Context<'a>, report: &mut Report) {
    let own: Vec<_> = services(cx.bundle).flat_map(node_ports::asked_by).collect();
    let mut holders = if own.is_empty() { return } else { holders_elsewhere(cx) };
    for (number, field) in own {
        let (service, rivals) = (field.object(), holders.entry(number).or_default());
        // The latest come first, so that one from this bundle is preferred.
        let rival = rivals.iter().rev().take(RIVALS).copied().find(|(rival, doubt)| {
            node_ports::are_distinct(service, rival.object())
                && (doubt.is_some() || !cx.bundle.are_alternatives(service, rival.object()))
        });
        rivals.push((field, None));
        let Some((rival, doubt)) = rival else { continue };
        let other = rival.object();
        report
            .breaks(format!(
                "{service} and {other} both ask for node port {number}: the later one is refused"
            ))
            .at(field, "this asks for the port")
            .also(rival, "so does this")
            .only_if(doubt.or(cx.may_be_a_choice(service, other).then_some(Context::BOTH_ARE_APPLIED)))
            .help("choose another number, or leave it out to be given a free one");
    }
}

/// A hook may be gone before the other Service comes.
fn services(bundle: &Bundle) -> impl Iterator<Item = &Object> {
    bundle.of_kind(kinds::SERVICE).filter(|it| !it.is_fragment() && !has_hook_annotation(it))
}

fn holders_elsewhere<'a>(cx: &Context<'a>) -> Holders<'a> {
    // A clash of two checked bundles is reported by the later one.
    let position = cx.cluster_bundles.iter().position(|it| std::ptr::eq(*it, cx.written_bundle));
    let others = cx.cluster_bundles.iter().enumerate().filter(|(at, other)| {
        (Some(*at) < position || other.standing == Standing::Outside) && cx.cluster.is_deployed_beside(other)
    });
    let deployed = others.flat_map(|(_, other)| services(other)).map(|service| (service, SAME_CLUSTER));
    let is_removed =
        |live: &Object| cx.removed(kinds::SERVICE, live.name().unwrap_or_default()).next().is_some();
    let live =
        cx.cluster.other_live_services().filter(|live| !is_removed(live)).map(|live| (live, STILL_THERE));
    let mut holders = Holders::default();
    for (service, doubt) in live.chain(deployed) {
        for (number, field) in node_ports::asked_by(service) {
            holders.entry(number).or_default().push((field, Some(doubt)));
        }
    }
    holders
}
