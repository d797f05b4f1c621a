//! The controllers that keep pods running.

use super::review::{Review, is_given, percent};
use super::{pod, selectors, storage};
use crate::kube::features::Feature;
use crate::kube::names::is_label_value;
use crate::kube::{Labels, Selector};
use crate::manifest::Field;

pub fn deployment<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    replica_set(r, spec);
    let (strategy, rolling) = (spec.get("strategy"), spec.at("strategy.rollingUpdate"));
    if strategy.get("type").text() == Some("Recreate") {
        r.forbid(strategy, &["rollingUpdate"], "with the strategy Recreate");
    } else {
        r.count_or_percent(rolling.get("maxSurge"), true);
        r.count_or_percent(rolling.get("maxUnavailable"), false);
        if amount(rolling.get("maxSurge")) == Some(0) && amount(rolling.get("maxUnavailable")) == Some(0) {
            both_zero(r, rolling);
        }
    }
    let (deadline, ready) = (spec.get("progressDeadlineSeconds"), spec.get("minReadySeconds"));
    if let Some((most, least)) =
        deadline.int_or(600).zip(ready.int_or(0)).filter(|(most, least)| most <= least)
    {
        let problem = format!("progressDeadlineSeconds ({most}) must be above minReadySeconds ({least})");
        r.refuse(deadline.or(ready), problem, "raise progressDeadlineSeconds");
    }
}

pub fn daemon_set<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    replica_set(r, spec);
    if spec.at("updateStrategy.type").text_or("RollingUpdate") != Some("RollingUpdate") {
        return;
    }
    let rolling = spec.at("updateStrategy.rollingUpdate");
    let (surge, unavailable) = (rolling.get("maxSurge"), rolling.get("maxUnavailable"));
    r.count_or_percent(surge, false);
    r.count_or_percent(unavailable, false);
    match (surge.or_default(amount, 0), unavailable.or_default(amount, 1)) {
        (Some(0), Some(0)) => both_zero(r, rolling),
        (Some(1..), Some(1..)) => r
            .refuse(
                surge,
                "a DaemonSet may surge only if maxUnavailable, which defaults to 1, is 0",
                "set maxUnavailable: 0",
            )
            .given(unavailable),
        _ => {}
    }
}

pub fn stateful_set<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    selector(r, spec);
    runs_forever(r, spec.at("template.spec"));
    if spec.at("updateStrategy.type").text() == Some("OnDelete") {
        r.forbid(spec.get("updateStrategy"), &["rollingUpdate"], "with the strategy OnDelete");
    }
    let unavailable = spec.at("updateStrategy.rollingUpdate.maxUnavailable");
    r.count_or_percent(unavailable, false);
    if amount(unavailable) == Some(0) {
        r.must(unavailable, "be more than 0");
    }
    pod::check(r, spec.at("template.spec"));
    for claim in spec.get("volumeClaimTemplates").items() {
        r.require(claim, "metadata.name", "a claim template");
        storage::claim(r, claim.get("spec"));
    }
}

pub fn replica_set<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    selector(r, spec);
    runs_forever(r, spec.at("template.spec"));
    pod::check(r, spec.at("template.spec"));
    shared_disks(r, spec);
}

/// A GCE disk can be mounted by several pods only if none of them writes to it.
fn shared_disks<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let disks = spec.at("template.spec.volumes").items().map(|volume| volume.get("gcePersistentDisk"));
    let is_written_to =
        |disk: &Field| disk.is_set() && disk.get("readOnly").or_default(Field::bool, false) == Some(false);
    for disk in disks.filter(is_written_to).filter(|_| spec.get("replicas").int() > Some(1)) {
        r.without(Feature::SkipReadOnlyValidationGCE, |r| {
            _ = r.must(disk, "be readOnly with more than one replica")
        });
    }
}

pub fn replication_controller<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    // The selector defaults to the template's labels.
    if spec.get("selector").is_empty().and(spec.at("template.metadata.labels").is_empty()).is_yes() {
        r.refuse(
            spec,
            "it has neither a selector nor labels in its template",
            "add template.metadata.labels",
        );
    }
    selects_template(r, spec, &Selector::of_map(spec.get("selector")));
    runs_forever(r, spec.at("template.spec"));
    pod::check(r, spec.at("template.spec"));
    shared_disks(r, spec);
}

fn selector<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    selectors::labels(r, spec.get("selector"));
    match Selector::of(spec.get("selector")) {
        Some(selector) if selector.0.is_empty() => {
            r.refuse(
                spec.get("selector"),
                "its selector is empty",
                "put the template's labels under matchLabels",
            );
        }
        // The server can't hold a template against a selector that it can't parse.
        Some(_) if !is_parsable(spec.get("selector")) => {}
        Some(selector) => selects_template(r, spec, &selector),
        None => {}
    }
}

fn is_parsable(selector: Field) -> bool {
    let mut values = selector.get("matchExpressions").items().flat_map(|it| it.get("values").items());
    values.all(|value| value.text().is_none_or(is_label_value))
}

pub fn selects_template<'a>(r: &mut Review<'a>, spec: Field<'a>, selector: &Selector) {
    let written = spec.at("template.metadata.labels");
    let labels = Labels::of(written);
    let unmet = selector.0.iter().find(|requirement| requirement.matches(&labels).is_no());
    if let Some(unmet) = unmet.filter(|_| is_given(spec.get("template"))) {
        let problem = format!("its selector asks for {unmet}, which its template's labels don't meet");
        r.refuse(spec.get("selector"), problem, "make the selector and template.metadata.labels agree")
            .given(written);
    }
}

fn runs_forever<'a>(r: &mut Review<'a>, pod: Field<'a>) {
    r.among(pod.get("restartPolicy"), super::restart_policies(pod.object()));
    r.forbid(pod, &["activeDeadlineSeconds"], "on pods that are meant to keep running");
}

fn amount(field: Field) -> Option<i64> {
    field.int().or_else(|| percent(field.text()?))
}

fn both_zero<'a>(r: &mut Review<'a>, rolling: Field<'a>) {
    r.refuse(
        rolling.get("maxUnavailable"),
        "maxSurge and maxUnavailable can't both be 0",
        "set one of them to 1",
    )
    .given(rolling.get("maxSurge"));
}
