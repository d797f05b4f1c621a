//! The fields that name a container's image, in pods and in the custom kinds that pods are made from.

use super::workload::Workload;
use crate::manifest::{Bundle, Field, Kind};

const CLOUD_NATIVE_PG: &[&str] = &["postgresql.cnpg.io"];
const MONITORING: &[&str] = &["monitoring.coreos.com"];

/// The operator gives the field's text to a container as it is.
const OF_OPERATORS: [(Kind, &str); 5] = [
    (Kind::new("Cluster", CLOUD_NATIVE_PG), "spec.imageName"),
    (Kind::new("Alertmanager", MONITORING), "spec.image"),
    (Kind::new("Prometheus", MONITORING), "spec.image"),
    (Kind::new("PrometheusAgent", MONITORING), "spec.image"),
    (Kind::new("ThanosRuler", MONITORING), "spec.image"),
];

/// The images of the workload's containers and image volumes.
pub fn of_workload<'a>(workload: &Workload<'a>) -> impl Iterator<Item = Field<'a>> {
    let of_volumes = workload.pod.spec.get("volumes").items().map(|volume| volume.at("image.reference"));
    workload.pod.every_container().map(|container| container.field.get("image")).chain(of_volumes)
}

pub fn of_custom_kinds(bundle: &Bundle) -> impl Iterator<Item = Field<'_>> {
    OF_OPERATORS.into_iter().flat_map(|(kind, path)| bundle.of_kind(kind).map(move |object| object.at(path)))
}
