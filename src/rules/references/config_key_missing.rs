use foldhash::HashMap;

use crate::finding::{Remedy, Report};
use crate::kube::config_data::{self, Keys};
use crate::kube::links::Link;
use crate::rules::Context;
use crate::text::{nearest, pick_one_of};

pub fn check(cx: &Context, report: &mut Report) {
    let mut keys_of = HashMap::default();
    for link in cx
        .links()
        .iter()
        .filter(|link| !link.keys.is_empty() && config_data::is_config_map_or_secret(link.kind))
    {
        let Some(outcome) = outcome(cx, link) else { continue };
        let Some(source) = cx.cluster.linked(link) else {
            check_made(cx, link, &outcome, report);
            continue;
        };
        if !cx.cluster.is_complete(link.kind, source) {
            continue;
        }
        let keys = keys_of.entry(source.key()).or_insert_with(|| Keys::of(source));
        for (field, key) in link.keys.iter().filter_map(|field| Some((*field, field.text()?))) {
            let binary = source.at("binaryData").get(key);
            let is_out_of_reach = link.is_for_a_variable && binary.is_written();
            if keys.may_have(key) && !is_out_of_reach {
                continue;
            }
            let near = keys.written.nearest(key).filter(|_| !is_out_of_reach);
            let (other_end, label, help) = if is_out_of_reach {
                (binary, "only a volume can read binaryData", "move the key to data, or mount it".to_owned())
            } else {
                let help = format!("{}, or add the key", pick_one_of(near, keys.written.words()));
                (config_data::holder(source), "it is not among these", help)
            };
            report
                .breaks(format!("{outcome}: {source} has no key {key}"))
                .at(field, "this key is required")
                .also(other_end, label)
                .only_if(link.is_guess.then_some(READS_IT))
                .help(help)
                .fix(Remedy::guess(field, near));
        }
    }
}

const READS_IT: &str = "its operator reads the key from there, as a pod would";

/// What happens without the key. `None` if nothing does.
fn outcome(cx: &Context, link: &Link) -> Option<String> {
    let failure = link.failure?;
    match cx.workload_of(link.referrer()) {
        Some(workload) => cx.is_running(workload).then(|| format!("{} {failure}", workload.pods_in_words())),
        None => (!link.referrer().is_fragment()).then(|| format!("{} {failure}", link.referrer())),
    }
}

fn check_made(cx: &Context, link: &Link, outcome: &str, report: &mut Report) {
    let Some(made) = cx.cluster.made_keys(link) else { return };
    let asked = link.keys.iter().filter_map(|field| Some((*field, field.text()?)));
    for (field, key) in asked.filter(|(_, key)| !made.keys.contains(key)) {
        let near = nearest(key, made.keys.iter().copied());
        report
            .breaks(format!("{outcome}: the Secret that {} makes has no key {key}", made.holder.object()))
            .at(field, "this key is required")
            .also(made.holder, "it is not among the keys that this makes")
            .only_if(["nothing else writes to that Secret"])
            .only_if(link.is_guess.then_some(READS_IT))
            .help(format!("{}, or add the key", pick_one_of(near, &made.keys)))
            .fix(Remedy::guess(field, near));
    }
}
