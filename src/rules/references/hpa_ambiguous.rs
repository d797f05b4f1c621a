use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use crate::finding::{Draft, Report};
use crate::kube::Selector;
use crate::kube::autoscaler::Autoscaler;
use crate::memo::Memo;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let scalers = Autoscaler::with_targets(cx.bundle, cx.workloads());
    let mut first_of_target = HashMap::default();
    for (scaler, target) in &scalers {
        let Some(key @ (_, kind, name)) = scaler.target_key() else { continue };
        let first = *first_of_target.entry(key).or_insert(*scaler);
        let are_choices = target.is_none() && cx.may_be_a_choice(first.object, scaler.object);
        if !are_choices && are_rivals(cx, first, *scaler) && scaler.target().get("name").text().is_some() {
            let draft = report
                .breaks(format!(
                    "{} and {} will both stop scaling: each targets {kind} {name}",
                    first.object, scaler.object
                ))
                .at(scaler.target(), "this is the target")
                .also(first.target(), "and another autoscaler has it too")
                .help("keep one autoscaler, and list every metric in it");
            qualify(cx, draft, first, *scaler);
        }
    }

    let by_workload: HashMap<_, _> =
        scalers.iter().filter_map(|(scaler, target)| Some(((*target)?.object.key(), *scaler))).collect();
    let (mut reported, scaled_among) = (HashSet::default(), Memo::default());
    for &(scaler, target) in &scalers {
        // Other controllers tell an autoscaler a narrower selector than the one that is written.
        let Some(target) = target.filter(|it| it.kind.is_built_in() && !it.object.is_fragment()) else {
            continue;
        };
        let field = target.object.at("spec.selector");
        let Some(selector) = Selector::of(field).filter(|it| !it.0.is_empty()) else { continue };
        if reported.contains(&target.object.key()) {
            continue;
        }
        let selected = cx.pods().selected_by(&selector, target.object);
        let scaled: Rc<[_]> = scaled_among.get(selected.clone(), || {
            selected
                .iter()
                .filter_map(|other| Some((other, *by_workload.get(&other.object.key())?)))
                .collect()
        });
        let overlap = scaled
            .iter()
            .copied()
            .find(|(_, rival)| rival.target_key() != scaler.target_key() && are_rivals(cx, scaler, *rival));
        let Some((other, rival)) = overlap else { continue };
        reported.extend([target.object.key(), other.object.key()]);
        let draft = report
            .breaks(format!(
                "{} and {} will both stop scaling: the selector of {} also matches the pods of {}",
                scaler.object, rival.object, target.object, other.object
            ))
            .at(field, "an autoscaler counts every pod that this matches")
            .also(other.labels_field(), "which includes these")
            .also(rival.target(), "and they have an autoscaler of their own")
            .help(
                "add a label that only its own pods have to this selector and its template. A selector can't be \
                 changed in place, so a deployed workload must be replaced",
            );
        qualify(cx, draft, scaler, rival);
    }
}

fn are_rivals(cx: &Context, one: Autoscaler, other: Autoscaler) -> bool {
    let is_same_kind = one.is_keda() == other.is_keda();
    let are_two = if is_same_kind {
        one.object.differs_in_name_from(other.object)
    } else {
        one.hpa_name() != other.hpa_name() && !one.may_adopt_an_hpa() && !other.may_adopt_an_hpa()
    };
    are_two
        && !one.object.is_fragment()
        && !other.object.is_fragment()
        && !cx.bundle.are_alternatives(one.object, other.object)
}

fn qualify(cx: &Context, draft: &mut Draft, one: Autoscaler, other: Autoscaler) {
    draft.only_if(cx.may_be_a_choice(one.object, other.object).then_some(Context::BOTH_ARE_APPLIED));
    if one.is_keda() || other.is_keda() {
        let keda = if other.is_keda() { other } else { one };
        draft.also(keda.object.at("kind"), "KEDA makes an HPA of this, unless its webhook refuses it");
    }
}
