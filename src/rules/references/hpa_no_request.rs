use foldhash::HashSet;

use crate::finding::Report;
use crate::kube::allowance::Side;
use crate::kube::apply::has_hook_annotation;
use crate::kube::autoscaler::Autoscaler;
use crate::kube::workload::{Search, Workload};
use crate::kube::{Selector, kinds};
use crate::rules::Context;

pub fn check<'a>(cx: &Context<'a>, report: &mut Report) {
    let strangers = Search::default();
    let resized: HashSet<_> = cx
        .bundle
        .of_kind(kinds::VERTICAL_AUTOSCALER)
        .filter(|vertical| vertical.at("spec.updatePolicy.updateMode").raw() != Some("Off"))
        .map(|vertical| vertical.at("spec.targetRef.name").raw())
        .collect();
    for (scaler, target) in Autoscaler::with_targets(cx.bundle, cx.workloads()) {
        let Some(target) = target.filter(|target| !resized.contains(&target.object.name())) else { continue };
        // With equal bounds there is nothing to decide.
        if scaler.range().is_some_and(|(least, most)| least == most) {
            continue;
        }
        let ranges = cx.cluster.limit_ranges(target.object);
        let makes_namespace = target
            .object
            .namespace()
            .is_some_and(|name| cx.bundle.named(kinds::NAMESPACE, name).next().is_some());
        let ranges_are_unseen = !makes_namespace && !cx.cluster.describes(kinds::LIMIT_RANGE);
        for metric in scaler.utilizations() {
            let resource = metric.resource;
            let lacking_in = |workload: &Workload<'a>| {
                let has_its_own =
                    metric.container.is_none() && !workload.pod.spec.get("resources").is_empty().is_yes();
                let lacking = workload
                    .pod
                    .lasting_containers()
                    .filter(|it| {
                        metric.container.is_none_or(|name| it.field.get("name").text() == Some(name))
                    })
                    .filter(|it| ranges.of_container(it.field, Side::Request, resource).is_unset());
                let lacking: Vec<_> = lacking.filter(|_| !has_its_own).collect();
                (!lacking.is_empty() && !cx.cluster.may_rewrite_pods(workload)).then_some(lacking)
            };
            // The controller asks every pod that the target's selector matches, whoever owns it.
            let selector = Selector::of(target.object.at("spec.selector"))
                .filter(|it| target.kind.is_built_in() && !it.0.is_empty());
            let stranger = || {
                let counted = cx.pods().selected_by(selector.as_ref()?, target.object);
                counted.find(&strangers, (resource, metric.container), |it| {
                    let is_passing = it.kind.runs_to_completion()
                        || (it.object.is(kinds::POD) && has_hook_annotation(it.object));
                    cx.is_running(it) && !is_passing && lacking_in(it).is_some()
                })
            };
            let Some(culprit) = lacking_in(target).map(|_| target).or_else(stranger) else { continue };
            let lacking = lacking_in(culprit).unwrap_or_default();
            let Some((first, others)) = lacking.split_first() else { continue };
            let is_a_stranger = !culprit.object.is_same(target.object);
            let whose = if is_a_stranger { format!(" of {}", culprit.object) } else { String::new() };
            let effect = if scaler.has_several_metrics() {
                format!("will ignore {resource} and never scale {} down", target.object)
            } else {
                format!("will never scale {} with its load", target.object)
            };
            let measure = if metric.field.is_set() {
                format!("this is a percentage of the {resource} request")
            } else {
                "with no metric, the target is 80% of the cpu request".to_owned()
            };
            report
                .breaks(format!("{} {effect}: {first}{whose} requests no {resource}", scaler.object))
                .at(first.field.get("resources"), format!("this has no {resource} request"))
                .also_each(others.iter().map(|it| (it.field.get("resources").place(), format!("nor has {it}"))))
                .also(metric.field, measure)
                .also_each(is_a_stranger.then(|| (target.object.at("spec.selector").place(), "the autoscaler counts every pod that this matches".to_owned())))
                .only_if(ranges_are_unseen.then_some(
                    "no LimitRange supplies a request (the namespace's LimitRanges in --facts would settle it)",
                ))
                .help(format!("add to the container:\nresources:\n  requests: {{{resource}: <amount>}}"));
        }
    }
}
