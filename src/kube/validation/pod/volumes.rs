//! The sources of a pod's volumes.

use super::env;
use crate::kube::features::Feature;
use crate::kube::validation::formats::Format;
use crate::kube::validation::review::Review;
use crate::kube::validation::storage;
use crate::manifest::Field;

const POD_FIELDS: Format = Format {
    demand: "be metadata.name, .namespace, .uid, .labels or .annotations",
    accepts: |path| env::is_metadata(path) || matches!(path, "metadata.labels" | "metadata.annotations"),
};
const ONLY_IN_PODS: [&str; 9] = [
    "emptyDir",
    "gitRepo",
    "secret",
    "persistentVolumeClaim",
    "downwardAPI",
    "configMap",
    "projected",
    "ephemeral",
    "image",
];

pub fn check<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    for volume in spec.get("volumes").items() {
        // One without a source is an emptyDir.
        r.at_most_one(volume, &[&ONLY_IN_PODS[..], &storage::SOURCES].concat());
        storage::paths(r, volume);
        r.not_negative(volume.at("emptyDir.sizeLimit"));
        files(r, volume, "secretName");
        if volume.get("ephemeral").is_set() {
            storage::claim(r, volume.at("ephemeral.volumeClaimTemplate.spec"));
        }
        projected(r, volume.at("projected.sources"));
    }
}

fn files<'a>(r: &mut Review<'a>, source: Field<'a>, secret_name: &str) {
    for (key, name) in [("secret", secret_name), ("configMap", "name")] {
        if source.get(key).is_set() {
            r.require(source.get(key), name, &format!("a {key} volume"));
        }
    }
    paths(source).for_each(|path| r.format(path, Format::RELATIVE));
    for item in source.at("downwardAPI.items").items() {
        r.exactly_one(item, &["fieldRef", "resourceFieldRef"], "a downwardAPI item");
        env::downward(r, item, POD_FIELDS);
        if item.get("resourceFieldRef").is_set() {
            r.require(item.get("resourceFieldRef"), "containerName", "in a volume, resourceFieldRef");
        }
    }
}

fn paths(source: Field<'_>) -> impl Iterator<Item = Field<'_>> {
    let items = ["secret", "configMap", "downwardAPI"]
        .into_iter()
        .flat_map(move |key| source.get(key).get("items").items());
    items.map(|item| item.get("path"))
}

fn projected<'a>(r: &mut Review<'a>, sources: Field<'a>) {
    for source in sources.items() {
        r.at_most_one(source, &["secret", "configMap", "downwardAPI", "serviceAccountToken"]);
        files(r, source, "name");
        if r.has(Feature::ChecksTokenPath) {
            r.format(source.at("serviceAccountToken.path"), Format::RELATIVE);
        }
    }
    r.unique_texts(sources.items().flat_map(paths), "projected path");
}
