use foldhash::HashMap;

use crate::change::Deletion;
use crate::finding::{Report, Severity};
use crate::kube::kinds::{CRD, NAMESPACE, PERSISTENT_VOLUME_CLAIM, STATEFUL_SET};
use crate::kube::reclaim::lost_with;
use crate::kube::storage::Claim;
use crate::kube::workload::Workload;
use crate::manifest::{Answer, Kind};
use crate::rules::Context;

const HOLDERS: [Kind; 4] = [PERSISTENT_VOLUME_CLAIM, NAMESPACE, CRD, STATEFUL_SET];

pub fn check(cx: &Context, report: &mut Report) {
    if !cx.has_history() {
        if HOLDERS.iter().any(|kind| cx.bundle.of_kind(*kind).next().is_some()) && cx.plans()[0].may_prune() {
            report.lacks_previous();
        }
        return;
    }
    let newcomers = cx.workloads().iter().filter(|new| cx.old_version(new.object).is_none());
    let successors: HashMap<_, _> = newcomers.filter_map(|new| Some((likeness(new)?, new.object))).collect();
    let mut policies = HashMap::default();
    for Deletion { old, tool, pruning, with } in cx.deletions() {
        let (object, name) = (old.object, old.object.name().unwrap_or_default());
        let mut erases = Answer::Yes;
        let evidence;
        let claim_policy = object.at("spec.persistentVolumeClaimRetentionPolicy.whenDeleted");
        let mut help = format!("put it back, or first deploy it with this annotation:\n{}", pruning.keeper);
        if object.is(PERSISTENT_VOLUME_CLAIM) {
            let of_bundle = policies.entry(std::ptr::from_ref(old.bundle));
            erases = of_bundle
                .or_insert_with(|| cx.cluster.reclaiming(old.bundle))
                .deletes_volume_of(Claim(object));
        }
        let loss = if let Some(loss) = lost_with(object) {
            evidence =
                object.is(STATEFUL_SET).then(|| (claim_policy.place(), "its claims go with it".to_owned()));
            loss
        } else {
            let set = Workload::of(object, old.bundle).filter(|_| object.is(STATEFUL_SET));
            let Some(likeness) = set.as_ref().and_then(likeness) else { continue };
            let Some(new) = successors.get(&likeness) else { continue };
            evidence = Some((new.at("metadata.name").place(), "its claims are named after this".to_owned()));
            help = format!(
                "keep its name and namespace, or first move the data of {}-{name}-0 and the rest",
                likeness.0
            );
            format!("and {new} will start on new, empty claims")
        };
        if erases.is_no() {
            continue;
        }
        let label = if with.is_empty() { "the change removes this" } else { "nothing deploys this any more" };
        let message = format!("{tool} will delete {object}, {loss}");
        let draft = report.add(Severity::Warning, message).at(object.at("metadata.name"), label);
        draft.also_each(with.iter().enumerate().map(|(depth, it)| {
            let cause = if depth == 0 { "the change removes" } else { "that deletes" };
            (it.at("metadata.name").place(), format!("{cause} this {}", it.kind()))
        }));
        draft.also_each(pruning.setting.map(|it| (it.place(), "this has it deleted".to_owned())));
        draft.also_each(evidence).only_if(pruning.condition);
        let unseen = "its volume's reclaim policy is Delete, the default (the StorageClass in --facts would settle it)";
        draft.only_if((!erases.is_yes()).then_some(unseen));
        let ignore = format!("{{rule: data-pruned, kind: {}, name: {name}, reason: retired}}", object.kind());
        draft.help(format!("{help}\nif this is meant, add to `ignore` in the config:\n- {ignore}"));
    }
}

/// Recognises a renamed StatefulSet: the name of its first claim template, and its image's program.
fn likeness<'a>(set: &Workload<'a>) -> Option<(&'a str, Option<&'a str>)> {
    let image = set.pod.lasting_containers().next().and_then(|container| container.image());
    Some((set.claim_template_names().next()?.raw()?, image.map(|image| image.program())))
}
