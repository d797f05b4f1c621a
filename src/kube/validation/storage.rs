//! PersistentVolumes, their claims and their classes.

use super::formats::Format;
use super::review::{Review, is_mapping};
use super::selectors;
use crate::kube::features::Feature;
use crate::kube::names::is_dns_subdomain;
use crate::manifest::Field;

/// Those that a pod's volume and a PersistentVolume both have.
pub const SOURCES: [&str; 21] = [
    "hostPath",
    "nfs",
    "csi",
    "iscsi",
    "fc",
    "rbd",
    "cephfs",
    "glusterfs",
    "cinder",
    "flexVolume",
    "flocker",
    "quobyte",
    "scaleIO",
    "storageos",
    "azureDisk",
    "azureFile",
    "awsElasticBlockStore",
    "gcePersistentDisk",
    "vsphereVolume",
    "photonPersistentDisk",
    "portworxVolume",
];
const DRIVER: Format = Format {
    demand: "be a name like disk.example.com, of at most 63 characters",
    accepts: |name| name.len() <= 63 && is_dns_subdomain(&name.to_lowercase()),
};

pub fn paths<'a>(r: &mut Review<'a>, volume: Field<'a>) {
    r.format(volume.at("hostPath.path"), Format::NO_BACKSTEP);
    r.format(volume.at("nfs.path"), Format::ABSOLUTE);
    r.format(volume.at("csi.driver"), DRIVER);
}

pub fn claim<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    shared(r, spec, "resources.requests.storage", "a claim");
    selectors::labels(r, spec.get("selector"));
    let (source, reference) = (spec.get("dataSource"), spec.get("dataSourceRef"));
    data_source(r, reference);
    let differs =
        |key: &&str| source.get(key).text().zip(reference.get(key).text()).is_some_and(|(a, b)| a != b);
    if let Some(key) = ["apiGroup", "kind", "name"]
        .into_iter()
        .find(differs)
        .filter(|_| !reference.get("namespace").is_set())
    {
        r.must(source.get(key), "be the same in dataSource and dataSourceRef").given(reference.get(key));
    }
    // The server drops an invalid `dataSource` from a claim before validation, so only a
    // template can be refused.
    if spec.object().kind() != "StatefulSet" || r.has(Feature::ChecksStatefulSetTemplates) {
        data_source(r, source);
    }
}

fn data_source<'a>(r: &mut Review<'a>, source: Field<'a>) {
    if r.has(Feature::ChecksDataSourceGroup) {
        r.format(source.get("apiGroup"), Format::SUBDOMAIN);
    }
    if source.get("kind").text().is_some_and(|kind| !matches!(kind, "" | "PersistentVolumeClaim")) {
        r.require(source, "apiGroup", "a source that is not a PersistentVolumeClaim");
    }
}

pub fn volume<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    shared(r, spec, "capacity.storage", "a PersistentVolume");
    r.exactly_one(spec, &[&["local"], &SOURCES[..]].concat(), "a PersistentVolume");
    paths(r, spec);
    r.format(spec.at("local.path"), Format::NO_BACKSTEP);
    for secret in ["controllerPublish", "controllerExpand", "nodePublish", "nodeExpand"] {
        let reference = spec.get("csi").get(&format!("{secret}SecretRef"));
        if reference.is_set() {
            ["name", "namespace"].iter().for_each(|key| r.require(reference, key, "a reference to a Secret"));
        }
    }
    if r.has(Feature::VolumeAttributesClass) {
        r.not_blank(spec.get("volumeAttributesClassName"));
    }
    if is_mapping(spec.get("local")) || is_mapping(spec.get("nodeAffinity")) {
        r.require(spec, "nodeAffinity.required", "a volume that is local or has nodeAffinity");
    }
    selectors::nodes(r, spec.at("nodeAffinity.required"));
    if spec.at("capacity.storage").is_set() && spec.get("capacity").entries().count() > 1 {
        r.must(spec.get("capacity"), "hold only storage");
    }
}

fn shared<'a>(r: &mut Review<'a>, spec: Field<'a>, size: &str, who: &str) {
    if spec.is_absent().is_yes() {
        r.refuse(spec, format!("{who} needs `spec`"), format!("add a spec with accessModes and {size}"));
        return;
    }
    r.require(spec, "accessModes", who);
    r.require(spec, size, who);
    r.positive(spec.at(size));
    r.not_blank(spec.get("volumeMode"));
    if r.has(Feature::VolumeAttributesClass) {
        r.format(spec.get("volumeAttributesClassName"), Format::SUBDOMAIN);
    }
    let modes = spec.get("accessModes");
    if modes.strings().any(|mode| mode == "ReadWriteOncePod")
        && modes.strings().any(|mode| matches!(mode, "ReadWriteOnce" | "ReadWriteMany" | "ReadOnlyMany"))
    {
        r.must(modes, "not mix ReadWriteOncePod with other modes");
    } else if let Some(mode) = modes.items().find(|mode| mode.text() == Some("ReadWriteOncePod")) {
        r.without(Feature::ReadWriteOncePod, |r| {
            r.among(mode, &["ReadWriteOnce", "ReadWriteMany", "ReadOnlyMany"])
        });
    }
}

pub fn class<'a>(r: &mut Review<'a>, root: Field<'a>) {
    r.not_blank(root.get("volumeBindingMode"));
    r.among(root.get("reclaimPolicy"), &["Delete", "Retain"]);
    for expression in
        root.get("allowedTopologies").items().flat_map(|term| term.get("matchLabelExpressions").items())
    {
        r.format(expression.get("key"), Format::QUALIFIED);
    }
}
