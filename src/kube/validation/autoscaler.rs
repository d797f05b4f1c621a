//! HorizontalPodAutoscalers.

use super::formats::Format;
use super::review::{Review, is_mapping};
use crate::kube::autoscaler::V1_METRICS;
use crate::kube::features::Feature;
use crate::manifest::Field;

/// Each type of metric, and the key that describes it.
const SOURCES: [(&str, &str); 5] = [
    ("Resource", "resource"),
    ("ContainerResource", "containerResource"),
    ("Pods", "pods"),
    ("Object", "object"),
    ("External", "external"),
];

pub fn check<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let (least, most) = (spec.get("minReplicas"), spec.get("maxReplicas"));
    if least.int().zip(most.int()).is_some_and(|(least, most)| most < least) {
        r.must(most, "not be below minReplicas").given(least);
    }
    if least.int() == Some(0) {
        scale_to_zero(r, least, spec.get("metrics"));
    }
    let target = spec.get("scaleTargetRef");
    r.format(target.get("kind"), Format::SEGMENT);
    r.format(target.get("name"), Format::SEGMENT);
    let is_grouped = target.get("kind").text().is_some_and(|kind| kind != "ReplicationController");
    if is_grouped && r.has(Feature::ChecksScaleTargetGroup) {
        r.require(target, "apiVersion", "scaleTargetRef");
        let accepts = |text: &str| text.matches('/').count() == 1;
        r.format(
            target.get("apiVersion"),
            Format { demand: "be a group and a version, like apps/v1", accepts },
        );
    }
    spec.get("metrics").items().for_each(|item| metric(r, item));
}

fn scale_to_zero<'a>(r: &mut Review<'a>, least: Field<'a>, metrics: Field<'a>) {
    let needs_pods =
        |metric: Field| metric.get("type").text().is_some_and(|kind| !matches!(kind, "Object" | "External"));
    // Version 1 of the API keeps such metrics in an annotation.
    let has_others = least.object().annotation(V1_METRICS).is_set();
    if !has_others && metrics.raw().is_none() && metrics.items().all(needs_pods) {
        r.must(least, "be at least 1 without an Object or External metric");
    } else {
        r.without(Feature::HPAScaleToZero, |r| _ = r.must(least, "be at least 1"));
    }
}

fn metric<'a>(r: &mut Review<'a>, metric: Field<'a>) {
    r.at_most_one(metric, &SOURCES.map(|(_, key)| key));
    let Some((kind, key)) = SOURCES.into_iter().find(|(kind, _)| metric.get("type").text() == Some(kind))
    else {
        return;
    };
    if key == "containerResource" {
        r.without(Feature::HPAContainerMetrics, |r| {
            _ = r.must(metric.get("type"), "not be ContainerResource")
        });
    }
    let who = format!("the target of a {kind} metric");
    r.require(metric, key, &format!("a metric of type {kind}"));
    r.format(metric.get(key).at("metric.name"), Format::SEGMENT);
    let target = metric.get(key).get("target");
    if !is_mapping(target) {
        return;
    }
    r.positive(target.get("value"));
    r.positive(target.get("averageValue"));
    match key {
        "pods" => r.require(target, "averageValue", &who),
        "object" => r.at_least_one(target, &["value", "averageValue"], &who),
        "external" => r.exactly_one(target, &["value", "averageValue"], &who),
        _ => r.exactly_one(target, &["averageUtilization", "averageValue"], &who),
    }
}
