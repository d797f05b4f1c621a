//! Jobs and CronJobs.

use super::formats::Format;
use super::review::{Review, is_given, is_unset};
use super::{controllers, cron, pod, selectors, time_zone};
use crate::kube::Selector;
use crate::kube::features::Feature;
use crate::manifest::{Field, is_placeholder};

pub fn job<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    shared(r, spec);
    selectors::labels(r, spec.get("selector"));
    let name = spec.object().at("metadata.name");
    // Each pod's host name is the Job's name and an index.
    if spec.get("completionMode").text() == Some("Indexed")
        && spec.get("completions").int_or(1) > Some(0)
        && name.text().is_some_and(|name| name.contains('.'))
    {
        r.must(name, "have no dot in an Indexed Job");
    }
    let is_generated =
        |key: &str| key.ends_with("controller-uid") || key.ends_with("job-name") || is_placeholder(key);
    match spec.get("manualSelector").or_default(Field::bool, false) {
        Some(true) => {
            r.require(spec, "selector", "manualSelector");
            controllers::selects_template(r, spec, &Selector::of(spec.get("selector")).unwrap_or_default());
        }
        Some(false) if spec.at("selector.matchLabels").entries().any(|(key, _)| !is_generated(key)) => {
            r.forbid(spec, &["selector"], "without manualSelector: true");
        }
        _ => {}
    }
}

pub fn cron_job<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let (job, schedule, zone) = (spec.at("jobTemplate.spec"), spec.get("schedule"), spec.get("timeZone"));
    shared(r, job);
    r.forbid(job, &["selector"], "in a CronJob");
    if job.get("manualSelector").bool() == Some(true) {
        r.forbid(job, &["manualSelector"], "in a CronJob");
    }
    r.without(Feature::DefaultsConditionInCronJob, |r| {
        for condition in
            job.at("podFailurePolicy.rules").items().flat_map(|it| it.get("onPodConditions").items())
        {
            r.require(condition, "status", "in a CronJob, a failure rule's condition");
        }
    });
    match schedule.text().filter(|text| !text.is_empty()) {
        Some(text) if text.contains("TZ") => {
            let refuse = |r: &mut Review<'a>| {
                r.refuse(schedule, "a new schedule can't name a time zone", "move the zone to timeZone");
            };
            if is_given(zone) { refuse(r) } else { r.since(Feature::ForbidsZoneInSchedule, refuse) }
        }
        Some(text) => {
            if let Err(fault) = cron::check(text) {
                r.refuse(
                    schedule,
                    format!("its schedule {fault}"),
                    "write minute, hour, day, month and weekday, as in \"30 2 * * 1-5\"",
                );
            }
        }
        _ => {}
    }
    if let Some((name, help)) = zone.text().and_then(|name| Some((name, time_zone::correction(name)?))) {
        r.refuse(zone, format!("`{name}` is not a time zone"), help);
    }
}

fn shared<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let template = spec.at("template.spec");
    pod::check(r, template);
    if template.is_set() {
        r.require(template, "restartPolicy", "a Job's pod, which can't use the default Always,");
        r.among(template.get("restartPolicy"), super::restart_policies(spec.object()));
    }
    match spec.get("completionMode").text_or("NonIndexed") {
        // Only in a Job do both default to 1 when both are absent.
        Some("Indexed") if spec.get("parallelism").is_set() || spec.object().kind() == "CronJob" => {
            r.require(spec, "completions", "completionMode Indexed");
        }
        Some("NonIndexed") => {
            r.forbid(
                spec,
                &["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"],
                "without completionMode: Indexed",
            );
        }
        _ => {}
    }
    if is_given(spec.get("maxFailedIndexes")) && spec.get("completionMode").text() == Some("Indexed") {
        r.require(spec, "backoffLimitPerIndex", "maxFailedIndexes");
    }
    let (failed, completions) = (spec.get("maxFailedIndexes"), spec.get("completions"));
    if failed.int().zip(completions.int()).is_some_and(|(failed, completions)| failed > completions) {
        r.must(failed, "not be above completions").given(completions);
    }
    if is_given(spec.get("podFailurePolicy")) {
        r.among(spec.get("podReplacementPolicy"), &["Failed"]);
    }
    if spec.get("successPolicy").is_set() {
        r.require(spec.get("successPolicy"), "rules", "successPolicy");
    }
    for rule in spec.at("successPolicy.rules").items() {
        r.at_least_one(rule, &["succeededCount", "succeededIndexes"], "a success rule");
    }
    for key in ["completionMode", "managedBy", "podReplacementPolicy"] {
        r.not_blank(spec.get(key));
    }
    r.format(spec.get("managedBy"), Format::DOMAIN_PATH);
    for rule in spec.at("podFailurePolicy.rules").items() {
        failure_rule(r, rule, template);
        if rule.get("action").text() == Some("FailIndex") && is_unset(spec.get("backoffLimitPerIndex")) {
            r.must(rule.get("action"), "not be FailIndex without backoffLimitPerIndex");
        }
    }
}

fn failure_rule<'a>(r: &mut Review<'a>, rule: Field<'a>, pod: Field<'a>) {
    r.exactly_one(rule, &["onExitCodes", "onPodConditions"], "a failure rule");
    rule.get("onPodConditions")
        .items()
        .for_each(|condition| r.format(condition.get("type"), Format::QUALIFIED));
    let codes = rule.at("onExitCodes.values");
    let numbers: Vec<_> = codes.items().filter_map(Field::int).collect();
    if !numbers.is_sorted_by(|earlier, later| earlier < later) {
        r.must(codes, "be in rising order, each once");
    } else if numbers.contains(&0) && rule.at("onExitCodes.operator").text() == Some("In") {
        r.must(codes, "not hold 0 with the operator In");
    }
    let containers = pod.get("containers").items().chain(pod.get("initContainers").items());
    let names: Option<Vec<_>> = containers.map(|container| container.get("name").text()).collect();
    if let Some(names) = names.filter(|names| !names.is_empty()) {
        r.among(rule.at("onExitCodes.containerName"), &names);
    }
}
